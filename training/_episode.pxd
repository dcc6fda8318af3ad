from libc.stdint cimport int16_t, int32_t, uint16_t

from stockfinch.ext.internal cimport CATEGORIES, MAX_SEATS, Random, State
from stockfinch.search.internal cimport INPUT_SLOTS, Evaluator, Weights
from stockfinch.training._vectors cimport WIDTH


cdef enum:
    MAX_SAMPLES = 4096
    MAX_CHANGES = 1 << 18


# One forecast that the net made in a game.
cdef struct Sample:
    int16_t sums[WIDTH]
    int seat, turns
    bint is_own
    bint is_trained  # if not, it only passes value back
    float score  # as forecast
    float regret, luck  # the seat's so far
    float target  # for the score
    int points[CATEGORIES]  # already scored
    int first_change, last_change  # its inputs, as changes to the forecaster's previous sample


cdef struct Episode:
    int sample_count, change_count
    int32_t* input_counts  # a row for each clock input
    float regret[MAX_SEATS]  # the points that exploring has cost a seat, in the net's opinion
    float luck[MAX_SEATS]  # and those that chance has given it
    State end
    Evaluator evaluator
    uint16_t last_inputs[MAX_SEATS][2][INPUT_SLOTS]
    uint16_t added[MAX_CHANGES]
    uint16_t removed[MAX_CHANGES]
    Sample samples[MAX_SAMPLES]


cdef void play_episode(
    Episode* episode, const Weights* net, int ruleset, int32_t* input_counts, Random* random
) noexcept nogil
cdef void set_targets(Episode* episode, float trace_decay) noexcept nogil
