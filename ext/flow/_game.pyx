"""The rules as one compilation unit: the moves that a state allows, and where each leads.

The task on top of the stack says what is due. Each kind of task advances by itself as far as public
facts allow, and then offers moves and applies one.
"""

from libc.string cimport memset

from stockfinch.ext.flow._chance cimport add_outcomes
from stockfinch.ext.flow._deals cimport (
    advance_deal, advance_discard_tucked, advance_reveal, advance_show_bonus, apply_deal,
    apply_goal, discard_tucked,
)
from stockfinch.ext.flow._interpreter cimport add_step_moves, advance_step, apply_step_move
from stockfinch.ext.flow._opening cimport add_opening_moves, advance_setup, apply_opening_move
from stockfinch.ext.flow._pink cimport advance_pink
from stockfinch.ext.flow._price cimport (
    add_discounts, add_food_payments, advance_pay_cache, advance_pay_eggs, advance_pay_food,
    apply_discount, apply_food_payment, pay_cached_seed,
)
from stockfinch.ext.flow._round cimport add_power_choices, advance_end_of_round, apply_power_choice
from stockfinch.ext.flow._stash cimport add_stash_moves, advance_stash, apply_stash
from stockfinch.ext.flow._turn cimport (
    add_actions, add_end_of_turn_moves, advance_end_of_turn, advance_power, advance_row,
    apply_end_of_turn_move, begin_turn,
)
from stockfinch.ext.state._bits cimport CardWalk, next_card
from stockfinch.ext.state._events cimport FILLED_FEEDER
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, BONUS_PILE, FIRST_ROUND_CUBES, NECTAR, NO_CARD, PILES, SLOTS, TRAY_SLOTS, UNDRAWN,
)
from stockfinch.ext.state._mat cimport spendable_caches
from stockfinch.ext.state._move cimport (
    PAY_CACHE, PAY_EGG, add_targets, move_card, move_detail, move_tally,
)
from stockfinch.ext.state._payments cimport Purse, purse_of
from stockfinch.ext.state._places cimport name_held_card, walk_pile
from stockfinch.ext.state._program cimport HIDDEN_BONUS
from stockfinch.ext.state._selectors cimport birds_with_eggs
from stockfinch.ext.state._state cimport (
    EXCLUDED, HAND_HIDDEN, UNSEEN, Tail, count_down, is_chance, is_decision, pop_task, push_task,
    rules_of, top_task,
)
from stockfinch.ext.state._tables cimport BASE_RULESET
from stockfinch.ext.state._task cimport (
    DO_ACTION, DO_DEAL_BONUS, DO_DEAL_DISCARD, DO_DEAL_HAND, DO_DEAL_OFFER, DO_DEAL_TRAY,
    DO_DEAL_TUCK, DO_DISCARD_TUCKED, DO_DISCOUNT, DO_END_ROUND, DO_END_TURN, DO_GOAL, DO_OPENING,
    DO_PAY_CACHE, DO_PAY_EGGS, DO_PAY_FOOD, DO_PINK, DO_POWER, DO_REVEAL, DO_ROLL_FEEDER, DO_ROW,
    DO_SETUP, DO_SHOW_BONUS, DO_STASH, DO_STEP,
)
from stockfinch.ext.verbs._context cimport Context, context_of, report
from stockfinch.ext.verbs._effects cimport pay_egg
from stockfinch.ext.verbs.play cimport can_pay_for


cdef void start_game(
    State* state, int ruleset, int players, int first_player, bint blue_goals
) noexcept nogil:
    """Lay out an empty table, with setup still to be settled."""
    cdef int pile, card, seat, index
    cdef CardWalk cards
    memset(state, 0, sizeof(State) if ruleset != BASE_RULESET else sizeof(State) - sizeof(Tail))
    memset(state.goals, UNDRAWN, sizeof(state.goals))
    memset(state.places, EXCLUDED, sizeof(state.places))
    state.ruleset, state.players, state.blue_goals = ruleset, players, blue_goals
    state.first_player = state.turn = first_player
    state.shuffled = rules_of(state).cards
    for pile in range(PILES):
        cards = walk_pile(state, &rules_of(state).cards, pile)
        while next_card(&cards, &card):
            state.places[card] = UNSEEN
            state.deck_size[pile] += 1
    for index in range(TRAY_SLOTS):
        state.tray[index] = NO_CARD
    for seat in range(players):
        state.seats[seat].cubes = FIRST_ROUND_CUBES
        for index in range(SLOTS + 1):
            state.seats[seat].birds[index] = NO_CARD
        for index in range(NECTAR):
            state.seats[seat].food[index] = 1
    push_task(state, DO_SETUP, first_player, NO_CARD, 1)


cdef void settle(State* state, Log* log) noexcept nogil:
    """Run on to the next decision, the next chance or the end of the game."""
    cdef Context c
    while state.task_count:
        c = context_of(state, top_task(state), log)
        if advance(&c):
            return


cdef void legal_moves(const State* state, MoveList* moves) noexcept nogil:
    """Every decision or chance outcome, in a fixed order. Empty only when the game is over."""
    moves.count = 0
    if is_chance(state):
        add_outcomes(state, moves)
    elif is_decision(state):
        add_decisions(state, moves, False)


