"""The game's last turn is solved, whatever the net."""

import json
import threading

import pytest
from situation import QUIET, Table, perch, seat
from terminal_runs import run

from stockfinch.coach.table import read_table
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import advise

ENOUGH = Limit(nodes=600)
HUNTERS = [perch("Broad-Winged Hawk", eggs=2), "Mississippi Kite"]
# Each has a choice and a chance, which multiply.
BUSY_GRASSLAND = ["American Crow", "Baird's Sparrow", "Chihuahuan Raven", "Barn Owl", "Killdeer"]


def last_turn(own, *rivals, **keys):
    seats = [{"goal_points": [0, 0, 0], "bonus": [], **player} for player in (own, *rivals)]
    cubes = [1] + [0] * len(rivals)
    return Table(*seats, round=4, cubes=cubes, first_player=2, **keys).game


def solved(game, limit=ENOUGH, **options):
    return Searcher().search(game, limit, **options).lines


def test_a_certain_score_is_stated_exactly_whatever_the_rivals_hand():
    own = seat("fish fish fish", hand=["Atlantic Puffin"], grassland=["Wild Turkey"])
    game = last_turn(own, seat("seed fruit", hand=4, forest=[QUIET]))
    [line] = solved(game, moves=["grassland"])
    for token in line.pv:
        game.push(token)
    ours, theirs = (player.total for player in game.score().players)
    assert (line.win, line.score, line.margin, line.error) == (1, ours, ours - theirs, 0)


def test_two_hunts_have_their_exact_odds():
    game = last_turn(seat(forest=HUNTERS), seat("seed " * 9, goal_points=[4, 5, 2]))
    [line] = solved(game)
    assert (line.move, line.win) == ("forest", pytest.approx((1 - (5 / 6) ** 2) ** 2, abs=1e-6))


def test_advice_says_that_it_is_solved_and_counts_no_simulations():
    position = json.dumps(last_turn(seat(forest=HUNTERS), seat()).position())
    solved, glanced = (
        run("analyze", "-", "--nodes", n, typed=[position]).text for n in ("300", "1")
    )
    assert solved.endswith("The last turn is solved.")
    assert glanced.endswith("1 simulation.")


def test_a_choice_after_a_card_is_made_to_win():
    """The scores are level, so it takes a bonus card that scores, of the two that are drawn."""
    own = seat("fish fish fish", hand=["Atlantic Puffin"], grassland=[perch("Wild Turkey", eggs=5)])
    own["forest"] = ["Barred Owl", "Cooper's Hawk"]
    rival = seat("seed " * 9, goal_points=[4, 5, 6], forest=[perch("Barn Owl", tucked=7)])
    game = last_turn(own, rival)
    game.push("play:atlantic-puffin:wetland")
    while game.to_move:
        [line] = solved(game)
        game.push(line.move)

    def chance(game):
        if game.is_over:
            return float(game.score().winners == (1,))
        odds, chances = game.chance_outcomes(), {}
        for token in odds or game.legal_moves():
            after = game.copy()
            after.push(token)
            chances[token] = chance(after)
        return sum(odds[t] * chances[t] for t in odds) if odds else max(chances.values())

    assert 0.05 < line.win < 0.95
    assert line.win == pytest.approx(chance(game), abs=1e-6)


def test_the_chance_against_a_hidden_bonus_card_is_the_table_readings():
    rival = seat("seed " * 9, bonus=1, forest=["Barn Owl", "Barred Owl", "Cooper's Hawk"])
    game = last_turn(seat(grassland=["Wild Turkey"], goal_points=[0, 0, 6]), rival)
    [line] = solved(game, moves=["grassland"])
    for token in line.pv:
        game.push(token)
    wins = 0
    for name, chance in read_table(game, 1).rivals[0].bonus.items():
        end = game.copy()
        end.push(f"reveal:{name}")
        wins += chance * (end.score().winners == (1,))
    assert 0.1 < wins < 0.9
    assert line.win == pytest.approx(wins, abs=0.05)


def test_a_yellow_power_is_counted():
    """The cormorant lays an egg on each platform nest, and the osprey brings one more."""
    own = seat("fish", hand=["Osprey"], wetland=[perch("Little Pied Cormorant", eggs=1)])
    [line] = solved(last_turn(own, seat(hand=2)), moves=["play:osprey:wetland"])
    assert (line.categories["birds"], line.categories["eggs"]) == (9, 2)


def test_a_compared_move_gets_its_own_exact_line():
    game = last_turn(seat(grassland=["Wild Turkey"]), seat(forest=[QUIET]))
    advice = advise(Searcher(), game, ENOUGH, lines=1, compared=[["grassland", "skip"]])
    assert advice.compared[0].line.score <= advice.best.line.score - 2
    assert advice.compared[0].line.pv == ("grassland", "skip")


def busy_turn():
    own = seat(hand=["Osprey", "Mallard"], grassland=BUSY_GRASSLAND, forest=HUNTERS)
    return last_turn(own, seat(bonus=1, hand=2), seat(bonus=2, forest=["Black Vulture"]))


@pytest.mark.parametrize("nodes", [2, 10, 150])
def test_a_turn_too_big_for_the_limit_keeps_to_it_with_any_threads(nodes):
    game = busy_turn()
    one, two = (Searcher(threads=n).search(game, Limit(nodes=nodes), multipv=3) for n in (1, 2))
    assert one.lines == two.lines
    assert (len(one.lines), one.nodes <= nodes) == (3, True)


def test_the_solver_stops_when_told():
    class StopSoon(threading.Event):
        polls = 0

        def is_set(self):
            self.polls += 1
            return self.polls > 12

    analysis = Searcher().search(busy_turn(), Limit(nodes=10**9), stop=StopSoon())
    assert analysis.nodes < 100
