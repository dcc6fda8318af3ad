# What the core reports as it applies a move. Search passes no log, and so pays next to nothing.

from libc.stdint cimport uint16_t, uint32_t, uint8_t

from stockfinch.ext.state._limits cimport Card


cdef enum:
    MAX_EVENTS = 1024


cdef enum EventKind:
    CHOSE_ACTION  # detail: habitat
    PLAYED  # card; detail: habitat
    COVERED  # card: the bird that is now underneath
    REPLACED  # card: the bird that is discarded
    LAY_SIDEWAYS
    PAID_FOOD  # detail: food
    PAID_EGG  # target; detail: the eggs left there
    PAID_CACHE  # target
    GAINED  # detail: food
    TOOK_DIE  # detail: food
    TOOK_SPLIT_DIE  # detail: food, which a plain die showed too
    REMOVED_DIE  # detail: face
    REROLLED
    RESET
    FILLED_FEEDER  # detail: tally
    ROLLED  # detail: tally
    CACHED  # target; detail: food
    STASHED  # target; detail: the food just taken
    UNCACHED  # target; detail: food
    LOST_CACHE  # target; detail: food
    LAID  # target
    CHOSE_DECK  # detail: pile; a card follows
    CHOSE_OFFER  # likewise, for a draft
    DREW  # card; detail: pile
    DREW_TRAY  # card
    DREW_DISCARD  # card
    TURNED_UP  # card
    KEPT  # card, of those drawn; detail: pile
    SET_ASIDE  # detail: how many
    TUCKED  # card; target
    TUCKED_DECK  # target; the card follows
    TUCKED_BLINDLY  # card; target
    TUCKED_TRAY  # card; target
    TUCKED_OFFER  # card; target
    DISCARDED_CARD  # card; for an unknown one, detail: pile
    DISCARDED_TUCKED  # card; target
    GAVE_FOOD  # card: food; detail: seat
    GAVE_CARD  # card; detail: seat
    STOLE  # card: food; detail: seat
    HUNTED
    CAUGHT_CARD  # card; target
    CAUGHT_FOOD  # target; detail: food
    MISSED  # a card, or none
    SHARED
    USED
    CHOSE_START  # detail: seat
    CHOSE_SEAT  # detail: seat
    MOVED  # detail: habitat
    MIGRATED  # card: habitat; detail: seat
    REPEATED  # card
    COPIED  # card
    SHOWED  # card
    OFFERED_DECK  # card
    OFFERED_TRAY  # card
    PICKED  # card
    TOOK_LAST  # card
    CLEARED_TRAY
    FILLED_TRAY  # card
    ENDED_TURNS  # the round's last turn is over
    LOST_NECTAR  # detail: how much
    SCORED_GOAL  # card: the count; detail: the points


cdef struct Event:
    uint32_t detail
    Card bird  # whose power or price it is
    Card card
    Card target  # a bird on the seat's mat
    uint16_t step
    uint8_t kind
    uint8_t seat
    uint8_t audience  # the seats that see the card; 255 if spectators do too


cdef struct Log:
    int count
    Event events[MAX_EVENTS]
