"""Candidates race through the same sampled worlds, and those with little promise drop out."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass

from stockfinch.search._budget import Budget
from stockfinch.search._crew import Crew
from stockfinch.search._standings import Runner, Standings
from stockfinch.search._tuning import Tuning

PLANS_FOR_A_COMPARED_MOVE = 3  # at the start; one is left at the end
_FIRST_LAP = 2  # worlds
_LAP_GROWTH = 0.3
_STRETCH_SECONDS = 0.04  # between two chances to report
_FINALISTS_SHARE = 1 / 3  # of the effort that is left, about what a runner that stays in will get


@dataclass
class Race:
    """Runners drop out only at the ends of laps, whose lengths follow from the nodes alone.

    So a search that is limited by nodes gives one answer, however fast or many its threads.
    """

    standings: Standings
    crew: Crew
    budget: Budget
    effort: float
    lines: int
    tuning: Tuning
    # Sets of plans, by key, whose best must be valued too. Unless it contends, it runs as a guest:
    # through the same worlds, but taking no place and no nodes from the contenders.
    compared: Sequence[Container[int]]

    def run(self, starters: int, on_stretch: Callable[[], None]) -> None:
        """The first ``starters`` runners contend, and the rest are guests."""
        standings, budget, uncounted = self.standings, self.budget, self.crew.nodes
        contenders = standings.runners[:starters]
        while len(standings.runners) > 1 or not budget.is_frugal:
            affordable = (budget.nodes - (self.crew.nodes - uncounted)) / len(contenders)
            lap = int(min(max(_FIRST_LAP, standings.worlds * _LAP_GROWTH), affordable))
            end = standings.worlds + lap
            guests = (runner for runner in standings.runners if runner not in contenders)
            uncounted += sum(max(0, end - guest.trials.known) for guest in guests)
            if lap == 0 or not self._run_lap(end, on_stretch):
                return
            standings.keep(standings.runners)
            share_left = max(0.0, 1 - budget.share_spent(self.crew.nodes - uncounted))
            leader, *others = standings.runners
            contenders = [leader, *(runner for runner in others if runner in contenders)]
            contenders = self._survivors(contenders, starters, share_left)
            kept = {*contenders, *self._guests(share_left)}
            standings.keep([runner for runner in standings.runners if runner in kept])

    def _run_lap(self, end: int, on_stretch: Callable[[], None]) -> bool:
        standings, crew, budget = self.standings, self.crew, self.budget
        field = [runner.trials for runner in standings.runners]
        while standings.worlds < end:
            # A stretch that the clock cuts short is lost, so the last ones are short.
            seconds = min(_STRETCH_SECONDS, budget.seconds_left * 0.7)
            worlds = max(1, min(int(seconds / (crew.seconds_a_node * len(field))), field[0].reach))
            goal = min(end, max(standings.worlds + worlds, min(trials.known for trials in field)))
            if budget.must_stop() or not crew.advance(field, goal, budget.must_stop):
                return False
            standings.rank()
            on_stretch()
        return True

    def _survivors(self, runners: list[Runner], starters: int, share_left: float) -> list[Runner]:
        """Sequential halving, made continuous, among the runners that still have promise."""
        promise = self.standings.promise
        worlds = self.effort * share_left * _FINALISTS_SHARE
        hopeful = [each for each in runners if promise(each, worlds) > self.tuning.least_promise]
        # With time that cannot be saved, the leader may as well keep a challenger.
        kept = _best_by_first_move(runners, max(self.lines, 1 if self.budget.is_frugal else 2))
        places = max(2, math.ceil(starters**share_left)) - len(kept)
        kept.update([runner for runner in hopeful if runner not in kept][: max(0, places)])
        return [runner for runner in runners if runner in kept]

    def _guests(self, share_left: float) -> Iterator[Runner]:
        for keys in self.compared:
            own = [runner for runner in self.standings.runners if runner.candidate.plan.key in keys]
            yield from own[: round(PLANS_FOR_A_COMPARED_MOVE**share_left)]


def _best_by_first_move(runners: Sequence[Runner], first_moves: int) -> set[Runner]:
    best: set[Runner] = set()
    covered: set[int] = set()
    for runner in runners:
        if len(covered) < first_moves and not covered.issuperset(runner.candidate.routes):
            best.add(runner)
            covered.update(runner.candidate.routes)
    return best
