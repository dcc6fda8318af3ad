"""The checks of what an engine may leave out. Each applies only if it is announced or answered."""

import dataclasses
import json
from typing import Any

from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import parse_document, quote
from stockfinch.search import Limit
from stockfinch.uwi._commands import Go, write_go, write_position
from stockfinch.uwi._info import Info, read_info
from stockfinch.uwi._options import PLAYS_EXPANSIONS, read_option, write_setoption
from stockfinch.uwi.checks._probe import (
    QUICK,
    FailedError,
    NotOfferedError,
    Probe,
    check,
    replies,
    require,
    sample_game,
)

_HOLD_SECONDS = 0.3
# A command that was not announced is sent only to an engine that survives an unknown one.
_MAY_BE_TRIED = "unknown-command"


@check(
    "options",
    "Announce 'option name N type spin default D min A max B' (or check, string, combo, button), "
    "and accept 'setoption name N value V' without a reply.",
    needs="isready",
)
def _options(probe: Probe) -> None:
    announced = replies(probe.greeting, "option")
    if not announced:
        raise NotOfferedError
    for option in (read_option(f"option {line}") for line in announced):
        if option.type != "button":
            errors = replies(probe.ask(write_setoption(option.name, option.default)), "error")
            require(not errors, f"the engine refused the default of {option.name}")


@check("info", "In info lines, win is from 0 to 1, and move and pv name legal moves.", "bestmove")
def _info(probe: Probe) -> None:
    probe.go(QUICK)
    infos = _infos(probe.expect("bestmove"))
    if not infos:
        raise NotOfferedError
    for info in infos:
        require(0 <= (info.win or 0) <= 1, f"win is {info.win}")
        require(info.move in [None, *sample_game().legal_moves()], f"{quote(info.move)} is illegal")
        require(
            info.pv[:1] in ((), (info.move,)), f"the pv of {info.move} begins with another move"
        )


@check(
    "multipv",
    "When MultiPV is above the number of moves, give each move at most one line.",
    needs="options info",
)
def _multipv(probe: Probe) -> None:
    option = probe.identity.options.get("MultiPV")
    if option is None:
        raise NotOfferedError
    probe.ask(write_setoption(option.name, min(100, option.max or 100)))
    probe.go(Limit(nodes=100))
    ranked = {info.multipv: info.move for info in _infos(probe.expect("bestmove")) if info.move}
    probe.ask(write_setoption(option.name, option.default))
    require(sorted(ranked) == list(range(1, len(ranked) + 1)), "the ranks do not count from 1")
    require(len(set(ranked.values())) == len(ranked), "a move has two lines")


@check("infinite", "After 'go infinite', hold bestmove until stop.", needs="stop")
def _infinite(probe: Probe) -> None:
    probe.go(Limit(infinite=True))
    if not replies(probe.listen(_HOLD_SECONDS), "bestmove"):
        probe.expect("bestmove", "stop")
        return
    _require_announced(probe, "infinite")
    raise FailedError("bestmove came before stop")


@check("searchmoves", "Choose only among the tokens that follow searchmoves.", needs="bestmove")
def _searchmoves(probe: Probe) -> None:
    _require_announced(probe, "searchmoves")
    for move in sample_game().legal_moves()[:2]:
        probe.go(QUICK, moves=[move])
        probe.bestmove([move])


@check("legal", "Answer 'legal seat N T...' with every legal token.", needs=_MAY_BE_TRIED)
def _legal(probe: Probe) -> None:
    _require_legal(probe, sample_game(), _view_line())


@check("startpos", "Build the position from startpos, then make its moves.", needs="legal")
def _startpos(probe: Probe) -> None:
    _require_announced(probe, "startpos")
    game = sample_game(3)
    _require_legal(probe, game, f"position startpos players 3 moves {' '.join(game.moves)}")
    if PLAYS_EXPANSIONS in probe.identity.features:
        game = sample_game(ruleset=Ruleset.of("all", nectar=False, mat="oceania"))
        settings = "expansions all nectar off mat oceania"
        _require_legal(probe, game, f"position startpos {settings} moves {' '.join(game.moves)}")


@check("move", "'move T...' changes the current position, and has no reply.", needs="legal")
def _move(probe: Probe) -> None:
    _require_announced(probe, "move")
    game = _view()
    game.push("forest")
    _require_legal(probe, game, _view_line(), "move forest")


@check("undo", "undo takes back the last decision, with the chance that followed.", needs="move")
def _undo(probe: Probe) -> None:
    _require_announced(probe, "undo")
    _require_legal(probe, _view(), _view_line(), "move forest", "undo")


