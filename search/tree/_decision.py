"""The search for one decision: candidates, their simulations, and the lines that come of it."""

import dataclasses
import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import ROUNDS, Board, board_of, move_number
from stockfinch.search._setups import Tables, deciding_view, missing_parts
from stockfinch.search._types import Limit, Line
from stockfinch.search.last_turn._plans import SolvedPlans
from stockfinch.search.last_turn._solver import ends_the_game
from stockfinch.search.last_turn._widening import Widening
from stockfinch.search.net._net import Net
from stockfinch.search.tree._budget import Budget
from stockfinch.search.tree._candidates import (
    Candidate,
    Ways,
    best_routes,
    continuations,
    merged,
    opening,
    openings,
    played_out,
    shortlist,
    turn_plans,
)
from stockfinch.search.tree._clock import is_on_the_clock, seconds_for
from stockfinch.search.tree._findings import Findings, Placed, Request, Sampling
from stockfinch.search.tree._halving import PLANS_FOR_A_COMPARED_MOVE, SequentialHalving
from stockfinch.search.tree._levels import Level
from stockfinch.search.tree._lines import line_of
from stockfinch.search.tree._mean_trials import MeanTrials
from stockfinch.search.tree._memory import TurnMemory
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN
from stockfinch.search.tree._root import numbers_of, root_of, without_twins
from stockfinch.search.tree._standings import Arm, Standings
from stockfinch.search.tree._thread_pool import ThreadPool
from stockfinch.search.tree._tuning import Tuning, default_nodes
from stockfinch.search.tree._worker import distinct, turns_after_this

_REPORT_SECONDS = 0.1
_FIRST_STAGE_NODES, _STAGE_GROWTH = 500, 4
_MAIN_TASKS = ("opening", "action")
OPENINGS_A_LEVEL_SEES = 30
_FORCED_MOVE_NODES = 64  # enough to value a move that has no rival
_NET_ERROR = 1.0  # in points: how far off the net usually is about the gap between two moves
_FORESIGHT_WORLDS = 16
_TABLES_FOR_THE_NET = 20  # that its first opinion of an opening is averaged over

_Moves = tuple[int, ...]


@dataclass
class Resources:
    """What a searcher keeps from one decision to the next."""

    level: Level
    memory: TurnMemory
    seed: int
    pool: ThreadPool
    tuning: Tuning
    net_for: Callable[[Ruleset], Net]


