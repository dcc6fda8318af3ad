# What a verb is handed, and how it moves its program on.
#
# A verb is a file here whose name has no underscore in front. It defines:
#
#   is_possible(c)                 whether there is more to do than decline. This goes by public
#                                  facts alone: a question that a hand decided would betray it
#   run(c)                         optional: do what needs no move, and return whether it did
#   add_moves(c, moves, sensible)  its moves, without SKIP
#   apply(c, move)                 the effect, then step_done or finish, then any tasks to go on top
#   has_drawback(c)                optional: whether to decline a FREE step is sensible after all
#
# A verb that never asks has only is_possible and run.
# The members of its enum Option are the modifiers that the notation may give it.

from stockfinch.ext.state._bits cimport CardWalk, count_bits, next_card
from stockfinch.ext.state._events cimport KEPT, MAX_EVENTS, Event, Log
from stockfinch.ext.state._limits cimport (
    ALL_SLOTS, MAX_COUNT, NO_CARD, NO_SLOT, PILES, UNKNOWN_CARD,
)
from stockfinch.ext.state._mat cimport slot_of
from stockfinch.ext.state._move cimport (
    Move, MoveList, add_move, add_targets, card_move, move_detail, move_target,
)
from stockfinch.ext.state._places cimport is_drawn_card, walk_held
from stockfinch.ext.state._program cimport (
    CATCHES, EACH, END, HALF, HERE, KEEPS_DRAWN, KEEPS_FOODS, KEEPS_LAPS, KEEPS_OTHER, SPENDS_PINK,
    SPREAD, TALLIES, Step,
)
from stockfinch.ext.state._selectors cimport ready_listeners, select_birds
from stockfinch.ext.state._state cimport (
    HAND_DRAWN, HAND_HIDDEN, HAND_SEEN, Seat, State, has_tail, is_round_end, place_of, place_with,
    pop_task, push_task,
)
from stockfinch.ext.state._tables cimport ON_HUNT, STEPS
from stockfinch.ext.state._task cimport DO_PINK, DO_STEP, Task


cdef struct Context:
    State* state
    Log* log  # or NULL
    Task* task  # once the step is finished, this is the next one's
    const Step* step
    Seat* seat
    int actor  # that seat's number
    int host  # the bird whose power this is


cdef inline Context context_of(const State* state, const Task* task, Log* log) noexcept nogil:
    cdef State* table = <State*>state
    return Context(
        table, log, <Task*>task, &STEPS[task.step], &table.seats[task.seat], task.seat, task.bird
    )


cdef inline void report_at(Context* c, int kind, int card, int slot, int detail) noexcept nogil:
    if c.log != NULL and c.log.count < MAX_EVENTS:
        c.log.events[c.log.count] = Event(
            detail, c.host, card, c.seat.birds[slot], c.step - STEPS, kind, c.actor, 255
        )
        c.log.count += 1


cdef inline void report(Context* c, int kind, int card, int detail) noexcept nogil:
    report_at(c, kind, card, NO_SLOT, detail)


cdef inline void keep_secret(Context* c, unsigned audience) noexcept nogil:
    """Only these seats see the card of the event just reported."""
    if c.log != NULL:
        c.log.events[c.log.count - 1].audience = audience


cdef inline unsigned selected(const Context* c, unsigned among) noexcept nogil:
    """The birds, of those given, that the step's selector means and that are not done yet."""
    return select_birds(c.seat, &c.step.birds, c.host, among & ~c.task.mask)


cdef inline int host_slot(const Context* c) noexcept nogil:
    return slot_of(c.seat, c.host)


cdef inline void add_placed_move(
    const Context* c, MoveList* moves, int kind, int card, unsigned slots
) noexcept nogil:
    """A move for each target, which goes unnamed where it can only be the host."""
    if c.step.birds.where & HERE:
        add_move(moves, card_move(kind, card, 0))
    else:
        add_targets(moves, kind, card, c.seat, slots)


cdef inline int placed_slot(const Context* c, Move move) noexcept nogil:
    """The target of such a move, which a step that spreads may not use again."""
    cdef int slot = host_slot(c) if move_target(move) == NO_CARD else move_detail(move)
    if c.step.flags & SPREAD:
        c.task.mask |= 1 << slot
    return slot


