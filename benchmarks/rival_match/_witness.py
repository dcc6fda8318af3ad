"""Follows the referee's events: where the turn stands, what was seen, and what was done."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from wingspan import cards, decisions, state
from wingspan.cards import EffectKind
from wingspan.gamelog import models

from ._replay import Step
from ._words import card_name, card_token, die_token, effect_of


@dataclass
class Activity:
    """Something that the referee has begun and not yet finished. Activities nest."""

    kind: str
    habitat: cards.Habitat | None = None
    birds_to_go: int = 0  # further left in the row that is running
    bird: cards.Bird | None = None  # whose power or price this is; for a repeat, its target
    eggs_owed: int = 0  # for the bird that is being played
    steps: list[Step] = field(default_factory=list)

    @property
    def effect(self) -> EffectKind | None:
        is_power = self.bird and self.kind in ("brown", "white", "pink")
        return effect_of(self.bird).kind if is_power else None

    def tokens(self, prefix: str, seat: int | None = None) -> list[str]:
        """The tokens made so far that start with ``prefix``, by one seat or by either."""
        steps = (step for step in self.steps if seat in (None, step.seat))
        return [step.token for step in steps if step.token.startswith(prefix)]


class Witness:
    """Stands in for the referee's event recorder. Its seats count from 1, the referee's from 0."""

    def __init__(self, table: state.GameState, on_turn_end: Callable[[], None]) -> None:
        self.table = table
        self.activities: list[Activity] = []
        self.steps: list[Step] = []  # of this turn
        self.last_played: cards.Bird | None = None
        self.rodents_before_action = 0
        self.turn: int | None = None
        self.seen: set[str] = set()  # everyone saw these enter a hand
        self.doubted: dict[str, int] = {}  # seen, but that seat has since tucked unseen
        self.tucked_seen: dict[str, int] = {}
        self.tucked_hidden: dict[str, int] = {}
        self._on_turn_end = on_turn_end
        self._feeder = table.birdfeeder.model_copy(deep=True)

    def __getattr__(self, event: str) -> Callable[..., None]:
        """Any other event matters only as a bracket that ``end_event`` will close."""
        if event.startswith("begin_") and event != "begin_game":
            return lambda *_: self.activities.append(Activity(event.removeprefix("begin_")))
        return lambda *_: None

    def begin_phase(self, kind: str, **_: int) -> None:
        if self.turn:
            self._on_turn_end()
        self.turn = self.table.current_player + 1 if kind == "turn" else None
        self.steps = []

    def end_game(self, _engine: object) -> None:
        self.begin_phase("over")

    def begin_activate_base(self, _player_id: int, habitat: str, _action: str) -> None:
        row = cards.Habitat(habitat)
        self.rodents_before_action = self.table.me().food[cards.Food.RODENT]
        self.activities.append(Activity("action", row, len(self.table.me().board[row])))
        self._note(self.table.current_player, habitat)

    def begin_activate_brown(self, player_id: int, name: str, **_: bool) -> None:
        habitat, column, bird = self._find(player_id, name)
        self.activities.append(Activity("brown", habitat, column, bird))

    def begin_white_power(self, player_id: int, name: str) -> None:
        self.activities.append(Activity("white", bird=self._find(player_id, name)[2]))

    def begin_reaction(self, player_id: int, name: str) -> None:
        self.activities.append(Activity("pink", bird=self._find(player_id, name)[2]))

    def begin_extra_play(self, _player_id: int, habitat: str | None) -> None:
        self.activities.append(Activity("extra_play", cards.Habitat(habitat) if habitat else None))

    def end_event(self) -> None:
        self.activities.pop()

    def before_decision(self, decision: decisions.Decision[Any]) -> None:
        """The referee draws bonus cards without an event."""
        if isinstance(decision, decisions.BirdPowerPickBonusCardDecision):
            for choice in decision.choices:
                self._note(decision.player_id, card_token("deal", choice.bonus_card))

    def record_decision(self, _engine: object, decision: Any, choice: Any) -> None:
        activity, player_id = self.activities[-1], decision.player_id
        others = [other for other in decision.choices if other is not choice]
        match choice:
            case decisions.PlayBirdChoice(bird=bird, habitat=habitat):
                self._note(player_id, f"{card_token('play', bird)}:{habitat}", self._granter())
                activity.bird, activity.habitat = bird, habitat
                activity.eggs_owed = self.table.me().board.next_egg_cost(habitat)
            case decisions.BoardTargetChoice() if activity.kind == "play_bird":
                activity.eggs_owed -= 1
            case decisions.PlayedBirdChoice(played_bird=target):
                self._note(player_id, card_token("repeat", target.bird))
                activity.bird = target.bird
            case decisions.BonusCardChoice() if others:
                self._note(player_id, card_token("discard", others[0].bonus_card))
            case decisions.BirdChoice() if self._is_drafting and len(others) == 1:
                self._note(player_id, card_token("pick", others[0].bird))

    record_forced = record_decision

    def record_effect(self, effect: Any) -> None:
        self._remember_cards(effect)
        for token in self._tokens_of(effect):
            self._note(effect.player_id, token)
        if isinstance(effect, models.GainFoodEffect | models.FeederRerollEffect):
            self._feeder = self.table.birdfeeder.model_copy(deep=True)

    @property
    def _is_drafting(self) -> bool:
        return self.activities[-1].effect == EffectKind.DRAW_N_PLUS_ONE_DRAFT

    @property
    def _is_hunting(self) -> bool:
        return self.activities[-1].effect == EffectKind.PREDATOR_HUNT

    def _granter(self) -> str | None:
        is_extra = any(activity.kind == "extra_play" for activity in self.activities)
        return card_name(self.last_played) if is_extra else None

    def _find(self, player_id: int, name: str) -> tuple[cards.Habitat, int, cards.Bird]:
        return next(
            (habitat, column, perch.bird)
            for habitat, row in self.table.players[player_id].board.items()
            for column, perch in enumerate(row)
            if perch.bird.name == name
        )

    def _note(self, player_id: int, token: str, bird: str | None = None) -> None:
        activity = self.activities[-1]
        step = Step(player_id + 1, activity.bird.name if activity.bird else bird, token)
        activity.steps.append(step)
        self.steps.append(step)

    def _remember_cards(self, effect: Any) -> None:
        match effect:
            case models.DrawCardEffect() if effect.source == "tray" or self._is_drafting:
                self.seen.add(effect.card)
            case models.TuckCardEffect(source="hand"):
                seat = effect.player_id + 1
                hand = {bird.name for bird in self.table.players[effect.player_id].hand}
                in_doubt = self.seen & {*hand, effect.card}
                self.seen -= in_doubt
                self.doubted |= dict.fromkeys(in_doubt, seat)
                self.tucked_hidden[effect.card] = seat
            case models.TuckCardEffect() if self._is_hunting:
                self.tucked_seen[effect.card] = effect.player_id + 1
            case models.DiscardCardEffect() | models.PlayBirdEffect():
                self.seen.discard(effect.card)
                self.doubted.pop(effect.card, None)
        if isinstance(effect, models.PlayBirdEffect):
            self.last_played = self.activities[-1].bird

    def _tokens_of(self, effect: Any) -> list[str]:
        if getattr(effect, "purpose", None) == "play_bird":
            return []  # a bird's price is either an answer, or paid by the engine unasked
        match effect:
            case models.GainFoodEffect(source="feeder"):
                is_split = self.table.birdfeeder.choice_dice < self._feeder.choice_dice
                return [die_token(effect.food, is_split)]
            case models.GainFoodEffect():
                return [f"gain:{effect.food}"] * effect.amount
            case models.SpendFoodEffect():
                is_stash = self.activities[-1].effect == EffectKind.GAIN_FOOD_FEEDER_MAY_CACHE
                return [] if is_stash else [f"pay:{effect.food}"]
            case models.CacheFoodEffect():
                is_prey = self.activities[-1].effect == EffectKind.ROLL_NOT_IN_FEEDER_CACHE
                return [] if is_prey else [f"cache:{effect.food}"]
            case models.LayEggEffect():
                return [card_token("egg", effect.bird)] * effect.count
            case models.RemoveEggEffect():
                return [card_token("pay:egg", effect.bird)]
            case models.DrawCardEffect(source="tray"):
                return [card_token("draw", effect.card)]
            case models.DrawCardEffect():
                return ["draw:deck", card_token("deal", effect.card)]
            case models.DiscardCardEffect() | models.TuckCardEffect() if self._is_hunting:
                return [card_token("deal", effect.card)]
            case models.DiscardCardEffect():
                return [card_token("discard", effect.card)]
            case models.TuckCardEffect(source="hand"):
                return [card_token("tuck", effect.card)]
            case models.TuckCardEffect():
                return ["tuck:deck", "deal:?"]
            case models.MoveBirdEffect():
                return [f"move:{effect.to_habitat}"]
            case models.FeederRerollEffect() | models.DiceRollEffect():
                is_chosen = isinstance(effect, models.FeederRerollEffect) and self._feeder.total()
                return ["reroll"] * bool(is_chosen) + [f"roll:{'+'.join(effect.faces)}"]
        return []
