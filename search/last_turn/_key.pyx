"""Which positions of a last turn are as good as the same.

Hardly any power asks which birds are in a hand or in the tray, and none which have been tucked or
discarded. Without that, three cards drawn would make a million positions out of one.
"""

from stockfinch.ext.internal cimport (
    BIRD_PILE, BONUS_CARDS, DO_ROW, DO_STEP, FIRST_BONUS, IS_BROWN, IS_TEAL, IS_YELLOW,
    MAX_DEFERRED, NO_CARD, ON_OFFER, ROW_SLOTS, SLOTS, STEPS, STEPS_A_PROGRAM, CardWalk, Seat,
    Step, Task, birds_with, first_step, has_tail, hash_words, next_card, pile_end, pop_bit,
    source_of, span_on_offer, task_name, top_task, walk_held,
)

from stockfinch.engine.internal import TASK_NAMES

cdef int REPEAT = TASK_NAMES.index("repeat"), STALK = TASK_NAMES.index("stalk")
cdef bint[256] ALWAYS_READS, READS_IF_CHOOSY  # by task: whether it goes by a card's print
for name in ("extra-bird", "tuck-tray", "copy"):
    ALWAYS_READS[TASK_NAMES.index(name)] = True
for name in ("draw", "keep", "thin-tray"):
    READS_IF_CHOOSY[TASK_NAMES.index(name)] = True


cdef bint birds_matter(const State* state, int seat) noexcept nogil:
    """Whether a power that the seat may yet use goes by the birds in its hand or in the tray."""
    cdef const Seat* own = &state.seats[seat]
    cdef unsigned slots = birds_with(own, IS_TEAL | IS_YELLOW) if has_tail(state) else 0
    cdef const Task* task
    cdef int index
    for index in range(state.task_count + MAX_DEFERRED * has_tail(state)):
        if index < state.task_count:
            task = &state.tasks[index]
        else:
            task = &state.tail.deferred[index - state.task_count]
        if task.kind == DO_ROW:
            slots |= birds_with(own, IS_BROWN) & (1 << task.count) - 1 << task.subject * ROW_SLOTS
        elif task.kind == DO_STEP:
            if reads_birds(own, source_of(task.step), True):
                return True
        elif index < state.task_count and reads_birds(own, task.bird, True):
            return True
    return any_reads_birds(own, slots, True)


cdef uint64_t ending_key(const State* state, int seat) noexcept nogil:
    cdef uint64_t key = min(<int>state.deck_size[BIRD_PILE], <int>SLOTS) << 24
    cdef const Seat* holder
    cdef int other
    key |= state.turn << 20 | state.tray_size << 16 | state.discards_owed << 8 | state.took_rodent
    key = hash_words(key << 32 | state.feeder, state.tasks, state.task_count * sizeof(Task))
    key = hash_span(key, &state.places[FIRST_BONUS], &state.places[FIRST_BONUS + BONUS_CARDS])
    for other in range(state.players):
        holder = &state.seats[other]
        key = hash_span(key, holder.birds, holder + 1)
    if has_tail(state):
        key = hash_span(key, &state.tail, &state.tail.seats[state.players])
    if birds_matter(state, seat):
        key = with_birds_at_hand(key, state, seat)
    return with_number(key, offer_in_brief(state))


cdef bint any_reads_birds(const Seat* seat, unsigned slots, bint may_repeat) noexcept nogil:
    while slots:
        if reads_birds(seat, seat.birds[pop_bit(&slots)], may_repeat):
            return True
    return False


cdef bint reads_birds(const Seat* seat, int bird, bint may_repeat) noexcept nogil:
    cdef const Step* step
    cdef int index
    for index in range(STEPS_A_PROGRAM if bird != NO_CARD else 0):
        step = &STEPS[first_step(bird) + index]
        if ALWAYS_READS[step.name] or (READS_IF_CHOOSY[step.name] and is_choosy(step)):
            return True
        if step.name == REPEAT and may_repeat:
            if any_reads_birds(seat, birds_with(seat, IS_BROWN), False):
                return True
    return False


cdef inline bint is_choosy(const Step* step) noexcept nogil:
    return step.birds.traits or step.birds.least_span or step.birds.most_span


cdef uint64_t with_birds_at_hand(uint64_t key, const State* state, int seat) noexcept nogil:
    cdef CardWalk hand = walk_held(state, seat, BIRD_PILE)
    cdef int card
    while next_card(&hand, &card):
        key = with_number(key, card << 8 | state.places[card])
    for card in range(pile_end(state, BIRD_PILE) if count_on_offer(state) else 0):
        if state.places[card] == ON_OFFER and task_name(top_task(state)) != STALK:
            key = with_number(key, card)
    return with_number(key, state.tray[0] << 20 | state.tray[1] << 10 | state.tray[2])


cdef inline int offer_in_brief(const State* state) noexcept nogil:
    cdef int count = count_on_offer(state)
    if count and task_name(top_task(state)) == STALK:
        return span_on_offer(state) << 8 | count
    return count


cdef inline unsigned char count_on_offer(const State* state) noexcept nogil:
    cdef unsigned char count = 0
    cdef int card
    for card in range(pile_end(state, BIRD_PILE)):
        count += state.places[card] == ON_OFFER
    return count


cdef inline uint64_t with_number(uint64_t key, uint64_t number) noexcept nogil:
    return hash_words(key, &number, sizeof(number))


cdef inline uint64_t hash_span(uint64_t key, const void* start, const void* end) noexcept nogil:
    """In whole words, so a few bytes beyond the end may count too."""
    return hash_words(key, start, <const char*>end - <const char*>start + sizeof(key) - 1)
