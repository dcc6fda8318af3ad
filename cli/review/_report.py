"""A review, laid out for the terminal."""

import dataclasses
from collections.abc import Iterator, Sequence

from rich.console import JustifyMethod, RenderableType
from rich.table import Table
from rich.text import Text

from stockfinch.cli._advice import expectations
from stockfinch.cli._screen import words
from stockfinch.cli.play._table import CATEGORY_NAMES
from stockfinch.cli.review._graph import graph
from stockfinch.engine import Game, line_text
from stockfinch.engine.internal import numbered
from stockfinch.search import GradedDecision, Review
from stockfinch.search.internal import GRADES, SeatReview
from stockfinch.web.page import Session

_LEGEND = "Luck and skill are points of the final margin. Skill is 0 for the best play."
_COLUMNS: dict[str, JustifyMethod] = {
    "Round": "right",
    "Move": "right",
    "Grade": "left",
    "Lost": "right",
}


class Report:
    def __init__(self, session: Session, review: Review) -> None:
        self._session, self._review = session, review
        self._names = session.names

    def view(self, decision: GradedDecision) -> Game:
        """The position as the deciding seat saw it."""
        game = self._session.segments[decision.segment].game
        return game.truncated(decision.index).view(decision.seat)

    def overview(self) -> Iterator[RenderableType]:
        yield from graph(self._review, self._names)
        if self._graded_seats():
            yield from ("", self._totals(), Text(_LEGEND, "dim"))
        for seat in self._review.seats:
            if seat.ungraded:
                name, count = self._names[seat.seat - 1], numbered(seat.ungraded, "decision")
                yield f"{name}: {count} not graded, since the record does not name the cards held."
        if gaps := sum(segment.cause == "correction" for segment in self._session.segments):
            yield f"What happened in the game's {numbered(gaps, 'correction')} is not graded."

    def costliest(self) -> list[GradedDecision]:
        """Each person's three; if only bots were graded, theirs."""
        seats = self._review.seats
        people = [seat for seat in seats if seat.seat in self._session.people]
        return [mistake for seat in people or seats for mistake in seat.mistakes]

    def introduction(self, mistake: GradedDecision) -> Iterator[RenderableType]:
        """All that can be said of a mistake without giving the answer away."""
        place = f"round {mistake.round}, move {self._number(mistake)}"
        cost = f"{mistake.grade}, {mistake.loss:.1f} points"
        yield Text(f"{self._names[mistake.seat - 1]}, {place}: {cost}", "heading")
        yield words(f"Played: {_sentence(self.view(mistake), mistake.moves)}")

    def answer(self, mistake: GradedDecision) -> Iterator[RenderableType]:
        yield words(f"Best: {_sentence(self.view(mistake), mistake.best.pv)}", "bold")
        # Rounded so that the margins differ by just the loss that was announced.
        margin = round(mistake.best.margin, 1) - round(mistake.loss, 1)
        played = dataclasses.replace(mistake.played, margin=margin)
        yield expectations(mistake.best, played, "Played")

    def decisions(self, *, lists_all: bool) -> Iterator[RenderableType]:
        if not self._review.decisions:
            yield from ("", "There is no decision to grade.")
        for seat in self._graded_seats():
            name = self._names[seat.seat - 1]
            own = [decision for decision in self._review.decisions if decision.seat == seat.seat]
            if listed := [decision for decision in own if decision.loss or lists_all]:
                title = f"{name}: every {'decision' if lists_all else 'fault'}"
                yield from ("", Text(title, "heading"), self._listing(listed))
            else:
                yield from ("", f"{name}: no fault stands out from the search's noise.")

    def _graded_seats(self) -> list[SeatReview]:
        return [seat for seat in self._review.seats if any(seat.grades.values())]

    def _listing(self, decisions: Sequence[GradedDecision]) -> Table:
        table = Table(box=None, header_style="bold", pad_edge=False)
        for heading, side in _COLUMNS.items():
            table.add_column(heading, justify=side, no_wrap=True)
        table.add_column("Played", overflow="fold")
        for decision in decisions:
            view = self.view(decision)
            sentence, loss = words(_sentence(view, decision.moves)), ""
            if decision.loss:
                better = line_text(view, decision.best.pv[: len(decision.moves)])
                sentence.append(f"\nBetter: {better}", "dim")
                loss = f"{decision.loss:.1f}"
            place = str(decision.round), str(self._number(decision))
            table.add_row(*place, decision.grade, loss, sentence)
        return table

    def _number(self, decision: GradedDecision) -> int:
        """Moves are numbered as `stockfinch analyze --move` counts them, or as the page does."""
        return self._session.offsets()[decision.segment] + decision.index + 1

    def _lost(self, seat: SeatReview) -> float:
        """The sum of the losses as they are listed."""
        own = (decision for decision in self._review.decisions if decision.seat == seat.seat)
        return sum(round(decision.loss, 1) for decision in own)

    def _totals(self) -> Table:
        seats = self._graded_seats()
        table = Table(box=None, header_style="heading", pad_edge=False)
        table.add_column()
        for seat in seats:
            table.add_column(Text(self._names[seat.seat - 1]), justify="right", overflow="fold")
        scores = self._session.game.score().players
        totals = [scores[seat.seat - 1].total for seat in seats]
        table.add_row("Score", *("?" if total is None else str(total) for total in totals))
        table.add_row("Luck", *(f"{seat.luck:+z.1f}" for seat in seats), style="bold")
        table.add_row("Skill", *(f"{-self._lost(seat):z.1f}" for seat in seats), style="bold")
        for grade in GRADES:
            table.add_row(f"  {grade}", *(str(seat.grades[grade]) for seat in seats))
        table.add_row("The best moves would add", style="bold")
        for key in self._session.game.ruleset.categories:
            gains = (f"{seat.categories[key]:+z.1f}" for seat in seats)
            table.add_row(f"  {CATEGORY_NAMES[key]}", *gains)
        return table


def _sentence(view: Game, moves: Sequence[str]) -> str:
    """Out of its turn, "Do not use it" needs the name of the bird that asked."""
    text, bird = line_text(view, moves), view.task and view.task.bird
    return f"{text} ({bird})" if bird and bird not in text else text
