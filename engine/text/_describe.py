"""The pending decision or chance event as a question, with a label for each legal token."""

from dataclasses import dataclass

from stockfinch.engine._codes import PHASE
from stockfinch.engine._game import Game
from stockfinch.engine._phrases import capitalized, counted, numbered, tallied
from stockfinch.engine._terms import ALL_FOODS, OPENING_BIRDS, UNKNOWN
from stockfinch.engine.cards._catalogue import is_bonus_card
from stockfinch.engine.cards._tables import source_of_step
from stockfinch.engine.formats._layout import Layout, Place, TaskLayout
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.formats._task_rules import takes_dice_out
from stockfinch.engine.formats._tokens import Move, parse_move
from stockfinch.engine.powers._verb import Instruction, text_of, with_count
from stockfinch.engine.text._card_text import (
    ACTION_NAMES,
    ROW_YIELDS,
    conversion_price,
    cost_text,
    goal_text,
    power_text,
)

# Of the flow's own tasks. Each verb words its own question.
_QUESTIONS = {
    "action": "Choose your action.",
    "end-turn": "Choose among the cards set aside now, or discard first?",
    "discount": "Choose what to leave unpaid.",
    "goal": "Which goal is next on the goal board?",
    "roll-feeder": "Roll all five dice into the feeder. What do they show?",
    "reveal": "Which bonus card did seat {seat} hold?",
    "show-bonus": "Which bonus card does seat {seat} show?",
    "discard-tucked": "Which tucked card is discarded?",
    "deal-bonus": "Which bonus card does seat {seat} draw?",
    "deal-hand": "Which bird does seat {seat} draw?",
    "deal-discard": "Which bird does seat {seat} draw from the discard pile?",
    "deal-tray": "Which bird comes to the tray?",
    "deal-tuck": "Which card is tucked from the deck? Nobody needs to look.",
    "deal-offer": "Which bird is laid out?",
}
_REFUSALS = {
    "end-turn": "Discard first",
    "end-round": "Use no more powers",
    "discount": "Pay in full",
}
_LABELS = {
    "reroll": "Reroll the feeder",
    "reset:feeder": "Reset the feeder",
    "reset:tray": "Deal a new tray",
    "refill:tray": "Refill the tray",
    "waive:egg": "Pay one egg less",
    "keep:?": "Choose in secret",
}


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
    task = game._board.task
    if task is None:
        return Question(None, "over", "The game is over.", None, ())
    text = _step_question(game, task) if task.instruction else _flow_question(game, task)
    source = source_of_step(task.step)
    if task.bird and task.name not in ("pay-eggs", "pay-food"):
        text = f"{task.bird}{f', copying {source}' * (source not in (None, task.bird))}: {text}"
    options = tuple(_option(game, task, parse_move(token)) for token in game.legal_moves())
    return Question(game.to_move, task.name, text, task.bird, options)


def _flow_question(game: Game, task: TaskLayout) -> str:
    match task.name:
        case "opening":
            return _opening_question(unpack(game._board), task.seat)
        case "pay-eggs":
            return f"Pay {counted(task.count, 'egg')} to play {task.bird}."
        case "pay-food":
            cards = counted(task.done, "card").removeprefix("a ")
            paid = f", less the {cards} paid" * bool(task.done)
            waived = ", less the food waived" * bool(task.foods)
            return f"Pay for {task.bird}: {cost_text(str(task.bird))}{waived}{paid}."
        case "pay-cache":
            return f"Take {counted(task.count, 'cached-seed')} off your birds."
        case "stash":
            return f"Cache the {ALL_FOODS[task.subject]} for a point, or keep it?"
        case "end-round":
            when = "round" if task.count == PHASE["teal-phase"] else "game"
            return f"Choose the next of your end-of-{when} powers."
    return _QUESTIONS[task.name].format(seat=task.seat + 1)


