# The outcomes of a chance in the last turn that can be told apart, with their odds.

from libc.math cimport floor
from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport (
    CARDS, DEAL, DO_STEP, FACES, FIRST_BONUS, TASK_DEAL_TUCK, TASK_ROLL_FEEDER, UNKNOWN_CARD, Move,
    MoveList, State, Tally, Task, apply_move, copy_state, is_one_kind, legal_moves, move_card,
    move_kind, move_tally, tally_of, task_name, top_task,
)
from stockfinch.search.last_turn._key cimport birds_matter, ending_key
from stockfinch.search.last_turn._showdown cimport Showdown, seen_bonus_cards, worlds_with_free


cdef struct Odds:
    int count
    Move moves[CARDS]
    double chances[CARDS]


cdef inline int list_odds(Odds* odds, const State* state, const Showdown* showdown) noexcept nogil:
    """Return how many moves it had to try, or -1 where a rival's bonus cards are shown or dealt."""
    cdef const Task* task = top_task(state)
    cdef MoveList moves
    cdef Move move
    cdef uint64_t seen
    legal_moves(state, &moves)
    cdef Move first = moves.moves[0], last = moves.moves[moves.count - 1]
    cdef bint may_be_unseen = move_card(last) == UNKNOWN_CARD
    cdef bint is_own_card = move_kind(first) == DEAL and task.seat == showdown.seat
    odds.count = 0
    if move_tally(first):
        for move in moves.moves[:moves.count]:
            # A feeder of one face, one roll in 1,296, could be rolled again for ever.
            if not (task_name(task) == TASK_ROLL_FEEDER and is_one_kind(move_tally(move))):
                add_outcome(odds, move, orders_of(move_tally(move)))
    elif FIRST_BONUS <= move_card(first) < CARDS:
        if not is_own_card:
            return -1
        seen = seen_bonus_cards(state)
        for move in moves.moves[:moves.count - may_be_unseen]:
            add_outcome(
                odds, move,
                worlds_with_free(showdown, seen | <uint64_t>1 << move_card(move) - FIRST_BONUS),
            )
    elif may_be_unseen and (not is_own_card or task_name(task) == TASK_DEAL_TUCK):
        add_outcome(odds, last, 1)
    elif task.kind != DO_STEP and not birds_matter(state, showdown.seat):
        add_outcome(odds, first, 1)
    else:
        for move in moves.moves[:moves.count - may_be_unseen]:
            add_outcome(odds, move, 1)
    normalize(odds)
    return merge_twins(odds, state, showdown.seat) if task.kind == DO_STEP else 0


cdef inline void thin_out(Odds* odds, int width, double offset) noexcept nogil:
    """Systematic sampling: keep the outcomes that lie under ``width`` evenly spaced points."""
    cdef int index, count = odds.count
    cdef double before, reached = offset
    odds.count = 0
    for index in range(count):
        before, reached = reached, reached + odds.chances[index] * width
        add_outcome(odds, odds.moves[index], floor(reached) - floor(before))
    normalize(odds)


cdef inline int merge_twins(Odds* odds, const State* state, int seat) noexcept nogil:
    """A hunt has many outcomes, but they come to a catch or a miss."""
    cdef uint64_t[<int>CARDS] keys
    cdef uint64_t key
    cdef State after
    cdef int index, twin, count = odds.count
    odds.count = 0
    for index in range(count):
        copy_state(&after, state)
        apply_move(&after, odds.moves[index])
        key, twin = ending_key(&after, seat), 0
        while twin < odds.count and keys[twin] != key:
            twin += 1
        if twin < odds.count:
            odds.chances[twin] += odds.chances[index]
        else:
            keys[twin] = key
            add_outcome(odds, odds.moves[index], odds.chances[index])
    return count


cdef inline void add_outcome(Odds* odds, Move move, double weight) noexcept nogil:
    if weight > 0:
        odds.moves[odds.count], odds.chances[odds.count] = move, weight
        odds.count += 1


cdef inline void normalize(Odds* odds) noexcept nogil:
    cdef double total = 0
    cdef int index
    for index in range(odds.count):
        total += odds.chances[index]
    for index in range(odds.count):
        odds.chances[index] /= total


cdef inline double orders_of(Tally roll) noexcept nogil:
    """In how many orders the dice can show these faces."""
    cdef int face, alike, dice = 0
    cdef double orders = 1
    for face in range(FACES):
        for alike in range(1, tally_of(roll, face) + 1):
            dice += 1
            orders *= <double>dice / alike
    return orders
