# The first layer's sums, which follow the inputs lazily. A third of all forecasts are of inputs
# that were seen just before, and those need only a hash.

from libc.stdint cimport int16_t, uint16_t, uint64_t

from stockfinch.search.features._inputs cimport INPUT_SLOTS, MOST_CHANGES, NO_INPUT, Inputs
from stockfinch.search.net._net cimport Weights


cdef struct Accumulator:
    int16_t* sums
    uint64_t key  # of the inputs that are on, in whichever slots
    int hashed_changes  # how many of the inputs' changes the key has followed
    uint16_t hashed[INPUT_SLOTS]
    uint16_t summed[INPUT_SLOTS]


cdef inline uint64_t input_key(uint64_t input) noexcept nogil:
    input *= 0x9E3779B97F4A7C15ULL
    input = (input ^ input >> 32) * 0xBF58476D1CE4E5B9ULL
    return input ^ input >> 32


cdef inline void update_key(Accumulator* self, const Inputs* inputs) noexcept nogil:
    cdef uint64_t key = self.key
    cdef int index, slot
    for index in range(self.hashed_changes, inputs.changes):
        slot = inputs.changed[index]
        key += input_key(inputs.slots[slot]) - input_key(self.hashed[slot])
        self.hashed[slot] = inputs.slots[slot]
    self.key, self.hashed_changes = key, inputs.changes


cdef inline void update_sums(Accumulator* self, Inputs* inputs, const Weights* net) noexcept nogil:
    """The key must be up to date. A slot that has changed and changed back costs no row."""
    cdef uint16_t[MOST_CHANGES] added, removed
    cdef int index, slot, before, now, additions = 0, removals = 0
    for index in range(inputs.changes):
        slot = inputs.changed[index]
        added[additions] = now = inputs.slots[slot]
        removed[removals] = before = self.summed[slot]
        additions += (now != before) & (now != NO_INPUT)
        removals += (now != before) & (before != NO_INPUT)
        self.summed[slot] = now
    inputs.changes = self.hashed_changes = 0
    net.kernel.update(self.sums, net.rows, net.width, added, additions, removed, removals)
