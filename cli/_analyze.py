"""``stockfinch analyze``: the best few ways to play a position."""

import argparse
import json
from typing import Any

from rich.text import Text

from stockfinch.cli import _arguments
from stockfinch.cli._advice import beside_best, comparison, ranking
from stockfinch.cli._play_opening import giving_up
from stockfinch.cli._screen import Screen
from stockfinch.engine import (
    BIRDS,
    BONUS_CARDS,
    FOODS,
    Game,
    InputError,
    describe,
    line_text,
    parse_move,
)
from stockfinch.engine._names import TABLE_WORDS, Vocabulary
from stockfinch.engine._phrases import numbered
from stockfinch.engine._schema import MAX_RECORD_MOVES
from stockfinch.search import Analysis, Limit, Line, Searcher
from stockfinch.search._searcher import MAX_THREADS
from stockfinch.search._types import MAX_NODES

OUTPUT_VERSION = 1
_MOST_LINES = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = _arguments.whole_number
    parser.add_argument("file", metavar="FILE", help="a position or a record; - is standard input")
    parser.add_argument(
        "--nodes", type=number(1, MAX_NODES), metavar="N", help="simulations to run; repeatable"
    )
    parser.add_argument("--time", type=_arguments.seconds, metavar="SECONDS", help="time to think")
    parser.add_argument(
        "--lines", type=number(1, _MOST_LINES), default=5, metavar="N", help="to show (default 5)"
    )
    parser.add_argument(
        "--move",
        type=number(1, MAX_RECORD_MOVES),
        metavar="N",
        help="of a record: look at the decision of move N, and compare what was played",
    )
    parser.add_argument(
        "--compare",
        action="append",
        default=[],
        metavar="MOVE",
        help="set a move beside the best, by scoring category: a token or a rank; at setup, "
        "a rank or all that is kept, with commas",
    )
    parser.add_argument("--json", action="store_true", help="write JSON")
    parser.add_argument(
        "--threads", type=number(1, MAX_THREADS), default=1, metavar="N", help="default 1"
    )
    parser.add_argument("--net", metavar="FILE", help="a net of your own")
    _arguments.add_seed(parser, "for the search's own randomness (default 0)", default=0)


def run(arguments: argparse.Namespace) -> int:
    game = Game.read(arguments.file)
    searcher = Searcher(threads=arguments.threads, seed=arguments.seed, net=arguments.net)
    limit = Limit(nodes=arguments.nodes, movetime=arguments.time)
    try:
        game, played = _decision(game, arguments.move)
        asked = [_read_comparison(game, text) for text in arguments.compare]
        analysis = searcher.search(game, limit, multipv=arguments.lines)
        others = [_moves_of(game, analysis, item) for item in asked] or [played] * bool(played)
        pairs = [beside_best(searcher, game, limit, analysis.lines, moves) for moves in others]
    except InputError as error:
        name = "standard input" if arguments.file == "-" else arguments.file
        raise type(error)(f"{name}: {error}") from None
    if arguments.json:
        print(json.dumps(_document(game, analysis, pairs), indent=1))
    else:
        _show(game, analysis, pairs)
    return 0


def _decision(game: Game, number: int | None) -> tuple[Game, list[str]]:
    """The position to search, and what the record says was played in it."""
    played: list[str] = []
    if number is not None:
        history = list(game.history())
        start = next((n for n in range(number - 1, len(history)) if history[n][0].to_move), None)
        if start is None:
            length = numbered(len(history), "move")
            raise InputError(f"there is no decision at move {number} or later; it has {length}")
        game, played = history[start][0], [history[start][1]]
        if game.in_setup:
            own = [
                (at, token) for at, token in history if at.in_setup and at.to_move == game.to_move
            ]
            game, played = own[0][0], [token for _, token in own]
            played = played if parse_move(played[-1]).card in BONUS_CARDS else []
    # Nobody should have to write out that the rivals hold unseen cards.
    while game.in_setup and "deal:?" in game.legal_moves():
        game.push("deal:?")
    if game.is_over or game.chance == "reveal":
        raise InputError(
            "the game is over" + "; choose a decision with --move N" * bool(game.moves)
        )
    if game.chance:
        raise InputError(f"there is nothing to decide until this is known: {describe(game).text}")
    return game, played


def _read_comparison(game: Game, text: str) -> int | list[str]:
    """A rank, or the moves that are meant."""
    if text.isascii() and text.isdigit() and len(text) < 4:
        return int(text)
    try:
        if game.in_setup:
            return _opening_moves(game, text)
        game.copy().push(text)
    except InputError as error:
        raise type(error)(f"--compare: {error}") from None
    return [parse_move(text).token]


def _opening_moves(game: Game, kept: str) -> list[str]:
    name_of = Vocabulary("card or food", [*BIRDS, *BONUS_CARDS, *FOODS], TABLE_WORDS)
    names = {name_of(name) for name in kept.split(",")}
    own = game.position()["players"][(game.to_move or 1) - 1]
    held = [*own["hand"], *FOODS, *own["bonus"]]
    held = [thing for thing in held if thing not in own.get("gave_up", [])]
    if not names <= set(held) or len(names) != 6 or len(names & BONUS_CARDS.keys()) != 1:
        raise InputError("name five of this seat's birds and food in all, and one bonus card")
    return [giving_up(thing) for thing in held if thing not in names]


def _moves_of(game: Game, analysis: Analysis, asked: int | list[str]) -> list[str]:
    if isinstance(asked, list):
        return asked
    if not 1 <= asked <= len(analysis.lines):
        raise InputError(f"--compare: the ranks are 1 to {len(analysis.lines)}, not {asked}")
    line = analysis.lines[asked - 1]
    return list(line.pv) if game.in_setup else [line.move]


def _show(game: Game, analysis: Analysis, pairs: list[tuple[Line, Line]]) -> None:
    screen, question = Screen(), describe(game)
    heading = f"Round {game.round}, seat {question.seat}. {question.text}"
    if game.in_setup:
        heading = f"Setup, seat {question.seat}. What to keep:"
    ranks = [str(rank) for rank in range(1, len(analysis.lines) + 1)]
    screen.show(Text(heading, "bold"), ranking(game, analysis.lines, ranks, tokens=True))
    legend = "Margin is the expected final lead over the best rival."
    screen.show(Text(f"{legend} {numbered(analysis.nodes, 'simulation')}.", "dim"))
    for best, other in pairs:
        screen.show("", comparison(game, best, other))


def _document(game: Game, analysis: Analysis, pairs: list[tuple[Line, Line]]) -> dict[str, Any]:
    effort = {
        "nodes": analysis.nodes,
        "nps": round(analysis.nodes / max(analysis.seconds, 1e-6)),
        "time": round(analysis.seconds * 1000),
    }
    return {
        "version": OUTPUT_VERSION,
        "seat": game.to_move,
        "question": describe(game).text,
        "moves": [
            {**effort, "multipv": rank, **_line_data(game, line)}
            for rank, line in enumerate(analysis.lines, start=1)
        ],
        "comparisons": [
            {"best": _line_data(game, best), "other": _line_data(game, other)}
            for best, other in pairs
        ],
    }


def _line_data(game: Game, line: Line) -> dict[str, Any]:
    return {
        "move": line.move,
        "win": round(line.win, 4),
        "margin": round(line.margin, 2),
        "score": round(line.score, 2),
        "visits": line.visits,
        "pv": list(line.pv),
        "text": line_text(game, line.pv),
        "categories": {name: round(points, 2) for name, points in line.categories.items()},
    }
