"""The work that the referee will do after the decision in hand, as ``pending`` tasks."""

from wingspan import cards
from wingspan.cards import EffectKind, Habitat

from ._uwi import Json
from ._witness import Activity, Witness
from ._words import effect_of

_FEWEST = {
    EffectKind.FEWEST_FOREST_GAINS_DIE: Habitat.FOREST,
    EffectKind.FEWEST_WETLAND_DRAWS_CARD: Habitat.WETLAND,
}
_TRIGGERS = {
    EffectKind.PINK_LAY_EGG_ON_NEST: "lay-eggs",
    EffectKind.PINK_PREDATOR_FEEDER: "hunt",
    EffectKind.PINK_GAIN_FOOD_CACHE: "rodent",
}
_ROW_TRIGGERS = {Habitat.FOREST: "rodent", Habitat.GRASSLAND: "lay-eggs"}


def pending(witness: Witness, seat: int, first: list[Json]) -> Json:
    """``first`` holds the tasks that ask ``seat`` the referee's question."""
    table, inner = witness.table, witness.activities[-1]
    tasks = [{"seat": seat} | task for task in first]
    for activity in reversed(witness.activities):
        tasks += _rest_of(activity, witness, seat, first[0]["do"])
    if table.turn_extra_plays:
        tasks.append({"do": "extra-bird", "bird": witness.last_played.name})

    # The referee books a discard after a power's last draw, and UWI after its first.
    is_drawing = inner.effect == EffectKind.DRAW_CARDS_THEN_DISCARD_EOT and inner.tokens("draw:")
    owed = 0 if inner.kind == "turn_end" else table.turn_end_discards + bool(is_drawing)
    in_forest = witness.steps[0].token == "forest"
    took_rodent = in_forest and table.me().food[cards.Food.RODENT] > witness.rodents_before_action
    return {"turn": witness.turn, "tasks": tasks, "discards_owed": owed, "took_rodent": took_rodent}


def _rest_of(activity: Activity, witness: Witness, seat: int, asked: str) -> list[Json]:
    match activity.kind:
        case "action":
            is_due = witness.table.me().board.action_offers_convert(activity.habitat)
            is_due = is_due and asked != "convert" and not has_converted(activity)
            convert = [{"do": "convert", "habitat": activity.habitat}] if is_due else []
            return convert + _rest_of_row(activity, witness)
        case "brown":
            is_sharing = activity is witness.activities[-1] and asked != "power"
            share = _rest_of_share(activity, witness, seat) if is_sharing else []
            return share + _rest_of_row(activity, witness)
        case "play_bird" if activity.bird and witness.activities[-1].kind != "pink":
            return _pinks(witness, f"play-{activity.habitat}")
        case "pink":
            return _pinks(witness, _trigger_of(activity.bird), asked=activity.bird)
    return []


def has_converted(action: Activity) -> bool:
    return bool(action.tokens("pay:") or action.tokens("discard:"))


def _rest_of_row(activity: Activity, witness: Witness) -> list[Json]:
    """The referee runs the row before the pink powers that its action wakes."""
    row = {"do": "row", "habitat": activity.habitat, "count": activity.birds_to_go}
    pinks = _pinks(witness, _ROW_TRIGGERS.get(activity.habitat))
    return [row, *pinks] if activity.birds_to_go else pinks


def _rest_of_share(activity: Activity, witness: Witness, seat: int) -> list[Json]:
    other = 3 - seat
    if activity.effect in _FEWEST:
        lengths = {len(player.board[_FEWEST[activity.effect]]) for player in witness.table.players}
        is_waiting = len(lengths) == 1 and other > seat
    elif activity.effect == EffectKind.ALL_PLAYERS_LAY_EGG_ON_NEST:
        is_waiting = other == witness.turn
    else:
        is_shared = activity.effect == EffectKind.EACH_PLAYER_GAINS_DIE_CHOOSE_ORDER
        is_waiting = is_shared and not activity.tokens("die:", other)
    return [{"do": "share", "bird": activity.bird.name, "seats": [other]}] if is_waiting else []


def _pinks(witness: Witness, trigger: str | None, asked: cards.Bird | None = None) -> list[Json]:
    rows = witness.table.opponents_clockwise()[0].board.values()
    ready = (perch.bird for row in rows for perch in row if not perch.pink_fired)
    pinks = (bird for bird in ready if bird.color == cards.PowerColor.PINK and bird is not asked)
    if not any(_trigger_of(bird) == trigger for bird in pinks):
        return []
    return [{"do": "pink", "trigger": trigger, "done": [asked.name] if asked else []}]


def _trigger_of(pink: cards.Bird) -> str:
    effect = effect_of(pink)
    return _TRIGGERS.get(effect.kind, f"play-{effect.habitat}")
