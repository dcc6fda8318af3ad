# What the Cython of the other folders may use of this one. It is no part of the public API.

from stockfinch.ext.flow._chance cimport Luck, next_outcome, random_outcome, stream_of
from stockfinch.ext.flow._game cimport (
    apply_logged, apply_move, can_pay_price, legal_moves, sensible_moves, settle, start_game,
)
from stockfinch.ext.flow._playout cimport perft, play_out, resolve_chance
from stockfinch.ext.state._bits cimport (
    CardSet, CardWalk, Tally, add_card, bytewise_excess, count_bits, has_card, is_one_kind,
    lowest_bit, next_card, one_of, pop_bit, remove_card, sum_of_bytes, tally_of, tally_total,
    walk_cards,
)
from stockfinch.ext.state._counts cimport count_on_mat
from stockfinch.ext.state._events cimport Event, Log
from stockfinch.ext.state._hidden cimport all_have_chosen, determinize, has_chosen, restrict_to_view
from stockfinch.ext.state._limits cimport (
    ACTIONS, ALL_SLOTS, BIRD_PILE, BONUS_CARDS, BONUS_PILE, CACHED_SEED, CARD_IDS, CARDS, DICE,
    FACES, FIRST_BONUS, FIRST_ROUND_CUBES, FOODS, FOREST, GRASSLAND, HABITATS, INVERTEBRATE,
    MAX_DEFERRED, MAX_FOOD, MAX_SEATS, MAX_TASKS, NECTAR, NO_CARD, OPENING_BIRDS, OPENING_BONUS,
    PILES, ROUNDS, ROW_SLOTS, SEED, SLOTS, TRAY_SLOTS, UNDRAWN, UNKNOWN_CARD, Card, pile_of,
    pile_start, row_slots,
)
from stockfinch.ext.state._mat cimport (
    add_eggs, append_bird, birds_with, food_total, foods_held, slot_of, turn_sideways,
)
from stockfinch.ext.state._move cimport (
    CHOOSE_SEAT, COVER, DEAL, DISCARD, GIVE_CARD, GIVE_FOOD, LAY_EGG, MAX_MOVES, PAY_EGG, PAY_FOOD,
    PICK, PLAY, REPLACE, START_WITH, STEAL, TUCK_HAND, Move, MoveList, add_move, card_move,
    move_card, move_detail, move_kind, move_tally, move_target, tally_move, with_card,
)
from stockfinch.ext.state._places cimport (
    add_to_hand, count_in, may_be_in_deck, span_on_offer, take_from_hand, unknown_drawn,
    unnamed_tucked, walk_held, walk_pile,
)
from stockfinch.ext.state._program cimport (
    ANY_NEST, CATCHES, EATS_INVERTEBRATE, END, FIRST_MAT_STEP, FREE, HERE, IS_BROWN, IS_TEAL,
    IS_WHITE, IS_YELLOW, LIVES_FOREST, LOOKS_AHEAD, MUST, OF_BIRDS, OF_CACHED, OF_CLUTCHES,
    OF_COSTS, OF_CUBES, OF_EGG_SETS, OF_EGGS, OF_FOOD, OF_HAND, OF_NOTHING, OF_PRINTED, OTHER,
    RELEASED_TASK_NAMES, STEPS_A_PROGRAM, WITH_EGGS, WITH_FULL_NEST, WITH_NO_EGGS, WITH_TUCKED,
    Count, Selector, Step, first_step, source_of,
)
from stockfinch.ext.state._random cimport (
    Random, next_random, random_below, random_fraction, random_stream,
)
from stockfinch.ext.state._scoring cimport (
    CATEGORIES, FOR_BONUS, FOR_NECTAR, bonus_card, bonus_count, bonus_points, goal_award,
    goal_count, nectar_award, score_seat, winning_seats,
)
from stockfinch.ext.state._selectors cimport goal_wants_empty_nests, waiting_listeners
from stockfinch.ext.state._state cimport (
    ASIDE_HIDDEN, ASIDE_SEEN, DISCARDED, EXCLUDED, HAND_DOUBTED, HAND_DRAWN, HAND_DRAWN_SEEN,
    HAND_GIVEN_UP, HAND_HIDDEN, HAND_OR_TUCKED, HAND_SEEN, IN_TRAY, ON_MAT, ON_OFFER,
    TUCKED_DOUBTED, TUCKED_HIDDEN, TUCKED_SEEN, UNSEEN, Seat, SeatTail, State, Tail, TurnMemory,
    are_equal, copy_state, cubes_in_round, has_nectar, has_tail, hash_words, head_size, in_setup,
    is_chance, is_decision, is_over, is_round_end, is_yellow_phase, next_seat, owner_of, pile_end,
    place_of, place_with, pop_task, push_task, rules_of, state_key, steps_between, task_name,
    top_task, turns_are_over,
)
from stockfinch.ext.state._tables cimport (
    BIRDS, FACE_FOODS, FACES_SHOWING, GOALS, MAX_LISTENERS, MAX_RULESETS, RULESETS, STEPS, Bird,
    BonusCard, Cost, Listeners, MatRow, Ruleset, dice_showing, foods_on,
)
from stockfinch.ext.state._task cimport (
    DO_ACTION, DO_OPENING, DO_PAY_EGGS, DO_PAY_FOOD, DO_PINK, DO_ROW, DO_STEP, TEAL_PHASE, Task,
    chance_of,
)
from stockfinch.ext.state._task_names cimport (
    TASK_CACHE, TASK_CONVERT, TASK_DEAL_OFFER, TASK_DEAL_TRAY, TASK_DEAL_TUCK, TASK_DIE,
    TASK_DISCARD, TASK_DRAW, TASK_EXTRA_BIRD, TASK_GAIN, TASK_KEEP_BONUS, TASK_LAY, TASK_POWER,
    TASK_ROLL_FEEDER, TASK_SHARE, TASK_TUCK_DECK,
)
