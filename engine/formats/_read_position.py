"""Reads a position, and refuses any that could not be played on."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from stockfinch.engine._board import Board, turns_in_round
from stockfinch.engine._codes import PHASE
from stockfinch.engine._errors import InputError
from stockfinch.engine._terms import DICE, OPENING_BIRDS, OPENING_BONUS, ROUNDS, TRAY_SLOTS
from stockfinch.engine.cards._catalogue import is_bonus_card
from stockfinch.engine.cards._names import goal_side_name, names_in
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.cards._tables import number_of
from stockfinch.engine.formats._fields import Field, read_all, read_each
from stockfinch.engine.formats._layout import (
    IN_HAND,
    STREAMS,
    TUCKED,
    Layout,
    Place,
    TaskLayout,
    TurnMemory,
)
from stockfinch.engine.formats._packing import pack, unpack
from stockfinch.engine.formats._read_mat import needs_expansion, place_card
from stockfinch.engine.formats._read_pending import (
    EXPANSION_KEYS,
    flow_task,
    read_tasks,
    read_turn_memory,
)
from stockfinch.engine.formats._read_player import place_cards, read_player
from stockfinch.engine.formats._schema import (
    MAX_DISCARDS_OWED,
    MAX_SEED,
    MAX_STREAM_POSITION,
    NEWEST_VERSION,
    PendingData,
    Position,
)
from stockfinch.engine.formats._task_rules import has_dice_out
from stockfinch.engine.formats._write_position import rounds_scored


@dataclass(frozen=True)
class Secrets:
    """What only the referee knows."""

    deck: tuple[str, ...] = ()
    luck: tuple[int, tuple[int, ...]] | None = None


def read_position(document: Field) -> tuple[Board, Secrets]:
    if not document.entries():
        document.refuse("the position is empty")
    dict(document.entries()).get("version", Field(None, "", document.error)).version(NEWEST_VERSION)
    keys = document.table(Position.__annotations__)
    pending = keys["pending"].table(PendingData.__annotations__)
    in_setup = pending["setup"].boolean()
    layout = Layout(read_ruleset(keys))
    players = keys["players"].items(5)

    def read_players() -> None:
        if len(players) < 2:
            keys["players"].refuse(f"a game needs 2 to 5 players, not {len(players)}")
        read_each(lambda player: read_player(player, layout, in_setup), players)

    read_all(lambda: _read_table(keys, layout, in_setup), read_players)
    to_move = _read_turn(keys, pending, layout)
    _check_progress(players, layout)
    _count_decks(keys["reshuffled"], document, layout)
    if in_setup:
        _check_setup_cards(document, layout)
    elif not layout.feeder and not _may_lack_dice(layout.tasks[0]):
        keys["feeder"].refuse("is empty, but an emptied feeder is rolled again at once")

    _check_tasks_on_board(pending["tasks"], layout)
    board = pack(layout)
    task = board.task
    if task and board.is_decision and keys["to_move"].given and task.seat != to_move:
        keys["to_move"].refuse(f"seat {task.seat + 1} decides next, not seat {to_move + 1}")
    return board, read_secrets(keys, board)


def read_ruleset(keys: Mapping[str, Field]) -> Ruleset:
    """From the keys ``expansions``, ``nectar`` and ``mat``, wherever they stand."""
    nectar = keys["nectar"].boolean() if keys["nectar"].given else None
    mat = keys["mat"].word(str) if keys["mat"].given else None
    try:
        ruleset = Ruleset.of(keys["expansions"].value, nectar, mat)  # type: ignore[arg-type]
    except InputError as error:
        raise keys["expansions"].error(str(error)) from None
    number_of(ruleset)
    return ruleset


def read_secrets(keys: dict[str, Field], board: Board) -> Secrets:
    deck = keys["deck"].words(names_in(board.ruleset).card)
    if deck:
        layout = unpack(board)
        for card, copies in Counter(deck).items():
            if copies > 1 or card in layout.places or card in layout.missed_shuffle:
                keys["deck"].refuse(f"{card} is in two places")
        for pile, size in enumerate(layout.deck_sizes):
            if sum(is_bonus_card(card) == pile for card in deck) > size:
                keys["deck"].refuse(f"names more cards than the {size} that the deck holds")
    if not keys["seed"].given:
        if keys["streams"].given:
            keys["streams"].refuse("means nothing without a seed")
        return Secrets(tuple(deck))
    streams = keys["streams"].table(STREAMS).values()
    used = tuple(stream.integer(0, MAX_STREAM_POSITION, default=0) for stream in streams)
    return Secrets(tuple(deck), (keys["seed"].integer(0, MAX_SEED), used))


def _read_table(keys: dict[str, Field], layout: Layout, in_setup: bool) -> None:
    names = names_in(layout.ruleset)

    def read_round() -> None:
        last = 1 if in_setup else ROUNDS
        layout.round = keys["round"].integer(1, last, default=1 if in_setup else None) - 1

    def read_goal_side() -> None:
        if keys["goal_side"].given:
            layout.blue_goals = keys["goal_side"].word(goal_side_name) == "blue"

    def read_goals() -> None:
        layout.goals = keys["goals"].words(names.goal, ROUNDS)
        if len(layout.goals) < ROUNDS and not in_setup:
            keys["goals"].refuse(f"needs {ROUNDS} goals, not {len(layout.goals)}")
        for goal in layout.ruleset.goals:
            if layout.goals.count(goal) > 1:
                keys["goals"].refuse(f"{goal} is given twice")

    def read_feeder() -> None:
        layout.feeder = keys["feeder"].words(names.face, DICE)

    def read_excluded() -> None:
        groups = keys["excluded"].words(names.excluded)
        for card in dict.fromkeys(card for group in groups for card in group):
            place_card(layout, keys["excluded"], card, Place.EXCLUDED)

    def read_tray() -> None:
        layout.tray = keys["tray"].words(lambda name: name and names.bird(name), TRAY_SLOTS)
        for card in filter(None, layout.tray):
            place_card(layout, keys["tray"], card, Place.IN_TRAY)

    def read_discards() -> None:
        layout.unknown_discards = (
            place_cards(layout, keys["discard"].items(), names.card, Place.DISCARDED),
            place_cards(layout, keys["bonus_discard"].items(), names.bonus, Place.DISCARDED),
        )

    read_all(
        read_round, read_goal_side, read_goals, read_feeder, read_excluded, read_tray, read_discards
    )


def _read_turn(keys: dict[str, Field], pending: dict[str, Field], layout: Layout) -> int:
    """Fill in whose turn it is and the work still to do. Return the seat to move."""
    players = len(layout.seats)
    if pending["setup"].boolean():
        return _read_setup_turn(keys, pending, layout)
    cubes = [seat.cubes for seat in layout.seats]
    layout.discards_owed = pending["discards_owed"].integer(0, MAX_DISCARDS_OWED, default=0)
    needs_expansion(pending, EXPANSION_KEYS, layout.ruleset)
    is_deferring = any(item.value != {} for item in pending["later"].items())
    has_work = bool(pending["tasks"].items() or is_deferring or layout.discards_owed)
    is_over = layout.round == ROUNDS - 1 and not any(cubes) and not has_work
    to_move = keys["to_move"].integer(1, players, default=1 if is_over else None) - 1
    layout.turn = pending["turn"].integer(1, players, default=to_move + 1) - 1
    layout.took_rodent = pending["took_rodent"].boolean()
    if has_work:
        read_tasks(pending["tasks"], layout, to_move)
    else:
        layout.tasks = [flow_task("action", layout.turn)]
    read_turn_memory(pending, layout)
    has_begun = layout.discards_owed or layout.deferred or any(seat.chain for seat in layout.seats)
    if layout.tasks[-1].name == "end-turn":
        cubes[layout.turn] += 1
    elif (
        layout.took_rodent
        or layout.memory != TurnMemory()
        or (has_begun and layout.tasks[-1].name == "action")
    ):
        keys["pending"].refuse("nothing can be owed or taken before the turn's action")

    # Those who have already moved are a cube behind, and the first of them opened the round.
    clockwise = [(layout.turn + step) % players for step in range(players)]
    opener = next((seat for seat in clockwise if cubes[seat] < cubes[layout.turn]), layout.turn)
    layout.first_player = keys["first_player"].integer(1, players, default=opener + 1) - 1
    if is_over:
        layout.turn = layout.first_player
        layout.tasks = [flow_task("reveal", layout.turn)]
    elif layout.tasks[-1].name == "end-round":
        _check_round_end(keys, layout)
    elif not any(cubes) and not layout.ruleset.is_base:
        keys["players"].refuse(
            "no seat has a cube left; for the powers that end a round, add "
            'pending = { tasks = [{ do = "end-round", phase = "teal" }] }'
        )
    else:
        _check_cubes(keys["players"], layout, cubes)
    return to_move


def _read_setup_turn(keys: dict[str, Field], pending: dict[str, Field], layout: Layout) -> int:
    players = len(layout.seats)
    for key, field in pending.items():
        if key != "setup" and field.given:
            field.refuse("does not belong in setup")
    first = keys["first_player"].integer(1, players, default=1) - 1
    to_move = keys["to_move"].integer(1, players, default=first + 1) - 1
    layout.first_player = layout.turn = first
    layout.tasks = [flow_task("setup", first)]
    if any(seat.cubes != 8 for seat in layout.seats):
        keys["players"].refuse("every seat has 8 cubes during setup")
    for step in range((to_move - first) % players):
        number = (first + step) % players
        seat = layout.seats[number]
        cards = layout.cards(Place.HAND_GIVEN_UP, seat=number)
        if not (cards or seat.foods_given_up or any(seat.unknown_given_up)):
            seat.chose_in_secret = True
    return to_move


def _check_cubes(field: Field, layout: Layout, cubes: list[int]) -> None:
    """``cubes`` are as they stood when this turn began."""
    players, most = len(cubes), turns_in_round(layout.goals, layout.round)
    left, spent = cubes[layout.turn], cubes[layout.turn] - layout.seats[layout.turn].cubes
    if not 1 <= left <= most:
        field.refuse(
            f"seat {layout.turn + 1} has {left - spent} cubes; in round {layout.round + 1} it "
            f"needs {1 - spent} to {most - spent} {'in mid-turn' if spent else 'to take a turn'}"
        )
    moved = (layout.turn - layout.first_player) % players
    for number in range(players):
        expected = left - ((number - layout.first_player) % players < moved)
        if cubes[number] != expected:
            field.refuse(
                f"the cubes do not fit: seat {number + 1} has {cubes[number]} but should have "
                f"{expected}, since seat {layout.first_player + 1} opened the round and seat "
                f"{layout.turn + 1} has the turn with {left - spent}"
            )


def _check_round_end(keys: dict[str, Field], layout: Layout) -> None:
    if layout.ruleset.is_base or any(seat.cubes for seat in layout.seats):
        keys["pending"].refuse(
            "end-round is for a game with an expansion, once all cubes are spent"
        )
    if layout.tasks[-1].count == PHASE["yellow-phase"] and layout.round < ROUNDS - 1:
        keys["pending"].refuse(f"yellow powers come after round {ROUNDS}")


def _may_lack_dice(task: TaskLayout) -> bool:
    return task.name in ("roll-feeder", "reveal") or has_dice_out(task)


def _check_tasks_on_board(field: Field, layout: Layout) -> None:
    for index, task in enumerate(layout.tasks):
        if task.name in ("pay-food", "discount") and not _can_pay_food(layout, index):
            field.items()[index].refuse(f"seat {task.seat + 1} cannot pay this for {task.bird}")
        if task.name == "stalk" and task.chance != 0 and not _has_birds_left(layout):
            field.items()[index].refuse("no card is left to turn up")


def _can_pay_food(layout: Layout, index: int) -> bool:
    tasks, task = layout.tasks.copy(), layout.tasks[index]
    eggs = sum(perch.eggs for perch in layout.seats[task.seat].perches)
    if task.name == "discount" and eggs < task.count:  # so it is an egg that must be waived
        tasks[index] = replace(task, foods=0)
    return pack(replace(layout, tasks=tasks), False).can_pay_price(index)


def _has_birds_left(layout: Layout) -> bool:
    discards = (card for card in layout.cards(Place.DISCARDED) if not is_bonus_card(card))
    return bool(layout.deck_sizes[0] or layout.unknown_discards[0] or any(discards))


def _check_progress(players: list[Field], layout: Layout) -> None:
    is_over = layout.tasks[0].name == "reveal"
    scored, turns = rounds_scored(layout), turns_in_round(layout.goals, layout.round)
    for number, (player, seat) in enumerate(zip(players, layout.seats, strict=True)):
        if sum(seat.actions) > max(0, turns - seat.cubes):
            player.refuse(f"actions holds more cubes than the {turns - seat.cubes} that are spent")
        hand = layout.cards(Place.HAND_HIDDEN, seat=number)
        if any(layout.links.get(card, 0) >= len(players) for card in hand):
            player.refuse(f"known_to names a seat beyond the {len(players)} of this game")
        if len(seat.goal_points) != scored and (seat.goal_points or is_over):
            player.refuse(
                f"goal_points needs an entry for each round scored: {scored} by the round and "
                f"the cubes, not {len(seat.goal_points)}"
            )


def _count_decks(reshuffled: Field, document: Field, layout: Layout) -> None:
    """Every card that is not named, and not needed for an unknown one, is in its deck."""
    listed = set(reshuffled.words(names_in(layout.ruleset).card))
    tucked = sum(perch.tucked for seat in layout.seats for perch in seat.perches)
    unknown_birds = sum(seat.unknown_birds for seat in layout.seats) + tucked
    unknown_birds -= len(layout.cards(*TUCKED, Place.HAND_OR_TUCKED))
    unknown_bonus = sum(seat.unknown_bonus for seat in layout.seats)
    unknown_birds += layout.unknown_discards[0] + sum(t.done for t in layout.deferred.values())
    unknown_bonus += layout.unknown_discards[1]
    sizes = []
    birds, bonus_cards = layout.ruleset.birds, layout.ruleset.bonus_cards
    piles = (birds, unknown_birds, "birds"), (bonus_cards, unknown_bonus, "bonus cards")
    for pile, unknown, kind in piles:
        unseen = pile.keys() - layout.places.keys()
        size = len(unseen) - unknown
        if size < 0:
            document.refuse(f"the position holds {-size} more {kind} than the game has")
        if listed & pile.keys():
            layout.missed_shuffle |= pile.keys() - listed
            if len(unseen & listed) < size:
                reshuffled.refuse(f"does not fit the {size} {kind} that are left in the deck")
        sizes.append(size)
    layout.deck_sizes = sizes[0], sizes[1]


def _check_setup_cards(document: Field, layout: Layout) -> None:
    players, held = len(layout.seats), layout.cards(*IN_HAND)
    named_bonus = sum(map(is_bonus_card, held))
    birds = sum(seat.unknown_birds for seat in layout.seats) + len(held) - named_bonus
    birds += len(layout.cards(Place.IN_TRAY))
    bonus = sum(seat.unknown_bonus for seat in layout.seats) + named_bonus
    if layout.deck_sizes[0] < OPENING_BIRDS * players + TRAY_SLOTS - birds:
        document.refuse(f"too few birds are left to deal to {players} players")
    if layout.deck_sizes[1] < OPENING_BONUS * players - bonus:
        document.refuse(f"too few bonus cards are left to deal to {players} players")
