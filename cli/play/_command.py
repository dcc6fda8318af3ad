"""``stockfinch play``: seats the players, and starts or resumes a game."""

import argparse
import contextlib
import functools
import json
import random
import sys
from collections import Counter
from pathlib import Path

from rich.text import Text

from stockfinch.bots import Bot, BotError, make_bot
from stockfinch.cli import _arguments
from stockfinch.cli._screen import Screen
from stockfinch.cli.play._save import SavedGame, Seat, checked_name, latest_unfinished
from stockfinch.cli.play._session import Session
from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import InUseError, is_in_use, joined, quote, shell_command
from stockfinch.search import Limit
from stockfinch.search.internal import MAX_LEVEL

_PERSON_WORDS = ("human", "person", "you", "me")
_LATEST = Path()
_FIRST_LEVEL = 3
_GRACE_SECONDS = 30.0  # a person would rather wait than have the game stopped
_WELCOME = "Type a number or a name to choose. At any time: hint, undo, help, quit."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "seats",
        nargs="*",
        metavar="SEAT",
        help="in turn order: human, human:NAME, or a bot such as stockfinch:level=3, greedy or "
        "random (default: human stockfinch). A lone bot plays against you",
    )
    parser.add_argument(
        "--players",
        type=_arguments.whole_number(2, 5),
        metavar="N",
        help="fill the table up to N seats with stockfinch",
    )
    parser.add_argument(
        "--level",
        type=_arguments.whole_number(1, MAX_LEVEL),
        metavar="N",
        help=f"of each plain stockfinch seat, from 1 (a beginner) to {MAX_LEVEL} (full strength)",
    )
    _arguments.add_rules(parser)
    _arguments.add_goals(parser)
    _arguments.add_exclude(parser)
    _arguments.add_seed(parser, "the same seed gives the same cards and dice")
    parser.add_argument(
        "--resume",
        nargs="?",
        type=Path,
        const=_LATEST,
        metavar="FILE",
        help="go on with a saved game (default: the latest), or play on from any position",
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="where to keep the game")
    parser.add_argument("--ask", action="store_true", help="ask about free gains too")
    parser.add_argument(
        "--time", type=_arguments.seconds, metavar="SECONDS", help="for a bot's decision, or a hint"
    )


def run(arguments: argparse.Namespace) -> int:
    screen = Screen()
    try:
        saved = _resumed(arguments) if arguments.resume else _offered(arguments, screen)
    except (EOFError, KeyboardInterrupt):
        return 0
    saved.asks_all |= arguments.ask
    with contextlib.ExitStack() as stack:
        bots = _start_bots(saved, stack)
        stack.callback(saved.close)
        _choose_file(saved, arguments.save, screen)
        session = Session(saved, bots, screen, Limit(movetime=arguments.time))
        screen.show(f"At the table: {joined(map(_introduced, saved.seats))}.")
        if not saved.game.ruleset.is_base:
            screen.show(f"This is {_arguments.rules_text(saved.game.ruleset)}.")
        if len(bots) < len(saved.seats):
            screen.show(Text(_WELCOME, "dim"))
        try:
            session.run()
        except (EOFError, KeyboardInterrupt):
            pass
        except BotError as error:
            print(f"stockfinch play: {error}", *error.last_lines, sep="\n", file=sys.stderr)
            return 1
        finally:
            is_saved = _take_leave(saved, screen)
    return 0 if is_saved else 1


def _offered(arguments: argparse.Namespace, screen: Screen) -> SavedGame:
    """A new game. Someone who chose at most its rules is asked for a level.

    With no options at all, their last game is offered first.
    """
    ruleset = _arguments.ruleset_of(arguments)
    excluded = _arguments.excluded_of(arguments, ruleset)
    has_rules = (arguments.expansions, arguments.nectar, arguments.mat) != (None, None, None)
    chosen = (arguments.players, arguments.level, arguments.goals, arguments.seed, arguments.save)
    is_bare = not arguments.seats and not arguments.exclude and set(chosen) == {None}
    if is_bare and screen.is_interactive:
        if not has_rules and (saved := latest_unfinished()) and _can_go_on(saved):
            about = f"{joined(saved.names)}, round {saved.game.round}"
            about += ", with expansions" * bool(saved.game.ruleset.expansions)
            answer = screen.ask(f"Go on with your last game ({about})? [Y/n] ")
            if saved.path and not answer.lower().startswith("n"):
                # Another terminal may have played on while the question stood.
                return _resumed(argparse.Namespace(**vars(arguments) | {"resume": saved.path}))
        arguments.level = _ask_level(screen)
    seats = _seats(arguments, arguments.players)
    game = Game(
        len(seats),
        seed=_arguments.fresh_seed() if arguments.seed is None else arguments.seed,
        goal_side=arguments.goals or "green",
        exclude=excluded,
        expansions=ruleset.expansions,
        nectar=ruleset.nectar,
        mat=ruleset.mat,
    )
    return SavedGame(game, seats)


def _can_go_on(saved: SavedGame) -> bool:
    return not any(map(_is_command, saved.seats)) and not (saved.path and is_in_use(saved.path))


def _ask_level(screen: Screen) -> int:
    levels = {str(level): level for level in range(1, MAX_LEVEL + 1)} | {"": _FIRST_LEVEL}
    question = f"Your opponent's level, from 1 (a beginner) to {MAX_LEVEL}? [{_FIRST_LEVEL}] "
    while (answer := screen.ask(question)) not in levels:
        if answer.lower() in ("q", "quit"):
            raise EOFError
    return levels[answer]


