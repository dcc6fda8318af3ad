"""Where puzzles are looked for: a person's own mistakes, and the bot's games against itself."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from stockfinch.coach.practice._library import Entry
from stockfinch.coach.practice._puzzle import LEAST_GAP
from stockfinch.coach.practice._stored import digest
from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import BASE_GAME, MAX_SEED
from stockfinch.search import Limit, Searcher

_GLANCE = Limit(nodes=1)
_LEARNER_LEVEL = 2
_TURNS_A_GAME = 24  # that are looked at, so that puzzles come from many games


@dataclass(frozen=True)
class Wish:
    """Which puzzles are wanted. What is left open is anything, and for self-play the usual."""

    source: Literal["mistakes", "self-play"] | None = None
    ruleset: Ruleset | None = None
    players: int | None = None
    goal_side: str | None = None

    def fits(self, game: Game) -> bool:
        return (
            self.ruleset in (None, game.ruleset)
            and self.players in (None, game.players)
            and self.goal_side in (None, game.position()["goal_side"])
        )


@dataclass(frozen=True)
class Mistake:
    id: str
    entry: Entry
    segment: int
    index: int
    played: str

    def position(self) -> Game:
        return self.entry.game.replay()[self.segment].truncated(self.index)


def own_mistakes(entries: Sequence[Entry]) -> list[Mistake]:
    """Costliest first. An opening has too many near equals to have one answer."""
    faults = [
        (entry, fault)
        for entry in entries
        for fault in (entry.summary.faults if entry.summary else ())
        if fault.round and fault.tenths >= 10 * LEAST_GAP
    ]
    return [
        Mistake(digest([entry.key, f.segment, f.index]), entry, f.segment, f.index, f.played)
        for entry, f in sorted(faults, key=lambda pair: -pair[1].tenths)
    ]


def tempting_turns(wish: Wish, seed: int, first_round: int) -> Iterator[tuple[Game, str]]:
    """Endless turns of self-play that look clear to the net, each with a weak level's other move.

    A turn that the weak level gets right is too plain to be a puzzle.
    """
    ruleset, luck = wish.ruleset or BASE_GAME, random.Random(seed)
    rules: dict[str, Any] = {"goal_side": wish.goal_side or "green", **ruleset.settings}
    while True:
        game = Game(wish.players or 2, seed=luck.randrange(MAX_SEED), **rules)
        bot, turns = Searcher(), []
        while not game.is_over:
            if game.task and game.task.name == "action" and game.round >= first_round:
                turns.append(game.view(game.task.seat))
            game.push(bot.search(game, _GLANCE).best)
        for view in luck.sample(turns, min(len(turns), _TURNS_A_GAME)):
            learner = Searcher(level=_LEARNER_LEVEL, seed=luck.randrange(MAX_SEED))
            tempting = learner.search(view, _GLANCE).best
            best, *others = bot.search(view, _GLANCE, multipv=2).lines
            if tempting != best.move and others and best.margin - others[0].margin >= LEAST_GAP:
                yield view, tempting
