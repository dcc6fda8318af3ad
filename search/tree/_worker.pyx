"""One thread's use of the net: opinions, plans and simulations."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.math cimport sqrt
from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memset

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    DO_ACTION, Move, MoveList, State, apply_move, copy_state, random_stream, state_key, top_task,
)
from stockfinch.search.beliefs._resampling cimport with_likely_hands
from stockfinch.search.beliefs._worlds cimport deal_world
from stockfinch.search.features._summary cimport turns_left
from stockfinch.search.net._evaluator cimport (
    Evaluator, Forecaster, estimate_margin, forecast, reset_evaluator, run_net,
)
from stockfinch.search.net._net cimport Net
from stockfinch.search.tree._beam cimport MAX_BEAM_WIDTH, Beam, grow_paths
from stockfinch.search.tree._openings cimport MAX_OPENINGS, Opening, after_opening, list_openings
from stockfinch.search.tree._plan cimport MAX_PLAN_MOVES, Path, Plan, Trials
from stockfinch.search.tree._policy cimport distinct_moves, skip_ahead
from stockfinch.search.tree._rollout cimport MARGIN, Outcome, finish_turn, judge, roll_out
from stockfinch.search.tree._tie_break cimport tie_break


cdef enum:
    WORLDS_KEPT = 1024


cdef struct KeptWorld:
    uint64_t key  # of the view, the seed and the number
    uint64_t world


cdef class Worker:
    """Every board that it is given must be a view, from the seat concerned."""

    cdef Net net
    cdef Evaluator* evaluator
    cdef Beam* beam
    cdef KeptWorld[<int>WORLDS_KEPT] worlds  # each is chosen once, for all plans

    def __cinit__(self, Net net not None):
        self.net = net
        self.evaluator = <Evaluator*>PyMem_RawMalloc(sizeof(Evaluator))
        self.beam = <Beam*>PyMem_RawMalloc(sizeof(Beam))
        if self.evaluator == NULL or self.beam == NULL:
            raise MemoryError
        self.reset()

    def __dealloc__(self):
        PyMem_RawFree(self.evaluator)
        PyMem_RawFree(self.beam)

    def reset(self, Net net=None):
        """Needed before a board from another game. With a net, it uses that one from now on."""
        self.net = net or self.net
        reset_evaluator(self.evaluator, &self.net.weights)
        memset(self.worlds, 0, sizeof(self.worlds))

    @property
    def evaluations(self):
        return self.evaluator.evaluations

    def measures(self, Board view not None, int seat, Net net=None):
        """For a board from any game."""
        cdef Outcome outcome
        self.reset(net)
        judge(self.evaluator, &view.state, seat, &outcome)
        return outcome.measures

    def forecast(self, Board view not None, int seat, bint is_own):
        """What the net is given and what it answers: inputs, turns left and points to come."""
        cdef Forecaster* forecaster = forecast(self.evaluator, &view.state, seat, is_own)
        inputs = sorted(filter(None, forecaster.position.inputs.slots))
        return inputs, forecaster.turns, forecaster.to_come

    def glance(self, Board view not None, moves):
        """A plan of one move for each move: the net's opinion, with no search at all."""
        cdef Path path
        plans = []
        for move in moves:
            copy_state(&path.end, &view.state)
            path.length, path.moves[0] = 1, move
            apply_move(&path.end, path.moves[0])
            plans.append(self.plan_of(&path, &path.end, top_task(&view.state).seat))
        return plans

    def plans(self, Board view not None, Move first, int width, float window):
        """The best ways to go on from a move, up to ``width`` of them."""
        cdef int index, seat = top_task(&view.state).seat
        cdef Path* paths = self.beam.finished.paths
        self.beam.width, self.beam.window = min(width, MAX_BEAM_WIDTH), window
        with nogil:
            grow_paths(self.beam, self.evaluator, &view.state, first)
        return [
            self.plan_of(&paths[index], &paths[index].end, seat)
            for index in range(self.beam.finished.count)
        ]

    def openings(self, Board view not None):
        """Every way to complete the opening: its expected score, and its moves."""
        cdef Opening[<int>MAX_OPENINGS] found
        cdef int index, step
        return [
            (found[index].value, [found[index].moves[step] for step in range(found[index].length)])
            for index in range(list_openings(self.evaluator, &view.state, found))
        ]

    def opening_plan(self, Board view not None, moves):
        cdef Opening opening
        cdef State result
        cdef Path path
        copy_state(&path.end, &view.state)
        path.length = opening.length = len(moves)
        for index, move in enumerate(moves):
            path.moves[index] = opening.moves[index] = move
            apply_move(&path.end, move)
        after_opening(&result, &view.state, &opening)
        return self.plan_of(&path, &result, top_task(&view.state).seat)

    def simulate(self, Trials trials not None, int64_t first_world, int64_t end_world):
        cdef uint64_t world, view_key = state_key(&trials.view)
        cdef KeptWorld* kept
        cdef int64_t number
        with nogil:
            for number in range(first_world, end_world):
                kept, world = &self.worlds[number % WORLDS_KEPT], random_stream(trials.seed, number)
                if kept.key != view_key ^ world:
                    kept.key = view_key ^ world
                    kept.world = with_likely_hands(self.evaluator, &trials.view, world)
                roll_out(
                    self.evaluator, &trials.start, trials.seat, kept.world, trials.horizon,
                    &trials.outcomes[number % trials.capacity],
                )

    def world(self, Board view not None, uint64_t seed, uint64_t number):
        """The view with the cards that simulations of this seed and number deal."""
        cdef uint64_t world = random_stream(seed, number)
        cdef Board dealt = view.copy()
        deal_world(&dealt.state, &view.state, with_likely_hands(self.evaluator, &view.state, world))
        return dealt

    def foresee(self, Plan plan not None, int worlds):
        """The seat's next moves in this turn, for as long as they are the same in every world."""
        cdef Move[<int>MAX_PLAN_MOVES] common, own
        cdef int world, index, found, length = MAX_PLAN_MOVES
        for world in range(worlds):
            found = finish_turn(
                self.evaluator, &plan.path.end, plan.seat, random_stream(0, world), own, length
            )
            length = 0
            while length < found and (world == 0 or own[length] == common[length]):
                common[length] = own[length]
                length += 1
            if length == 0:
                break
        return tuple([common[index] for index in range(length)])

    cdef Plan plan_of(self, const Path* path, const State* to_value, int seat):
        cdef Plan plan = Plan.__new__(Plan)
        cdef State valued
        copy_state(&valued, to_value)
        skip_ahead(&valued)
        judge(self.evaluator, &valued, seat, &plan.opinion)
        plan.spread = sqrt(estimate_margin(self.evaluator, &valued, seat).variance)
        run_net(self.evaluator.net, &self.evaluator.forecasters[seat][1])
        plan.to_come = self.evaluator.forecasters[seat][1].to_come
        plan.features = self.evaluator.forecasters[seat][1].features
        plan.seat = seat
        plan.path = path[0]
        plan.path.key = tie_break(&path.end)
        plan.path.value = plan.opinion.measures[<int>MARGIN]
        return plan


def distinct(Board view not None):
    """The sensible moves of a decision, with one for each set that would do the same."""
    cdef MoveList moves
    distinct_moves(&view.state, &moves)
    return [moves.moves[index] for index in range(moves.count)]


def key_after(Board view not None, moves):
    """A hash of the position that the moves lead to."""
    cdef State state
    copy_state(&state, &view.state)
    for move in moves:
        apply_move(&state, move)
    return state_key(&state)


def turns_after_this(Board view not None, int seat):
    """The turns that a seat will have left once the decision at hand is made."""
    return turns_left(&view.state, seat) - (top_task(&view.state).kind == DO_ACTION)
