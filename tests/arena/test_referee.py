"""What a bot is shown and allowed, on a clock that only the bots move."""

import json
from types import SimpleNamespace

import pytest
from arena_runs import settings_of

from stockfinch.arena import _referee, _stable
from stockfinch.arena._schedule import Schedule
from stockfinch.bots import make_bot
from stockfinch.engine import Game

RandomBot = type(make_bot("random"))


class Spy(RandomBot):
    def __init__(self, clock, seconds=0.0, answer=None):
        super().__init__()
        self.asked, self._clock, self._seconds, self._answer = [], clock, seconds, answer

    def choose(self, view, limit):
        self.asked.append((view, limit))
        self._clock.now += self._seconds
        return self._answer() if self._answer else super().choose(view, limit)


@pytest.fixture
def play(monkeypatch):
    """Plays a spy in seat 1 against random bots, and returns the line and the spy's questions."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(_referee.Stopwatch, "now", lambda _: clock.now)

    def play(seconds=0.0, answer=None, **keys):
        spy, settings = Spy(clock, seconds, answer), settings_of("spy", "random", **keys)
        monkeypatch.setattr(
            _stable, "make_bot", lambda name, **_: spy if name == "spy" else RandomBot()
        )
        with _stable.Stable(settings) as stable:
            played = _referee.play_game(settings, Schedule(settings).pairing(1), stable)
        return json.loads(played.line), spy.asked

    return play


def test_a_bot_is_asked_every_real_choice_and_shown_only_its_view(play):
    line, asked = play(seats=3, nodes=7)
    history = [game for game, _ in Game.from_record(line).history() if game.to_move == 1]
    choices = [game for game in history if len(game.legal_moves()) > 1]
    assert [view.position() for view, _ in asked] == [game.position(1) for game in choices]
    assert not [view for view, _ in asked if view.moves or "seed" in view.record()]
    assert {limit.nodes for _, limit in asked} == {7}


def test_the_time_for_a_turn_runs_down_within_it(play):
    # Many deals never ask a seat anything in another's turn.
    games = (play(seconds=0.25, turn_time=10, seats=5, seed=seed)[1] for seed in range(50))
    asked = next(
        asked for asked in games if any(view.turn != 1 and not view.in_setup for view, _ in asked)
    )
    setup = [limit.time for view, limit in asked if view.in_setup]
    assert setup == [40 - 0.25 * number for number in range(len(setup))]
    kinds, left = set(), None
    for view, limit in asked[len(setup) :]:
        kind = "other" if view.turn != 1 else "first" if view.task.name == "action" else "later"
        left = {"other": 2.5, "first": 10, "later": left}[kind]
        assert (limit.time, limit.turns_to_go) == (left, 1)
        left -= 0.25
        kinds.add(kind)
    assert kinds == {"first", "later", "other"}


def test_a_clock_gains_its_increment_at_the_start_of_each_own_turn(play):
    _, asked = play(seconds=0.25, clock=60, increment=2)
    turns = 0
    for number, (view, limit) in enumerate(asked):
        turns += view.task.name == "action"
        assert limit.time == 60 + 2 * turns - 0.25 * number
        assert (limit.increment, limit.turns_to_go) == (2, None)
    assert turns == 26


@pytest.mark.parametrize("control", ["turn_time", "clock"])
@pytest.mark.parametrize(("seconds", "ending"), [(0.099, "normal"), (0.102, "timeout")])
def test_each_reply_has_a_tenth_of_a_second_of_grace(play, control, seconds, ending):
    line, _ = play(seconds=seconds, **{control: 0.001})
    assert line["ending"] == ending


@pytest.mark.parametrize(
    ("grace", "seconds", "ending"), [(2, 1.9, "normal"), (2, 2.1, "timeout"), (0, 0.05, "timeout")]
)
def test_the_grace_can_be_set(play, grace, seconds, ending):
    assert play(seconds=seconds, turn_time=0.001, grace=grace)[0]["ending"] == ending


@pytest.mark.parametrize(
    ("answer", "ending", "cause"),
    [
        (lambda: "reroll", "illegal", "reroll"),
        (lambda: None, "illegal", "None is not a move"),
        (lambda: 1 / 0, "crash", "ZeroDivisionError"),
    ],
)
def test_a_built_in_bot_forfeits_as_an_engine_does(play, answer, ending, cause):
    line, _ = play(answer=answer, seats=3)
    assert (line["ending"], line["winners"], line["fault"]["seat"]) == (ending, [2, 3], 1)
    assert cause in line["fault"]["cause"]
    assert Game.from_record(line).to_move == 1
