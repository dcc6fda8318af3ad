"""A suite: games of self-play, with the loss of each legal move at some of their positions."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.internal import EXPANSIONS, joined, quote

Losses = Mapping[str, float]  # by legal move, in points of margin


@dataclass(frozen=True)
class Part:
    """The games that have the same rules and number of seats."""

    ruleset: Ruleset
    seats: int

    @property
    def name(self) -> str:
        """Such as ``base-2``, ``all-4`` or ``oceania-no-nectar-3``."""
        sets, nectar, mat = self.ruleset.expansions, self.ruleset.nectar, self.ruleset.mat
        words = ["all"] if len(sets) == len(EXPANSIONS) else [*sets] or ["base"]
        words += ["no-nectar"] * (nectar != Ruleset.of(sets).nectar)
        words += [f"{mat}-mat"] * (mat != Ruleset.of(sets, nectar).mat)
        return "-".join((*words, str(self.seats)))

    def deal(self, seed: int) -> Game:
        rules = self.ruleset
        return Game(
            self.seats, seed=seed, expansions=rules.expansions, nectar=rules.nectar, mat=rules.mat
        )


@dataclass(frozen=True)
class LabelledGame:
    part: Part
    number: int  # within its part, from 1
    seed: int
    net: int  # the checksum of the file of the net that played and labelled it
    moves: str  # its decisions up to the last label, between spaces
    labels: Mapping[int, Losses]  # by ply: the number of decisions made before

    @property
    def name(self) -> str:
        return f"game {self.number} of {self.part.name}"

    def positions(self) -> Iterator[tuple[int, Game, Losses]]:
        """Each labelled ply, with the whole game so far. Raises if the labels do not fit it."""
        game, moves, made = self.part.deal(self.seed), self.moves.split(), 0
        for ply, losses in sorted(self.labels.items()):
            try:
                for move in moves[made:ply]:
                    game.push(move)
                if ply > len(moves) or game.is_over or set(losses) != set(game.legal_moves()):
                    raise InputError(f"the labels at ply {ply} are not those of the legal moves")
            except InputError as error:
                raise InputError(f"the suite is damaged: {self.name}: {error}") from None
            made = ply
            yield ply, game.copy(), losses


@dataclass(frozen=True)
class Suite:
    seed: int
    worlds: int  # the most that a move is valued in
    games: tuple[LabelledGame, ...] = ()

    @property
    def size(self) -> int:
        """In positions."""
        return sum(len(game.labels) for game in self.games)

    @property
    def parts(self) -> list[Part]:
        return list(dict.fromkeys(game.part for game in self.games))

    def games_of(self, part: Part) -> list[LabelledGame]:
        return [game for game in self.games if game.part == part]

    def only(self, part_names: Sequence[str]) -> Self:
        known = [part.name for part in self.parts]
        for name in part_names:
            if name not in known:
                raise InputError(f"the suite has no part {quote(name)}; it has {joined(known)}")
        return replace(self, games=tuple(g for g in self.games if g.part.name in part_names))

    def cut_to(self, positions: int) -> Self:
        """The first games of each part, in proportion, with about this many positions in all."""
        size = self.size
        kept = {part: math.ceil(len(self.games_of(part)) * positions / size) for part in self.parts}
        return replace(self, games=tuple(g for g in self.games if g.number <= kept[g.part]))
