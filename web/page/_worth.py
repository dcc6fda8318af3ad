"""What cards are worth, as the page lists them."""

from stockfinch.coach.cards import CardValue, NoFiguresError, card_values, measure_command
from stockfinch.engine import Ruleset
from stockfinch.web.page._scene import Json


def worth(ruleset: Ruleset) -> Json:
    """For rules that have not been measured, only the ``command`` that does so."""
    try:
        values = card_values(ruleset)
    except NoFiguresError:
        return {"command": measure_command(ruleset)}
    return {
        "text": values.text,
        "file": None if values.is_shipped else str(values.path),
        "birds": [_card(card) for card in values.birds],
        "bonus": [_card(card) for card in values.bonus_cards],
    }


def _card(card: CardValue) -> Json:
    """``figures`` are the overall one and then each round's, so a round's number is its index."""
    figures = [
        own and {"value": own.value, "text": own.text} for own in (card.overall, *card.rounds)
    ]
    return {"name": card.name, "rank": card.rank if card.overall else None, "figures": figures}
