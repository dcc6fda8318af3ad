"""``stockfinch review``: what each decision of a saved game cost, and what luck was worth."""

import argparse
import dataclasses
import json
import math
import os
import sys
from typing import Any

from tqdm import tqdm

from stockfinch.cli import _arguments
from stockfinch.cli._screen import Screen
from stockfinch.cli.play._save import SavedGame
from stockfinch.cli.review._report import Report
from stockfinch.cli.review._retry import retry
from stockfinch.coach.practice import KeptReviews, practice_folder
from stockfinch.engine import Game, InputError, line_text
from stockfinch.engine.internal import read_document
from stockfinch.search import GradedDecision, Limit, Review, review_game
from stockfinch.search.internal import MAX_NODES
from stockfinch.web.page import Seat, Session, read_session

OUTPUT_VERSION = 1
_DIGITS = 4
_MOST_GAMES = 10**12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = _arguments.whole_number
    parser.add_argument(
        "file", metavar="FILE", help="a saved game, - for standard input, or a tournament's folder"
    )
    parser.add_argument(
        "--game", type=number(1, _MOST_GAMES), metavar="N", help="one game of the tournament"
    )
    parser.add_argument(
        "--bot",
        metavar="NAME",
        help="only this bot of the tournament; without --game, all its games",
    )
    parser.add_argument(
        "--seat",
        type=number(1, 5),
        action="append",
        metavar="N",
        help="grade only this seat; may be repeated",
    )
    parser.add_argument(
        "--nodes",
        type=number(1, MAX_NODES),
        metavar="N",
        help="simulations to find each best move; the result then repeats (default: by the clock)",
    )
    parser.add_argument("--again", action="store_true", help="search afresh, if a review was kept")
    parser.add_argument("--all", action="store_true", help="list good decisions too")
    _arguments.add_rules(parser, of_file=True)
    parser.add_argument("--json", action="store_true", help="write JSON")
    parser.add_argument(
        "--retry",
        action=argparse.BooleanOptionalAction,
        help="try the costliest mistakes again before the answers show (default: on a terminal)",
    )


def run(arguments: argparse.Namespace) -> int:
    limit = Limit(nodes=arguments.nodes)
    screen = Screen()
    line, seats = None, arguments.seat
    if arguments.file != "-" and os.path.isdir(arguments.file):  # noqa: PTH112
        from stockfinch.cli.review import _tournament  # the arena is slow to import

        if arguments.game is None:
            return _tournament.show_losses(screen, arguments)
        line, seats = _tournament.one_game(arguments)
    with _arguments.naming_file(arguments.file):
        if line is None and (arguments.game or arguments.bot is not None):
            raise InputError("is not a tournament's folder, which --game and --bot need")
        session = _session_of(line or _read(arguments.file))
        _arguments.check_rules(arguments, session.game.ruleset)
        seats = seats or _usual_seats(session)
        if seats and len(seats) > 1 and not (arguments.seat or arguments.json or line):
            seats = _whose_hand(screen, session, seats)
        review = _kept_or_new(session, seats, arguments)
    report = Report(session, review)
    if arguments.json:
        print(json.dumps(_document(report, review), indent=1))
        return 0

    screen.show(*report.overview())
    asks = screen.is_interactive if arguments.retry is None else arguments.retry
    for mistake in report.costliest():
        screen.show("", *report.introduction(mistake))
        if asks and mistake.seat in session.people:
            game = session.segments[mistake.segment].game
            asks = retry(screen, game, session.names, mistake, limit)
        screen.show(*report.answer(mistake))
    screen.show(*report.decisions(lists_all=arguments.all))
    return 0


def _read(path: str) -> dict[str, Any]:
    try:
        return read_document(path)
    except InputError as error:
        hint = "; name its folder and --game N, or pipe its line to `stockfinch review -`"
        raise InputError(f"{error}{hint * path.endswith('.jsonl')}") from None


def _session_of(document: dict[str, Any]) -> Session:
    """A record, or a game that the browser or the terminal saved, which also names its seats."""
    session = read_session(document, "")
    if not any(segment.game.moves for segment in session.segments) or "moves" not in document:
        raise InputError("holds no moves to review; for a position, use `stockfinch analyze`")
    if seats := SavedGame.from_document(document).seats:
        named = tuple(Seat(seat.name, "bot" if seat.bot else "person") for seat in seats)
        return dataclasses.replace(session, mode="play", seats=named)
    return session


def _usual_seats(session: Session) -> list[int] | None:
    """While a game goes on, grading a bot would show its hand."""
    return session.people if session.has_secrets else None


def _whose_hand(screen: Screen, session: Session, people: list[int]) -> list[int]:
    """People who share a game that goes on may well share this screen too."""
    if not screen.is_interactive:
        return people
    choices = {str(seat): [seat] for seat in people} | {"all": people}
    named = ", ".join(f"{seat} for {session.names[seat - 1]}" for seat in people)
    screen.show("The game is not over, and a review shows the cards of those it grades.")
    try:
        while (answer := screen.ask(f"Type {named}, or all: ").lower()) not in choices:
            pass
    except EOFError:
        raise KeyboardInterrupt from None
    return choices[answer]


def _kept_or_new(
    session: Session, seats: list[int] | None, arguments: argparse.Namespace
) -> Review:
    kept, games = KeptReviews(practice_folder()), [segment.game for segment in session.segments]
    if not (arguments.nodes or arguments.again) and (review := kept.find(games, seats)):
        return review
    review = _with_progress(games, seats, Limit(nodes=arguments.nodes))
    try:
        kept.keep(games, review, arguments.nodes)
    except InputError as error:
        print(f"stockfinch review: this review is not kept: {error}", file=sys.stderr)
    return review


def _with_progress(games: list[Game], seats: list[int] | None, limit: Limit) -> Review:
    layout = "Reviewing {bar} {percentage:3.0f}%"
    with tqdm(total=1, bar_format=layout, leave=False, disable=None, file=sys.stderr) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        return review_game(games, seats, limit, advance)


def _document(report: Report, review: Review) -> Any:
    def graded(decision: GradedDecision) -> dict[str, Any]:
        view = report.view(decision)
        return vars(decision) | {
            key: vars(line) | {"text": line_text(view, line.pv)}
            for key, line in (("played", decision.played), ("best", decision.best))
        }

    def positions(mistakes: tuple[GradedDecision, ...]) -> dict[str, list[int]]:
        return {"mistakes": [review.decisions.index(mistake) for mistake in mistakes]}

    return _rounded(
        {
            "version": OUTPUT_VERSION,
            "seats": [vars(seat) | positions(seat.mistakes) for seat in review.seats],
            **positions(review.mistakes),
            "decisions": [graded(decision) for decision in review.decisions],
            "luck": [vars(luck) for luck in review.luck],
            "graph": [vars(point) for point in review.graph],
        }
    )


def _rounded(value: Any) -> Any:
    """JSON has no infinity, which is the error of a search too short to know its own."""
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    if isinstance(value, float):
        return round(value, _DIGITS) if math.isfinite(value) else None
    return value
