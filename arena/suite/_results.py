"""Each bot's mean loss. The positions of one game are alike, so the game is the sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from stockfinch.arena._estimates import Estimate, by_deal, mean
from stockfinch.arena.suite._answers import Answered
from stockfinch.engine.internal import ROUNDS


@dataclass(frozen=True)
class Figures:
    """For one bot on some positions. With none, there are no figures."""

    positions: int
    loss: Estimate | None  # in points a decision
    gap: Estimate | None  # its loss less the first bot's, where both answered; None for the first
    seconds: float | None  # a decision


@dataclass(frozen=True)
class BotResult:
    name: str
    overall: Figures
    parts: dict[str, Figures]
    rounds: list[Figures]

    @property
    def skipped(self) -> list[str]:
        """The parts whose rules it does not play."""
        return [name for name, figures in self.parts.items() if not figures.positions]


def summarize(names: Sequence[str], positions: Sequence[Answered]) -> list[BotResult]:
    parts = {p.part: list[Answered]() for p in positions}
    rounds = [list[Answered]() for _ in range(ROUNDS)]
    for position in positions:
        parts[position.part].append(position)
        rounds[position.round - 1].append(position)
    return [
        BotResult(
            name,
            _figures(bot, positions),
            {part: _figures(bot, group) for part, group in parts.items()},
            [_figures(bot, group) for group in rounds],
        )
        for bot, name in enumerate(names)
    ]


def _figures(bot: int, positions: Sequence[Answered]) -> Figures:
    losses, gaps, seconds = [], [], []
    for position in positions:
        if answer := position.answers[bot]:
            losses.append((position.game_seed, answer.loss))
            seconds.append(answer.seconds)
            if bot and (first := position.answers[0]):
                gaps.append((position.game_seed, answer.loss - first.loss))
    return Figures(len(losses), _mean(losses), _mean(gaps), fmean(seconds) if seconds else None)


def _mean(by_game: Sequence[tuple[int, float]]) -> Estimate | None:
    if not by_game:
        return None
    games, values = zip(*by_game, strict=True)
    return mean(*by_deal(np.array(games), np.array(values)))