def _step_question(game: Game, task: TaskLayout) -> str:
    instruction = task.instruction
    assert instruction is not None
    if game.chance == "hunt":
        dice = len(parse_move(game.legal_moves()[0]).faces)
        if instruction.written.has("one-die") and dice > 1:
            return f"Roll the die {dice} times. What comes up?"
        where = "" if task.subject else " outside the feeder"
        return f"Roll the {'die' if dice == 1 else f'{dice} dice'}{where}. What comes up?"
    match task.name:
        case "use" if instruction.is_shared and (offer := _in_words(instruction.on_success)):
            return f"{capitalized(offer)}?"
        case "power" | "use":
            return power_text(str(source_of_step(task.step)))
        case "convert":
            price = conversion_price(game.ruleset, str(instruction.habitat))
            verb = "Discard" if price == "a card" else "Pay"
            return f"{verb} {price} for an extra {ROW_YIELDS[str(instruction.habitat)]}?"
        case "pay-reset":
            return (
                f"Pay a food for a new {'feeder' if instruction.habitat == 'forest' else 'tray'}?"
            )
        case "discard":
            return f"Discard {counted(task.count, 'card')} to end your turn."
        case "lay" if not task.bird:
            return f"Lay {counted(task.count, 'egg')}."
        case "keep-bonus" if (
            instruction.limit == 1 and _drawn_count(unpack(game._board), task.seat) == 2
        ):
            return "Discard one of the two new bonus cards, and keep the other."
    question = instruction.question or instruction.verb.question_at(
        instruction.written, task, game._board
    )
    is_settled = "must" in instruction.flags or ("exact" in instruction.flags and task.done)
    if task.name != "pay" or is_settled or instruction.on_success is instruction.on_failure:
        return question
    if reward := _in_words(instruction.on_success):
        return f"{question[:-1]}{',' * reward.endswith('for each')} to {reward}?"
    return f"{question[:-1]}? {power_text(str(source_of_step(task.step)))}"


def _in_words(instruction: Instruction | None) -> str:
    """One step as an order; empty for one that only steers others."""
    return text_of(instruction.written) if instruction and not instruction.verb.steers else ""


def _drawn_count(layout: Layout, seat: int) -> int:
    return len(layout.cards(Place.HAND_DRAWN)) + sum(layout.seats[seat].unknown_drawn)


def _opening_question(layout: Layout, seat: int) -> str:
    cards, chooser = layout.cards(Place.HAND_GIVEN_UP, seat=seat), layout.seats[seat]
    left = OPENING_BIRDS - len(cards) - len(chooser.foods_given_up) - chooser.unknown_given_up[0]
    if left == 0:
        return "Discard one bonus card, and keep the other."
    more = " more" * (left < OPENING_BIRDS)
    return f"Keep five of your birds and food in all: give up {left}{more}."


def _option(game: Game, task: TaskLayout, move: Move) -> Option:
    label = _refusal(task) if move.kind == "skip" else _label(game, task, move)
    food = "+".join(move.foods or move.faces) or None
    return Option(move.token, label, move.kind, move.card, food, move.habitat)


def _refusal(task: TaskLayout) -> str:
    """What declining means here."""
    instruction = task.instruction
    if instruction is None:
        return _REFUSALS.get(task.name) or f"Keep the {ALL_FOODS[task.subject]}"
    if task.name == "convert":
        return f"No extra {ROW_YIELDS[str(instruction.habitat)]}"
    if task.bird and instruction.written.has("or-egg", "or-card"):
        return "Pay nothing"
    if (not task.bird or "each" in instruction.flags) and task.name in ("die", "lay", "draw"):
        return instruction.verb.skip_label(with_count(instruction.written, 2), task)
    if (
        instruction.verb.word == "use"
        and instruction.on_success
        and instruction.on_success.verb.is_hunt
    ):
        return "Do not hunt"
    return instruction.verb.skip_label(instruction.written, task)