cdef void sensible_moves(const State* state, MoveList* moves) noexcept nogil:
    """The moves of a decision, less those that refuse a free gain or pay more than needed."""
    moves.count = 0
    add_decisions(state, moves, True)


cdef void apply_logged(State* state, Move move, Log* log) noexcept nogil:
    cdef Context c = context_of(state, top_task(state), log)
    if c.task.chance >= HIDDEN_BONUS:
        state.deck_size[BONUS_PILE if c.task.chance == HIDDEN_BONUS else BIRD_PILE] -= 1
    apply_to_task(&c, move)
    settle(state, log)


cdef bint can_pay_price(const State* state, const Task* task) noexcept nogil:
    """For a DO_PAY_FOOD task that was typed, and so did not come of a legal play."""
    cdef Purse purse = purse_of(state, task.seat)
    cdef int cards = state.seats[task.seat].held_count[BIRD_PILE] + task.done
    return can_pay_for(&purse, task.bird, task.foods, cards)


cdef inline bint advance(Context* c) noexcept nogil:
    """Return whether the task waits for a move. If not, the stack has changed."""
    cdef int kind = c.task.kind
    if kind == DO_STEP:
        return advance_step(c)
    elif kind == DO_END_TURN:
        return advance_end_of_turn(c)
    elif kind == DO_END_ROUND:
        return advance_end_of_round(c)
    elif kind == DO_PAY_EGGS:
        return advance_pay_eggs(c)
    elif kind == DO_PAY_FOOD:
        return advance_pay_food(c)
    elif kind == DO_PAY_CACHE:
        return advance_pay_cache(c)
    elif kind == DO_REVEAL:
        return advance_reveal(c)
    elif kind == DO_SHOW_BONUS:
        return advance_show_bonus(c)
    elif kind == DO_DISCARD_TUCKED:
        return advance_discard_tucked(c)
    elif kind in (
        DO_DEAL_BONUS, DO_DEAL_HAND, DO_DEAL_DISCARD, DO_DEAL_TRAY, DO_DEAL_TUCK, DO_DEAL_OFFER
    ):
        return advance_deal(c)
    elif kind == DO_ROW:
        advance_row(c)
    elif kind == DO_PINK:
        advance_pink(c)
    elif kind == DO_POWER:
        advance_power(c)
    elif kind == DO_SETUP:
        advance_setup(c.state)
    elif kind == DO_STASH:
        return advance_stash(c)
    else:
        return True
    return False


cdef inline void add_decisions(const State* state, MoveList* moves, bint sensible) noexcept nogil:
    cdef Context c = context_of(state, top_task(state), NULL)
    cdef int kind = c.task.kind
    if kind == DO_STEP:
        add_step_moves(&c, moves, sensible)
    elif kind == DO_ACTION:
        add_actions(&c, moves)
    elif kind == DO_PAY_EGGS:
        add_targets(moves, PAY_EGG, 0, c.seat, birds_with_eggs(c.seat))
    elif kind == DO_PAY_FOOD:
        add_food_payments(&c, moves, sensible)
    elif kind == DO_PAY_CACHE:
        add_targets(moves, PAY_CACHE, 0, c.seat, spendable_caches(state, c.actor))
    elif kind == DO_DISCOUNT:
        add_discounts(&c, moves, sensible)
    elif kind == DO_STASH:
        add_stash_moves(&c, moves)
    elif kind == DO_END_TURN:
        add_end_of_turn_moves(&c, moves)
    elif kind == DO_END_ROUND:
        add_power_choices(&c, moves, sensible)
    elif kind == DO_OPENING:
        add_opening_moves(&c, moves)


cdef inline void apply_to_task(Context* c, Move move) noexcept nogil:
    cdef int kind = c.task.kind
    if kind == DO_STEP:
        apply_step_move(c, move)
    elif kind == DO_ACTION:
        begin_turn(c, move)
    elif kind == DO_PAY_EGGS:
        pay_egg(c, move_detail(move))
        count_down(c.state)
    elif kind == DO_PAY_FOOD:
        apply_food_payment(c, move)
    elif kind == DO_PAY_CACHE:
        pay_cached_seed(c, move_detail(move))
        count_down(c.state)
    elif kind == DO_DISCOUNT:
        apply_discount(c, move)
    elif kind == DO_STASH:
        apply_stash(c, move)
    elif kind == DO_END_TURN:
        apply_end_of_turn_move(c, move)
    elif kind == DO_END_ROUND:
        apply_power_choice(c, move)
    elif kind == DO_OPENING:
        apply_opening_move(c, move)
    elif kind == DO_GOAL:
        apply_goal(c, move_detail(move))
    elif kind == DO_ROLL_FEEDER:
        c.state.feeder = move_tally(move)
        report(c, FILLED_FEEDER, NO_CARD, move_tally(move))
        pop_task(c.state)
    elif kind in (DO_REVEAL, DO_SHOW_BONUS):
        name_held_card(c.state, c.actor, move_card(move), HAND_HIDDEN)
    elif kind == DO_DISCARD_TUCKED:
        discard_tucked(c, move_card(move))
    else:
        apply_deal(c, move_card(move))
