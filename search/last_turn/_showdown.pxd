# The result of a finished game, averaged over the bonus cards that the rivals may turn up.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from stockfinch.ext.internal cimport (
    BONUS_CARDS, BONUS_PILE, CATEGORIES, FIRST_BONUS, FOODS, MAX_FOOD, MAX_SEATS, UNSEEN, Seat,
    SeatTail, State, bonus_points, food_total, has_tail, hash_words, lowest_bit, pile_end,
    random_stream, score_seat,
)
from stockfinch.search.beliefs._evidence cimport bonus_cards_of
from stockfinch.search.beliefs._worlds cimport deal_world
from stockfinch.search.tree._rollout cimport FIRST_CATEGORY, MARGIN, SCORE, WIN, Outcome


cdef enum:
    MOST_WORLDS = 1024
    RESULTS_KEPT = 4096
    RANKS_A_POINT = FOODS * MAX_FOOD + 1  # food breaks a tie


# The hidden bonus cards of some worlds. A set of cards is a mask, by number within their pile.
cdef struct Deal:
    uint64_t hands[MAX_SEATS]
    uint64_t cards  # of all the hands
    int worlds


cdef struct KeptResult:
    uint64_t key
    float win, margin


cdef struct Showdown:
    int seat, deal_count
    uint64_t cards  # of all the deals
    Deal deals[MOST_WORLDS]
    KeptResult results[RESULTS_KEPT]


cdef inline void prepare_showdown(
    Showdown* self, const State* view, int seat, uint64_t seed, int worlds
) noexcept nogil:
    """From the first worlds that simulations with this seed would meet."""
    cdef State state
    cdef Deal deal
    cdef int number, other
    memset(self, 0, sizeof(Showdown))
    self.seat = seat
    for number in range(worlds):
        deal_world(&state, view, random_stream(seed, number))
        memset(&deal, 0, sizeof(Deal))
        for other in range(view.players):
            deal.hands[other] = bonus_cards_of(&state, other) & ~bonus_cards_of(view, other)
            deal.cards |= deal.hands[other]
        add_deal(self, &deal)


cdef inline int worlds_with_free(const Showdown* self, uint64_t cards) noexcept nogil:
    """In how many no rival hides any of these cards."""
    cdef int index, worlds = 0
    for index in range(self.deal_count):
        worlds += self.deals[index].worlds * (self.deals[index].cards & cards == 0)
    return worlds


cdef inline uint64_t seen_bonus_cards(const State* state) noexcept nogil:
    cdef uint64_t seen = 0
    cdef int card
    for card in range(FIRST_BONUS, pile_end(state, BONUS_PILE)):
        seen |= <uint64_t>(state.places[card] != UNSEEN) << card - FIRST_BONUS
    return seen


cdef inline bint read_showdown(Showdown* self, const State* state, Outcome* outcome) noexcept nogil:
    """Return whether it had to go through the deals."""
    cdef int[<int>MAX_SEATS] ranks
    cdef int[<int>CATEGORIES] points
    cdef uint64_t key = seen_bonus_cards(state) + 1
    cdef int seat, category
    for seat in range(state.players):
        ranks[seat] = score_seat(state, seat, points) * RANKS_A_POINT
        ranks[seat] += food_total(&state.seats[seat])
        key = key * 0x9E3779B97F4A7C15ULL + ranks[seat]
        if seat != self.seat:
            key = with_holdings(key, state, seat)
            continue
        outcome.measures[<int>SCORE] = ranks[seat] // RANKS_A_POINT
        for category in range(CATEGORIES):
            outcome.measures[FIRST_CATEGORY + category] = points[category]
    cdef KeptResult* result = &self.results[key % RESULTS_KEPT]
    cdef bint is_new = result.key != key
    if is_new:
        result.key = key
        average_over_deals(self, state, ranks, result)
    outcome.measures[<int>WIN], outcome.measures[<int>MARGIN] = result.win, result.margin
    return is_new


cdef inline void add_deal(Showdown* self, const Deal* deal) noexcept nogil:
    cdef int index, seat
    for index in range(self.deal_count):
        if self.deals[index].cards == deal.cards:
            for seat in range(MAX_SEATS):
                if self.deals[index].hands[seat] != deal.hands[seat]:
                    break
            else:
                self.deals[index].worlds += 1
                return
    self.deals[self.deal_count] = deal[0]
    self.deals[self.deal_count].worlds = 1
    self.deal_count += 1
    self.cards |= deal.cards


cdef inline uint64_t with_holdings(uint64_t key, const State* state, int seat) noexcept nogil:
    """A hash of all that a seat's bonus cards may count."""
    key = hash_words(key, &state.seats[seat], sizeof(Seat))
    return hash_words(key, &state.tail.seats[seat], sizeof(SeatTail)) if has_tail(state) else key


cdef inline void average_over_deals(
    const Showdown* self, const State* state, const int* ranks, KeptResult* result
) noexcept nogil:
    """A card that has been drawn since the deals were made rules out those that have it."""
    cdef int[MAX_SEATS][BONUS_CARDS] gains
    cdef uint64_t cards, seen = seen_bonus_cards(state)
    cdef int index, seat, card, rank, best, level, own = ranks[self.seat]
    cdef double wins = 0, margins = 0, worlds = 0
    cdef const Deal* deal
    for seat in range(state.players):
        cards = self.cards if seat != self.seat else 0
        while cards:
            card, cards = lowest_bit(cards), cards & cards - 1
            gains[seat][card] = bonus_points(state, seat, FIRST_BONUS + card) * RANKS_A_POINT
    for index in range(self.deal_count):
        deal = &self.deals[index]
        if deal.cards & seen:
            continue
        best, level = 0, 0
        for seat in range(state.players):
            rank, cards = ranks[seat], deal.hands[seat]
            while cards:
                rank, cards = rank + gains[seat][lowest_bit(cards)], cards & cards - 1
            level += rank == own
            best = max(best, rank if seat != self.seat else 0)
        worlds += deal.worlds
        wins += <double>deal.worlds * (own >= best) / level
        margins += deal.worlds * (own // RANKS_A_POINT - best // RANKS_A_POINT)
    result.win, result.margin = wins / max(worlds, 1.0), margins / max(worlds, 1.0)
