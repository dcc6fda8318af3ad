# The forecasts that the net made in one game, kept so that it can learn from them.

from libc.stdint cimport int16_t, int32_t, uint16_t
from libc.string cimport memcmp, memcpy, memset

from stockfinch.ext.internal cimport CATEGORIES, MAX_SEATS, State, score_seat
from stockfinch.search.internal cimport AT_CLOCK, CLOCK, INPUT_SLOTS, INPUTS, Forecaster
from stockfinch.training._vectors cimport WIDTH


cdef enum:
    MAX_SAMPLES = 4096
    MAX_CHANGES = 1 << 18
    CHUNK = 8  # slots compared at once
    COUNTED_SAMPLE_GAP = 16
    UNPAIRED = -1


# The net's outputs.
cdef enum:
    SCORE
    DENIAL
    OUTPUTS


cdef struct Sample:
    int16_t sums[WIDTH]
    int seat, turns
    bint is_own
    bint is_trained  # if not, it only passes value back
    # Each output, less all that it could not foresee. A perfect net's would never change.
    float values[OUTPUTS]
    float errors[OUTPUTS]  # weighted
    int pair  # an earlier sample, from which its values should differ as its baseline does
    float baseline
    float unexplored_score  # as forecast, had the seat never explored
    float denial  # as forecast
    int points[CATEGORIES]  # already scored
    int first_change, last_change  # its inputs, as changes to the forecaster's previous sample


cdef struct Samples:
    int count, change_count
    int32_t* input_counts  # a row for each clock input
    uint16_t last_inputs[MAX_SEATS][2][INPUT_SLOTS]
    uint16_t added[MAX_CHANGES]
    uint16_t removed[MAX_CHANGES]
    Sample items[MAX_SAMPLES]


cdef inline void clear_samples(Samples* samples, int32_t* input_counts) noexcept nogil:
    samples.count = samples.change_count = 0
    samples.input_counts = input_counts
    memset(samples.last_inputs, 0, sizeof(samples.last_inputs))


cdef inline Sample* add_sample(
    Samples* samples, const Forecaster* forecaster, const State* state, int seat
) noexcept nogil:
    """The forecaster's sums must be up to date. The sample's values are left to the caller."""
    cdef Sample* sample = &samples.items[samples.count]
    cdef const uint16_t* inputs = &forecaster.position.inputs.slots[0]
    # A freak game that fills the buffers goes on, writing into a sample that is never read.
    if samples.count + 1 == MAX_SAMPLES or samples.change_count + INPUT_SLOTS > MAX_CHANGES:
        return sample
    samples.count += 1
    memcpy(sample.sums, forecaster.sums, sizeof(sample.sums))
    sample.seat, sample.turns, sample.is_own = seat, forecaster.turns, forecaster.is_own
    sample.denial = forecaster.denial
    sample.is_trained, sample.pair, sample.baseline = True, UNPAIRED, 0
    sample.errors[<int>SCORE] = sample.errors[<int>DENIAL] = 0
    score_seat(state, seat, sample.points)
    sample.first_change = samples.change_count
    note_changes(samples, samples.last_inputs[seat][forecaster.is_own], inputs)
    sample.last_change = samples.change_count
    if samples.change_count % COUNTED_SAMPLE_GAP == 0:
        count_inputs(samples.input_counts, inputs)
    return sample


cdef inline void count_inputs(int32_t* counts, const uint16_t* inputs) noexcept nogil:
    cdef int slot
    counts += (inputs[<int>AT_CLOCK] - CLOCK) * INPUTS
    for slot in range(INPUT_SLOTS):
        if inputs[slot]:
            counts[inputs[slot]] += 1


cdef inline void note_changes(
    Samples* samples, uint16_t* before, const uint16_t* now
) noexcept nogil:
    cdef int chunk, start, slot
    for chunk in range(INPUT_SLOTS // CHUNK):
        start = chunk * CHUNK
        if memcmp(before + start, now + start, 2 * CHUNK) == 0:
            continue
        for slot in range(start, start + CHUNK):
            samples.added[samples.change_count] = now[slot]
            samples.removed[samples.change_count] = before[slot]
            samples.change_count += before[slot] != now[slot]
            before[slot] = now[slot]
