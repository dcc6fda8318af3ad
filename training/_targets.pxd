# What each forecast of a game learns from.

from stockfinch.ext.internal cimport CATEGORIES, MAX_SEATS, score_seat
from stockfinch.training._episode cimport Episode
from stockfinch.training._samples cimport DENIAL, OUTPUTS, SCORE, UNPAIRED, Sample


cdef inline void set_errors(Episode* episode, float trace_decay) noexcept nogil:
    """By TD(lambda) from the seat's own later forecasts, and from the other sample of a pair."""
    cdef float[<int>MAX_SEATS][<int>OUTPUTS] returns
    cdef int[<int>CATEGORIES] points
    cdef Sample* sample
    cdef int index, seat
    for seat in range(episode.end.players):
        returns[seat][<int>SCORE] = score_seat(&episode.end, seat, points)
        returns[seat][<int>SCORE] += episode.regret[seat] - episode.luck[seat]
        returns[seat][<int>DENIAL] = episode.denied[seat]
    for index in reversed(range(episode.samples.count)):
        sample = &episode.samples.items[index]
        compare_with_return(sample, returns[sample.seat], trace_decay)
        if sample.pair != UNPAIRED:
            compare_pair(sample, &episode.samples.items[sample.pair])


cdef inline void compare_with_return(
    Sample* sample, float* returns, float trace_decay
) noexcept nogil:
    # A forecast made without a seat's cards is mostly noise, which would drown the others.
    cdef float error, weight = 1 if sample.is_own else 0.25
    cdef int output
    for output in range(output_count(sample)):
        error = sample.values[output] - returns[output]
        sample.errors[output] += weight * error
        returns[output] += sample.is_own * (1 - trace_decay) * error


cdef inline void compare_pair(Sample* later, Sample* earlier) noexcept nogil:
    # A pair differs by hardly any luck, so its gap is a much surer lesson than a return.
    cdef float error, weight = 5
    cdef int output
    for output in range(output_count(later)):
        error = later.values[output] - earlier.values[output] - (later.baseline - earlier.baseline)
        later.errors[output] += weight * error
        earlier.errors[output] -= weight * error


cdef inline int output_count(const Sample* sample) noexcept nogil:
    """Only a seat's own forecast has a denial."""
    return OUTPUTS if sample.is_own else DENIAL
