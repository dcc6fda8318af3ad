"""Random games that check the core's invariants at every step. Only the checked build has this."""

from libc.stdint cimport int64_t, uint64_t

from stockfinch.ext.internal cimport (
    ASIDE_HIDDEN, ASIDE_SEEN, BIRD_PILE, BIRDS, BONUS_PILE, CARDS, COVER, DICE, DO_ACTION, DO_STEP,
    EXCLUDED, FIRST_ROUND_CUBES, FOODS, HABITATS, HAND_DRAWN_SEEN, HAND_GIVEN_UP, HAND_OR_TUCKED,
    HAND_SEEN, IN_TRAY, MAX_DEFERRED, MAX_FOOD, MAX_MOVES, MAX_SEATS, MAX_TASKS, NECTAR, NO_CARD,
    ON_MAT, PILES, PLAY, REPLACE, ROW_SLOTS, SLOTS, UNSEEN, Move, MoveList, Random, Seat, State,
    apply_move, are_equal, copy_state, count_bits, count_in, determinize, has_card, has_tail,
    is_chance, is_over, legal_moves, may_be_in_deck, move_kind, owner_of, pile_end, pile_of,
    pile_start, place_of, place_with, random_below, random_outcome, random_stream, restrict_to_view,
    row_slots, sensible_moves, settle, start_game, tally_total, top_task, turns_are_over,
    unnamed_tucked, winning_seats,
)

from stockfinch.engine.internal import number_of


cdef enum:
    STEPS_PER_AUDIT = 64
    MOST_STEPS = 20000
    TRIES_FOR_A_BIRD = 4


def play(ruleset, uint64_t first_game, uint64_t games):
    """Play the games with these numbers. Return the counts of moves and of sampled worlds."""
    cdef int64_t[2] counts = [0, 0]
    cdef uint64_t number
    cdef int rules = number_of(ruleset)
    for number in range(first_game, first_game + games):
        try:
            play_game(rules, number, counts)
        except AssertionError as error:
            raise AssertionError(f"game {number}: {error}") from None
    return counts[0], counts[1]


cdef int play_game(int ruleset, uint64_t number, int64_t* counts) except -1:
    cdef Random random = random_stream(number, 0)
    cdef int[<int>MAX_SEATS] totals
    cdef int _, players = 2 + number % 4
    cdef bint forgets = random_below(&random, 16) == 0
    cdef bint is_well_fed = random_below(&random, 2)  # random play alone affords few birds
    cdef State state
    start_game(&state, ruleset, players, random_below(&random, players), random_below(&random, 2))
    if random_below(&random, 4) == 0:
        thin_deck(&state, BIRD_PILE, 5 * players + 3 + random_below(&random, 30), &random)
        thin_deck(&state, BONUS_PILE, 2 * players, &random)
    settle(&state, NULL)
    for _ in range(MOST_STEPS):
        if is_over(&state) or top_task(&state).kind == DO_ACTION:
            audit_between_turns(&state)
            if is_well_fed and not is_over(&state):
                state.seats[state.turn].food[random_below(&random, NECTAR)] += 2
        if is_over(&state):
            audit(&state)
            require(winning_seats(&state, totals) != 0, "nobody won")
            return 0
        apply_move(&state, any_move(&state, &random))
        counts[0] += 1
        require(state.task_count <= MAX_TASKS, "the task stack overflowed")
        require(tally_total(state.feeder) <= DICE, "the feeder has too many dice")
        if random_below(&random, STEPS_PER_AUDIT) == 0:
            sample_a_world(&state, forgets, &random)
            counts[1] += 1
    require(False, "the game does not end")


cdef inline int require(bint holds, str fault) except -1:
    if not holds:
        raise AssertionError(fault)


cdef void thin_deck(State* state, int pile, int size, Random* random) noexcept:
    """Leave so few cards that the deck is reshuffled, and then runs dry."""
    cdef int card, start = pile_start(pile)
    while state.deck_size[pile] > size:
        card = start + random_below(random, pile_end(state, pile) - start)
        if may_be_in_deck(state, card):
            state.places[card] = EXCLUDED
            state.deck_size[pile] -= 1


cdef Move any_move(const State* state, Random* random) except? 0:
    """Mostly sensible and keen on birds, so that mats fill, but every legal move has its chance."""
    cdef MoveList moves
    cdef Move move
    cdef int _
    if random_below(random, 8) == 0:
        legal_moves(state, &moves)
    elif is_chance(state):
        return random_outcome(state, random)
    else:
        sensible_moves(state, &moves)
    require(0 < moves.count <= MAX_MOVES, "there is no move, or there are too many")
    for _ in range(TRIES_FOR_A_BIRD):
        move = moves.moves[random_below(random, moves.count)]
        if move_kind(move) in (PLAY, COVER, REPLACE):
            return move
    return moves.moves[random_below(random, moves.count)]


