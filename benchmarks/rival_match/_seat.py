"""A UWI engine as one of the referee's agents, for one game."""

import contextlib
import functools
import time
from typing import Any

from wingspan import decisions, state

from ._clock import Clock
from ._opening import opening_options, what_stays
from ._options import Option, assemble
from ._position import opening_view, points, view
from ._questions import Translator
from ._replay import Checkpoint, check_turn
from ._uwi import Engine, Json, RefusalError, position_command
from ._witness import Witness

# Unless these are declined, the referee's next decision may ask for the rest of their answer.
_LEADING_DECISIONS = (
    decisions.MainActionDecision,
    decisions.AcceptExchangeDecision,
    decisions.ActivateTuckDecision,
    decisions.ResetBirdfeederDecision,
    decisions.BirdPowerDiscardFromHandDecision,
)


class Seat:
    def __init__(
        self, engine: Engine, table: state.GameState, number: int, clock: Clock, check: bool
    ) -> None:
        self.witness = Witness(table, self._end_turn)
        self.decisions = 0
        self.untranslated: list[str] = []
        self.turns_checked = 0
        self.mismatches: list[str] = []
        self._engine = engine
        self._number = number
        self._clock = clock
        self._check = check
        self._given_up: list[str] | None = None
        self._checkpoints: list[Checkpoint] = []
        self._last_answer: list[str] = []
        self._steps_at_answer = 0

    def __call__(self, _referee: object, decision: decisions.Decision[Any]) -> Any:
        self.decisions += 1
        try:
            return self._decide(decision) if self.witness.turn else self._set_up(decision)
        except (LookupError, RefusalError) as error:
            self.untranslated.append(f"{type(decision).__name__}: {error}")
            self._last_answer = []
            return decision.choices[0]

    def show_result(self) -> None:
        with contextlib.suppress(RefusalError):
            final = position_command(view(self.witness, self._number))
            self._engine.request([final, "isready"], "readyok")

    def _set_up(self, decision: decisions.Decision[Any]) -> Any:
        if isinstance(decision, decisions.SetupDecision):
            self._clock.start("setup")
            position = opening_view(self.witness.table, decision)
            self._given_up = self._answer(position, opening_options(decision), [])[1]
        if self._given_up is None:
            raise LookupError("the engine chose no opening")
        return what_stays(decision, self._given_up)

    def _decide(self, decision: decisions.Decision[Any]) -> Any:
        witness = self.witness
        witness.before_decision(decision)
        question = Translator(witness, decision).question()
        if witness.turn != self._number:
            self._clock.start("reaction")
        elif isinstance(decision, decisions.MainActionDecision):
            self._clock.start("turn")

        said = self._carried_over(question.options)
        choice, tokens = self._answer(question.position, question.options, said)
        is_leading = isinstance(decision, _LEADING_DECISIONS) and tokens != ["skip"]
        self._last_answer, self._steps_at_answer = tokens if is_leading else [], len(witness.steps)
        if self._checkpoints and said:
            self._checkpoints[-1] = self._checkpoints[-1]._replace(answer=tokens)
        elif witness.turn == self._number and question.position:
            self._checkpoints.append(Checkpoint(question.position, tokens, len(witness.steps)))
        return choice

    def _carried_over(self, options: list[Option]) -> list[str]:
        """The last answer, if the referee has yet to act on it and now asks for its details."""
        is_waiting = len(self.witness.steps) == self._steps_at_answer
        fits = any(option.next_tokens(self._last_answer) is not None for option in options)
        return self._last_answer if is_waiting and fits else []

    def _answer(
        self, position: Json | None, options: list[Option], said: list[str]
    ) -> tuple[Any, list[str]]:
        return assemble(options, said, functools.partial(self._search, position))

    def _search(self, position: Json | None, said: list[str], offered: list[str]) -> str:
        if position is None:
            raise LookupError("the answer that leads up to this decision is missing")
        started = time.perf_counter()
        try:
            return self._engine.best_move(position, said, self._clock.limit(), offered)
        finally:
            self._clock.spend(time.perf_counter() - started)

    def _end_turn(self) -> None:
        witness, checkpoints = self.witness, self._checkpoints
        self._checkpoints, self._last_answer = [], []
        if not (self._check and checkpoints):
            return
        player = view(witness, self._number)["players"][self._number - 1]
        score = points(witness.table.players[self._number - 1])
        self.turns_checked += 1
        if difference := check_turn(self._engine, checkpoints, witness.steps, player, score):
            self.mismatches.append(f"turn {self.turns_checked}: {difference}")