def _label(game: Game, task: TaskLayout, move: Move) -> str:
    card = "an unseen card" if move.card == UNKNOWN else move.card
    food = tallied(move.foods)
    match move.kind:
        case "reroll" if task.name != "die":
            return "Roll again"
        case "draw" if task.name == "stalk":
            return "Turn up another card"
        case _ if move.token in _LABELS:
            return _LABELS[move.token]
        case "action":
            return f"{ACTION_NAMES[str(move.habitat)]} in the {move.habitat}"
        case "play":
            return f"Play {card} in the {move.habitat}"
        case "cover" | "replace":
            place = "on top of" if move.kind == "cover" else "in place of"
            return f"Play {card} {place} {move.target}"
        case "waive":
            return f"Pay one {move.foods[0]} less"
        case "pay" | "discard" if task.name == "opening" and not is_bonus_card(card):
            return f"Give up {card or 'the ' + move.foods[0]}"
        case "cache" if task.name == "stash":
            return f"Cache the {move.foods[0]}"
        case "pay" | "gain" | "cache":
            return f"{capitalized(move.kind)} {food}{f' on {move.target}' * bool(move.target)}"
        case "uncache":
            return f"Take back {food}"
        case "pay-egg":
            is_clutch = task.instruction and "clutch" in task.instruction.options
            return f"Pay {'all the eggs' if is_clutch else 'an egg'} from {card}"
        case "pay-cache":
            return f"Pay a seed from {card}"
        case "die":
            return _die_label(game, task, move)
        case "remove":
            purpose = ", to roll it" * takes_dice_out(task)
            return f"Take the {move.faces[0]} die out of the feeder{purpose}"
        case "egg":
            return f"Lay an egg on {card}"
        case "draw":
            verb = "Lay out" if task.name == "offer" else "Draw"
            return f"{verb} {card} from the tray" if card else f"{verb} a card from the deck"
        case "tuck":
            under = f" under {move.target}" * bool(move.target)
            return f"Tuck {card or 'a card from the deck'}{under}"
        case "show" | "copy" if is_bonus_card(card):
            is_spent = task.instruction and "then-discard" in task.instruction.options
            points = numbered(game.bonus_standing(task.seat + 1, str(card)).points, "point")
            return f"{'Discard' if is_spent else capitalized(move.kind)} {card}, now worth {points}"
        case "discard" | "pick" | "repeat" | "copy":
            return f"{capitalized(move.kind)} {card}"
        case "give":
            return f"Give {card or food} to seat {move.seat}"
        case "steal":
            return f"Steal {food} from seat {move.seat}"
        case "start":
            return f"Use it, starting with seat {move.seat}"
        case "seat":
            return f"Choose seat {move.seat}"
        case "row":
            return f"Choose the {move.habitat}"
        case "group":
            return f"Choose the {move.nest} nests around {card}"
        case "move":
            return f"Move to {'their' if task.name == 'migrate' else 'the'} {move.habitat}"
        case "use":
            return f"Use {card}" if card else _use_label(task)
        case "roll":
            return capitalized(tallied(move.faces))
        case "goal":
            return goal_text(str(move.goal))
    return capitalized(str(card))


def _die_label(game: Game, task: TaskLayout, move: Move) -> str:
    foods, face = move.foods, move.faces[0]
    if "/" not in face:
        return f"Take {tallied(foods)}"
    if task.instruction and "each-food" in task.instruction.options:
        foods = tuple(f for f in face.split("/") if not task.mask >> ALL_FOODS.index(f) & 1)
    return f"Take {tallied(foods)} from the {face if game.ruleset.nectar else 'split'} die"


def _use_label(task: TaskLayout) -> str:
    follower = task.instruction and task.instruction.on_success
    if takes_dice_out(task):
        return "Roll now" if task.done else "Roll from outside the feeder"
    labels = {"end-turn": "Choose now", "sideways": "Lay it sideways"}
    return labels.get(task.name, "Hunt" if follower and follower.verb.is_hunt else "Use it")