cdef inline unsigned sensible_targets(const Context* c, unsigned slots) noexcept nogil:
    """Where every bird will get one, the order is no choice. The base game asks all the same."""
    if c.step.flags & SPREAD and has_tail(c.state) and count_bits(slots) <= c.task.count:
        return slots & -slots
    return slots


cdef inline void remember_foods(Context* c, unsigned foods) noexcept nogil:
    if STEPS[c.step.on_success].registers & KEEPS_FOODS:
        c.task.foods = foods


cdef inline void start_step(Task* task, int number, int amount) noexcept nogil:
    """Turn a task into this step of its program. ``amount`` is what the last step came to."""
    cdef const Step* step = &STEPS[number]
    task.kind, task.step, task.chance, task.count = DO_STEP, number, step.chance, step.count
    task.mask = task.done = task.subject = 0
    if step.flags & (EACH | HALF):
        task.count = amount // 2 if step.flags & HALF else min(step.count * amount, MAX_COUNT)
    task.foods *= step.registers & KEEPS_FOODS != 0
    task.other *= step.registers & KEEPS_OTHER != 0
    task.laps *= step.registers & KEEPS_LAPS != 0


cdef inline Task* push_step(State* state, int number, int seat, int bird) noexcept nogil:
    cdef Task* task = push_task(state, DO_STEP, seat, bird, 0)
    start_step(task, number, 0)
    return task


cdef inline void finish(Context* c, bint succeeded, int amount) noexcept nogil:
    """Go on to the step that follows, or end the program."""
    cdef int number = c.step.on_success if succeeded else c.step.on_failure
    if c.step.registers & ~STEPS[number].registers & KEEPS_DRAWN:
        take_up_drawn(c)
    if number == END:
        pop_task(c.state)
    else:
        start_step(c.task, number, amount)
    if succeeded and c.step.flags & CATCHES:
        queue_trigger(c, ON_HUNT)


cdef inline void stop_step(Context* c) noexcept nogil:
    """A step succeeds if it was done at all."""
    finish(c, c.task.done != 0, c.task.done)


cdef inline void step_done(Context* c) noexcept nogil:
    """Count one of the step's moves."""
    if c.step.flags & SPENDS_PINK:
        spend_host(c)
    c.task.done += c.step.flags & TALLIES != 0
    c.task.count -= 1
    if c.task.count == 0:
        finish(c, True, c.task.done)


cdef inline void spend_host(Context* c) noexcept nogil:
    c.seat.spent_slots |= 1 << host_slot(c) & ALL_SLOTS


cdef inline void take_up_drawn(Context* c) noexcept nogil:
    """What is left of the cards just drawn becomes part of the hand."""
    cdef CardWalk held
    cdef int pile, card, _
    for pile in range(PILES):
        held = walk_held(c.state, c.actor, pile)
        while c.seat.drawn_count[pile] and next_card(&held, &card):
            if is_drawn_card(c.state, card):
                c.seat.drawn_count[pile] -= 1
                report(c, KEPT, card, pile)
                if place_of(c.state, card) == HAND_DRAWN:
                    keep_secret(c, 1 << c.actor)
                    c.state.places[card] = place_with(HAND_HIDDEN, c.actor)
                else:
                    c.state.places[card] = place_with(HAND_SEEN, c.actor)
        for _ in range(c.seat.drawn_count[pile]):
            report(c, KEPT, UNKNOWN_CARD, pile)
        c.seat.drawn_count[pile] = 0


cdef inline void push_pink_task(State* state, int trigger, int actor) noexcept nogil:
    """Have the pink birds that wait for this asked next. A round's end is nobody's turn."""
    cdef Task* task
    if ready_listeners(state, trigger, actor) and not is_round_end(state):
        task = push_task(state, DO_PINK, state.turn, NO_CARD, 1)
        task.subject, task.other = trigger, 0 if actor == state.turn else actor + 1


cdef inline void queue_trigger(Context* c, int trigger) noexcept nogil:
    """Pink birds wait until the power that woke them is over. In the base game, it always is."""
    if not has_tail(c.state):
        push_pink_task(c.state, trigger, c.actor)
    elif ready_listeners(c.state, trigger, c.actor) and not is_round_end(c.state):
        c.state.tail.turn.woken[trigger] |= 1 << c.actor
