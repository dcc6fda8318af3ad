"""The table as one seat sees it: goals, mats, tray, feeder, hand and score sheet."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from stockfinch.cli._play_cards import bird_card, bonus_card, power_line
from stockfinch.cli._screen import columns, words
from stockfinch.engine import BIRDS, HABITATS, Game, goal_text
from stockfinch.engine._card_text import row_text, slot_text
from stockfinch.engine._phrases import counted, joined, numbered
from stockfinch.engine._schema import PerchData, PlayerData
from stockfinch.engine._terms import UNKNOWN

CATEGORY_NAMES = {
    "birds": "Birds",
    "bonus": "Bonus cards",
    "goals": "Round goals",
    "eggs": "Eggs",
    "cached": "Cached food",
    "tucked": "Tucked cards",
}
_ROUNDS = 4
_NOT_DEALT = "not known"


class TableView:
    """It keeps only the seat's view of the game, so it has no secret to show."""

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        self._view = game if game.is_over else game.view(seat)
        self._position = self._view.position()
        self._scored_counts = _scored_counts(game)
        self._seat = seat
        self._names = names
        self.own = self._position["players"][seat - 1]

    def whole(self) -> Iterator[RenderableType]:
        """What a person needs least comes first, since the top may scroll away."""
        yield self._heading()
        yield self._goal_list() if self._view.in_setup else self.goals()
        for seat in self._rivals() if not self._view.in_setup else ():
            yield from ("", self._summary(seat), self._small_mat(seat))
        tray = self._position["tray"]
        none = _NOT_DEALT if self._view.in_setup else "empty"
        yield from ("", Text("Tray" if tray else f"Tray: {none}", "heading"), *self.birds(tray))
        yield self.feeder()
        if not self._view.in_setup:
            yield from ("", self._summary(self._seat), self._mat(self._seat), *self.hand())

    def mats(self) -> Iterator[RenderableType]:
        for seat in (*self._rivals(), self._seat):
            yield from ("", self._summary(seat), self._mat(seat))

    def ending(self) -> Iterator[RenderableType]:
        for seat in range(1, len(self._names) + 1):
            yield from ("", self._summary(seat), self._small_mat(seat))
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
        return [bird_card(name, self.own["bonus"]) for name in names]

    def bonus_cards(self, names: Sequence[str]) -> list[RenderableType]:
        return [bonus_card(name, f"bonus card | {self.progress(name)}") for name in names]

    def progress(self, card: str, seat: int | None = None) -> str:
        standing = self._view.bonus_standing(seat or self._seat, card)
        return f"{standing.count} so far, worth {standing.points}"

    def feeder(self) -> Text:
        dice = ", ".join(self._position["feeder"]) or _NOT_DEALT
        return Text.assemble(("Feeder  ", "heading"), words(dice))

    def food(self) -> Text:
        return Text.assemble(("Your food  ", "heading"), words(_food(self.own)))

    def perch(self, bird: str) -> tuple[str, PerchData] | None:
        """The row and the contents of one of the seat's own birds."""
        rows = ((habitat, perch) for habitat, row in _rows(self.own) for perch in row)
        return next(((habitat, perch) for habitat, perch in rows if perch["bird"] == bird), None)

    def row(self, habitat: str) -> list[str]:
        return [perch["bird"] for perch in dict(_rows(self.own))[habitat]]

    def goals(self) -> Table:
        side = self._position["goal_side"]
        table = self._by_seat(f"Goals, {side} side: count (points)")
        for index, goal in enumerate(self._position["goals"]):
            if index < len(self.own["goal_points"]):
                players = self._position["players"]
                counts = self._scored_counts.get(index + 1) or [None] * len(players)
                cells = [
                    f"{_known(count)} ({player['goal_points'][index]})"
                    for count, player in zip(counts, players, strict=True)
                ]
                style = "dim"
            else:
                standings = self._view.goal_standings(index + 1)
                cells = [f"{standing.count} ({standing.points})" for standing in standings]
                style = "bold" if index + 1 == self._view.round else ""
            marker = ">" if style == "bold" else " "
            table.add_row(words(f"{marker} {index + 1} {goal_text(goal)}"), *cells, style=style)
        return table

    def score_sheet(self) -> Group:
        score = self._view.score()
        table = self._by_seat("Final score" if score.over else "Score so far")
        for category, label in CATEGORY_NAMES.items():
            table.add_row(label, *(_known(getattr(seat, category)) for seat in score.players))
        table.add_row("Total", *(_known(seat.total) for seat in score.players), style="bold")
        players = self._position["players"]
        food = (str(sum(player["food"].values())) for player in players)
        table.add_row("Food left (breaks a tie)", *food, style="dim")
        bonus: list[list[RenderableType]] = [
            [name, joined(self._bonus_result(seat, card) for card in player["bonus"])]
            for seat, (name, player) in enumerate(zip(self._names, players, strict=True), start=1)
            if score.over and player["bonus"]
        ]
        return Group(table, "", columns(bonus)) if bonus else Group(table)

    def _goal_list(self) -> Group:
        goals = [goal_text(goal) for goal in self._position["goals"]]
        goals += [_NOT_DEALT] * (_ROUNDS - len(goals))
        heading = Text(f"Goals, {self._position['goal_side']} side", "heading")
        return Group(heading, *(words(f"  {n} {goal}") for n, goal in enumerate(goals, start=1)))

    def _bonus_result(self, seat: int, card: str) -> str:
        standing = self._view.bonus_standing(seat, card)
        return f"{card} ({numbered(standing.points, 'pt')} for {standing.count})"

    def _by_seat(self, title: str) -> Table:
        table = Table(box=None, header_style="heading", pad_edge=False, padding=(0, 1))
        table.add_column(title, no_wrap=True)
        for name in self._names:
            table.add_column(name, justify="right", overflow="fold")
        return table

    def _heading(self) -> Rule:
        turns = f"{numbered(self.own['cubes'], 'turn')} left"
        when = "Setup" if self._view.in_setup else f"Round {self._view.round} of 4, {turns}"
        return Rule(Text(f"{self._names[self._seat - 1]}: {when}", "bold"), style="dim")

    def _rivals(self) -> list[int]:
        players = len(self._names)
        return [(self._seat - 1 + step) % players + 1 for step in range(1, players)]

    def _summary(self, seat: int) -> RenderableType:
        player, score = self._position["players"][seat - 1], self._view.score().players[seat - 1]
        points = numbered(sum(getattr(score, category) or 0 for category in CATEGORY_NAMES), "pt")
        facts = [points + " + bonus" * (score.bonus is None), _food(player)]
        if seat != self._seat and not self._view.is_over:
            known = [card for card in player["hand"] if card != UNKNOWN]
            hand = counted(len(player["hand"]), "card") + f" ({', '.join(known)})" * bool(known)
            facts += [hand, f"{numbered(player['cubes'], 'turn')} left"]
        return columns([[Text(self._names[seat - 1], "heading"), words(" | ".join(facts))]])

    def _mat(self, seat: int) -> Group:
        parts: list[RenderableType] = []
        for habitat, row in _rows(self._position["players"][seat - 1]):
            gain = row_text(habitat, len(row)) + f" | {slot_text(len(row))}" * bool(row)
            parts.append(
                Text.assemble((f" {habitat.title()}", f"bold {habitat}"), (f"  {gain}", "dim"))
            )
            for perch in row:
                line = Text.assemble((perch["bird"], "bold"), f"  {_contents(perch)}")
                bird = BIRDS[perch["bird"]]
                if bird.power and bird.power.colour != "white":
                    line.append_text(Text.assemble("  ", power_line(bird.name)))
                parts.append(columns([["  -", line]], gap=1))
        return Group(*parts)

    def _small_mat(self, seat: int) -> RenderableType:
        rows = _rows(self._position["players"][seat - 1])
        if not any(row for _, row in rows):
            return Text("  no birds played", "dim")
        return columns(
            [
                [Text(f" {habitat.title()}", habitat), ", ".join(map(_small_perch, row)) or "-"]
                for habitat, row in rows
            ]
        )


