"""A plan for the rest of a turn, and the simulations that have tried it."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.math cimport sqrt

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport copy_state
from stockfinch.search.net._net cimport FEATURE_ONE
from stockfinch.search.tree._rollout cimport MARGIN, WIN

OUTCOME_BYTES = sizeof(Outcome)
MEASURE_OF_WIN, MEASURE_OF_MARGIN = WIN, MARGIN


cdef enum:
    VARIANCE_SAMPLE = 100  # worlds: enough to tell how plans differ, and within the least Hash


cdef class Plan:
    """One seat's moves up to the next chance, another seat's decision, or the end of the turn."""

    @property
    def moves(self):
        return tuple([self.path.moves[index] for index in range(self.path.length)])

    @property
    def key(self):
        return self.path.key

    @property
    def value(self):
        return self.path.value

    @property
    def measures(self):
        return self.opinion.measures

    def distance_to(self, Plan other not None):
        """How unlike the two ends look to the net."""
        cdef double step, squares = 0
        cdef int index
        for index in range(MAX_FEATURES):
            step = self.features[index] - other.features[index]
            squares += step * step
        return sqrt(squares) / <int>FEATURE_ONE


cdef class Trials:
    """The outcomes of a plan in worlds 0, 1, 2 and so on, which are the same for every plan.

    The latest ``capacity`` are kept, so a later decision that reaches the same end gets them free.
    """

    def __cinit__(
        self, Plan plan not None, uint64_t seed, int horizon, int capacity, Board view=None
    ):
        """Plans that are to be compared need one ``view``, from before them all."""
        copy_state(&self.start, &plan.path.end)
        copy_state(&self.view, &self.start if view is None else &view.state)
        self.seat, self.seed, self.horizon, self.capacity = plan.seat, seed, horizon, capacity
        self.outcomes = <Outcome*>PyMem_RawMalloc(capacity * sizeof(Outcome))
        if self.outcomes == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_RawFree(self.outcomes)

    def restart(self):
        """Count no world, but keep those that have not been overwritten."""
        cdef int measure
        self.count = 0
        # Half the ring takes simulations that are not yet counted, so past half the first are lost.
        if self.known * 2 > self.capacity:
            self.known = 0
        for measure in range(MEASURES):
            self.totals[measure] = 0

    def count_up_to(self, int64_t end):
        """Add to the totals the worlds before ``end``, which must all have been simulated."""
        cdef int64_t world
        cdef int measure
        for world in range(self.count, end):
            for measure in range(MEASURES):
                self.totals[measure] += self.outcomes[world % self.capacity].measures[measure]
        self.count, self.known = end, max(self.known, end)

    @property
    def sums(self):
        return self.totals

    @property
    def reach(self):
        """How many worlds can be simulated ahead of those counted."""
        return self.capacity // 2

    def deviation_from(self, Trials other not None, double win_weight, double margin_weight):
        """The standard deviation, world by world, of this plan's utility less the other's."""
        cdef int index, count = min(self.count, self.capacity // 2, VARIANCE_SAMPLE)
        cdef double gap, total = 0, squares = 0
        cdef const float* ours
        cdef const float* theirs
        for index in range(count):
            ours = self.outcomes[(self.count - 1 - index) % self.capacity].measures
            theirs = other.outcomes[(self.count - 1 - index) % other.capacity].measures
            gap = win_weight * (ours[<int>WIN] - theirs[<int>WIN])
            gap += margin_weight * (ours[<int>MARGIN] - theirs[<int>MARGIN])
            total += gap
            squares += gap * gap
        return sqrt(max(squares - total * total / count, 0.0) / (count - 1)) if count > 1 else 0.0
