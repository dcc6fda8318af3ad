"""A seat's reading of the table, as the page shows it."""

from collections.abc import Sequence

from stockfinch.coach.table import Hunt, Rival, percent, read_table
from stockfinch.engine import Game
from stockfinch.engine.internal import UNKNOWN, counted
from stockfinch.web.page._moves import cards_held
from stockfinch.web.page._scene import Json
from stockfinch.web.page._session import Session

_LIKELIEST = 4


def reader(session: Session, viewer: int | None) -> int:
    """The viewer. Where nothing is secret, the seat to move, or the next whose cards are known."""
    if viewer is not None:
        return viewer
    game = session.game
    first = game.to_move or game.turn or 1
    seats = [(first - 1 + step) % game.players + 1 for step in range(game.players)]
    own = [seat for seat in seats if session.seats[seat - 1].role != "opponent"] or seats
    return next((seat for seat in own if UNKNOWN not in cards_held(game, seat)), own[0])


def reading_json(game: Game, seat: int, names: Sequence[str]) -> Json:
    reading = read_table(game, seat)
    has_feeder = not game.in_setup  # a hunt cannot come before the first dice are taken
    return {
        "seat": seat,
        "name": names[seat - 1],
        "rivals": [_rival_json(rival, names[rival.seat - 1]) for rival in reading.rivals],
        "hunts": [_hunt_json(hunt, has_feeder) for hunt in reading.hunts],
        "reroll": {food: percent(chance) for food, chance in reading.reroll.items()},
        "unseen": {
            "text": reading.unseen_text,
            "birds": reading.unseen_birds,
            "bonus_cards": reading.unseen_bonus_cards,
        },
    }


def _rival_json(rival: Rival, name: str) -> Json:
    worth = f", worth about {rival.points:.1f} points so far" * bool(rival.cards)
    cards = [
        {"card": card, "share": chance, "chance": percent(chance)}
        for card, chance in rival.bonus.items()
        if chance
    ]
    count = max(_LIKELIEST, rival.cards)
    return {
        "seat": rival.seat,
        "name": name,
        "holds": f"{counted(rival.cards, 'bonus card')}{worth}",
        "likeliest": cards[:count],
        "others": cards[count:],
    }


def _hunt_json(hunt: Hunt, has_feeder: bool) -> Json:
    by_dice = list(map(percent, hunt.by_dice_outside))
    now = percent(hunt.chance) if has_feeder or not by_dice else ""
    return {"bird": hunt.bird, "in_hand": hunt.in_hand, "now": now, "by_dice": by_dice}
