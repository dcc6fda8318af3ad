# Choosing "any" dice to roll. Those outside the feeder are all alike, so the only choice is which
# to take out of it. Task.done counts those.

from stockfinch.ext.state._bits cimport Tally, one_of, pop_kind, tally_total
from stockfinch.ext.state._events cimport REMOVED_DIE
from stockfinch.ext.state._limits cimport DICE, NO_CARD
from stockfinch.ext.state._move cimport (
    REMOVE_DIE, USE, Move, MoveList, add_move, card_move, move_card,
)
from stockfinch.ext.state._program cimport HUNTING_DICE
from stockfinch.ext.verbs._context cimport Context, report


cdef inline void add_dice_choices(
    const Context* c, MoveList* moves, int least, int most
) noexcept nogil:
    """It takes at least ``least`` dice, and at most ``most`` may leave the feeder."""
    cdef Tally faces = c.state.feeder if c.task.done < most else 0
    if DICE - tally_total(c.state.feeder) >= least:
        add_move(moves, USE)
    while faces:
        add_move(moves, card_move(REMOVE_DIE, pop_kind(&faces), 0))


cdef inline void apply_dice_choice(Context* c, Move move, int dice) noexcept nogil:
    """``dice`` is the number of results that the roll will have."""
    if move == USE:
        c.task.chance, c.task.subject, c.task.done = HUNTING_DICE, min(dice, DICE), 0
    else:
        c.state.feeder -= one_of(move_card(move))
        c.task.done += 1
        report(c, REMOVED_DIE, NO_CARD, move_card(move))
