"""A bot with no search and no net: it judges each move by the printed cards.

stockfinch tournament "cmd:python examples/heuristic_bot.py" random --games 2
"""

from stockfinch.bots import Bot
from stockfinch.engine import Bird, BonusCard, Game, Move, parse_move
from stockfinch.search import Limit


class HeuristicBot(Bot):
    def choose(self, view: Game, limit: Limit) -> str:
        return max(view.sensible_moves(), key=lambda token: appeal(parse_move(token), view))


def worth(bird: Bird, bonus_cards: list[BonusCard], round: int) -> float:
    """Points, and a brown power for as long as there is time to use it, less the price."""
    power = 4 - round if bird.power and bird.power.colour == "brown" else 0
    bonus = sum(card.points_each or 1.5 for card in bonus_cards if card.matches(bird))
    price = 1 if bird.pays_any_one else len(bird.cost)
    return bird.points + bird.egg_limit / 2 + power + bonus - 1.5 * price


def appeal(move: Move, view: Game) -> float:
    rules, me = view.ruleset, view.position()["players"][view.to_move - 1]
    hand = [rules.birds[name] for name in me["hand"]]
    if move.card in rules.birds and move.kind in ("play", "draw", "pick", "discard", "tuck"):
        bonus_cards = [rules.bonus_cards[name] for name in me["bonus"]]
        value = worth(rules.birds[move.card], bonus_cards, view.round)
        return {"play": 10 + value, "discard": 4 - value, "tuck": 4 - value}.get(move.kind, value)
    if move.kind == "action":
        perches = me["forest"] + me["grassland"] + me["wetland"]
        room = sum(rules.birds[perch["bird"]].egg_limit - perch["eggs"] for perch in perches)
        wants_eggs = view.round == 4 or not any(perch["eggs"] for perch in perches)
        needs = {"grassland": 3 * (room > 1 and wants_eggs), "forest": 2 * bool(hand), "wetland": 1}
        return needs[move.habitat]
    if move.kind in ("die", "gain"):
        return 1 + sum(food in bird.cost for food in move.foods for bird in hand)
    return {"egg": 3, "cache": 3, "tuck": 3, "draw": 3, "skip": 0.5}.get(move.kind, 0)


if __name__ == "__main__":
    HeuristicBot().serve()
