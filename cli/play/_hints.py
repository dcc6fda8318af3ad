"""``hint`` and ``why``. The reasons are always those of the advice that was shown last."""

from collections.abc import Sequence

from rich.text import Text

from stockfinch.cli._advice import ranking
from stockfinch.cli._named_turns import read_turn
from stockfinch.cli._reasons import ONLY_TURN, reasons_detail, reasons_lead
from stockfinch.cli._screen import Screen
from stockfinch.coach.reasons import Reasons, explain
from stockfinch.engine import Game, InputError, describe
from stockfinch.engine.internal import fold, quote
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import Advice, Row, advise

_MARKS = "abc"
_DETAIL_WORDS = ("more", "detail", "details")
_MOST_READINGS = 3  # of a name, such as one bird in each habitat


class Hints:
    def __init__(self, screen: Screen, adviser: Searcher, limit: Limit) -> None:
        self._screen, self._adviser, self._limit = screen, adviser, limit
        self._offered: dict[str, list[str]] = {}
        self._moves: list[str] | None = None  # of the game that the next two are about
        self._advice: Advice | None = None
        self._reasons: Reasons | None = None

    def take(self) -> dict[str, list[str]]:
        """The moves of the hints just given, by what a person types to play them."""
        offered, self._offered = self._offered, {}
        return offered

    def give(self, game: Game, compared: Sequence[Sequence[str]] = ()) -> Advice:
        with self._screen.busy("Thinking"):
            advice = advise(self._adviser, game, self._limit, lines=len(_MARKS), compared=compared)
        self._moves, self._advice, self._reasons = game.moves, advice, None
        self._offer(advice)
        tip = "Type a letter to play that line, Enter for the first, or your own choice."
        self._screen.show(
            ranking(advice, _MARKS, is_narrow=self._screen.is_narrow), Text(tip, "dim")
        )
        return advice

    def explain(self, game: Game, typed: str) -> None:
        if game.moves != self._moves:
            self._advice = self._reasons = None
        wants_detail = typed.lower() in _DETAIL_WORDS
        if not (wants_detail and self._reasons):
            advice, other = self._asked_about(game, "" if wants_detail else typed)
            if other is advice.best:
                self._screen.show("", "That is the best turn.")
            with self._screen.busy("Thinking"):
                self._reasons = explain(advice, other)
            self._screen.show("", reasons_lead(self._reasons) if self._reasons else ONLY_TURN)
        if self._reasons and wants_detail:
            self._screen.show(*reasons_detail(self._reasons))
        elif self._reasons:
            self._screen.show(Text("Type why more for the detail.", "dim"))

    def _asked_about(self, game: Game, typed: str) -> tuple[Advice, Row | None]:
        if len(typed) > 1 or typed.lower() not in _MARKS:
            advice = self.give(game, _readings(game.view(game.to_move or 1), typed))
            return advice, next(row for row in advice.rows if row in advice.compared)
        advice = self._advice or self.give(game)
        self._offer(advice)
        if not typed:
            return advice, None
        for row in advice.rows:
            if row.rank == _MARKS.index(typed.lower()) + 1:
                return advice, row
        raise InputError(f"The hint has no line {typed.lower()}.")

    def _offer(self, advice: Advice) -> None:
        self._offered = {m: list(line.pv) for m, line in zip(_MARKS, advice.lines, strict=False)}
        self._offered[""] = list(advice.lines[0].pv)


def _readings(view: Game, typed: str) -> list[list[str]]:
    """The ways to start the turn that some words may mean."""
    if view.in_setup or "," in typed or typed.lower() in view.legal_moves():
        return [read_turn(view, typed)]
    wanted = [fold(word) for word in typed.split()]
    options = [
        option
        for option in describe(view).options
        if len(typed) > 1 and all(word and word in fold(option.label) for word in wanted)
    ]
    if not 1 <= len(options) <= _MOST_READINGS:
        fault = "fits several of your choices" if options else "is none of your choices"
        raise InputError(f"{quote(typed)} {fault}. Type why, why b, or words of one choice.")
    return [[option.token] for option in options]
