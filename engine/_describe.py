"""The pending decision or chance event as a question, with a label for each legal token."""

from dataclasses import dataclass

from stockfinch.engine._card_text import ROW_TRADES, cost_text, effect_text, goal_text, power_text
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._game import Game, Task
from stockfinch.engine._layout import Layout, Place
from stockfinch.engine._packing import unpack
from stockfinch.engine._phrases import capitalized, counted, tallied
from stockfinch.engine._terms import UNKNOWN
from stockfinch.engine._tokens import Move, parse_move

ACTION_NAMES = {"forest": "Gain food", "grassland": "Lay eggs", "wetland": "Draw cards"}

_DICE = 5
_OPENING_THINGS = 5
_QUESTIONS = {
    "action": "Choose your action.",
    "cache": "Cache a food from the supply?",
    "draft": "Pick one of the cards laid out.",
    "keep-bonus": "Discard one of the two new bonus cards, and keep the other.",
    "move": "Move it to another row?",
    "repeat": "Choose a power to repeat.",
    "goal": "Which goal is next on the goal board?",
    "roll-feeder": "Roll all five dice into the feeder. What do they show?",
    "reveal": "Which bonus card did seat {seat} hold?",
    "deal-bonus": "Which bonus card does seat {seat} draw?",
    "deal-hand": "Which bird does seat {seat} draw?",
    "deal-tray": "Which bird comes to the tray?",
    "deal-hunt": "Which bird does the hunt turn up?",
    "deal-tuck": "Which card is tucked from the deck? Nobody needs to look.",
    "deal-offer": "Which bird is laid out?",
}
_REFUSALS = {
    "extra-bird": "Play no other bird",
    "gain": "Gain no food",
    "cache": "Cache nothing",
    "tuck-deck": "Tuck no more",
    "move": "Stay in this row",
    "repeat": "Repeat nothing",
    "die": "Stop taking dice",
    "lay": "Stop laying",
    "draw": "Stop drawing",
}
_FIRST_REFUSALS = {"die": "Take no die", "lay": "Lay no egg", "draw": "Draw no card"}
_GATE_REFUSALS = {"tuck": "Tuck nothing", "pay": "Keep the food", "pay-egg": "Keep the eggs"}


@dataclass(frozen=True)
class Option:
    """A legal token in words. ``kind`` is that of its ``Move``."""

    token: str
    label: str
    kind: str
    bird: str | None = None  # the card that it names, a bonus card too
    food: str | None = None  # gained, cached, paid or rolled; several are joined by "+"
    habitat: str | None = None


@dataclass(frozen=True)
class Question:
    """What the game waits for. ``kind`` is the task's name, or ``over``."""

    seat: int | None  # who decides; None for chance, and when the game is over
    kind: str
    text: str
    bird: str | None  # whose power or price this is
    options: tuple[Option, ...]


def describe(game: Game) -> Question:
    """The pending question. Its options name cards that only the deciding seat may know."""
    task = game.task
    if task is None:
        return Question(None, "over", "The game is over.", None, ())
    text = _question(game, task)
    if task.bird and not task.name.startswith("pay-"):
        text = f"{task.bird}: {text}"
    options = tuple(_option(game, task, parse_move(token)) for token in game.legal_moves())
    return Question(game.to_move, task.name, text, task.bird, options)


def skip_label(game: Game, task: Task) -> str:
    """What declining means here."""
    power = BIRDS[task.bird].power if task.bird else None
    if task.name == "stash":
        return f"Keep the {parse_move(game.legal_moves()[0]).foods[0]}"
    if task.name == "convert":
        return f"No extra {ROW_TRADES[str(task.habitat)][1]}"
    if task.name == "power" and power:
        fallback = "Do not hunt" if power.is_predator else "Do not use it"
        return _GATE_REFUSALS.get(power.gate.verb, fallback) if power.gate else fallback
    effect = power.effect if power else None
    if effect and effect.count == 1 and not effect.modifiers & {"all", "owner-twice"}:
        return (_REFUSALS | _FIRST_REFUSALS)[task.name]
    return _REFUSALS[task.name]


