"""Sequential halving: candidates meet the same sampled worlds, and the weakest drop out."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass

from stockfinch.search.tree._budget import Budget
from stockfinch.search.tree._standings import Arm, Standings
from stockfinch.search.tree._thread_pool import ThreadPool
from stockfinch.search.tree._tuning import Tuning

PLANS_FOR_A_COMPARED_MOVE = 3  # at the start; one is left at the end
_FIRST_ROUND = 2  # worlds
_ROUND_GROWTH = 0.3
_STRETCH_SECONDS = 0.04  # between two chances to report
_FINALISTS_SHARE = 1 / 3  # of the effort that is left, about what an arm that stays in will get


@dataclass
class SequentialHalving:
    """Arms drop out only at the ends of rounds, whose lengths follow from the nodes alone.

    So a search that is limited by nodes gives one answer, however fast or many its threads.
    """

    standings: Standings
    pool: ThreadPool
    budget: Budget
    effort: float
    lines: int
    tuning: Tuning
    # Sets of plans, by key, whose best must be valued too. Unless it contends, it runs as a guest:
    # through the same worlds, but taking no place and no nodes from the contenders.
    compared: Sequence[Container[int]]

    def run(self, starters: int, on_stretch: Callable[[], None]) -> None:
        """The first ``starters`` arms contend, and the rest are guests."""
        standings, budget, uncounted = self.standings, self.budget, self.pool.nodes
        contenders = standings.arms[:starters]
        while len(standings.arms) > 1 or not budget.is_frugal:
            affordable = (budget.nodes - (self.pool.nodes - uncounted)) / len(contenders)
            worlds = int(min(max(_FIRST_ROUND, standings.worlds * _ROUND_GROWTH), affordable))
            end = standings.worlds + worlds
            guests = (arm for arm in standings.arms if arm not in contenders)
            uncounted += sum(max(0, end - guest.trials.known) for guest in guests)
            if worlds == 0 or not self._run_round(end, on_stretch):
                return
            standings.keep(standings.arms)
            share_left = max(0.0, 1 - budget.share_spent(self.pool.nodes - uncounted))
            leader, *others = standings.arms
            contenders = [leader, *(arm for arm in others if arm in contenders)]
            contenders = self._survivors(contenders, starters, share_left)
            kept = {*contenders, *self._guests(share_left)}
            standings.keep([arm for arm in standings.arms if arm in kept])

    def _run_round(self, end: int, on_stretch: Callable[[], None]) -> bool:
        standings, pool, budget = self.standings, self.pool, self.budget
        field = [arm.trials for arm in standings.arms]
        while standings.worlds < end:
            # A stretch that the clock cuts short is lost, so the last ones are short.
            seconds = min(_STRETCH_SECONDS, budget.seconds_left * 0.7)
            worlds = max(1, min(int(seconds / (pool.seconds_a_node * len(field))), field[0].reach))
            goal = min(end, max(standings.worlds + worlds, min(trials.known for trials in field)))
            if budget.must_stop() or not pool.advance(field, goal, budget.must_stop):
                return False
            standings.rank()
            on_stretch()
        return True

    def _survivors(self, arms: list[Arm], starters: int, share_left: float) -> list[Arm]:
        """Sequential halving, made continuous, among the arms that may still prove best."""
        improvement = self.standings.expected_improvement
        worlds = self.effort * share_left * _FINALISTS_SHARE
        hopeful = [
            each for each in arms if improvement(each, worlds) > self.tuning.least_improvement
        ]
        # With time that cannot be saved, the leader may as well keep a challenger.
        kept = _best_by_first_move(arms, max(self.lines, 1 if self.budget.is_frugal else 2))
        places = max(2, math.ceil(starters**share_left)) - len(kept)
        kept.update([arm for arm in hopeful if arm not in kept][: max(0, places)])
        return [arm for arm in arms if arm in kept]

    def _guests(self, share_left: float) -> Iterator[Arm]:
        for keys in self.compared:
            own = [arm for arm in self.standings.arms if arm.candidate.plan.key in keys]
            yield from own[: round(PLANS_FOR_A_COMPARED_MOVE**share_left)]


def _best_by_first_move(arms: Sequence[Arm], first_moves: int) -> set[Arm]:
    best: set[Arm] = set()
    covered: set[int] = set()
    for arm in arms:
        if len(covered) < first_moves and not covered.issuperset(arm.candidate.routes):
            best.add(arm)
            covered.update(arm.candidate.routes)
    return best
