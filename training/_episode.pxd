from libc.stdint cimport int16_t, uint16_t

from stockfinch.ext._random cimport Random
from stockfinch.ext._scoring cimport CATEGORIES
from stockfinch.ext._state cimport MAX_SEATS, State
from stockfinch.search._evaluator cimport Evaluator
from stockfinch.search._inputs cimport INPUT_SLOTS
from stockfinch.search._net cimport HIDDEN, WIDTH, Weights


cdef enum:
    MAX_SAMPLES = 8192
    MAX_CHANGES = 1 << 18


# One forecast that the net made in a game.
cdef struct Sample:
    int16_t sums[WIDTH]
    int16_t hidden[HIDDEN]
    int seat
    bint is_own
    bint is_trained  # if not, it only passes value back
    int turns
    float score  # as forecast
    float regret  # how much higher the forecast after the greedy move was
    float target
    float outcome  # the final score, had no later move been exploratory
    int points[CATEGORIES]  # already scored
    int first_change, last_change  # its inputs, as changes to the forecaster's previous sample


cdef struct Episode:
    int sample_count, change_count
    State end
    Evaluator evaluator
    uint16_t last_inputs[MAX_SEATS][2][INPUT_SLOTS]
    uint16_t added[MAX_CHANGES]
    uint16_t removed[MAX_CHANGES]
    Sample samples[MAX_SAMPLES]


cdef struct Exploration:
    float temperature  # in points
    float blunder_rate  # of decisions made wholly at random


cdef void play_episode(
    Episode* episode, const Weights* net, Exploration exploration, Random* random
) noexcept nogil
cdef void set_targets(Episode* episode, float trace_decay) noexcept nogil
