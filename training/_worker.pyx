"""Plays games with a net, and sums the gradient of its squared errors."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.stdint cimport int16_t, int32_t, uint64_t, uint8_t
from libc.string cimport memset

from stockfinch.ext.internal cimport CATEGORIES, MAX_SEATS, Random, random_stream, score_seat
from stockfinch.search.internal cimport (
    FEATURE_ONE, HIDDEN_CEILING, INPUTS, NO_INPUT, POINTS_PER_UNIT, SUM_ONE, TABLE_SIZES, TURNS,
    Net, predict, predict_category, stage_of,
)
from stockfinch.training._episode cimport Episode, play_episode
from stockfinch.training._samples cimport DENIAL, SCORE, Sample, Samples
from stockfinch.training._targets cimport set_errors
from stockfinch.training._vectors cimport (
    FEATURES, HIDDEN, WIDTH, add_scaled, to_floats, ungate, unweigh,
)

import numpy as np

from stockfinch.engine.internal import number_of
from stockfinch.training._arrays import aligned


cdef enum:
    CATEGORY_SAMPLE_GAP = 8  # the split by category is a by-product, and needs few samples


cdef class Worker:
    """One thread's share of a batch. ``gradients`` has the shapes of ``heads``."""

    cdef Net net
    cdef Episode* episode
    cdef const float[:, :, ::1] hidden
    cdef const float[:, ::1] direct, output, denial
    cdef float[:, :, ::1] hidden_gradient, categories_gradient
    cdef float[:, ::1] rows_gradient, direct_gradient, output_gradient, denial_gradient
    cdef float[:, ::1] hidden_bias_gradient, category_bias_gradient
    cdef float[::1] output_bias_gradient
    cdef float[:, :, ::1] totals
    cdef float[:, ::1] scratch
    cdef uint8_t[::1] is_touched
    cdef int32_t[:, ::1] counts
    cdef double[:, :, :, ::1] errors
    cdef double[:, :, ::1] denials
    cdef int16_t features[FEATURES]
    cdef readonly dict gradients
    cdef readonly object input_gradient, touched_inputs
    cdef readonly object input_counts  # of some samples, by their clock input
    cdef readonly object outcome_errors  # sums of squares and counts, shaped like the net's spread
    cdef readonly object forecast_denials  # sums and counts, shaped like its usual denial
    cdef public double duel_points, duel_seats

    def __cinit__(self, Net net not None, heads, int clocks):
        self.net = net
        self.episode = <Episode*>PyMem_RawMalloc(sizeof(Episode))
        if self.episode == NULL:
            raise MemoryError
        self.hidden, self.direct, self.output = heads["hidden"], heads["direct"], heads["output"]
        self.denial = heads["denial"]
        self.gradients = {name: aligned(np.zeros_like(array)) for name, array in heads.items()}
        self.hidden_gradient = self.gradients["hidden"]
        self.direct_gradient = self.gradients["direct"]
        self.output_gradient = self.gradients["output"]
        self.denial_gradient = self.gradients["denial"]
        self.categories_gradient = self.gradients["categories"]
        self.hidden_bias_gradient = self.gradients["hidden_bias"]
        self.output_bias_gradient = self.gradients["output_bias"]
        self.category_bias_gradient = self.gradients["category_bias"]
        self.rows_gradient = self.input_gradient = aligned(np.zeros((INPUTS, WIDTH), np.float32))
        self.is_touched = self.touched_inputs = np.zeros(INPUTS, np.uint8)
        self.counts = self.input_counts = np.zeros((clocks, INPUTS), np.int32)
        self.errors = self.outcome_errors = np.zeros((2, TABLE_SIZES, 2, TURNS))
        self.denials = self.forecast_denials = np.zeros((2, TABLE_SIZES, TURNS))
        self.totals = aligned(np.zeros((MAX_SEATS, 2, WIDTH), np.float32))
        self.scratch = aligned(np.zeros((2, FEATURES), np.float32))

    def __dealloc__(self):
        PyMem_RawFree(self.episode)

    def play(self, uint64_t seed, games, rulesets, float trace_decay):
        """Play the games with these numbers, under the rulesets in turn. Add to the gradients."""
        cdef Random random
        cdef int ruleset
        for game in games:
            random, ruleset = random_stream(seed, game), number_of(rulesets[game % len(rulesets)])
            with nogil:
                play_episode(self.episode, &self.net.weights, ruleset, &self.counts[0, 0], &random)
                set_errors(self.episode, trace_decay)
                self.learn_episode()

    cdef void learn_episode(self) noexcept nogil:
        # An input's gradient is summed over the samples for which it was on. Going backwards, that
        # is the running total where it came on, less the total where it went off.
        cdef int[<int>MAX_SEATS][<int>CATEGORIES] final
        cdef int[<int>MAX_SEATS] scores
        cdef Episode* episode = self.episode
        cdef const Samples* samples = &episode.samples
        cdef const Sample* sample
        cdef float* total
        cdef int index, change
        memset(&self.totals[0, 0, 0], 0, MAX_SEATS * 2 * WIDTH * sizeof(float))
        for index in range(episode.end.players):
            scores[index] = score_seat(&episode.end, index, final[index])
        if episode.end.players == 2:
            self.duel_points += scores[0] + scores[1]
            self.duel_seats += 2
        for index in reversed(range(samples.count)):
            sample = &samples.items[index]
            total = &self.totals[sample.seat, sample.is_own, 0]
            if sample.is_trained:
                self.learn_sample(sample, total)
                self.note_statistics(sample, scores[sample.seat])
                if sample.is_own and index % CATEGORY_SAMPLE_GAP == 0:
                    self.learn_categories(sample, final[sample.seat])
            for change in range(sample.first_change, sample.last_change):
                self.add_to_row(samples.added[change], total, 1)
                self.add_to_row(samples.removed[change], total, -1)

    cdef inline void add_to_row(self, int row, const float* gradient, float sign) noexcept nogil:
        if row != NO_INPUT:
            add_scaled(&self.rows_gradient[row, 0], gradient, sign, WIDTH)
            self.is_touched[row] = True

    cdef void learn_sample(self, const Sample* sample, float* total) noexcept nogil:
        cdef int unit, turns = sample.turns, stage = stage_of(turns)
        cdef float slope, error = sample.errors[<int>SCORE] / POINTS_PER_UNIT
        cdef float* features = &self.scratch[0, 0]
        cdef float* gradient = &self.scratch[1, 0]
        cdef int32_t[<int>HIDDEN] hidden
        predict(&self.net.weights, sample.sums, turns, self.features, hidden)
        to_floats(features, self.features, 1.0 / FEATURE_ONE)
        memset(gradient, 0, FEATURES * sizeof(float))
        self.output_bias_gradient[turns] += error
        unweigh(&self.direct_gradient[turns, 0], gradient, &self.direct[turns, 0], features, error)
        for unit in range(HIDDEN):
            self.output_gradient[turns, unit] += error * hidden[unit] / FEATURE_ONE
            if 0 < hidden[unit] < HIDDEN_CEILING:
                slope = error * self.output[turns, unit]
                self.hidden_bias_gradient[stage, unit] += slope
                unweigh(
                    &self.hidden_gradient[stage, unit, 0], gradient, &self.hidden[stage, unit, 0],
                    features, slope,
                )
        if sample.is_own:
            unweigh(
                &self.denial_gradient[stage, 0], gradient, &self.denial[stage, 0], features,
                sample.errors[<int>DENIAL] / POINTS_PER_UNIT,
            )
        ungate(total, gradient, sample.sums, 1.0 / SUM_ONE)

    cdef void learn_categories(self, const Sample* sample, const int* final) noexcept nogil:
        """Follows ``learn_sample``, whose features it reads and leaves as they are."""
        cdef int category, stage = stage_of(sample.turns)
        cdef float error
        for category in range(self.net.weights.category_count):
            error = predict_category(&self.net.weights, self.features, sample.turns, category)
            error = (error + sample.points[category] - final[category]) / POINTS_PER_UNIT
            self.category_bias_gradient[sample.turns, category] += error
            add_scaled(
                &self.categories_gradient[stage, category, 0], &self.scratch[0, 0], error, FEATURES
            )

    cdef void note_statistics(self, const Sample* sample, int score) noexcept nogil:
        cdef int table = self.episode.end.players - 2
        cdef float error = sample.unexplored_score - score - self.episode.regret[sample.seat]
        self.errors[0, table, sample.is_own, sample.turns] += error * error
        self.errors[1, table, sample.is_own, sample.turns] += 1
        if sample.is_own and sample.turns:  # the last turn's denial is all real
            self.denials[0, table, sample.turns] += sample.denial
            self.denials[1, table, sample.turns] += 1
