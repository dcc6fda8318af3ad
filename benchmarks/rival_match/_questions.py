"""Each of the referee's decisions as a position, and the tokens that stand for its choices."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wingspan import cards, decisions
from wingspan.cards import EffectKind, Habitat
from wingspan.engine import actions

from ._options import Option
from ._pending import has_converted, pending
from ._position import view
from ._uwi import Json
from ._witness import Witness
from ._words import card_name, card_token, die_token, effect_of, foods

_SUPPLY_GAINS = (
    EffectKind.DISCARD_EGG_FOR_WILD,
    EffectKind.TRADE_WILD_FOOD,
    EffectKind.TUCK_FROM_HAND_THEN_GAIN_FOOD_CHOICE,
)


@dataclass(frozen=True)
class Question:
    """The referee often asks whether, and then which. One token answers both.

    ``position`` is None where there is nothing to ask: the tokens were chosen at the decision
    before, or the printed rules leave no choice.
    """

    position: Json | None
    options: list[Option]


class Translator:
    """Translates one decision, in the light of what the witness has followed."""

    def __init__(self, witness: Witness, decision: decisions.Decision[Any]) -> None:
        self._witness = witness
        self._table = witness.table
        self._decision = decision
        self._choices: list[Any] = decision.choices
        self._player = witness.table.players[decision.player_id]
        self._seat = decision.player_id + 1
        self._activity = witness.activities[-1]
        self._bird = self._activity.bird

    def question(self) -> Question:
        """Raises ``LookupError`` for a decision that has no translation."""
        match self._decision:
            case decisions.MainActionDecision():
                return self._action()
            case decisions.PlayBirdDecision():
                return Question(None, self._each(lambda play: _play_token(play.bird, play.habitat)))
            case decisions.RemoveEggDecision() | decisions.PayBirdFoodDecision():
                return self._payment()
            case decisions.AcceptExchangeDecision() | decisions.ActivateTuckDecision():
                return self._offer()
            case decisions.ResetBirdfeederDecision():
                return self._reroll()
            case decisions.GainFoodDecision():
                return self._supply() if self._activity.effect in _SUPPLY_GAINS else self._dice()
            case decisions.LayEggDecision():
                return self._egg()
            case decisions.DrawCardsPickSourceDecision():
                return self._draw()
            case decisions.BirdPowerDiscardFromHandDecision():
                return self._draft() if self._bird else self._owed_discard()
            case decisions.BirdPowerPickBonusCardDecision():
                return self._bonus()
            case decisions.BirdPowerPickHabitatDecision(from_habitat=home):
                moves = self._each(
                    lambda to: "skip" if to.habitat == home else f"move:{to.habitat}"
                )
                return self._ask(moves, self._task("move"))
            case decisions.BirdPowerPickPlayedBirdDecision():
                targets = self._each(lambda choice: card_token("repeat", choice.played_bird.bird))
                return self._ask(targets, self._task("repeat"))
            case decisions.SpendFoodDecision():
                return self._ask(self._each(lambda paid: f"pay:{paid.food}"), self._task("power"))
            case decisions.SpendFoodForEggDecision():
                return Question(None, self._each(lambda paid: f"pay:{paid.food}"))
            case decisions.DiscardBirdForFoodDecision():
                return Question(None, self._each(lambda card: card_token("discard", card.bird)))
            case decisions.BirdPowerTuckFromHandDecision():
                return Question(None, self._each(lambda card: card_token("tuck", card.bird)))
            case decisions.BirdPowerPickGainOrderDecision():
                return Question(None, self._each(lambda first: f"start:{first.player_id + 1}"))
        raise LookupError("there is no such step in UWI")

    def _ask(self, options: list[Option], *tasks: Json) -> Question:
        position = view(self._witness, self._seat)
        position["pending"] = pending(self._witness, self._seat, list(tasks))
        return Question(position, options)

    def _task(self, name: str, **details: object) -> Json:
        return {"do": name, **({"bird": self._bird.name} if self._bird else {}), **details}

    def _each(self, token_of: Callable[[Any], str]) -> list[Option]:
        return [Option(choice, (token_of(choice),)) for choice in self._choices]

    def _yes_or_no(self, yes: list[str], no: list[str]) -> list[Option]:
        accept, decline = self._choices
        return [Option(accept, (token,)) for token in yes] + [Option(decline, (t,)) for t in no]

    def _target(self, choice: decisions.BoardTargetChoice) -> cards.Bird:
        return self._player.board[choice.habitat][choice.slot].bird

    def _left(self, prefix: str) -> int:
        """How many dice, eggs or cards the action or the power has yet to give."""
        done = len(self._activity.tokens(prefix, self._seat))
        if self._bird:
            is_twice = self._activity.effect == EffectKind.ALL_PLAYERS_LAY_EGG_ON_NEST
            extra = is_twice and self._seat == self._witness.turn
            return max(1, effect_of(self._bird).amount) + extra - done
        board = self._player.board
        yields = {"die:": board.gain_food_count, "egg:": board.lay_eggs_count}
        total = yields.get(prefix, board.draw_cards_count)()
        return 1 if has_converted(self._activity) else total - done

    def _action(self) -> Question:
        tokens = {
            decisions.MainAction.GAIN_FOOD: ["forest"],
            decisions.MainAction.LAY_EGGS: ["grassland"],
            decisions.MainAction.DRAW_CARDS: ["wetland"],
            decisions.MainAction.PLAY_BIRD: self._plays(None),
        }
        options = [
            Option(each, (token,)) for each in self._choices for token in tokens[each.action]
        ]
        return Question(view(self._witness, self._seat), options)

    def _plays(self, habitat: Habitat | None) -> list[str]:
        return [_play_token(*play) for play in actions.playable_bird_plays(self._player, habitat)]

    def _payment(self) -> Question:
        if isinstance(self._decision, decisions.PayBirdFoodDecision):
            options = self._each(lambda choice: f"pay:{'+'.join(foods(choice.payment))}")
            return self._price(options, eggs=0)
        options = self._each(lambda choice: card_token("pay:egg", self._target(choice)))
        if self._activity.kind != "play_bird":
            return Question(None, options)
        eggs = self._activity.eggs_owed
        if eggs == self._player.total_eggs:  # all of them go, so their order is no choice
            return Question(None, options[:1])
        return self._price(options, eggs)

    def _price(self, options: list[Option], eggs: int) -> Question:
        """The referee places a bird after it is paid for, and UWI before."""
        bird = self._bird
        steps = [
            (self._task("pay-eggs", count=eggs), eggs > 0),
            (self._task("pay-food"), not bird.food_cost.is_free()),
            (self._task("power"), bird.color == cards.PowerColor.WHITE),
        ]
        question = self._ask(options, *(task for task, is_due in steps if is_due))
        self._take_from_hand(question, bird.name)[self._activity.habitat].append(
            {"bird": bird.name, "eggs": 0, "cached": 0, "tucked": 0}
        )
        return question

    def _take_from_hand(self, question: Question, *names: str) -> Json:
        player = self._own(question)
        for key in ("hand", "seen", "hand_or_tucked"):
            player[key] = [name for name in player[key] if name not in names]
        return player

    def _own(self, question: Question) -> Json:
        assert question.position
        return question.position["players"][self._seat - 1]

    def _offer(self) -> Question:
        activity = self._activity
        if activity.kind == "extra_play":
            task = {"do": "extra-bird", "bird": self._witness.last_played.name}
            tokens = self._plays(activity.habitat)
        elif activity.kind == "action":
            task, tokens = self._task("convert", habitat=activity.habitat), self._conversions()
        elif activity.effect == EffectKind.GAIN_FOOD_FEEDER_MAY_CACHE:
            food = effect_of(self._bird).food
            task, tokens = self._task("stash", food=food), [f"cache:{food}"]
        else:
            task, tokens = self._task("power"), self._gates()
        return self._ask(self._yes_or_no(tokens, ["skip"]), task)

    def _conversions(self) -> list[str]:
        if self._activity.habitat == Habitat.FOREST:
            return [card_token("discard", bird) for bird in self._player.hand]
        if self._activity.habitat == Habitat.GRASSLAND:
            return [f"pay:{food}" for food in self._player.food.types_with_positive()]
        return self._egg_payments()

    def _egg_payments(self, spared: cards.Bird | None = None) -> list[str]:
        perches = (perch for row in self._player.board.values() for perch in row if perch.eggs)
        return [card_token("pay:egg", perch.bird) for perch in perches if perch.bird is not spared]

    def _gates(self) -> list[str]:
        """The tokens that set a power going."""
        if isinstance(self._decision, decisions.ActivateTuckDecision):
            return [card_token("tuck", bird) for bird in self._player.hand]
        match self._activity.effect:
            case EffectKind.DISCARD_EGG_FOR_WILD:
                return self._egg_payments(spared=self._bird)
            case EffectKind.DISCARD_EGG_FOR_CARDS:
                return self._egg_payments()
            case EffectKind.TUCK_FROM_DECK_PAID:
                return [f"pay:{effect_of(self._bird).food}"]
            case EffectKind.FEWEST_FOREST_GAINS_DIE:
                return ["start:1"]  # the referee serves the seats in order
            case EffectKind.EACH_PLAYER_GAINS_DIE_CHOOSE_ORDER:
                may_choose = self._table.birdfeeder.distinct_faces() == 2
                return ["start:1", "start:2"] if may_choose else [f"start:{self._seat}"]
        return ["use"]

    def _die_task(self) -> Json:
        return self._task("die") if self._bird else self._task("die", count=self._left("die:"))

    def _reroll(self) -> Question:
        effect = effect_of(self._bird) if self._bird else None
        wanted = effect and [food for food in (effect.food, effect.food_a, effect.food_b) if food]
        takes = [die_token(*take) for take in self._table.birdfeeder.gain_options(wanted or None)]
        return self._ask(self._yes_or_no(["reroll"], takes or ["skip"]), self._die_task())

    def _dice(self) -> Question:
        """Fewer dice than are due means a reroll for the rest, by choice if any are left."""
        options = []
        for choice in self._choices:
            if isinstance(choice, decisions.FoodChoice):
                options.append(Option(choice, (die_token(choice.food, choice.from_choice_die),)))
                continue
            split = ["invertebrate"] * choice.choice_inv + ["seed"] * choice.choice_seed
            dice = [die_token(food, False) for food in foods(choice.plain)]
            dice += [die_token(food, True) for food in split]
            rerolls = len(dice) < min(self._left("die:"), self._table.birdfeeder.total())
            options.append(Option(choice, tuple(dice), "reroll" if rerolls else None))
        return self._ask(options, self._die_task())

    def _supply(self) -> Question:
        options = []
        for choice in self._choices:
            is_single = isinstance(choice, decisions.FoodChoice)
            gains = [choice.food] if is_single else foods(choice.plain)
            options.append(Option(choice, tuple(f"gain:{food}" for food in gains)))
        return self._ask(options, self._task("gain"))

    def _egg(self) -> Question:
        options = self._each(lambda choice: card_token("egg", self._target(choice)))
        task = self._task("lay", count=self._left("egg:"))
        if self._activity.effect == EffectKind.ALL_PLAYERS_LAY_EGG_ON_NEST:
            laid = self._activity.tokens("egg:", self._seat)
            names = (perch.bird.name for row in self._player.board.values() for perch in row)
            task["done"] = [name for name in names if card_token("egg", name) in laid]
        return self._ask(options, task)

    def _draw(self) -> Question:
        options = self._each(lambda source: card_token("draw", source.bird or "deck"))
        return self._ask(options, self._task("draw", count=self._left("draw:")))

    def _owed_discard(self) -> Question:
        owed = self._table.turn_end_discards - len(self._activity.tokens("discard:"))
        options = self._each(lambda choice: card_token("discard", choice.bird))
        return self._ask(options, self._task("discard", count=owed))

    def _draft(self) -> Question:
        """The referee asks which card to pass on, and UWI which to keep."""
        offer = [choice.bird.name for choice in self._choices]
        options = [
            Option(passed, (card_token("pick", kept),))
            for passed in self._choices
            for kept in offer
            if kept != passed.bird.name
        ]
        picks = 2 if self._seat == self._witness.turn else 1
        question = self._ask(options, self._task("draft", count=picks, cards=offer))
        self._take_from_hand(question, *offer)
        return question

    def _bonus(self) -> Question:
        drawn = [card_name(choice.bonus_card) for choice in self._choices]
        options = [
            Option(kept, (card_token("discard", other),))
            for kept, other in zip(self._choices, reversed(drawn), strict=True)
        ]
        question = self._ask(options, self._task("keep-bonus", cards=drawn))
        self._own(question)["bonus"] += drawn
        return question


def _play_token(bird: cards.Bird, habitat: Habitat) -> str:
    return f"{card_token('play', bird)}:{habitat}"
