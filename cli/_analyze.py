"""``stockfinch analyze``: the best few ways to play a position."""

import argparse
import json
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from stockfinch.cli import _arguments
from stockfinch.cli._advice import GAP_NOTE, comparison, ranking
from stockfinch.cli._named_turns import read_turn
from stockfinch.cli._reasons import ONLY_TURN, reasons_data, reasons_detail, reasons_lead
from stockfinch.cli._screen import Screen
from stockfinch.cli._table_reading import reading_json, reading_view
from stockfinch.cli.play._table import TableView
from stockfinch.coach.reasons import Reasons, explain
from stockfinch.coach.table import read_table
from stockfinch.engine import Game, InputError, describe, line_text
from stockfinch.engine.internal import (
    MAX_RECORD_MOVES,
    joined,
    numbered,
    read_document,
)
from stockfinch.search import Limit, Line, Searcher
from stockfinch.search.internal import (
    MAX_NODES,
    MAX_THREADS,
    Advice,
    Row,
    advise,
    deciding_view,
    lacks_first_player,
    missing_parts,
    root_of,
    stretches,
)

OUTPUT_VERSION = 1
_MOST_LINES = 200
_JSON_DIGITS = 2

_Asked = int | Sequence[str]  # to be compared: a rank, or moves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = _arguments.whole_number
    parser.add_argument("file", metavar="FILE", help="a position or a record; - is standard input")
    parser.add_argument(
        "--nodes",
        type=number(1, MAX_NODES),
        metavar="N",
        help="simulations to run; the result then repeats",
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
        help="set a move beside the best, by scoring category: a rank, a token, or several "
        "with commas; at setup, a rank or all that is kept, with commas; may be repeated",
    )
    parser.add_argument(
        "--why",
        action="store_true",
        help="the reasons for the best turn, against the runner-up or what is compared or played",
    )
    parser.add_argument("--detail", action="store_true", help="--why, with its tables")
    parser.add_argument(
        "--table",
        action="store_true",
        help="read the table: rivals' likely bonus cards, the odds of hunts, the unseen cards",
    )
    _arguments.add_rules(parser, of_file=True)
    parser.add_argument("--json", action="store_true", help="write JSON")
    parser.add_argument(
        "--threads", type=number(1, MAX_THREADS), default=1, metavar="N", help="default 1"
    )
    parser.add_argument("--net", metavar="FILE", help="a net of your own")
    _arguments.add_seed(parser, "for the search's own randomness (default 0)", default=0)


def run(arguments: argparse.Namespace) -> int:
    searcher = Searcher(threads=arguments.threads, seed=arguments.seed, net=arguments.net)
    limit = Limit(nodes=arguments.nodes, movetime=arguments.time)
    wants_reasons = arguments.why or arguments.detail
    with _arguments.naming_file(arguments.file):
        document = _arguments.with_rules(arguments, read_document(arguments.file))
        whole = Game.from_document(document)
        _arguments.check_rules(arguments, whole.ruleset)
        game, played = _decision(whole, arguments.move)
        view = _view_of(game)
        asked = [_read_comparison(view, text) for text in arguments.compare]
        turn, is_whole = stretches(view, played)
        if turn and not (asked or is_whole or view.in_setup):
            asked = [turn[0].moves]  # the record ends in mid-turn, so the search finishes it
        any_first_player = lacks_first_player(document, whole)
        advice = advise(
            searcher,
            game,
            limit,
            lines=max(arguments.lines, 2) if wants_reasons else arguments.lines,
            played=() if asked else played,
            compared=[moves for moves in asked if not isinstance(moves, int)],
            any_first_player=any_first_player,
        )
        rows = [advice.played] if advice.played else _rows_asked_for(advice, asked)
    unknown = [*missing_parts(game), *["first_player"] * any_first_player]
    seat = view.to_move or 1
    if arguments.json:
        output = _document(advice, rows, unknown) | reading_json(read_table(game, seat))
        if wants_reasons:
            output["why"] = list(map(reasons_data, _reasons(advice, rows, _JSON_DIGITS)))
        print(json.dumps(output, indent=1))
        return 0
    screen = Screen()
    _show(screen, game, advice, unknown)
    if wants_reasons:
        _show_reasons(screen, advice, rows, has_detail=arguments.detail)
    else:
        for row in rows:
            screen.show("", comparison(advice, row))
    if arguments.table:
        screen.show("", reading_view(read_table(game, seat), lists_unseen=True))
    return 0


def _decision(game: Game, number: int | None) -> tuple[Game, list[str]]:
    """The position to search, and the record's moves from there on."""
    if number is None:
        return game, []
    positions = [position for position, _ in game.history()]
    start = next((n for n in range(number - 1, len(positions)) if positions[n].to_move), None)
    if start is None:
        length = numbered(len(positions), "move")
        raise InputError(f"there is no decision at move {number} or later; it has {length}")
    if positions[start].in_setup:  # an opening is one decision
        start = [position.to_move for position in positions].index(positions[start].to_move)
    return game.truncated(start), game.moves[start:]


