"""A core state as a Python object. It trusts its caller: ``Game`` does the checking."""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcmp

from stockfinch.ext cimport _state
from stockfinch.ext._apply cimport apply_move
from stockfinch.ext._chance cimport next_outcome, stream_of
from stockfinch.ext._flow cimport start_game
from stockfinch.ext._hidden cimport determinize, restrict_to_view
from stockfinch.ext._legal cimport legal_moves, sensible_moves
from stockfinch.ext._move cimport Move, MoveList
from stockfinch.ext._opening cimport all_have_chosen, has_chosen
from stockfinch.ext._playout cimport perft
from stockfinch.ext._random cimport Random, random_stream
from stockfinch.ext._scoring cimport (
    CATEGORIES,
    bonus_count,
    goal_award,
    goal_count,
    score_seat,
    winning_seats,
)

from stockfinch.engine._layout import TASK_NAMES, TaskLayout
from stockfinch.engine._tables import CARD_NAMES

STATE_BYTES = sizeof(State)


cdef void set_aside(State* state, cards, bint aside):
    """Take cards out of their decks, or put them back."""
    cdef int card
    for card in cards:
        if not 0 <= card < _state.CARDS:
            raise IndexError(card)
        state.places[card] = _state.EXCLUDED if aside else _state.UNSEEN
        state.deck_size[_state.pile_of(card)] += -1 if aside else 1


cdef class Board:
    def __init__(self, int players, int first_player, bint blue_goals):
        start_game(&self.state, players, first_player, blue_goals)

    def copy(self):
        cdef Board twin = Board.__new__(Board)
        _state.copy_state(&twin.state, &self.state)
        twin.luck = self.luck
        twin.seeded = self.seeded
        return twin

    def __eq__(self, other):
        if not isinstance(other, Board):
            return NotImplemented
        cdef const State* theirs = &(<Board>other).state
        return (
            memcmp(&self.state, theirs, _state.state_size(&self.state)) == 0
            and self.get_luck() == other.get_luck()
        )

    def get_luck(self):
        return (self.luck.seed, tuple(self.luck.used)) if self.seeded else None

    def set_luck(self, luck):
        self.seeded = luck is not None
        if self.seeded:
            self.luck.seed = luck[0]
            self.luck.used = luck[1]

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
        return self.state.deck_size[<int>_state.BIRD_PILE]

    @property
    def is_decision(self):
        return _state.is_decision(&self.state)

    @property
    def is_chance(self):
        return _state.is_chance(&self.state)

    @property
    def in_setup(self):
        return _state.in_setup(&self.state)

    @property
    def all_have_chosen(self):
        return not self.in_setup or all_have_chosen(&self.state)

    @property
    def task(self):
        if _state.is_over(&self.state):
            return None
        cdef const _state.Task* task = _state.top_task(&self.state)
        return TaskLayout(
            TASK_NAMES[task.kind],
            task.seat,
            CARD_NAMES.get(task.bird),
            task.count,
            task.subject,
            task.mask,
        )

    def has_chosen(self, int seat):
        return has_chosen(&self.state, seat)

    def unknown_counts(self, int seat):
        cdef const _state.Seat* holder = &self.state.seats[seat]
        return holder.unknown_count[0], holder.unknown_count[1]

    def legal_moves(self):
        cdef MoveList moves
        legal_moves(&self.state, &moves)
        return [moves.moves[index] for index in range(moves.count)]

    def sensible_moves(self):
        cdef MoveList moves
        if not _state.is_decision(&self.state):
            return self.legal_moves()
        sensible_moves(&self.state, &moves)
        return [moves.moves[index] for index in range(moves.count)]

    def apply(self, Move move):
        apply_move(&self.state, move)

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

    def points(self, int seat):
        cdef int[<int>CATEGORIES] points
        score_seat(&self.state.seats[seat], points)
        return points

    def leaders(self):
        cdef int[<int>_state.MAX_SEATS] totals
        cdef unsigned winners = winning_seats(&self.state, totals)
        return [seat for seat in range(self.state.players) if winners >> seat & 1]

    def goal_standing(self, int round):
        cdef int[<int>_state.MAX_SEATS] counts
        cdef int seat
        for seat in range(self.state.players):
            counts[seat] = goal_count(&self.state.seats[seat], self.state.goals[round])
        return [
            (counts[seat], goal_award(&self.state, round, counts, seat))
            for seat in range(self.state.players)
        ]

    def bonus_count(self, int seat, int card):
        return bonus_count(&self.state.seats[seat], card)

    def perft(self, int depth):
        cdef int64_t lines
        with nogil:
            lines = perft(&self.state, &self.luck if self.seeded else NULL, depth)
        return lines
