"""Random games that check the core's invariants at every step. Only the checked build has this."""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcmp

from stockfinch.ext cimport _state
from stockfinch.ext._apply cimport apply_move
from stockfinch.ext._bits cimport has_card, tally_total
from stockfinch.ext._cards cimport BIRDS
from stockfinch.ext._chance cimport random_outcome
from stockfinch.ext._flow cimport settle, start_game
from stockfinch.ext._hidden cimport determinize, restrict_to_view
from stockfinch.ext._legal cimport legal_moves, sensible_moves
from stockfinch.ext._move cimport MAX_MOVES, Move, MoveList
from stockfinch.ext._places cimport count_in, may_be_in_deck, unnamed_tucked
from stockfinch.ext._random cimport Random, random_below, random_stream
from stockfinch.ext._scoring cimport winning_seats
from stockfinch.ext._state cimport Seat, State, copy_state, state_size

import stockfinch.engine  # no-cython-lint: it fills the card tables


cdef enum:
    STEPS_PER_AUDIT = 64
    MOST_STEPS = 20000


def play(uint64_t first_game, uint64_t games):
    """Play the games with these numbers. Return the counts of moves and of sampled worlds."""
    cdef int64_t[2] counts = [0, 0]
    cdef uint64_t number
    for number in range(first_game, first_game + games):
        try:
            play_game(number, counts)
        except AssertionError as error:
            raise AssertionError(f"game {number}: {error}") from None
    return counts[0], counts[1]


cdef int play_game(uint64_t number, int64_t* counts) except -1:
    cdef Random random = random_stream(number, 0)
    cdef int[<int>_state.MAX_SEATS] totals
    cdef int _, players = 2 + number % 4
    cdef bint forgets = random_below(&random, 16) == 0
    cdef State state
    start_game(&state, players, random_below(&random, players), random_below(&random, 2))
    if random_below(&random, 4) == 0:
        thin_deck(&state, _state.BIRD_PILE, 5 * players + 3 + random_below(&random, 30), &random)
        thin_deck(&state, _state.BONUS_PILE, 2 * players, &random)
    settle(&state)
    for _ in range(MOST_STEPS):
        if _state.is_over(&state):
            audit(&state)
            require(winning_seats(&state, totals) != 0, "nobody won")
            return 0
        apply_move(&state, any_move(&state, &random))
        counts[0] += 1
        require(state.task_count <= _state.MAX_TASKS, "the task stack overflowed")
        require(tally_total(state.feeder) <= _state.DICE, "the feeder has too many dice")
        if random_below(&random, STEPS_PER_AUDIT) == 0:
            sample_a_world(&state, forgets, &random)
            counts[1] += 1
    require(False, "the game does not end")


cdef inline int require(bint holds, str fault) except -1:
    if not holds:
        raise AssertionError(fault)


cdef void thin_deck(State* state, int pile, int size, Random* random) noexcept:
    """Leave so few cards that the deck is reshuffled, and then runs dry."""
    cdef int card, start = _state.pile_start(pile)
    while state.deck_size[pile] > size:
        card = start + random_below(random, _state.pile_end(pile) - start)
        if may_be_in_deck(state, card):
            state.places[card] = _state.EXCLUDED
            state.deck_size[pile] -= 1


cdef Move any_move(const State* state, Random* random) except? 0:
    """Mostly sensible, so that mats fill up, but every legal move has its chance."""
    cdef MoveList moves
    if random_below(random, 8) == 0:
        legal_moves(state, &moves)
    elif _state.is_chance(state):
        return random_outcome(state, random)
    else:
        sensible_moves(state, &moves)
    require(0 < moves.count <= MAX_MOVES, "there is no move, or there are too many")
    return moves.moves[random_below(random, moves.count)]


cdef int sample_a_world(State* state, bint forgets, Random* random) except -1:
    """Go on from a world that fits one seat's view or, if the game forgets, from the view."""
    cdef int seat = random_below(random, state.players)
    cdef State view, world
    copy_state(&view, state)
    restrict_to_view(&view, seat)
    audit(&view)
    copy_state(&world, &view)
    determinize(&world, random)
    audit(&world)
    copy_state(state, &view if forgets else &world)
    if knows_own_cards(&view, seat) and not _state.turns_are_over(&view):
        restrict_to_view(&world, seat)
        require(memcmp(&world, &view, state_size(&view)) == 0, "a world changed the view")


cdef bint knows_own_cards(const State* state, int seat) noexcept:
    cdef int doubted = _state.place_with(_state.HAND_OR_TUCKED, seat)
    cdef const Seat* own = &state.seats[seat]
    return not (own.unknown_count[0] or own.unknown_count[1] or count_in(state, 0, doubted))


cdef int audit(const State* state) except -1:
    """Every card is in one place, and every running total is right."""
    cdef int[<int>_state.PILES] unseen = [0, 0]
    cdef int[<int>_state.MAX_SEATS] held = [0, 0, 0, 0, 0]
    cdef int card, place, seat, perched = 0
    for card in range(_state.CARDS):
        place, seat = _state.place_of(state, card), _state.owner_of(state, card)
        unseen[_state.pile_of(card)] += place in (_state.UNSEEN, _state.HAND_OR_TUCKED)
        perched += place == _state.ON_MAT
        if _state.HAND_SEEN <= place <= _state.HAND_GIVEN_UP:
            require(has_card(&state.seats[seat].held, card), "a held card is not in its hand")
            held[seat] += 1
    unseen[0] -= state.unknown_discards[0]
    unseen[1] -= state.unknown_discards[1]
    for seat in range(state.players):
        perched -= audit_seat(&state.seats[seat], held[seat])
        unseen[0] -= state.seats[seat].unknown_count[0] + unnamed_tucked(state, seat)
        unseen[1] -= state.seats[seat].unknown_count[1]
    require(perched == 0, "birds on mats are not conserved")
    require(unseen[0] == state.deck_size[0], "birds are not conserved")
    require(unseen[1] == state.deck_size[1], "bonus cards are not conserved")
    require(count_in(state, 0, _state.IN_TRAY) == state.tray_size, "the tray is miscounted")


cdef int audit_seat(const Seat* seat, int named_cards) except -1:
    """Return the number of birds on the mat."""
    cdef int index, limit, eggs = 0, birds = 0
    for index in range(_state.SLOTS):
        limit = BIRDS[seat.birds[index]].egg_limit
        require(seat.eggs[index] <= limit, "a nest is overfull")
        require(seat.roomy_slots >> index & 1 == (seat.eggs[index] < limit), "room is miscounted")
        eggs += seat.eggs[index]
        birds += seat.birds[index] != _state.NO_CARD
    for index in range(_state.FOODS):
        require(seat.food[index] <= _state.MAX_FOOD, "a food count wrapped")
    for index in range(_state.PILES):
        named_cards -= seat.held_count[index] - seat.unknown_count[index]
    require(named_cards == 0, "a hand is miscounted")
    require(eggs == seat.egg_total, "eggs are miscounted")
    require(seat.cubes <= _state.FIRST_ROUND_CUBES, "the cubes wrapped")
    return birds