def _view_of(game: Game) -> Game:
    if game.task is None or game.task.name == "reveal":
        raise InputError(
            "the game is over" + "; choose a decision with --move N" * bool(game.moves)
        )
    if view := deciding_view(game):
        return root_of(view, None, 1)[0]
    if game.in_setup:
        seat = game.sample_world(0).to_move
        raise InputError(f"seat {seat} is to choose, so name its five birds and two bonus cards")
    raise InputError(f"there is nothing to decide until this is known: {describe(game).text}")


def _read_comparison(view: Game, text: str) -> _Asked:
    if text.isascii() and text.isdigit() and len(text) < 4:
        return int(text)
    try:
        return read_turn(view, text)
    except InputError as error:
        raise type(error)(f"--compare: {error}") from None


def _rows_asked_for(advice: Advice, asked: list[_Asked]) -> list[Row]:
    by_rank, by_moves = {row.rank: row for row in advice.rows}, iter(advice.compared)
    for rank in asked:
        if isinstance(rank, int) and rank not in by_rank:
            raise InputError(f"--compare: the ranks are 1 to {len(advice.lines)}, not {rank}")
    return [by_rank[item] if isinstance(item, int) else next(by_moves) for item in asked]


def _reasons(advice: Advice, rows: list[Row], digits: int) -> list[Reasons]:
    others = dict.fromkeys(advice.runner_up if row.rank == 1 else row for row in rows)
    found = (explain(advice, row, digits=digits) for row in others or [None])
    return [reasons for reasons in found if reasons]


def _show_reasons(screen: Screen, advice: Advice, rows: list[Row], *, has_detail: bool) -> None:
    if advice.best in rows:
        screen.show("", comparison(advice, advice.best))
    found = _reasons(advice, rows, 1)
    for reasons in found:
        screen.show("", reasons_lead(reasons), *reasons_detail(reasons) if has_detail else ())
    if not found:
        screen.show("", ONLY_TURN)
    elif not has_detail:
        screen.show(Text("Add --detail for all the parts, the goals and the next turns.", "dim"))


def _show(screen: Screen, game: Game, advice: Advice, unknown: list[str]) -> None:
    question = describe(advice.view)
    names = [f"Seat {seat}" for seat in range(1, game.players + 1)]
    table = TableView(game, question.seat or 1, names)
    screen.show(*table.whole())
    heading = f"Round {game.round}, seat {question.seat}. {question.text}"
    if game.in_setup:
        screen.show("", *table.hand())
        heading = f"Setup, seat {question.seat}. What to keep:"
    if "first_player" not in unknown:
        screen.show(Text(f"Seat {game.position()['first_player']} opens this round.", "dim"))

    ranks = [str(rank) for rank in range(1, len(advice.lines) + 1)]
    screen.show(
        "", Text(heading, "bold"), ranking(advice, ranks, is_narrow=screen.is_narrow, tokens=True)
    )
    notes = ["Margin is the expected final lead over the best rival.", GAP_NOTE]
    if unknown:
        parts = joined(f"the {key.replace('_', ' ')}" for key in unknown)
        notes.append(f"Averaged over what the file leaves open: {parts}.")
    effort = "The last turn is solved" if advice.is_solved else numbered(advice.nodes, "simulation")
    screen.show(Text(" ".join([*notes, f"{effort}."]), "dim"))


def _document(advice: Advice, rows: list[Row], unknown: list[str]) -> dict[str, Any]:
    view = advice.view
    effort = {
        "nodes": advice.nodes,
        "nps": round(advice.nodes / max(advice.seconds, 1e-6)),
        "time": round(advice.seconds * 1000),
    }
    listed = {row.rank: row for row in advice.rows}
    moves = [
        _line_data(line, line_text(view, line.pv)) | _sureness(advice, listed[rank])
        for rank, line in enumerate(advice.lines, start=1)
    ]
    return {
        "version": OUTPUT_VERSION,
        "seat": view.to_move,
        "question": describe(view).text,
        "averaged_over": unknown,
        "moves": [{**effort, "multipv": rank, **move} for rank, move in enumerate(moves, start=1)],
        "comparisons": [
            {
                "best": moves[0],
                "other": _line_data(row.line, advice.text(row)) | _sureness(advice, row),
                "rank": row.rank,
            }
            for row in rows
        ],
    }


def _sureness(advice: Advice, row: Row) -> dict[str, Any]:
    return {"error": round(advice.error(row), _JSON_DIGITS), "close": advice.is_close(row)}


def _line_data(line: Line, text: str) -> dict[str, Any]:
    return {
        "move": line.move,
        "win": round(line.win, 4),
        "margin": round(line.margin, _JSON_DIGITS),
        "score": round(line.score, 2),
        "visits": line.visits,
        "pv": list(line.pv),
        "text": text,
        "categories": {name: round(points, 2) for name, points in line.categories.items()},
    }
