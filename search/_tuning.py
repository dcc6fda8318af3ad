"""How wide and how deep a search goes for the effort that it can spend."""

import math
from dataclasses import dataclass
from typing import NamedTuple

# A simulation plays every seat and forecasts every seat, so it costs by the square of their number.
_SECONDS_A_NODE_A_SEAT_SQUARED = 9e-5
_DEFAULT_SECONDS = 0.3
_ENDGAME_TURNS = 2


def nodes_in(seconds: float, players: int) -> float:
    """The simulations that a usual core runs in this time. Effort is counted in these."""
    return seconds / (_SECONDS_A_NODE_A_SEAT_SQUARED * players**2)


def default_nodes(players: int) -> int:
    return round(nodes_in(_DEFAULT_SECONDS, players))


class Course(NamedTuple):
    """How far a simulation goes, and how it is valued."""

    horizon: int  # the turn of its own, counted from now, at whose start the seat values it
    luck_share: float


@dataclass(frozen=True)
class Tuning:
    """The search's constants. benchmarks/techniques.py plays one setting against another."""

    whole_turns: bool = True  # candidates are plans for the turn, not single moves
    reuses_trials: bool = True
    searches_opening: bool = True
    most_candidates: int = 24
    breadth: float = 0.75  # candidates, over the square root of the effort
    window: float = 4.0  # how far the net may put a candidate behind its best, in points
    variant_penalty: float = 0.5  # for each better candidate with the same first move
    most_turns_ahead: int = 10
    # Each further turn has half as much to tell as the last, so it waits for twice the effort.
    effort_for_one_turn: float = 5.6
    luck_share: float = 0.5  # of a simulation's luck, the part that is taken out of its margin
    prior_nodes: float = 2.0  # simulations that the net's first opinion is worth
    drop_errors: float = 2.5  # a candidate this many standard errors behind is out
    margin_share: float = 0.5  # of the utility; the rest is the chance of winning
    last_margin_share: float = 0.03

    def candidates(self, effort: float) -> int:
        return max(2, min(round(self.breadth * math.sqrt(effort)), self.most_candidates))

    def beam_width(self, effort: float, turns_left: int) -> int:
        width = max(1, min(round(effort / 30), 8))
        return 4 * width if turns_left == 0 else width

    def course(self, effort: float, turns_left: int) -> Course:
        doublings = math.log2(max(1.0, effort / self.effort_for_one_turn))
        horizon = min(1 + round(doublings), self.most_turns_ahead)
        # A real result is worth one more turn. Near the end, it is left just as it is.
        return Course(
            turns_left + 1 if horizon >= turns_left else horizon,
            0.0 if turns_left < _ENDGAME_TURNS else self.luck_share,
        )

    def weights(self, spread: float, turns_left: int) -> tuple[float, float]:
        """Of a win and of a point of margin. In a level game, a point is worth one either way."""
        share = self.last_margin_share if turns_left < _ENDGAME_TURNS else self.margin_share
        return (1 - share) * math.sqrt(2 * math.pi) * max(spread, 2.0), share
