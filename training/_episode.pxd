from libc.stdint cimport int32_t

from stockfinch.ext.internal cimport MAX_SEATS, Random, State
from stockfinch.search.internal cimport Evaluator, Weights
from stockfinch.training._samples cimport Samples


cdef struct Turn:
    int seat  # or NOBODY, before the first
    float best_rival  # as forecast when the turn began
    int rival, rival_sample  # whose forecast was recorded then; or NOBODY and UNPAIRED


cdef struct Episode:
    # By seat, in points and in the net's opinion: what exploring has cost it, what chance has
    # given it, and what its finished turns have taken from its best rival.
    float regret[MAX_SEATS]
    float luck[MAX_SEATS]
    float denied[MAX_SEATS]
    Turn turn
    int last_choice  # its sample; UNPAIRED once chance has followed, or a new turn
    State end
    Evaluator evaluator
    Samples samples


cdef void play_episode(
    Episode* episode, const Weights* net, int ruleset, int32_t* input_counts, Random* random
) noexcept nogil