@check("bad-position", "Answer a bad position with one error line, and keep the old one.", "legal")
def _bad_position(probe: Probe) -> None:
    probe.ask(_view_line())
    for position in ('{"round": ', json.dumps(_view().position() | {"round": 9})):
        errors = replies(probe.ask(f"position json {position}"), "error")
        require(len(errors) == 1, f"a bad position got {len(errors)} errors")
        _require_legal(probe, _view())


@check("describe", "Answer 'describe {...}', with a token and label for each move.", _MAY_BE_TRIED)
def _describe(probe: Probe) -> None:
    options = parse_document(_answer(probe, "describe", _view_line(), "describe")).get("options")
    listed: list[Any] = options if isinstance(options, list) else []
    labelled = [str(it.get("token")) for it in listed if isinstance(it, dict) and it.get("label")]
    require(
        sorted(labelled) == sorted(_view().legal_moves()), "the labelled tokens are not legal's"
    )


@check("show", "'show json seat N' gives just what that seat may know.", needs=_MAY_BE_TRIED)
def _show(probe: Probe) -> None:
    game = sample_game()
    shown = _answer(probe, "position", write_position(game, None), "show json seat 2")
    is_equal = Game.from_position(parse_document(shown)).position() == game.position(2)
    require(is_equal, "the position shown is not seat 2's view")


@check("score", "Answer 'score {...}' with over, winners, and each seat's points.", _MAY_BE_TRIED)
def _score(probe: Probe) -> None:
    shown = parse_document(_answer(probe, "score", _view_line(), "score")).get("players")
    expected = [dataclasses.asdict(player) for player in _view().score().players]
    require(shown == expected, f"expected the players {json.dumps(expected)}")


@check("perft", "Answer 'perft COUNT' with the number of lines of that many moves.", _MAY_BE_TRIED)
def _perft(probe: Probe) -> None:
    count, expected = _answer(probe, "perft", _view_line(), "perft 3"), _view().perft(3)
    require(count == str(expected), f"perft 3 is {expected}, not {quote(count)}")


@check(
    "no-peeking",
    "Search from the view of the seat to move, with chance drawn from Seed and reset by newgame.",
    needs="legal newgame options bestmove",
)
def _no_peeking(probe: Probe) -> None:
    if "Seed" not in probe.identity.options:
        raise NotOfferedError
    if "Threads" in probe.identity.options:
        probe.ask(write_setoption("Threads", 1))
    outputs = set()
    for seed in range(4):
        world = _view().sample_world(seed)
        probe.ask("newgame", write_position(world, None))
        lines = probe.expect("bestmove", write_go(Go(Limit(nodes=30), world.legal_moves())))
        last = [dataclasses.replace(info, time=None, nps=None) for info in _infos(lines)[-1:]]
        outputs.add((lines[-1], *last))
    require(len(outputs) == 1, "equal views gave different answers when hidden cards differed")


@check(
    "expansions",
    "Expect version 2 positions, nectar, either mat, and decisions at the end of a round. If you "
    "cannot, do not announce expansions; in a Bot, set plays_expansions = False.",
    needs="whole-game",
)
def _expansions(probe: Probe) -> None:
    _require_announced(probe, PLAYS_EXPANSIONS)
    probe.play_last_seat(Game(2, seed=2, expansions="all"))
    probe.play_last_seat(Game(3, seed=3, expansions="all", nectar=False))


def _view() -> Game:
    return sample_game().view(sample_game().to_move or 1)


def _view_line() -> str:
    return write_position(_view(), None)


def _infos(lines: list[str]) -> list[Info]:
    try:
        return [read_info(f"info {rest}") for rest in replies(lines, "info")]
    except ValueError as error:
        raise FailedError(f"an info line has a bad number: {quote(str(error))}") from None


def _require_announced(probe: Probe, feature: str) -> None:
    if feature not in probe.identity.features:
        raise NotOfferedError


def _answer(probe: Probe, reply: str, *commands: str) -> str:
    """The reply to the last of some commands."""
    answers = replies(probe.ask(*commands), reply)
    verb = commands[-1].split()[0]
    if not answers:
        _require_announced(probe, verb)
    require(len(answers) == 1, f"{verb} got {len(answers)} replies")
    return answers[0]


def _require_legal(probe: Probe, game: Game, *commands: str) -> None:
    words = _answer(probe, "legal", *commands, "legal").split()
    expected = ["seat", str(game.to_move), *sorted(game.legal_moves())]
    require(words[:2] + sorted(words[2:]) == expected, f"expected 'legal {' '.join(expected)}'")


OPTIONAL = (
    *(_options, _info, _multipv, _infinite, _searchmoves, _legal, _startpos, _move, _undo),
    *(_bad_position, _describe, _show, _score, _perft, _no_peeking, _expansions),
)
