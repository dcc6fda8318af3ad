"""Plays games with a net, and sums the gradient of its squared errors."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.stdint cimport int16_t, int32_t, uint8_t, uint64_t
from libc.string cimport memset

from stockfinch.ext._random cimport Random, random_stream
from stockfinch.ext._scoring cimport CATEGORIES, score_seat
from stockfinch.ext._state cimport MAX_SEATS
from stockfinch.search._inputs cimport INPUTS, NO_INPUT, TURNS
from stockfinch.search._net cimport (
    HIDDEN,
    POINTS_PER_UNIT,
    SUM_ONE,
    WIDTH,
    Net,
    predict_category,
    stage_of,
)
from stockfinch.training._episode cimport Episode, Exploration, Sample, play_episode, set_targets

import numpy as np

from stockfinch.training._arrays import aligned


cdef extern from "_rows.h" nogil:
    void add_scaled "sf_add_scaled"(float* target, const float* row, float factor)
    void activate "sf_activate"(float* outputs, const int16_t* sums, float unit)
    void add_unclipped "sf_add_unclipped"(float* target, const float* gradient, const int16_t* sums)
    void step_row "sf_step_row"(
        float* weights, float* squares, float* gradient, int16_t* fixed, float rate,
        float forgetting, float shrink, float one
    )


cdef enum:
    CATEGORY_SAMPLE_GAP = 8  # the split by category is a by-product, and needs few samples
    ROW_MEMORY = 500  # steps over which a row's gradient is averaged


cdef class Worker:
    """One thread's share of a batch. ``gradients`` has the shapes of ``parameters``."""

    cdef Net net
    cdef Episode* episode
    cdef const float[:, :, ::1] hidden
    cdef const float[:, ::1] direct, output
    cdef float[:, :, ::1] hidden_gradient, categories_gradient
    cdef float[:, ::1] rows_gradient, direct_gradient, output_gradient
    cdef float[:, ::1] hidden_bias_gradient, category_bias_gradient
    cdef float[::1] output_bias_gradient
    cdef float[:, :, ::1] totals
    cdef float[:, ::1] scratch
    cdef uint8_t[::1] touched_rows
    cdef double[:, :, ::1] errors
    cdef readonly dict gradients
    cdef readonly object outcome_errors  # sums of squares and counts, by is_own and turns left
    cdef public double duel_points, duel_seats

    def __cinit__(self, Net net not None, parameters):
        self.net = net
        self.episode = <Episode*>PyMem_RawMalloc(sizeof(Episode))
        if self.episode == NULL:
            raise MemoryError
        self.hidden, self.direct = parameters["hidden"], parameters["direct"]
        self.output = parameters["output"]
        self.gradients = {name: aligned(np.zeros_like(array)) for name, array in parameters.items()}
        self.rows_gradient = self.gradients["rows"]
        self.hidden_gradient = self.gradients["hidden"]
        self.direct_gradient = self.gradients["direct"]
        self.output_gradient = self.gradients["output"]
        self.categories_gradient = self.gradients["categories"]
        self.hidden_bias_gradient = self.gradients["hidden_bias"]
        self.output_bias_gradient = self.gradients["output_bias"]
        self.category_bias_gradient = self.gradients["category_bias"]
        self.totals = aligned(np.zeros((MAX_SEATS, 2, WIDTH), np.float32))
        self.scratch = aligned(np.zeros((2, WIDTH), np.float32))
        self.touched_rows = np.zeros(INPUTS, np.uint8)
        self.errors = self.outcome_errors = np.zeros((2, 2, TURNS))

    def __dealloc__(self):
        PyMem_RawFree(self.episode)

    def play(self, uint64_t seed, games, float trace_decay, float temperature, float blunder_rate):
        """Play the games with these numbers, and add to the gradients."""
        cdef Exploration exploration = Exploration(temperature, blunder_rate)
        cdef Random random
        for game in games:
            random = random_stream(seed, game)
            with nogil:
                play_episode(self.episode, self.net.weights, exploration, &random)
                set_targets(self.episode, trace_decay)
                self.learn_episode()

    def absorb_rows(self, Worker other not None):
        """Take over another worker's gradient for the first layer."""
        cdef int row
        for row in range(INPUTS):
            if other.touched_rows[row]:
                self.add_to_row(row, &other.rows_gradient[row, 0], 1)
                memset(&other.rows_gradient[row, 0], 0, WIDTH * sizeof(float))
                other.touched_rows[row] = False

    def step_rows(
        self, float[:, ::1] rows, float[:, ::1] squares, int32_t[::1] steps, float rate, float decay
    ):
        """Update the rows that the batch touched, in the parameters and in the net."""
        cdef int row
        for row in range(NO_INPUT + 1, INPUTS):
            if self.touched_rows[row]:
                self.touched_rows[row] = False
                steps[row] = min(steps[row] + 1, ROW_MEMORY)
                step_row(
                    &rows[row, 0], &squares[row, 0], &self.rows_gradient[row, 0],
                    &self.net.weights.rows[row * WIDTH], rate, 1.0 / steps[row], 1 - rate * decay,
                    SUM_ONE,
                )

    cdef void learn_episode(self) noexcept nogil:
        # An input's gradient is summed over the samples for which it was on. Going backwards, that
        # is the running total where it came on, less the total where it went off.
        cdef int[<int>MAX_SEATS][<int>CATEGORIES] final
        cdef Episode* episode = self.episode
        cdef const Sample* sample
        cdef float* total
        cdef int index, change, score
        memset(&self.totals[0, 0, 0], 0, MAX_SEATS * 2 * WIDTH * sizeof(float))
        for index in range(episode.end.players):
            score = score_seat(&episode.end.seats[index], final[index])
            if episode.end.players == 2:
                self.duel_points += score
                self.duel_seats += 1
        for index in reversed(range(episode.sample_count)):
            sample = &episode.samples[index]
            total = &self.totals[sample.seat, sample.is_own, 0]
            if sample.is_trained:
                self.learn_sample(sample, total)
                if sample.is_own and index % CATEGORY_SAMPLE_GAP == 0:
                    self.learn_categories(sample, final[sample.seat])
            for change in range(sample.first_change, sample.last_change):
                self.add_to_row(episode.added[change], total, 1)
                self.add_to_row(episode.removed[change], total, -1)

    cdef inline void add_to_row(self, int row, const float* gradient, float sign) noexcept nogil:
        if row != NO_INPUT:
            add_scaled(&self.rows_gradient[row, 0], gradient, sign)
            self.touched_rows[row] = True

    cdef void learn_sample(self, const Sample* sample, float* total) noexcept nogil:
        cdef int unit, turns = sample.turns, stage = stage_of(turns)
        cdef float slope, error = (sample.score - sample.target) / POINTS_PER_UNIT
        cdef float* outputs = &self.scratch[0, 0]
        cdef float* gradient = &self.scratch[1, 0]
        activate(outputs, sample.sums, 1.0 / SUM_ONE)
        memset(gradient, 0, WIDTH * sizeof(float))
        self.output_bias_gradient[turns] += error
        add_scaled(&self.direct_gradient[turns, 0], outputs, error)
        add_scaled(gradient, &self.direct[turns, 0], error)
        for unit in range(HIDDEN):
            if sample.hidden[unit]:
                slope = error * self.output[stage, unit]
                self.output_gradient[stage, unit] += error * sample.hidden[unit] / SUM_ONE
                self.hidden_bias_gradient[stage, unit] += slope
                add_scaled(&self.hidden_gradient[stage, unit, 0], outputs, slope)
                add_scaled(gradient, &self.hidden[stage, unit, 0], slope)
        add_unclipped(total, gradient, sample.sums)

        self.errors[0, sample.is_own, turns] += (sample.score - sample.outcome) ** 2
        self.errors[1, sample.is_own, turns] += 1

    cdef void learn_categories(self, const Sample* sample, const int* final) noexcept nogil:
        """Follows ``learn_sample``, whose outputs it reads. The first layer learns nothing here."""
        cdef int category, stage = stage_of(sample.turns)
        cdef float error
        for category in range(CATEGORIES):
            error = predict_category(self.net.weights, sample.sums, sample.turns, category)
            error = (error + sample.points[category] - final[category]) / POINTS_PER_UNIT
            self.category_bias_gradient[sample.turns, category] += error
            add_scaled(&self.categories_gradient[stage, category, 0], &self.scratch[0, 0], error)
