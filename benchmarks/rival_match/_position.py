"""The referee's table as one seat may know it, in UWI's position format."""

from wingspan import decisions, state
from wingspan.engine import scoring

from ._uwi import Json
from ._witness import Witness
from ._words import card_name, faces, goal_name

# The referee pays these by other tables than the printed cards do.
_REPRICED_BONUS_CARDS = {"Backyard Birder", "Photographer"}


def view(witness: Witness, seat: int) -> Json:
    table = witness.table
    return _centre(table) | {
        "to_move": seat,
        "discard": [bird.name for bird in table.bird_discard],
        "bonus_discard": [card_name(card) for card in table.bonus_discard],
        "players": [_player(witness, player, player.id + 1 == seat) for player in table.players],
    }


def opening_view(table: state.GameState, decision: decisions.SetupDecision) -> Json:
    """What the rival kept stays hidden, even if the referee has already asked it."""
    own = {
        "hand": [bird.name for bird in decision.dealt_cards],
        "bonus": [card_name(card) for card in decision.dealt_bonus],
    }
    masked = {key: ["?"] * len(dealt) for key, dealt in own.items()}
    return _centre(table) | {
        "to_move": decision.player_id + 1,
        "pending": {"setup": True},
        "players": [own if player.id == decision.player_id else masked for player in table.players],
    }


def points(player: state.Player) -> dict[str, int]:
    """A seat's score so far, in every category that the referee scores by the printed rules."""
    score = {
        "birds": sum(perch.bird.points for row in player.board.values() for perch in row),
        "goals": player.round_goal_points,
        "eggs": player.total_eggs,
        "cached": player.total_cached,
        "tucked": player.total_tucked,
    }
    if not _REPRICED_BONUS_CARDS & {card.name for card in player.bonus_cards}:
        score["bonus"] = sum(scoring.bonus_score(player, card) for card in player.bonus_cards)
    return score


def _centre(table: state.GameState) -> Json:
    return {
        "round": table.round_idx + 1,
        "first_player": (table.start_player + table.round_idx) % len(table.players) + 1,
        "goal_side": "green",
        "goals": [goal_name(goal) for goal in table.round_goals],
        "feeder": faces(table.birdfeeder),
        "tray": [bird.name for bird in table.tray if bird],
    }


def _player(witness: Witness, player: state.Player, is_viewer: bool) -> Json:
    def own(cards: dict[str, int]) -> list[str]:
        return sorted(card for card, seat in cards.items() if seat == player.id + 1)

    hand = [bird.name for bird in player.hand]
    seen = sorted(witness.seen.intersection(hand))
    return {
        "cubes": player.action_cubes_left,
        "food": {food.value: count for food, count in player.food.items()},
        "hand": hand if is_viewer else seen + ["?"] * (len(hand) - len(seen)),
        "bonus": [card_name(card) if is_viewer else "?" for card in player.bonus_cards],
        "seen": seen,
        "hand_or_tucked": own(witness.doubted),
        "tucked_cards": {
            "seen": own(witness.tucked_seen),
            "hidden": own(witness.tucked_hidden) if is_viewer else [],
        },
        "spent": [p.bird.name for row in player.board.values() for p in row if p.pink_fired],
        "goal_points": [goal.vp_awarded[player.id] for goal in witness.table.scored_goals],
        **{
            habitat.value: [_perch(perch) for perch in row] for habitat, row in player.board.items()
        },
    }


def _perch(perch: state.PlayedBird) -> Json:
    return {
        "bird": perch.bird.name,
        "eggs": perch.eggs,
        "cached": perch.cached_food.total(),
        "tucked": perch.tucked_cards,
    }