class Decision:
    def __init__(
        self,
        resources: Resources,
        game: Game,
        request: Request,
        started: float,
        on_progress: Callable[[Findings], None] | None,
    ) -> None:
        dealt = game if game.to_move else deciding_view(game) or game
        self._view, tokens = root_of(dealt, request.moves, request.multipv)
        self._board, task = board_of(self._view), self._view.task
        assert task is not None
        self._task, self._seat = task.name, task.seat - 1
        self._turns_left = turns_after_this(self._board, self._seat)
        self._line_count = min(request.multipv, len(tokens))
        self._distinct = distinct(self._board)
        self._allowed = tokens
        allowed = [move_number(self._view, token) for token in tokens]
        self._firsts = without_twins(allowed, self._distinct, self._line_count)
        self._resources = resources
        self._started = self._reported = started
        self._on_progress = on_progress
        self._to_compare = [numbers_of(self._view, moves) for moves in request.compared]
        self._lines: tuple[Placed, ...] = ()
        self._compared: tuple[Placed, ...] = ()
        self._sampling: Sampling | None = None
        self._tables = None
        if game.in_setup and (request.any_first_player or missing_parts(game)):
            self._tables = Tables(game, task.seat, request.any_first_player, resources.seed)

    def search(self, limit: Limit, stop: threading.Event) -> Findings:
        self._resources.pool.reset(self._resources.net_for(self._view.ruleset))
        budget = self._budget(limit, stop)
        is_searched = self._task != "opening" or self._resources.tuning.searches_opening
        if budget.nodes == 1 or not is_searched:
            self._glance()
        elif sequel := self._sequel(limit, budget):
            self._lines = (Placed(0, sequel),)
        elif not (ends_the_game(self._board) and self._solve(budget)):
            self._simulate(budget)
        if limit.infinite and not stop.is_set():
            self._report()
            stop.wait(None if budget.seconds == math.inf else max(0.0, budget.seconds_left))
        return self._findings()

    def _budget(self, limit: Limit, stop: threading.Event) -> Budget:
        nodes = default_nodes(self._view.players) if limit.is_default else limit.nodes or math.inf
        nodes = min(nodes, self._resources.level.most_nodes)
        if len(self._firsts) == len(self._distinct) == 1 and not limit.infinite:
            nodes = min(nodes, _FORCED_MOVE_NODES)
        may_spare_nodes = limit.movetime is None and self._task not in _MAIN_TASKS
        threads = self._resources.pool.threads
        can_save = is_on_the_clock(self._view, limit, threads) or may_spare_nodes
        is_frugal = can_save and self._wants_one_line and not limit.infinite
        return Budget(nodes, seconds_for(self._view, limit), self._started, stop, is_frugal)

    @property
    def _wants_one_line(self) -> bool:
        return self._line_count == 1 and not self._to_compare

    def _glance(self) -> None:
        """The net's opinion, with no search, as the level sees it."""
        resources = self._resources
        if self._task == "opening":
            candidates = self._openings(OPENINGS_A_LEVEL_SEES if resources.level.noise else 1)
        else:
            candidates = merged(resources.pool.leader.glance(self._board, self._firsts))
        compared = self._enter_compared(candidates, 0)
        is_last_power = self._board.is_round_end and self._board.round == ROUNDS - 1
        if is_last_power:  # the net's doubts about a rival would drown a sure point or two
            worker, seed = resources.pool.leader, self._seed
            candidates = [played_out(worker, self._board, each, seed) for each in candidates]
        if compared or is_last_power:
            candidates.sort(key=lambda candidate: -candidate.opinion[MEASURE_OF_MARGIN])
        ranked = resources.level.ranked(candidates, self._task, resources.seed)

        def line_at(place: int, moves: _Moves) -> Line:
            return line_of(
                self._view, ranked[place].opinion, moves, 1, _NET_ERROR if place else 0.0
            )

        self._take(ranked, compared, line_at)
        self._note_sampling(ranked, 1, 0, _NET_ERROR * (len(ranked) > 1))

    def _sequel(self, limit: Limit, budget: Budget) -> Line | None:
        """The rest of the plan that was chosen earlier in the turn, if nothing has come between."""
        resources = self._resources
        wants_search = limit.infinite or limit.movetime is not None or not self._wants_one_line
        if wants_search or self._tables or not resources.tuning.follows_plan:
            return None
        line = resources.memory.sequel(self._board, self._effort(budget))
        return line if line and line.move in self._allowed else None

    def _effort(self, budget: Budget) -> float:
        return budget.effort(self._resources.pool.threads, self._view.players)

    def _solve(self, budget: Budget) -> bool:
        """Return whether the last turn could be solved."""
        resources, effort = self._resources, self._effort(budget)
        pool, memory, net = resources.pool, resources.memory, resources.net_for(self._view.ruleset)
        memory.clear()  # the solver's table takes its place
        solving = Widening(net, self._board, self._seed, budget, effort, memory.bytes)
        compared = list(map(tuple, self._to_compare))

        def take_lines() -> None:
            solved = SolvedPlans(pool.leader, self._view, solving, self._firsts, compared)
            pool.nodes = solving.nodes
            self._take(solved.ranked, solved.compared, solved.line_at)
            self._note_sampling(
                solved.ranked, effort, solving.worlds, solved.lead_error, is_solved=True
            )
            self._keep_choice(solved.ranked[0], solving.nodes if budget.stop.is_set() else effort)

        starts = [(move,) for move in self._firsts] + compared
        if is_solved := solving.run(starts, lambda: self._report_if_due(take_lines)):
            take_lines()
        pool.nodes = solving.nodes
        return is_solved

    def _simulate(self, budget: Budget) -> None:
        """One halving; or with no end in sight, one after another, each wider and deeper."""
        pool, nodes, self._lines = self._resources.pool, _FIRST_STAGE_NODES, ()
        if not budget.nodes == budget.seconds == math.inf:
            self._halve(dataclasses.replace(budget, nodes=max(1, budget.nodes - pool.nodes)), 0)
            return
        uncounted = pool.nodes
        while not (self._lines and budget.must_stop()):
            self._halve(dataclasses.replace(budget, nodes=nodes), pool.nodes - uncounted)
            nodes *= _STAGE_GROWTH

    def _halve(self, budget: Budget, nodes_to_beat: int) -> None:
        """The lines are replaced only by a halving that has had more nodes than theirs."""
        pool, tuning = self._resources.pool, self._resources.tuning
        effort, nodes_before = self._effort(budget), pool.nodes
        candidates = self._candidates(effort, budget)
        starters = len(candidates)
        compared = self._enter_compared(candidates, tuning.beam_width(effort, self._turns_left))
        standings = Standings(self._arms(candidates, effort), self._turns_left, tuning)

        def take_lines() -> None:
            nodes = pool.nodes - nodes_before
            if nodes >= nodes_to_beat:
                ranked = [arm.candidate for arm in standings.arms]
                self._take(ranked, compared, self._line_maker(standings))
                lead_error = standings.margin_error(standings.arms[:2][-1])
                self._note_sampling(ranked, effort, standings.worlds, lead_error)
                self._keep_choice(ranked[0], nodes if budget.stop.is_set() else effort)

        halving = SequentialHalving(
            standings, pool, budget, effort, self._line_count, tuning, compared
        )
        halving.run(starters, lambda: self._report_if_due(take_lines))
        take_lines()

    def _keep_choice(self, best: Candidate, effort: float) -> None:
        if not self._tables:
            self._resources.memory.keep_choice(self._board, best.moves, self._lines[0].line, effort)

    def _candidates(self, effort: float, budget: Budget) -> list[Candidate]:
        worker, tuning = self._resources.pool.leader, self._resources.tuning
        if self._task == "opening":
            return self._openings(tuning.candidates(effort))
        width = tuning.beam_width(effort, self._turns_left)
        plans = turn_plans(worker, self._board, self._firsts, width, budget, tuning)
        # With time that cannot be saved, even a clear favourite gets a challenger.
        firsts = max(self._line_count, 1 if budget.is_frugal else 2)
        if self._turns_left == 0:  # a gamble that trails in margin may be the only way to win
            firsts = max(firsts, tuning.candidates(effort))
        return shortlist(merged(plans), tuning.candidates(effort), firsts, tuning)

    def _openings(self, count: int) -> list[Candidate]:
        worker, lines = self._resources.pool.leader, self._line_count
        has_free_choice = set(self._distinct).issubset(self._firsts)
        return openings(worker, self._opening_tables(), self._firsts, count, lines, has_free_choice)

    def _opening_tables(self) -> list[Board]:
        return self._tables.first(_TABLES_FOR_THE_NET) if self._tables else [self._board]

    def _enter_compared(self, candidates: list[Candidate], width: int) -> list[Ways]:
        """Add the best plans of each compared move, unless they are candidates already."""
        worker, window = self._resources.pool.leader, self._resources.tuning.window
        compared = []
        for moves in self._to_compare:
            if self._task == "opening":
                own = [opening(worker, self._opening_tables(), moves, moves[:1])]
            else:
                own = continuations(worker, self._board, moves, width, window)
            keys = {candidate.plan.key for candidate in candidates}
            best = own[:PLANS_FOR_A_COMPARED_MOVE]
            candidates += [candidate for candidate in best if candidate.plan.key not in keys]
            compared.append({candidate.plan.key: candidate.routes[moves[0]] for candidate in own})
        return compared

    def _arms(self, candidates: Sequence[Candidate], effort: float) -> list[Arm]:
        resources, turn, seed = self._resources, self._turn, self._seed
        horizon = resources.tuning.horizon(effort, self._turns_left)
        plans = [candidate.plan for candidate in candidates]
        if self._tables:
            means = [MeanTrials(plan, self._tables, seed, horizon) for plan in plans]
            return list(map(Arm, candidates, means))
        trials = resources.memory.trials_of(self._board, plans, turn, seed, horizon)
        return list(map(Arm, candidates, trials))

    @property
    def _turn(self) -> tuple[int, int, int, bool]:
        return self._seat, self._board.turn, self._turns_left, self._board.in_setup

    @property
    def _seed(self) -> int:
        return (self._resources.seed + hash(self._turn)) % 2**64

    def _note_sampling(
        self,
        ranked: Sequence[Candidate],
        effort: float,
        worlds: int,
        lead_error: float,
        *,
        is_solved: bool = False,
    ) -> None:
        self._sampling = Sampling(
            self._board,
            self._tables,
            self._resources.net_for(self._view.ruleset),
            self._seed,
            self._turns_left,
            self._resources.tuning.horizon(effort, self._turns_left),
            worlds,
            [candidate.moves for candidate in ranked],
            lead_error,
            is_solved,
        )

    def _take(
        self,
        ranked: Sequence[Candidate],
        compared: Sequence[Ways],
        line_at: Callable[[int, _Moves], Line],
    ) -> None:
        keys = [candidate.plan.key for candidate in ranked]
        best_ways = [
            next((place, ways[key]) for place, key in enumerate(keys) if key in ways)
            for ways in compared
        ]
        self._lines, self._compared = (
            tuple(Placed(place, line_at(place, moves)) for place, moves in routes)
            for routes in (best_routes(ranked)[: self._line_count], best_ways)
        )

    def _line_maker(self, standings: Standings) -> Callable[[int, _Moves], Line]:
        worker = self._resources.pool.leader

        def line_at(place: int, moves: _Moves) -> Line:
            arm, worlds = standings.arms[place], standings.worlds
            if worlds >= _FORESIGHT_WORLDS and self._task != "opening":
                moves += worker.foresee(arm.candidate.plan, _FORESIGHT_WORLDS)
            measures = standings.measures(arm)
            return line_of(self._view, measures, moves, max(1, worlds), standings.margin_error(arm))

        return line_at

    def _report_if_due(self, take_lines: Callable[[], None]) -> None:
        if self._on_progress and time.perf_counter() > self._reported + _REPORT_SECONDS:
            take_lines()
            self._report()

    def _report(self) -> None:
        self._reported = time.perf_counter()
        if self._on_progress:
            self._on_progress(self._findings())

    def _findings(self) -> Findings:
        nodes = max(1, self._resources.pool.nodes)
        seconds = time.perf_counter() - self._started
        return Findings(self._lines, self._compared, nodes, seconds, self._sampling)
