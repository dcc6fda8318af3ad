"""The table as one seat sees it: goals, mats, tray, feeder, hand and score sheet."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from stockfinch.cli._screen import columns, words
from stockfinch.cli.play._cards import Cards
from stockfinch.cli.play._mat import Mat
from stockfinch.engine import HABITATS, Game, InputError, Standing, goal_text
from stockfinch.engine.internal import (
    UNKNOWN,
    PlayerData,
    counted,
    joined,
    names_in,
    numbered,
    scored_counts,
)

CATEGORY_NAMES = {
    "birds": "Birds",
    "bonus": "Bonus cards",
    "goals": "Round goals",
    "eggs": "Eggs",
    "cached": "Cached food",
    "tucked": "Tucked cards",
    "nectar": "Nectar",
}
_ROUNDS = 4
_NOT_DEALT = "not known"
_NO_GOAL = "no-goal"
_GAP = "(gap)"


class TableView:
    """It keeps only the seat's view of the game, so it has no secret to show."""

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        self._view = game if game.is_over else game.view(seat)
        self._position = self._view.position()
        self._scored_counts = scored_counts(game)
        self.seat = seat
        self.names = names
        self.ruleset = game.ruleset
        self.cards = Cards(game.ruleset, self._position["goals"])
        self.own = self._position["players"][seat - 1]

    def whole(self) -> Iterator[RenderableType]:
        """What a person needs least comes first, since the top may scroll away."""
        yield self._heading()
        yield self._goal_list() if self._view.in_setup else self.goals()
        for seat in self._rivals() if not self._view.in_setup else ():
            yield from ("", self._summary(seat), self.mat(seat).in_short())
        yield from ("", *self._tray(), self.feeder())
        if not self._view.in_setup:
            yield from ("", self._summary(self.seat), self.mat().in_full(), *self.hand())

    def mats(self) -> Iterator[RenderableType]:
        for seat in (*self._rivals(), self.seat):
            yield from ("", self._summary(seat), self.mat(seat).in_full())

    def ending(self) -> Iterator[RenderableType]:
        for seat in range(1, len(self.names) + 1):
            yield from ("", self._summary(seat), self.mat(seat).in_short())
        yield from ("", self.goals(), "", self.score_sheet())

    def hand(self) -> Iterator[RenderableType]:
        gone = self.own.get("gave_up", [])
        birds = [bird for bird in self.own["hand"] if bird not in gone]
        yield Text("Hand" if birds else "Hand: empty", "heading")
        yield from self.birds(birds)
        yield from self.bonus_cards([card for card in self.own["bonus"] if card not in gone])
        if gone:
            yield words(f"Given up so far: {joined(gone)}.")

    def birds(self, names: Sequence[str]) -> list[RenderableType]:
        return [self.cards.bird(name, self.own["bonus"]) for name in names]

    def bonus_cards(self, names: Sequence[str]) -> list[RenderableType]:
        return [self.cards.bonus(name, f"bonus card | {self.progress(name)}") for name in names]

    def look(self, name: str) -> RenderableType:
        """Any card of this game, by a name as it was typed."""
        if not name:
            raise InputError("Name a card, as in: look barn owl.")
        card = names_in(self.ruleset).card(name)
        return self.birds([card])[0] if card in self.ruleset.birds else self.cards.bonus(card)

    def progress(self, card: str, seat: int | None = None) -> str:
        standing = self._view.bonus_standing(seat or self.seat, card)
        return f"{standing.count} so far, worth {standing.points}"

    def feeder(self) -> RenderableType:
        dice = ", ".join(self._position["feeder"]) or _NOT_DEALT
        return columns([[Text("Feeder", "heading"), words(dice)]])

    def food(self) -> Text:
        return Text.assemble(("Your food  ", "heading"), words(_food(self.own)))

    def tray_in_short(self) -> RenderableType:
        tray = ", ".join(card or _GAP for card in self._position["tray"]) or "empty"
        return columns([[Text("Tray", "heading"), tray]])

    def mat(self, seat: int | None = None) -> Mat:
        seat = seat or self.seat
        return Mat(self._view, seat, self._position["players"][seat - 1], self.cards)

    def goals(self) -> Table:
        """The round goals, and beneath them the nectar majorities, which are scored alike."""
        side = self._position["goal_side"]
        table = self._by_seat(f"Goals, {side} side: count (points)")
        for round, goal in enumerate(self._position["goals"], start=1):
            is_scored = round <= len(self.own["goal_points"])
            style = "dim" if is_scored else "bold" if round == self._view.round else ""
            cells = self._scored(round) if is_scored else _cells(self._view.goal_standings(round))
            number = f"{'>' if style == 'bold' else ' '} {round}"
            title = columns([[number, words(goal_text(goal))]], gap=1)
            table.add_row(title, *(["-"] * len(cells) if goal == _NO_GOAL else cells), style=style)
        if self.ruleset.nectar:
            table.add_row("Nectar spent: count (points)", style="heading")
            for row in HABITATS:
                cells = _cells(self._view.nectar_standings(row))
                table.add_row(Text(f"    {row.title()}", row), *cells)
        return table

    def score_sheet(self) -> Group:
        score = self._view.score()
        table = self._by_seat("Final score" if score.over else "Score so far")
        for category in self.ruleset.categories:
            points = (_known(getattr(seat, category)) for seat in score.players)
            table.add_row(CATEGORY_NAMES[category], *points)
        table.add_row("Total", *(_known(seat.total) for seat in score.players), style="bold")
        players = self._position["players"]
        food = (str(sum(player["food"].values())) for player in players)
        table.add_row("Food left (breaks a tie)", *food, style="dim")
        bonus: list[list[RenderableType]] = [
            [name, joined(results)]
            for seat, name in enumerate(self.names, start=1)
            if score.over and (results := self._bonus_results(seat))
        ]
        return Group(table, "", columns(bonus)) if bonus else Group(table)

    def _goal_list(self) -> Group:
        goals = [goal_text(goal) for goal in self._position["goals"]]
        goals += [_NOT_DEALT] * (_ROUNDS - len(goals))
        heading = Text(f"Goals, {self._position['goal_side']} side", "heading")
        return Group(heading, *(words(f"  {n} {goal}") for n, goal in enumerate(goals, start=1)))

    def _scored(self, round: int) -> list[str]:
        return [
            f"{_known(self._scored_counts.get((round, seat)))} ({player['goal_points'][round - 1]})"
            for seat, player in enumerate(self._position["players"], start=1)
        ]

    def _tray(self) -> Iterator[RenderableType]:
        tray = self._position["tray"]
        none = _NOT_DEALT if self._view.in_setup else "empty"
        yield Text("Tray" if any(tray) else f"Tray: {none}", "heading")
        for card in tray if any(tray) else ():
            yield self.cards.bird(card, self.own["bonus"]) if card else Text(f"  {_GAP}", "dim")

    def _bonus_results(self, seat: int) -> list[str]:
        held = [(card, card) for card in self._position["players"][seat - 1]["bonus"]]
        copied = [(card, f"a copy of {card}") for card in self.mat(seat).copied_bonus_cards()]
        results = ((title, self._view.bonus_standing(seat, card)) for card, title in held + copied)
        return [f"{title} ({numbered(s.points, 'pt')} for {s.count})" for title, s in results]

    def _by_seat(self, title: str) -> Table:
        table = Table(box=None, header_style="heading", pad_edge=False, padding=(0, 1))
        table.add_column(title, no_wrap=not self.ruleset.expansions)  # their goals are longer
        for name in self.names:
            table.add_column(name, justify="right", overflow="fold")
        return table

    def _heading(self) -> Rule:
        turns = f"{numbered(self.own['cubes'], 'turn')} left"
        when = "Setup" if self._view.in_setup else f"Round {self._view.round} of 4, {turns}"
        return Rule(Text(f"{self.names[self.seat - 1]}: {when}", "bold"), style="dim")

    def _rivals(self) -> list[int]:
        players = len(self.names)
        return [(self.seat - 1 + step) % players + 1 for step in range(1, players)]

    def _summary(self, seat: int) -> RenderableType:
        player, score = self._position["players"][seat - 1], self._view.score().players[seat - 1]
        points = numbered(sum(getattr(score, part) or 0 for part in self.ruleset.categories), "pt")
        facts = [points + " + bonus" * (score.bonus is None), _food(player)]
        if seat != self.seat and not self._view.is_over:
            known = [card for card in player["hand"] if card != UNKNOWN]
            hand = counted(len(player["hand"]), "card") + f" ({', '.join(known)})" * bool(known)
            facts += [hand, f"{numbered(player['cubes'], 'turn')} left"]
        return columns([[Text(self.names[seat - 1], "heading"), words(" | ".join(facts))]])


def _cells(standings: Sequence[Standing]) -> list[str]:
    return [f"{standing.count} ({standing.points})" for standing in standings]


def _food(player: PlayerData) -> str:
    gone = player.get("gave_up", [])  # at setup, where each seat has one of each
    held = [numbered(n, food) for food, n in player["food"].items() if n and food not in gone]
    return ", ".join(held) or "no food"


def _known(points: int | None) -> str:
    return "?" if points is None else str(points)
