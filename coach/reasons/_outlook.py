"""What follows each of two turns: the goals, the seat's next turns, and the rivals' draws."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from stockfinch.coach.reasons._contrast import Pair, contrast
from stockfinch.coach.reasons._replays import Course
from stockfinch.coach.reasons._types import NextTurn, Race, Taken
from stockfinch.engine import HABITATS, goal_text
from stockfinch.search.internal import Advice

_TURN_LABELS = ("next turn", "the turn after", "the third turn")
_RARE = 0.1  # an action that is less likely goes unsaid
_NO_GOAL = "no-goal"


def races(advice: Advice, courses: Pair[Course]) -> Iterator[Race]:
    position, seat = advice.view.position(), (advice.view.to_move or 1) - 1
    is_known, is_ranked = "goals" not in advice.missing, position["goal_side"] == "green"

    def race(label: str, counts: str, index: int, *, is_goal: bool) -> Race:
        def measure(of: Callable[[Sequence[int], int], float]) -> Callable[[Course], float]:
            return lambda course: of((course.goals if is_goal else course.nectar)[index], seat)

        chance = contrast(courses, measure(_first_place)) if is_ranked or not is_goal else None
        points = contrast(courses, measure(lambda points, seat: points[seat]))
        return Race(label, counts, chance, points, contrast(courses, measure(_most_of_a_rival)))

    scored = len(position["players"][seat]["goal_points"])
    for index, goal in enumerate(position["goals"]):
        if index >= scored and not (is_known and goal == _NO_GOAL):
            counts = goal_text(goal) if is_known else ""
            yield race(f"round {index + 1}'s goal", counts, index, is_goal=True)
    for index, habitat in enumerate(HABITATS if advice.view.ruleset.nectar else ()):
        yield race(f"{habitat} nectar", "", index, is_goal=False)


def next_turns(courses: Pair[Course]) -> Iterator[NextTurn]:
    for index, label in enumerate(_TURN_LABELS):
        best, other = (_usual_actions(each, index) for each in courses)
        if best or other:
            yield NextTurn(label, best, other)


def taken(tray: Iterable[str], courses: Pair[Course]) -> Iterator[Taken]:
    def lost(bird: str) -> Taken:
        return Taken(bird, contrast(courses, lambda course: bird in course.lost_from_tray))

    return (each for each in map(lost, tray) if each.chance.best or each.chance.other)


def _usual_actions(courses: Sequence[Course], turn: int) -> tuple[tuple[str, float], ...]:
    counts = Counter(course.actions[turn] for course in courses if turn < len(course.actions))
    shares = ((action, count / len(courses)) for action, count in counts.most_common(3))
    return tuple((action, share) for action, share in shares if share >= _RARE)


def _first_place(points: Sequence[int], seat: int) -> float:
    return (points[seat] == max(points) > 0) / points.count(max(points))


def _most_of_a_rival(points: Sequence[int], seat: int) -> float:
    return max(own for other, own in enumerate(points) if other != seat)
