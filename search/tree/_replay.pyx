"""A simulation played again, slowly, to tell what happened in it."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.stdint cimport uint64_t
from libc.string cimport memset

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    CATEGORIES, DO_PAY_EGGS, HABITATS, NO_CARD, ROUNDS, SLOTS, Event, Log, State, apply_logged,
    copy_state, has_nectar, is_over, nectar_award, random_stream, score_seat, settle,
)
from stockfinch.search.beliefs._resampling cimport with_likely_hands
from stockfinch.search.beliefs._worlds cimport deal_world
from stockfinch.search.features._summary cimport turns_left
from stockfinch.search.net._evaluator cimport Evaluator, forecast_categories, reset_evaluator
from stockfinch.search.net._net cimport Net
from stockfinch.search.tree._simulation cimport SharedLuck, open_margin, play_next


cdef class Replay:
    """``start`` a world, and ``play`` it up to a horizon, and then perhaps to a further one."""

    cdef Net net
    cdef Evaluator* evaluator
    cdef State state
    cdef SharedLuck luck
    cdef Log log
    cdef int seat, turns
    cdef list events
    cdef bint[256] is_wanted

    def __cinit__(self, Net net not None, int seat, kinds):
        """Only events of these kinds are told."""
        self.net, self.seat = net, seat
        for kind in kinds:
            self.is_wanted[<unsigned char>kind] = True
        self.evaluator = <Evaluator*>PyMem_RawMalloc(sizeof(Evaluator))
        if self.evaluator == NULL:
            raise MemoryError
        self.reset()

    def __dealloc__(self):
        PyMem_RawFree(self.evaluator)

    def reset(self):
        """Needed before a view of another game."""
        reset_evaluator(self.evaluator, &self.net.weights)

    def start(self, Board view not None, moves, uint64_t seed, uint64_t world):
        """Make a plan's moves and deal the world. Return the events."""
        cdef State end
        self.events = []
        copy_state(&end, &view.state)
        for move in moves:
            apply_logged(&end, move, &self.log)
            self.take_events()
        self.turns = turns_left(&end, self.seat)
        memset(&self.luck, 0, sizeof(SharedLuck))
        self.luck.world = with_likely_hands(self.evaluator, &view.state, random_stream(seed, world))
        deal_world(&self.state, &end, self.luck.world)
        settle(&self.state, &self.log)
        self.take_events()
        return self.events

    def play(self, int horizon):
        """Go on until the seat has had so many turns since its plan. Return the events."""
        cdef int last = self.turns - horizon
        self.events = []
        while play_next(self.evaluator, &self.state, &self.luck, self.seat, last, &self.log):
            self.take_events()
        return self.events

    def finish(self):
        """Go on to the end. Return the points for nectar, by habitat and then by seat."""
        cdef int row, seat
        with nogil:
            while play_next(self.evaluator, &self.state, &self.luck, self.seat, -1, NULL):
                pass
        return [
            [nectar_award(&self.state, seat, row) for seat in range(self.state.players)]
            for row in range(HABITATS if has_nectar(&self.state) else 0)
        ]

    def goal_points(self):
        """By round, and then by seat."""
        cdef int round, seat
        return [
            [self.state.seats[seat].goal_points[round] for seat in range(self.state.players)]
            for round in range(ROUNDS)
        ]

    def birds(self):
        cdef int slot
        cards = [self.state.seats[self.seat].birds[slot] for slot in range(SLOTS)]
        return [card for card in cards if card != NO_CARD]

    def points(self):
        """The seat's points by category, now and as expected at the end, and then its margin."""
        cdef int[<int>CATEGORIES] scored
        cdef float[<int>CATEGORIES] expected
        cdef int seat
        totals = [score_seat(&self.state, seat, scored) for seat in range(self.state.players)]
        score_seat(&self.state, self.seat, scored)
        if is_over(&self.state):
            own = totals.pop(self.seat)
            return scored, scored, own - max(totals)
        margin = open_margin(self.evaluator, &self.state, self.seat).mean
        forecast_categories(self.evaluator, &self.state, self.seat, expected)
        return scored, expected, margin

    cdef take_events(self):
        cdef const Event* event
        cdef int index
        for index in range(self.log.count):
            event = &self.log.events[index]
            if self.is_wanted[event.kind]:
                # The eggs that a slot costs are no part of the bird's power.
                bird = -1 if event.bird == NO_CARD or event.step == DO_PAY_EGGS else event.bird
                self.events.append((event.kind, event.seat, bird, event.card, event.detail))
        self.log.count = 0
