"""How wide and how deep a search goes for the effort that it can spend."""

import math
from dataclasses import dataclass

_SECONDS_A_NODE_A_SEAT = 1.2e-4
_DEFAULT_SECONDS = 0.2
_ENDGAME_TURNS = 2
_USUAL_DISTANCE = 10.0


def nodes_in(seconds: float, players: int) -> float:
    """The simulations that a usual core runs in this time. Effort is counted in these."""
    return seconds / (_SECONDS_A_NODE_A_SEAT * players)


def default_nodes(players: int) -> int:
    return round(nodes_in(_DEFAULT_SECONDS, players))


@dataclass(frozen=True)
class Tuning:
    """The search's constants. benchmarks/techniques.py plays one setting against another."""

    whole_turns: bool = True  # candidates are plans for the turn, not single moves
    follows_plan: bool = True  # a chosen plan is played out, not searched again at each move
    searches_opening: bool = True
    most_candidates: int = 24
    breadth: float = 0.9  # candidates, over the square root of the effort
    window: float = 5.0  # how far the net may put a candidate behind its best, in points
    variant_penalty: float = 1.0  # for each better candidate with the same first move
    most_turns_ahead: int = 9
    # Each further turn has half as much to tell as the last, so it waits for twice the effort.
    effort_for_no_turn: float = 10.0
    # The worlds that the net's opinion of a gap is worth, if it sees the two plans as alike.
    twins_prior: float = 45.0
    heeds_likeness: bool = True
    least_improvement: float = (
        0.003  # in points: a candidate whose expected improvement is less is out
    )
    margin_share: float = 0.5  # of the utility; the rest is the chance of winning
    last_margin_share: float = 0.03

    def candidates(self, effort: float) -> int:
        return max(2, round(min(self.breadth * math.sqrt(effort), self.most_candidates)))

    def beam_width(self, effort: float, turns_left: int) -> int:
        width = max(1, round(min(effort / 30, 8)))
        return 4 * width if turns_left == 0 else width

    def horizon(self, effort: float, turns_left: int) -> int:
        """The further turns that the seat plays in a simulation. Past its last, the game ends."""
        doublings = math.log2(max(2.0, effort / self.effort_for_no_turn))
        horizon = round(min(doublings, self.most_turns_ahead))
        # A real result is worth one more turn.
        return turns_left + 1 if horizon + 1 >= turns_left else horizon

    def prior_worlds(self, turns_left: int, distance: float = _USUAL_DISTANCE) -> float:
        """What the net's opinion of the gap between two plans is worth, in simulations."""
        distance = distance if self.heeds_likeness else _USUAL_DISTANCE
        # In the last turn, simulations give real results, which an opinion would only blur.
        return self.twins_prior / (1 + distance) if turns_left else 0.0

    def weights(self, spread: float, turns_left: int) -> tuple[float, float]:
        """Of a win and of a point of margin. In a level game, a point is worth one either way."""
        share = self.last_margin_share if turns_left < _ENDGAME_TURNS else self.margin_share
        return (1 - share) * math.sqrt(2 * math.pi) * max(spread, 2.0), share