def _question(game: Game, task: Task) -> str:
    power = BIRDS[task.bird].power if task.bird else None
    effect = power.effect if power else None
    match task.name:
        case "opening":
            return _opening_question(unpack(game._board), task.seat - 1)
        case "pay-eggs":
            return f"Pay {counted(task.count, 'egg')} to play {task.bird}."
        case "pay-food":
            return f"Pay for {task.bird}: {cost_text(str(task.bird))}."
        case "convert":
            price, gain = ROW_TRADES[str(task.habitat)]
            verb = "Discard" if price == "card" else "Pay"
            return f"{verb} {counted(1, price)} for an extra {gain}?"
        case "power":
            return power_text(str(task.bird))
        case "stash":
            return (
                f"Cache the {parse_move(game.legal_moves()[0]).foods[0]} for a point, or keep it?"
            )
        case "extra-bird" | "die" | "lay" if effect and (
            task.count == 1 or "all" in effect.modifiers
        ):
            return f"{capitalized(effect_text(effect).partition(', to keep')[0])}."
        case "die":
            return f"Take {counted(task.count, 'die')} from the feeder."
        case "lay":
            nest = f" on different {effect.nest}-nest birds" if effect else ""
            return f"Lay {counted(task.count, 'egg')}{nest}."
        case "gain":
            return f"Gain {counted(task.count, 'food')} from the supply."
        case "draw":
            return f"Draw {counted(task.count, 'card')}."
        case "tuck-deck":
            return f"Tuck {counted(task.count, 'card')} from the deck."
        case "offer":
            return f"Lay out {counted(task.count, 'card')} for everyone to pick from."
        case "discard":
            return f"Discard {counted(task.count, 'card')} to end your turn."
        case "roll-hunt":
            dice = _DICE - len(unpack(game._board).feeder)
            which = "die" if dice == 1 else f"{dice} dice"
            return f"Roll the {which} outside the feeder. What comes up?"
    return _QUESTIONS[task.name].format(seat=task.seat)


def _opening_question(layout: Layout, seat: int) -> str:
    cards = layout.cards(Place.HAND_GIVEN_UP, seat=seat)
    left = _OPENING_THINGS - len(cards) - len(layout.seats[seat].foods_given_up)
    left -= layout.seats[seat].unknown_given_up[0]
    if left == 0:
        return "Discard one bonus card, and keep the other."
    more = " more" * (left < _OPENING_THINGS)
    return f"Keep five of your birds and food in all: give up {left}{more}."


def _option(game: Game, task: Task, move: Move) -> Option:
    label = skip_label(game, task) if move.kind == "skip" else _label(task, move)
    food = "+".join(move.foods or move.faces) or None
    return Option(move.token, label, move.kind, move.card, food, move.habitat)


def _label(task: Task, move: Move) -> str:
    card = "an unseen card" if move.card == UNKNOWN else move.card
    food = tallied(move.foods)
    match move.kind:
        case "action":
            return f"{ACTION_NAMES[str(move.habitat)]} in the {move.habitat}"
        case "play":
            return f"Play {card} in the {move.habitat}"
        case "pay" | "discard" if task.name == "opening" and card not in BONUS_CARDS:
            return f"Give up {card or 'the ' + move.foods[0]}"
        case "cache" if task.name == "stash":
            return f"Cache the {move.foods[0]}"
        case "pay" | "gain" | "cache":
            return f"{capitalized(move.kind)} {food}"
        case "pay-egg":
            return f"Pay an egg from {card}"
        case "die":
            return f"Take {food}{' from the split die' * (move.faces != move.foods)}"
        case "reroll":
            return "Reroll the feeder"
        case "egg":
            return f"Lay an egg on {card}"
        case "draw":
            verb = "Lay out" if task.name == "offer" else "Draw"
            return f"{verb} {card} from the tray" if card else f"{verb} a card from the deck"
        case "tuck" | "discard" | "pick" | "repeat":
            return f"{capitalized(move.kind)} {card or 'a card from the deck'}"
        case "start":
            return f"Use it, starting with seat {move.seat}"
        case "move":
            return f"Move to the {move.habitat}"
        case "use":
            power = BIRDS[str(task.bird)].power
            return "Hunt" if power and power.is_predator else "Use it"
        case "keep":
            return "Choose in secret"
        case "roll":
            return capitalized(tallied(move.faces))
        case "goal":
            return goal_text(str(move.goal))
    return capitalized(str(card))