cdef int sample_a_world(State* state, bint forgets, Random* random) except -1:
    """Go on from a world that fits one seat's view or, if the game forgets, from the view."""
    cdef int seat = random_below(random, state.players)
    cdef State view, world
    audit(state)
    copy_state(&view, state)
    restrict_to_view(&view, seat)
    audit(&view)
    copy_state(&world, &view)
    determinize(&world, random)
    audit(&world)
    copy_state(state, &view if forgets else &world)
    settle(state, NULL)
    if knows_all_it_should(&view, seat) and not turns_are_over(&view):
        restrict_to_view(&world, seat)
        require(are_equal(&world, &view), "a world changed the view")


cdef bint knows_all_it_should(const State* state, int seat) noexcept:
    """A game that went on from a view may have lost the seat's own cards, or discards."""
    cdef const Seat* own = &state.seats[seat]
    cdef int index, rival
    for index in range(MAX_DEFERRED if has_tail(state) else 0):
        if state.tail.deferred[index].done and state.tail.deferred[index].seat == seat:
            return False
    for index in range(PILES):
        if own.unknown_count[index] or state.unknown_discards[index]:
            return False
        for rival in range(state.players):
            if state.seats[rival].unknown_given_up[index]:
                return False
    return not count_in(state, BIRD_PILE, place_with(HAND_OR_TUCKED, seat))


cdef int audit(const State* state) except -1:
    """Every card is in one place, and every running total is right."""
    cdef int[<int>PILES] unseen = [0, 0]
    cdef int[<int>MAX_SEATS] held = [0, 0, 0, 0, 0]
    cdef int card, place, seat, index, perched = 0
    for card in range(CARDS):
        place, seat = place_of(state, card), owner_of(state, card)
        unseen[pile_of(card)] += place in (UNSEEN, HAND_OR_TUCKED)
        perched += place == ON_MAT
        if HAND_SEEN <= place <= HAND_GIVEN_UP or place == HAND_DRAWN_SEEN:
            require(has_card(&state.seats[seat].held, card), "a held card is not in its hand")
            held[seat] += 1
        elif place in (ASIDE_SEEN, ASIDE_HIDDEN):
            require(state.tail.links[card] != 0, "a card was set aside for nothing")
    for index in range(PILES):
        unseen[index] -= state.unknown_discards[index]
    for index in range(MAX_DEFERRED if has_tail(state) else 0):
        unseen[BIRD_PILE] -= state.tail.deferred[index].done
    for seat in range(state.players):
        perched -= audit_seat(&state.seats[seat], held[seat])
        audit_caches(state, seat)
        unseen[BIRD_PILE] -= unnamed_tucked(state, seat)
        for index in range(PILES):
            unseen[index] -= state.seats[seat].unknown_count[index]
    require(perched == 0, "birds on mats are not conserved")
    require(unseen[BIRD_PILE] == state.deck_size[BIRD_PILE], "birds are not conserved")
    require(unseen[BONUS_PILE] == state.deck_size[BONUS_PILE], "bonus cards are not conserved")
    require(count_in(state, BIRD_PILE, IN_TRAY) == state.tray_size, "the tray is miscounted")


cdef int audit_between_turns(const State* state) except -1:
    cdef int index
    for index in range(state.players):
        require(state.seats[index].drawn_count[BIRD_PILE] == 0, "a drawn bird was left over")
        require(state.seats[index].drawn_count[BONUS_PILE] == 0, "a bonus card was left over")
    for index in range(MAX_DEFERRED if has_tail(state) else 0):
        require(state.tail.deferred[index].kind != DO_STEP, "a deferred step outlived its turn")


cdef int audit_seat(const Seat* seat, int named_cards) except -1:
    """Return the number of birds on the mat."""
    cdef int index, limit, covered, eggs = 0
    for index in range(SLOTS):
        limit = BIRDS[seat.birds[index]].egg_limit
        require(seat.bird_slots >> index & 1 == (seat.birds[index] != NO_CARD), "a bird is lost")
        # One power lays up to three eggs over a limit.
        require(seat.eggs[index] <= limit + 3 * (seat.birds[index] != NO_CARD), "a nest overflows")
        require(seat.roomy_slots >> index & 1 == (seat.eggs[index] < limit), "room is miscounted")
        eggs += seat.eggs[index]
    for index in range(HABITATS):
        covered = (seat.bird_slots | seat.sideways_slots << 1) & row_slots(index)
        covered >>= index * ROW_SLOTS
        require(covered == (1 << seat.row_length[index]) - 1, "a row has a gap")
    for index in range(FOODS):
        require(seat.food[index] <= MAX_FOOD, "a food count wrapped")
    for index in range(PILES):
        named_cards -= seat.held_count[index] - seat.unknown_count[index]
        require(seat.drawn_count[index] <= seat.held_count[index], "drawn cards are miscounted")
    require(named_cards == 0, "a hand is miscounted")
    require(eggs == seat.egg_total, "eggs are miscounted")
    require(seat.cubes <= FIRST_ROUND_CUBES, "the cubes wrapped")
    return count_bits(seat.bird_slots)


cdef int audit_caches(const State* state, int seat) except -1:
    cdef int slot, food, typed
    for slot in range(SLOTS if has_tail(state) else 0):
        typed = 0
        for food in range(FOODS):
            typed += state.tail.seats[seat].cached_food[slot][food]
        require(typed == state.seats[seat].cached[slot], "a cache is miscounted")
