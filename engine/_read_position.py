"""Reads a position, and refuses any that could not be played on."""

from collections import Counter
from dataclasses import dataclass

from stockfinch.engine import _names
from stockfinch.engine._board import Board
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._fields import Field, read_all, read_each
from stockfinch.engine._layout import IN_HAND, STREAMS, TUCKED, Layout, Place, TaskLayout
from stockfinch.engine._packing import pack, unpack
from stockfinch.engine._pending import read_tasks
from stockfinch.engine._read_player import (
    OPENING_BIRDS,
    OPENING_BONUS,
    place_card,
    place_cards,
    read_player,
)
from stockfinch.engine._schema import (
    MAX_DISCARDS_OWED,
    MAX_SEED,
    MAX_STREAM_POSITION,
    POSITION_VERSION,
    PendingData,
    Position,
)
from stockfinch.engine._terms import GOALS

_ROUNDS = 4
_TRAY_SLOTS = 3


@dataclass(frozen=True)
class Secrets:
    """What only the referee knows."""

    deck: tuple[str, ...] = ()
    luck: tuple[int, tuple[int, ...]] | None = None


def read_position(document: Field) -> tuple[Board, Secrets]:
    if not document.entries():
        document.refuse("the position is empty")
    dict(document.entries()).get("version", Field(None, "", document.error)).version(
        POSITION_VERSION
    )
    keys = document.table(Position.__annotations__)
    pending = keys["pending"].table(PendingData.__annotations__)
    in_setup = pending["setup"].boolean()
    layout = Layout(0, 0, 0, False, [], [], [])
    players = keys["players"].items(5)

    def read_players() -> None:
        if len(players) < 2:
            keys["players"].refuse(f"a game needs 2 to 5 players, not {len(players)}")
        read_each(lambda player: read_player(player, layout, in_setup), players)

    read_all(lambda: _read_table(keys, layout, in_setup), read_players)
    to_move = _read_turn(keys, pending, layout)
    _check_goal_points(players, layout)
    _count_decks(keys["reshuffled"], document, layout)
    if in_setup:
        _check_setup_cards(document, layout)
    elif not layout.feeder and layout.tasks[0].name not in ("roll-feeder", "reveal"):
        keys["feeder"].refuse("is empty, but an emptied feeder is rolled again at once")

    board = pack(layout)
    task = board.task
    if task and board.is_decision and keys["to_move"].given and task.seat != to_move:
        keys["to_move"].refuse(f"seat {task.seat + 1} decides next, not seat {to_move + 1}")
    return board, read_secrets(keys, board)


def read_secrets(keys: dict[str, Field], board: Board) -> Secrets:
    deck = keys["deck"].words(_names.card_name)
    if deck:
        layout = unpack(board)
        for card, copies in Counter(deck).items():
            if copies > 1 or card in layout.places or card in layout.missed_shuffle:
                keys["deck"].refuse(f"{card} is in two places")
        for pile, size in zip((set(BIRDS), set(BONUS_CARDS)), layout.deck_sizes, strict=True):
            if len(pile.intersection(deck)) > size:
                keys["deck"].refuse(f"names more cards than the {size} that the deck holds")
    if not keys["seed"].given:
        if keys["streams"].given:
            keys["streams"].refuse("means nothing without a seed")
        return Secrets(tuple(deck))
    streams = keys["streams"].table(STREAMS).values()
    used = tuple(stream.integer(0, MAX_STREAM_POSITION, default=0) for stream in streams)
    return Secrets(tuple(deck), (keys["seed"].integer(0, MAX_SEED), used))


