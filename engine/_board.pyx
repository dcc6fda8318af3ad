"""A core state as a Python object. It trusts its caller: ``Game`` does the checking."""

from libc.stdint cimport int64_t, uint64_t

from stockfinch.ext.internal cimport (
    BIRD_PILE, CARDS, CATEGORIES, DEAL, DICE, EXCLUDED, GIVE_CARD, MAX_SEATS, ROUNDS, TUCK_HAND,
    UNDRAWN, UNKNOWN_CARD, UNSEEN, Event, MoveList, Random, all_have_chosen, apply_logged,
    apply_move, are_equal, bonus_count, can_pay_price, copy_state, cubes_in_round, determinize,
    goal_award, goal_count, goal_wants_empty_nests, has_chosen, in_setup, is_chance, is_decision,
    is_over, is_round_end, legal_moves, move_card, move_kind, nectar_award, next_outcome, perft,
    pile_of, random_stream, restrict_to_view, score_seat, sensible_moves, settle, span_on_offer,
    start_game, stream_of, tally_total, top_task, winning_seats, with_card,
)

from collections import namedtuple

from stockfinch.engine import _codes as codes
from stockfinch.engine.cards._tables import (
    CARD_NAMES,
    GOAL_NAMES,
    RULESETS_BY_NUMBER,
    STEP_NAMES,
    number_of,
)
from stockfinch.engine.formats._layout import TaskLayout

STATE_BYTES = sizeof(State)

# What the core reports. ext/state/_events.pxd says what the card and the detail of each kind are.
CoreEvent = namedtuple("CoreEvent", "kind seat bird card target detail audience step")

cdef dict EVENT_NAMES = {number: name for name, number in codes.EVENT_KIND.items()}
cdef dict CHANCE_NAMES = {number: name for name, number in codes.CHANCE.items()}


def turns_in_round(goals, int round):
    cdef State state
    cdef int index
    for index in range(ROUNDS):
        state.goals[index] = GOAL_NAMES.index(goals[index]) if index < len(goals) else UNDRAWN
    return cubes_in_round(&state, round)


cdef task_layout(const Task* task):
    return TaskLayout(
        task.step, task.seat, CARD_NAMES.get(task.bird), task.count, task.subject, task.mask,
        task.done, task.foods, task.other, task.laps, task.chance,
    )


cdef void set_aside(State* state, cards, bint aside):
    """Take cards out of their decks, or put them back."""
    cdef int card
    for card in cards:
        if not 0 <= card < CARDS:
            raise IndexError(card)
        state.places[card] = EXCLUDED if aside else UNSEEN
        state.deck_size[pile_of(card)] += -1 if aside else 1


