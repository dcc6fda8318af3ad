"""The search for one decision: candidates, their race, and the lines that come of it."""

import dataclasses
import math
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from stockfinch.engine import Game
from stockfinch.search._budget import Budget
from stockfinch.search._candidates import Candidate, merged, openings, shortlist
from stockfinch.search._clock import seconds_for
from stockfinch.search._crew import Crew
from stockfinch.search._levels import Level
from stockfinch.search._lines import less_margin, line_of
from stockfinch.search._memory import TurnMemory
from stockfinch.search._race import Race
from stockfinch.search._root import root_of
from stockfinch.search._standings import Runner, Standings
from stockfinch.search._thinker import distinct, turns_after_this
from stockfinch.search._tuning import Tuning, default_nodes
from stockfinch.search._types import Analysis, Limit, Line

_REPORT_SECONDS = 0.1
_FIRST_STAGE_NODES, _STAGE_GROWTH = 500, 4
_MAIN_TASKS = ("opening", "action")
_OPENINGS_A_LEVEL_SEES = 30
_FORCED_MOVE_NODES = 64  # enough to value a move that has no rival
_NET_ERROR = 1.0  # in points: how far off the net usually is about the gap between two moves
_FORESIGHT_WORLDS = 16
_FLATTERY_WORLDS = 128
_PLANNING_SHARE = 0.4  # of the time; with a huge hand, the less likely first moves go unplanned


@dataclass
class Resources:
    """What a searcher keeps from one decision to the next."""

    level: Level
    memory: TurnMemory
    seed: int
    crew: Crew
    tuning: Tuning


