# The printed facts of every card. The engine fills these tables once, from its catalogue.

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from stockfinch.ext._bits cimport CardSet
from stockfinch.ext._state cimport CARD_IDS, CARDS, FOODS, PILES, SLOTS, Card


cdef enum:
    NESTS = 4
    MAX_LISTENERS = 16


cdef enum:
    NO_POWER
    BROWN
    WHITE
    PINK


# What pink powers wait for. The first three are in habitat order.
cdef enum:
    ON_PLAY_FOREST
    ON_PLAY_GRASSLAND
    ON_PLAY_WETLAND
    ON_LAY_EGGS
    ON_HUNT
    ON_RODENT
    TRIGGERS


# What must happen before a power's effect.
cdef enum:
    GATE_NONE  # the effect's own first step can be declined
    GATE_CONFIRM
    GATE_PAY_FOOD
    GATE_PAY_EGG
    GATE_TUCK
    GATE_EVERYONE
    GATE_FEWEST


cdef enum:
    NO_EFFECT = 255


# Power.modifiers; the catalogue's notation explains each.
cdef enum:
    HERE = 1
    OTHER = 2
    ALL = 4
    DIFFERENT = 8
    MAY_CACHE = 16
    OWE_DISCARD = 32
    DECK_ONLY = 64
    TRAY_ONLY = 128
    HUNTS_ONLY = 256
    OWNER_TWICE = 512
    CHOOSE_START = 1024


cdef enum:
    COUNTS_PRINTED  # birds whose bonus_cards has this card
    COUNTS_EGG_BIRDS
    COUNTS_SHORTEST_ROW
    COUNTS_HAND


cdef struct Power:
    uint16_t modifiers
    uint8_t colour
    uint8_t gate
    uint8_t gate_foods  # the foods that may be paid
    uint8_t effect  # the kind of task that the power starts
    uint8_t count
    uint8_t foods  # the foods that may be taken
    uint8_t nests  # the nests that may be laid on; 0 for any
    uint8_t habitat
    uint8_t wingspan  # prey must be below this


cdef struct Bird:
    uint64_t bonus_cards  # by number within the bonus pile
    Power power
    uint16_t wingspan
    uint8_t points
    uint8_t nests  # a star has every bit
    uint8_t egg_limit
    uint8_t habitats
    uint8_t cost[FOODS]
    uint8_t wild_cost
    uint8_t cost_size  # symbols to be paid
    uint8_t any_one_of  # for a cost of one food out of several, those foods


cdef struct BonusCard:
    uint8_t counts
    uint8_t least_eggs
    uint8_t points[SLOTS + 1]  # by count


cdef struct Listeners:
    int count
    Card birds[MAX_LISTENERS]


# BIRDS[NO_CARD] has an unrestricted power, which the mat's own actions use.
cdef Bird BIRDS[CARD_IDS]
cdef BonusCard BONUS_CARDS[CARDS]
cdef Listeners LISTENERS[TRIGGERS]
cdef CardSet PILE_CARDS[PILES]
