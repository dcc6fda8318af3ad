"""One seat's mat, in full or in short."""

from rich.console import Group, RenderableType
from rich.text import Text

from stockfinch.cli._screen import columns, words
from stockfinch.cli.play._cards import Cards
from stockfinch.engine import HABITATS, Game
from stockfinch.engine.internal import (
    PerchData,
    PlayerData,
    covered_slots,
    numbered,
    row_text,
    slot_text,
)


class Mat:
    def __init__(self, view: Game, seat: int, player: PlayerData, cards: Cards) -> None:
        self._view, self._seat, self._player, self._cards = view, seat, player, cards
        self._birds = view.ruleset.birds
        rows = player["forest"], player["grassland"], player["wetland"]
        self.rows = dict(zip(HABITATS, rows, strict=True))

    def in_full(self) -> Group:
        parts: list[RenderableType] = []
        for habitat, row in self.rows.items():
            gain = self.yields(habitat) + f" | {self.next_slot(habitat)}" * bool(row)
            name = Text(f" {habitat.title()}", f"bold {habitat}")
            parts.append(columns([[name, Text(gain, "dim")]]))
            for perch in row:
                line = Text.assemble((perch["bird"], "bold"), f"  {self._contents(perch)}")
                bird = self._birds[perch["bird"]]
                if bird.power and bird.power.colour != "white":
                    line.append_text(Text.assemble("  ", self._cards.power(bird.name)))
                parts.append(columns([["  -", line]], gap=1))
        # Some powers and one goal count them. Nothing in the base game does.
        cubes = [f"{n} {action}" for action, n in self._player.get("actions", {}).items() if n]
        if cubes and self._view.ruleset.expansions:
            parts.append(words(f" Actions this round: {', '.join(cubes)}", "dim"))
        return Group(*parts)

    def in_short(self) -> RenderableType:
        if not any(self.rows.values()):
            return Text("  no birds played", "dim")
        return columns(
            [
                [Text(f" {habitat.title()}", habitat), ", ".join(map(_in_short, row)) or "-"]
                for habitat, row in self.rows.items()
            ]
        )

    def yields(self, habitat: str) -> str:
        return row_text(self._view.ruleset, habitat, self._covered(habitat))

    def next_slot(self, habitat: str) -> str:
        return slot_text(self._view.ruleset, habitat, self._covered(habitat))

    def find(self, bird: str) -> tuple[str, PerchData] | None:
        """The row and the contents of a bird, if it is on this mat."""
        perches = ((habitat, perch) for habitat, row in self.rows.items() for perch in row)
        return next(((row, perch) for row, perch in perches if perch["bird"] == bird), None)

    def copied_bonus_cards(self) -> list[str]:
        perches = (perch for row in self.rows.values() for perch in row)
        return [card for perch in perches if (card := perch.get("copied_bonus"))]

    def eggs(self, perch: PerchData) -> str:
        bird = self._birds[perch["bird"]]
        room = f"{perch['eggs']}/{bird.egg_limit} eggs, {bird.nest}"
        return room if bird.egg_limit else "no nest"

    def _contents(self, perch: PerchData) -> str:
        return ", ".join([self.eggs(perch), *marks(perch), *self._cards.beak(perch["bird"])])

    def _covered(self, habitat: str) -> int:
        return covered_slots(self._view, self._seat, habitat)


def marks(perch: PerchData) -> list[str]:
    """All that sets a played bird apart, but for its eggs."""
    foods = [numbered(count, food) for food, count in perch.get("cached_food", {}).items() if count]
    phrases = {
        f"{' + '.join(foods) or perch['cached']} cached": perch["cached"],
        f"{perch['tucked']} tucked": perch["tucked"],
        "sideways": perch.get("sideways"),
        f"copies {perch.get('copied_bonus')}": perch.get("copied_bonus"),
    }
    return [phrase for phrase, applies in phrases.items() if applies]


def _in_short(perch: PerchData) -> str:
    contents = [numbered(perch["eggs"], "egg")] * bool(perch["eggs"]) + marks(perch)
    return perch["bird"] + f" ({', '.join(contents)})" * bool(contents)