class Decision:
    def __init__(
        self,
        resources: Resources,
        game: Game,
        moves: Iterable[str] | None,
        multipv: int,
        started: float,
        on_progress: Callable[[Analysis], None] | None,
    ) -> None:
        self._view, tokens = root_of(game, moves, multipv)
        self._board, task = self._view._board, self._view.task
        assert task is not None
        self._task, self._seat = task.name, task.seat - 1
        self._turns_left = turns_after_this(self._board, self._seat)
        self._line_count = min(multipv, len(tokens))
        self._distinct = distinct(self._board)
        self._allowed = tokens
        self._firsts = self._without_twins([self._view._find(token) for token in tokens])
        self._resources = resources
        self._started = self._reported = started
        self._on_progress = on_progress
        self._lines: tuple[Line, ...] = ()

    def search(self, limit: Limit, stop: threading.Event) -> Analysis:
        self._resources.crew.reset()
        budget = self._budget(limit, stop)
        is_searched = self._task != "opening" or self._resources.tuning.searches_opening
        if budget.nodes == 1 or not is_searched:
            self._lines = self._glance()
        elif sequel := self._sequel(limit, budget):
            self._lines = (sequel,)
        elif budget.nodes == budget.seconds == math.inf:
            self._race_in_stages(budget)
        else:
            self._race(budget, 0)
        if limit.infinite and not stop.is_set():
            self._report()
            stop.wait(None if budget.seconds == math.inf else max(0.0, budget.seconds_left))
        return self._analysis()

    def _budget(self, limit: Limit, stop: threading.Event) -> Budget:
        nodes = default_nodes(self._view.players) if limit.is_default else limit.nodes or math.inf
        nodes = min(nodes, self._resources.level.most_nodes)
        if len(self._firsts) == len(self._distinct) == 1 and not limit.infinite:
            nodes = min(nodes, _FORCED_MOVE_NODES)
        may_spare_nodes = limit.movetime is None and self._task not in _MAIN_TASKS
        can_save = limit.time is not None or may_spare_nodes
        is_frugal = can_save and self._line_count == 1 and not limit.infinite
        return Budget(nodes, seconds_for(self._view, limit), self._started, stop, is_frugal)

    def _without_twins(self, allowed: list[int]) -> list[int]:
        """Of moves that would do the same, one is searched, unless more lines are wanted."""
        kept = self._distinct
        if not set(kept).issubset(allowed):
            return allowed
        twins = [move for move in allowed if move not in kept]
        return kept + twins[: max(0, self._line_count - len(kept))]

    def _glance(self) -> tuple[Line, ...]:
        """The net's opinion, with no search, as the level sees it."""
        resources = self._resources
        if self._task == "opening":
            candidates = self._openings(_OPENINGS_A_LEVEL_SEES if resources.level.noise else 1)
        else:
            candidates = merged(resources.crew.leader.glance(self._board, self._firsts))
        ranked = resources.level.ranked(candidates, self._task, resources.seed)
        return tuple(
            line_of(ranked[index].plan.measures, moves, 1, _NET_ERROR if index else 0.0)
            for index, moves in self._best_routes(ranked)
        )

    def _sequel(self, limit: Limit, budget: Budget) -> Line | None:
        """The rest of the plan that was chosen earlier in the turn, if nothing has come between."""
        resources = self._resources
        wants_search = limit.infinite or limit.movetime is not None or self._line_count > 1
        if wants_search or not resources.tuning.follows_plan:
            return None
        line = resources.memory.sequel(self._board, self._effort(budget))
        return line if line and line.move in self._allowed else None

    def _effort(self, budget: Budget) -> float:
        return budget.effort(self._resources.crew.threads, self._view.players)

    def _race_in_stages(self, budget: Budget) -> None:
        """With no end in sight: race after race, each wider and deeper than the last."""
        nodes = _FIRST_STAGE_NODES
        while not (self._lines and budget.must_stop()):
            self._race(dataclasses.replace(budget, nodes=nodes), self._resources.crew.nodes)
            nodes *= _STAGE_GROWTH

    def _race(self, budget: Budget, nodes_to_beat: int) -> None:
        """The lines are replaced only by a race that has had more nodes than theirs."""
        crew, tuning = self._resources.crew, self._resources.tuning
        effort, nodes_before = self._effort(budget), crew.nodes
        runners = self._runners(self._candidates(effort, budget), effort)
        standings = Standings(runners, self._turns_left, tuning)

        def take_lines() -> None:
            nodes = crew.nodes - nodes_before
            if nodes >= nodes_to_beat:
                self._lines = self._lines_of(standings)
                moves = next(iter(standings.runners[0].candidate.routes.values()))
                spent = nodes if budget.stop.is_set() else effort
                self._resources.memory.keep_choice(self._board, moves, self._lines[0], spent)

        def report_if_due() -> None:
            if self._on_progress and time.perf_counter() > self._reported + _REPORT_SECONDS:
                take_lines()
                self._report()

        Race(standings, crew, budget, effort, self._line_count, tuning).run(report_if_due)
        take_lines()

    def _candidates(self, effort: float, budget: Budget) -> list[Candidate]:
        thinker, tuning = self._resources.crew.leader, self._resources.tuning
        if self._task == "opening":
            return self._openings(tuning.candidates(effort))
        width = tuning.beam_width(effort, self._turns_left)
        plans = []
        for glance in sorted(thinker.glance(self._board, self._firsts), key=lambda p: -p.value):
            has_time = budget.share_spent(0) < _PLANNING_SHARE and not budget.must_stop()
            if tuning.whole_turns and has_time:
                plans += thinker.plans(self._board, glance.moves[0], width, tuning.window)
            else:
                plans.append(glance)
        # With time that cannot be saved, even a clear favourite gets a challenger.
        firsts = max(self._line_count, 1 if budget.is_frugal else 2)
        return shortlist(merged(plans), tuning.candidates(effort), firsts, tuning)

    def _openings(self, count: int) -> list[Candidate]:
        thinker, lines = self._resources.crew.leader, self._line_count
        has_free_choice = set(self._distinct).issubset(self._firsts)
        return openings(thinker, self._board, self._firsts, count, lines, has_free_choice)

    def _runners(self, candidates: Sequence[Candidate], effort: float) -> list[Runner]:
        resources, board = self._resources, self._board
        turn = self._seat, board.turn, self._turns_left, board.in_setup
        seed = (resources.seed + hash(turn)) % 2**64
        horizon = resources.tuning.horizon(effort, self._turns_left)
        plans = [candidate.plan for candidate in candidates]
        return list(map(Runner, candidates, resources.memory.trials_of(plans, turn, seed, horizon)))

    def _lines_of(self, standings: Standings) -> tuple[Line, ...]:
        lines = []
        ranked = [runner.candidate for runner in standings.runners]
        flattery, spread = self._flattery(standings), ranked[0].plan.spread
        for index, moves in self._best_routes(ranked):
            runner, worlds = standings.runners[index], standings.worlds
            if worlds >= _FORESIGHT_WORLDS and self._task != "opening":
                moves += self._resources.crew.leader.foresee(ranked[index].plan, _FORESIGHT_WORLDS)
            measures = less_margin(standings.measures(runner), flattery, spread)
            lines.append(line_of(measures, moves, max(1, worlds), standings.margin_error(runner)))
        return tuple(lines)

    def _flattery(self, standings: Standings) -> float:
        """The points by which all margins are too high, since rivals were dealt random cards."""
        if self._task == "opening":  # no rival has had a use for its cards yet
            return 0.0
        thinker, worlds = self._resources.crew.leader, min(standings.worlds, _FLATTERY_WORLDS)
        trials = standings.runners[0].trials
        return standings.simulated_share * thinker.flattery(self._board, trials, worlds)

    def _best_routes(self, ranked: Sequence[Candidate]) -> list[tuple[int, tuple[int, ...]]]:
        """For each line: the place of its candidate, and its moves."""
        best: dict[int, tuple[int, tuple[int, ...]]] = {}
        for index, candidate in enumerate(ranked):
            for first, moves in candidate.routes.items():
                best.setdefault(first, (index, moves))
        return list(best.values())[: self._line_count]

    def _report(self) -> None:
        self._reported = time.perf_counter()
        if self._on_progress:
            self._on_progress(self._analysis())

    def _analysis(self) -> Analysis:
        nodes = max(1, self._resources.crew.nodes)
        return Analysis(self._lines, nodes, time.perf_counter() - self._started)
