"""What an explanation holds. Each ``error`` is half of a 95% interval, and each gain the best's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Contrast:
    """A mean after each of the two turns."""

    best: float
    other: float
    error: float  # of the difference

    @property
    def gain(self) -> float:
        return self.best - self.other

    @property
    def is_clear(self) -> bool:
        return abs(self.gain) > self.error


@dataclass(frozen=True)
class Part:
    """A share of the gap."""

    # bird, new-birds, laid, spent, lost, later, bonus, goals, nectar, rival, slips, small or rest
    kind: str
    label: str  # for a bird, its name
    points: float  # rounded, so that the parts add up to the gap
    error: float | None  # None for a part that no simulation measures
    note: str = ""  # how a bird earns it


@dataclass(frozen=True)
class Race:
    """A round goal that is still open, or a nectar majority, in games played to the end."""

    label: str  # such as "round 2's goal"
    counts: str  # what the goal counts; empty for nectar, or if it is not dealt yet
    chance: Contrast | None  # of first place, a tie as its share; None for a blue goal
    points: Contrast
    rival_points: Contrast  # the most that a rival gets


@dataclass(frozen=True)
class NextTurn:
    """The seat's likeliest actions in a later turn, with their chances, likeliest first."""

    label: str
    best: tuple[tuple[str, float], ...]
    other: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Taken:
    """A bird in the tray, and the chance that a rival draws it within the next few turns."""

    bird: str
    chance: Contrast


@dataclass(frozen=True)
class Reasons:
    best: str  # the two turns, each as a sentence with no full stop
    other: str
    sentences: tuple[str, ...]  # two or three, to lead with
    gap: float  # between the two margins of the advice, each rounded as it is shown
    error: float
    is_close: bool  # too close to call
    parts: tuple[Part, ...]  # gains first
    races: tuple[Race, ...]
    next_turns: tuple[NextTurn, ...]
    taken: tuple[Taken, ...]
    worlds: int  # behind the parts
    games: int  # played to the end, behind the rest

    @property
    def text(self) -> str:
        return " ".join(self.sentences)
