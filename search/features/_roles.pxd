# What the features and the policy ask of a bird's program, worked out once for each ruleset.

from libc.stdint cimport uint8_t

from stockfinch.ext.internal cimport CARD_IDS, State


cdef struct Role:
    uint8_t pays_rivals  # by sharing, or by a hunt that wakes their pink birds
    uint8_t lays_here
    uint8_t nests  # that it lays on
    uint8_t spares_own_eggs  # its cost is an egg from another bird


cdef Role ROLES[CARD_IDS]

cdef void load_roles(const State* state) noexcept nogil