def _read_table(keys: dict[str, Field], layout: Layout, in_setup: bool) -> None:
    def read_round() -> None:
        last = 1 if in_setup else _ROUNDS
        layout.round = keys["round"].integer(1, last, default=1 if in_setup else None) - 1

    def read_goal_side() -> None:
        if keys["goal_side"].given:
            layout.blue_goals = keys["goal_side"].word(_names.goal_side_name) == "blue"

    def read_goals() -> None:
        layout.goals = keys["goals"].words(_names.goal_name, _ROUNDS)
        if len(layout.goals) < _ROUNDS and not in_setup:
            keys["goals"].refuse(f"needs {_ROUNDS} goals, not {len(layout.goals)}")
        for goal in GOALS:
            if layout.goals.count(goal) > 1:
                keys["goals"].refuse(f"{goal} is given twice")

    def read_feeder() -> None:
        layout.feeder = keys["feeder"].words(_names.face_name, 5)

    def read_excluded() -> None:
        groups = keys["excluded"].words(_names.excluded_cards)
        for card in dict.fromkeys(card for group in groups for card in group):
            place_card(layout, keys["excluded"], card, Place.EXCLUDED)

    def read_tray() -> None:
        layout.tray = keys["tray"].words(_names.bird_name, _TRAY_SLOTS)
        for card in layout.tray:
            place_card(layout, keys["tray"], card, Place.IN_TRAY)

    def read_discards() -> None:
        layout.unknown_discards = (
            place_cards(layout, keys["discard"].items(), _names.card_name, Place.DISCARDED),
            place_cards(layout, keys["bonus_discard"].items(), _names.bonus_name, Place.DISCARDED),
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
    has_work = bool(pending["tasks"].items() or layout.discards_owed)
    is_over = layout.round == _ROUNDS - 1 and not any(cubes) and not has_work
    to_move = keys["to_move"].integer(1, players, default=1 if is_over else None) - 1
    layout.turn = pending["turn"].integer(1, players, default=to_move + 1) - 1
    layout.took_rodent = pending["took_rodent"].boolean()
    layout.tasks = [TaskLayout("action", layout.turn)]
    if has_work:
        layout.tasks = read_tasks(pending["tasks"], layout, to_move)
    if layout.tasks[-1].name == "end-turn":
        cubes[layout.turn] += 1
    elif layout.discards_owed or layout.took_rodent:
        keys["pending"].refuse("nothing can be owed or taken before the turn's action")

    # Those who have already moved are a cube behind, and the first of them opened the round.
    clockwise = [(layout.turn + step) % players for step in range(players)]
    opener = next((seat for seat in clockwise if cubes[seat] < cubes[layout.turn]), layout.turn)
    layout.first_player = keys["first_player"].integer(1, players, default=opener + 1) - 1
    if is_over:
        layout.turn = layout.first_player
        layout.tasks = [TaskLayout("reveal", layout.turn)]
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
    layout.tasks = [TaskLayout("setup", first)]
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
    players, most = len(cubes), 8 - layout.round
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


def _check_goal_points(players: list[Field], layout: Layout) -> None:
    is_over = layout.tasks[0].name == "reveal"
    scored = layout.round + is_over
    for player, seat in zip(players, layout.seats, strict=True):
        if len(seat.goal_points) != scored and (seat.goal_points or is_over):
            player.refuse(
                f"goal_points needs an entry for each round scored: {scored} by the round and "
                f"the cubes, not {len(seat.goal_points)}"
            )


def _count_decks(reshuffled: Field, document: Field, layout: Layout) -> None:
    """Every card that is not named, and not needed for an unknown one, is in its deck."""
    listed = set(reshuffled.words(_names.card_name))
    tucked = sum(perch.tucked for seat in layout.seats for perch in seat.perches)
    unknown_birds = sum(seat.unknown_birds for seat in layout.seats) + tucked
    unknown_birds -= len(layout.cards(*TUCKED, Place.HAND_OR_TUCKED))
    unknown_bonus = sum(seat.unknown_bonus for seat in layout.seats)
    unknown_birds += layout.unknown_discards[0]
    unknown_bonus += layout.unknown_discards[1]
    sizes = []
    piles = (BIRDS, unknown_birds, "birds"), (BONUS_CARDS, unknown_bonus, "bonus cards")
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
    birds = sum(seat.unknown_birds for seat in layout.seats) + len(BIRDS.keys() & held)
    bonus = sum(seat.unknown_bonus for seat in layout.seats) + len(BONUS_CARDS.keys() & held)
    if layout.deck_sizes[0] < OPENING_BIRDS * players + _TRAY_SLOTS - birds - len(layout.tray):
        document.refuse(f"too few birds are left to deal to {players} players")
    if layout.deck_sizes[1] < OPENING_BONUS * players - bonus:
        document.refuse(f"too few bonus cards are left to deal to {players} players")
