"""Why a well-formed move is not legal."""

from stockfinch.engine._phrases import numbered
from stockfinch.engine._terms import HABITATS, ROW_SLOTS
from stockfinch.engine.formats._layout import IN_HAND, Layout, Place, whereabouts
from stockfinch.engine.formats._tokens import Move

_MOVES_SHOWN = 8


def explain_refusal(move: Move, layout: Layout, legal: list[str]) -> str:
    if not legal:
        return f"{move.token} is not legal: the game is over"
    if move.kind == "play" and layout.tasks[0].name in ("action", "extra-bird"):
        return f"{move.token} is not legal: {_why_unplayable(move, layout)}"
    is_wanted_kind = any(token.startswith(f"{move.kind}:") for token in legal)
    takes_card = move.kind in ("deal", "reveal", "tuck", "discard", "draw")
    if move.card and takes_card and is_wanted_kind and _is_in_sight(move.card, layout):
        return f"{move.token} is not legal: {move.card} is {whereabouts(layout, move.card)}"
    more = f" and {len(legal) - _MOVES_SHOWN} more" if len(legal) > _MOVES_SHOWN else ""
    return f"{move.token} is not legal here; the moves are {', '.join(legal[:_MOVES_SHOWN])}{more}"


def _why_unplayable(move: Move, layout: Layout) -> str:
    bird, habitat = layout.ruleset.birds[str(move.card)], str(move.habitat)
    seat = layout.seats[layout.turn]
    length = seat.row_length(HABITATS.index(habitat))
    might_be_unknown = seat.unknown_birds and bird.name not in layout.places
    if bird.name not in layout.cards(*IN_HAND, seat=layout.turn) and not might_be_unknown:
        where = (
            f"; it is {whereabouts(layout, bird.name)}" if _is_in_sight(bird.name, layout) else ""
        )
        return f"{bird.name} is not in seat {layout.turn + 1}'s hand{where}"
    if habitat not in bird.habitats:
        return f"{bird.name} cannot live in the {habitat}"
    if length == ROW_SLOTS:
        return f"the {habitat} is full"
    eggs = layout.ruleset.row(habitat).egg_prices[length]
    if layout.tasks[0].name == "action" and eggs > sum(perch.eggs for perch in seat.perches):
        return f"that slot costs {numbered(eggs, 'egg')}"
    cost = ("/" if bird.pays_any_one else "+").join(bird.cost)
    cause = f"seat {layout.turn + 1} cannot pay {cost}"
    if layout.tasks[0].name == "extra-bird":
        cause += " and the eggs" * bool(eggs)
        return f"{layout.tasks[0].bird} allows no bird in the {habitat}, or {cause}"
    return cause


def _is_in_sight(card: str, layout: Layout) -> bool:
    """A refusal must not tell where a hidden card is."""
    return card in layout.cards(
        Place.EXCLUDED,
        Place.DISCARDED,
        Place.IN_TRAY,
        Place.ON_MAT,
        Place.HAND_SEEN,
        Place.TUCKED_SEEN,
    )