def _scored_counts(game: Game) -> dict[int, Sequence[int | None]]:
    """By round and seat, what a goal counted when it was scored, as far back as the moves go."""
    positions = [*(position for position, _ in game.history()), game]
    ends = {now.round: later for now, later in pairwise(positions) if now.round != later.round}
    if game.is_over:
        ends[_ROUNDS] = game
    return {
        round: [each.count for each in end.goal_standings(round)] for round, end in ends.items()
    }


def _rows(player: PlayerData) -> list[tuple[str, list[PerchData]]]:
    rows = player["forest"], player["grassland"], player["wetland"]
    return list(zip(HABITATS, rows, strict=True))


def _food(player: PlayerData) -> str:
    gone = player.get("gave_up", [])  # at setup, where each seat has one of each
    held = [numbered(n, food) for food, n in player["food"].items() if n and food not in gone]
    return ", ".join(held) or "no food"


def eggs_text(perch: PerchData) -> str:
    bird = BIRDS[perch["bird"]]
    return f"{perch['eggs']}/{bird.egg_limit} eggs, {bird.nest}" if bird.egg_limit else "no nest"


def _stores(perch: PerchData) -> list[str]:
    stores = {"cached": perch["cached"], "tucked": perch["tucked"]}
    return [f"{count} {kind}" for kind, count in stores.items() if count]


def _contents(perch: PerchData) -> str:
    return ", ".join([eggs_text(perch), *_stores(perch)])


def _small_perch(perch: PerchData) -> str:
    contents = [numbered(perch["eggs"], "egg")] * bool(perch["eggs"]) + _stores(perch)
    return perch["bird"] + f" ({', '.join(contents)})" * bool(contents)


def _known(points: int | None) -> str:
    return "?" if points is None else str(points)