cdef class Board:
    def __init__(self, ruleset, int players, int first_player, bint blue_goals):
        start_game(&self.state, number_of(ruleset), players, first_player, blue_goals)

    def copy(self):
        cdef Board twin = Board.__new__(Board)
        copy_state(&twin.state, &self.state)
        twin.luck = self.luck
        twin.seeded = self.seeded
        return twin

    def __eq__(self, other):
        if not isinstance(other, Board):
            return NotImplemented
        return are_equal(&self.state, &(<Board>other).state) and self.get_luck() == other.get_luck()

    def get_luck(self):
        return (self.luck.seed, tuple(self.luck.used)) if self.seeded else None

    def set_luck(self, luck):
        self.seeded = luck is not None
        if self.seeded:
            self.luck.seed = luck[0]
            self.luck.used = luck[1]

    @property
    def ruleset(self):
        return RULESETS_BY_NUMBER[self.state.ruleset]

    @property
    def players(self):
        return self.state.players

    @property
    def round(self):
        return self.state.round

    @property
    def turn(self):
        return self.state.turn

    @property
    def deck_size(self):
        return self.state.deck_size[BIRD_PILE]

    @property
    def dice_outside(self):
        return DICE - tally_total(self.state.feeder)

    @property
    def span_on_offer(self):
        return span_on_offer(&self.state)

    @property
    def goal_wants_empty_nests(self):
        return goal_wants_empty_nests(&self.state)

    @property
    def is_decision(self):
        return is_decision(&self.state)

    @property
    def is_chance(self):
        return is_chance(&self.state)

    @property
    def chance(self):
        return CHANCE_NAMES[top_task(&self.state).chance] if is_chance(&self.state) else None

    @property
    def in_setup(self):
        return in_setup(&self.state)

    @property
    def is_round_end(self):
        return is_round_end(&self.state)

    @property
    def all_have_chosen(self):
        return not self.in_setup or all_have_chosen(&self.state)

    @property
    def task(self):
        return None if is_over(&self.state) else task_layout(top_task(&self.state))

    @property
    def task_name(self):
        return None if is_over(&self.state) else STEP_NAMES[top_task(&self.state).step]

    def has_chosen(self, int seat):
        return has_chosen(&self.state, seat)

    def unknown_counts(self, int seat):
        return tuple(self.state.seats[seat].unknown_count)

    def can_pay_price(self, int tasks_before):
        return can_pay_price(&self.state, top_task(&self.state) - tasks_before)

    def legal_moves(self):
        cdef MoveList moves
        legal_moves(&self.state, &moves)
        return [move for move in moves.moves[:moves.count]]

    def sensible_moves(self):
        cdef MoveList moves
        if not is_decision(&self.state):
            return self.legal_moves()
        sensible_moves(&self.state, &moves)
        return [move for move in moves.moves[:moves.count]]

    def apply(self, Move move):
        apply_move(&self.state, move)

    def events_of(self, Move move):
        """What would happen, up to the next move. The board stays as it is."""
        cdef const Event* event
        cdef Log log
        cdef int index
        self.try_move(move, &log)
        events = []
        for index in range(log.count):
            event = &log.events[index]
            events.append(CoreEvent(
                EVENT_NAMES[event.kind], event.seat, CARD_NAMES.get(event.bird), event.card,
                CARD_NAMES.get(event.target), event.detail, event.audience, event.step,
            ))
        return events

    def as_seen_by(self, Move move, int viewer):
        """The move with its card unnamed, if the viewer does not see it."""
        cdef Log log
        cdef int index
        if move_kind(move) not in (DEAL, TUCK_HAND, GIVE_CARD):
            return move
        self.try_move(move, &log)
        for index in range(log.count):
            if log.events[index].card == move_card(move):
                if log.events[index].audience >> viewer & 1:
                    return move
                return with_card(move, UNKNOWN_CARD)
        return move

    cdef void try_move(self, Move move, Log* log) noexcept:
        cdef State state
        log.count = 0
        copy_state(&state, &self.state)
        apply_logged(&state, move, log)

    def peek_outcome(self):
        cdef Luck luck = self.luck
        return next_outcome(&self.state, &luck)

    def use_luck(self):
        self.luck.used[stream_of(&self.state)] += 1

    def restrict_to_view(self, int seat):
        restrict_to_view(&self.state, seat)
        self.seeded = False

    def determinize(self, uint64_t seed, kept_in_deck):
        # A stream index that the referee's own streams never reach.
        cdef Random random = random_stream(seed, <uint64_t>-1)
        set_aside(&self.state, kept_in_deck, True)
        determinize(&self.state, &random)
        set_aside(&self.state, kept_in_deck, False)
        settle(&self.state, NULL)

    def points(self, int seat):
        cdef int[CATEGORIES] points
        score_seat(&self.state, seat, points)
        return points

    def leaders(self):
        cdef int[MAX_SEATS] totals
        cdef unsigned winners = winning_seats(&self.state, totals)
        return [seat for seat in range(self.state.players) if winners >> seat & 1]

    def goal_standing(self, int round):
        cdef int[MAX_SEATS] counts
        cdef int seat
        for seat in range(self.state.players):
            counts[seat] = goal_count(&self.state, seat, self.state.goals[round])
        return [
            (counts[seat], goal_award(&self.state, round, counts, seat))
            for seat in range(self.state.players)
        ]

    def nectar_standing(self, int habitat):
        cdef State* state = &self.state
        cdef int seat
        return [
            (state.tail.seats[seat].spent_nectar[habitat], nectar_award(state, seat, habitat))
            for seat in range(state.players)
        ]

    def bonus_count(self, int seat, int card):
        return bonus_count(&self.state, seat, card)

    def perft(self, int depth):
        cdef int64_t lines
        with nogil:
            lines = perft(&self.state, &self.luck if self.seeded else NULL, depth)
        return lines