def _resumed(arguments: argparse.Namespace) -> SavedGame:
    for option in ("goals", "exclude", "players"):
        if getattr(arguments, option):
            raise InputError(f"--{option} is for a new game, and cannot go with --resume")
    if arguments.resume is _LATEST:
        saved = latest_unfinished()
    else:
        with_rules = functools.partial(_arguments.with_rules, arguments)
        saved = SavedGame.read(arguments.resume, with_rules)
    if saved is None:
        raise InputError("there is no unfinished game to resume")
    _arguments.check_rules(arguments, saved.game.ruleset)
    if "seed" not in saved.game.position():
        seed = _arguments.fresh_seed() if arguments.seed is None else arguments.seed
        world = saved.game.sample_world(seed)
        if world.position()["players"] != saved.game.position()["players"]:
            print("The cards that the file does not name are dealt afresh, at random.")
        saved = SavedGame(world, saved.seats)
    elif arguments.seed is not None:
        raise InputError("--seed cannot go with a game that has a seed already")
    if arguments.seats or not saved.seats:
        saved.seats = _seats(arguments, saved.game.players, saved.game.to_move)
        return saved
    if command := next(filter(_is_command, saved.seats), None):
        raise InputError(
            f"{saved.path} seats the program {quote(command.bot)}, and a file may not start "
            "programs; name all the seats again on the command line"
        )
    if arguments.level:
        raise InputError("to change the level of a saved game, name all the seats again too")
    return saved


def _introduced(seat: Seat) -> str:
    is_plain = seat.bot is None or seat.bot.lower() == seat.name.lower()
    return seat.name if is_plain else f"{seat.name} ({seat.bot})"


def _is_command(seat: Seat) -> bool:
    return (seat.bot or "").partition(":")[0].strip().lower() == "cmd"


def _seats(arguments: argparse.Namespace, players: int | None, own: int | None = 1) -> list[Seat]:
    """``own`` is where the person sits if no seat is named."""
    given = list(arguments.seats)
    if len(given) == 1 and not _is_person(given[0]):
        given.insert(0, "human")
    given = given or [*["stockfinch"] * ((own or 1) - 1), "human"]
    if len(given) > (players or 5):
        raise InputError(f"{len(given)} seats are named, but the game has room for {players or 5}")
    given += ["stockfinch"] * ((players or 2) - len(given))
    if arguments.level:
        given = [f"{s}:level={arguments.level}" if s == "stockfinch" else s for s in given]
    is_alone = sum(map(_is_person, given)) == 1
    seats = [_seat(text, "You" if is_alone else "Player") for text in given]
    uses = Counter(seat.name for seat in seats)
    return [
        Seat(f"{'Bot' if seat.bot else seat.name[:18]} {number}", seat.bot)
        if uses[seat.name] > 1
        else seat
        for number, seat in enumerate(seats, start=1)
    ]


def _is_person(text: str) -> bool:
    return text.partition(":")[0].strip().lower() in _PERSON_WORDS


def _seat(text: str, unnamed: str) -> Seat:
    kind, _, rest = text.partition(":")
    if _is_person(text):
        return Seat(checked_name(rest or unnamed))
    kind = kind.strip().lower()
    return Seat({"cmd": "Engine", "ismcts": "ISMCTS"}.get(kind, kind.title()), text)


def _start_bots(saved: SavedGame, stack: contextlib.ExitStack) -> dict[int, Bot]:
    bots = {}
    # A bot's seed repeats with the game's, but does not give it away.
    seeds = random.Random(f"bots {saved.game.position()['seed']}")
    for number, seat in enumerate(saved.seats, start=1):
        if seat.bot is not None:
            bots[number] = stack.enter_context(make_bot(seat.bot, grace=_GRACE_SECONDS))
            bots[number].new_game(seeds.getrandbits(31))
    return bots


def _choose_file(saved: SavedGame, asked: Path | None, screen: Screen) -> None:
    if asked:
        saved.move_to(asked)
        return
    try:
        notice = saved.save()
    except InUseError as error:
        hint = "quit it there, or add --save FILE to play on in a copy"
        raise InputError(f"{error}; {hint}") from None
    except InputError as error:
        notice = f"The game cannot be saved as it goes ({error}). Type save FILE to keep it."
    if notice:
        screen.show(Text(notice, "problem"))


def _take_leave(saved: SavedGame, screen: Screen) -> bool:
    """Save the game once more, and return whether all that people have done is in a file."""
    try:
        if notice := saved.save():
            screen.show("", Text(notice, "problem"))
    except InputError as error:
        if saved.answers:
            advice = "To go on, copy the next line into a file, and name that after --resume."
            screen.show("", Text(f"The game is not saved ({error}). {advice}", "problem"))
            screen.show_unwrapped(json.dumps(saved.document(), separators=(",", ":")))
        return not saved.answers
    path = shell_command(saved.path)
    if saved.game.is_over:
        screen.show_unwrapped(f"\nTo see where points were lost:\n  stockfinch review {path}")
    else:
        seats = [seat.bot or f"human:{seat.name}" for seat in saved.seats]
        again = f"{shell_command(*seats)} " * any(map(_is_command, saved.seats))
        screen.show_unwrapped(
            f"\nThe game is saved. To go on:\n  stockfinch play {again}--resume {path}"
        )
    return True
