import dataclasses
import random
import threading
from types import SimpleNamespace

import pytest
from review_games import EAGLE, last_turns, opening, wasted_last_turn
from wording_games import table

from stockfinch.engine import Game, InputError, parse_move
from stockfinch.search import Analysis, Limit, Line, Searcher, review_game
from stockfinch.search.review import _pace, _review
from stockfinch.search.review._grades import grade_of
from stockfinch.search.review._retry import judge_retry

QUICK = Limit(nodes=200)
PAY_ALL = ("pay:invertebrate", "pay:seed", "pay:fish", "pay:fruit", "pay:rodent")


def test_a_wasted_last_turn_is_a_blunder_that_can_be_retried():
    game = wasted_last_turn()
    review = review_game(game, limit=QUICK)
    (mistake,) = review.mistakes
    assert (mistake.seat, mistake.moves, mistake.grade) == (1, ("forest",), "blunder")
    assert parse_move(mistake.best.move).card == "Golden Eagle"
    assert mistake.loss == pytest.approx(8, abs=1.5)
    assert max(mistake.categories, key=mistake.categories.get) == "birds"
    assert mistake.best.move in game.truncated(mistake.index).legal_moves()
    assert review.seats[0].loss == mistake.loss
    assert review.seats[0].grades["blunder"] == 1
    assert review.complete


def test_the_winning_move_loses_nothing():
    review = review_game(last_turns(EAGLE), limit=QUICK)
    assert [decision.loss for decision in review.decisions] == [0]
    assert review.mistakes == ()


def test_forced_moves_are_not_graded_but_a_refused_gift_is():
    def graded(*moves):
        review = review_game(last_turns("grassland", *moves, forest=["Wild Turkey"]), limit=QUICK)
        return [decision.moves for decision in review.decisions]

    assert graded("egg:wild-turkey") == [("grassland",)]
    assert graded("skip") == [("grassland",), ("skip",)]


def test_grades_do_not_depend_on_cards_that_the_seat_could_not_see():
    one = review_game(wasted_last_turn(), [1], QUICK)
    other = review_game(wasted_last_turn(rival_hand=["Osprey"]), [1], QUICK)
    assert one.decisions == other.decisions != ()


def test_a_seat_with_unknown_cards_is_left_ungraded():
    game = wasted_last_turn(rival_hand=["?"], rival_bonus=["?"])
    game.push("forest")
    review = review_game(game, limit=QUICK)
    assert {decision.seat for decision in review.decisions} == {1}
    assert [seat.ungraded for seat in review.seats] == [0, 1]


def test_an_opening_is_one_decision_whatever_its_order():
    moves = (*PAY_ALL, "discard:omnivore-expert")
    (decision,) = review_game(opening(*moves), limit=QUICK).decisions
    assert decision.moves == decision.played.pv == moves
    assert opening(*decision.best.pv).to_move == 2
    (best,) = review_game(opening(*moves[4::-1], moves[5]), limit=QUICK).decisions
    assert best.played.margin == decision.played.margin


def test_half_an_opening_is_not_graded():
    assert review_game(opening(*PAY_ALL[:3]), limit=QUICK).decisions == ()


def test_a_hunt_that_succeeds_is_good_luck_and_no_better_a_decision():
    def review(prey):
        moves = ("forest", "die:seed", "skip", "use", f"deal:{prey}")
        game = last_turns(*moves, forest=["Cooper's Hawk"])
        return review_game(game, [1], QUICK)

    caught, missed = review("bushtit"), review("trumpeter-swan")
    assert caught.seats[0].luck > 0 > missed.seats[0].luck
    assert caught.decisions == missed.decisions


def test_the_graph_has_each_turn_and_ends_at_the_result():
    game = last_turns(EAGLE, "forest", "die:seed")
    graph = review_game(game, [], QUICK).graph
    assert game.is_over
    assert [point.index for point in graph] == [0, 1, 3]
    first, second = (player.total for player in game.score().players)
    assert (graph[-1].win, graph[-1].margin) == ((1, 0), (first - second, second - first))


@pytest.mark.parametrize("seats", [[1], None])
def test_the_graph_starts_a_turn_at_the_best_line_and_ends_it_at_the_played_one(seats):
    review = review_game(wasted_last_turn(), seats, QUICK)
    (mistake,), (before, after) = review.mistakes, review.graph
    assert (before.win[0], before.margin[0]) == (mistake.best.win, mistake.best.margin)
    last = [decision for decision in review.decisions if decision.seat == 1][-1].played
    assert (after.win[0], after.margin[0]) == (last.win, last.margin)
    assert before.margin[0] - after.margin[0] == pytest.approx(mistake.loss, abs=1)


@pytest.mark.parametrize("players", [2, 4])
def test_one_seats_graph_is_what_that_seat_believed(players):
    game = Game(players, seed=2)
    while len(game.moves) < 40 * players:
        game.push(game.sensible_moves()[0])
    masked = Game.from_record(game.record(2))
    graph, other = (review_game(each, [2], Limit(nodes=8)).graph for each in (game, masked))
    assert graph == other
    assert all(sum(point.win) == pytest.approx(1) for point in graph)
    if players == 2:
        assert all(sum(point.margin) == pytest.approx(0, abs=1e-4) for point in graph)


@pytest.mark.parametrize(
    ("attempt", "kind"),
    [
        (["forest"], "played"),
        (["FOREST", "die:seed"], "played"),
        (["forest", "die:fruit"], "worse"),
        (["wetland", "draw:deck", "draw:deck"], "worse"),
    ],
)
def test_a_retry_is_judged_by_all_its_moves(attempt, kind):
    game = wasted_last_turn()
    (mistake,) = review_game(game, limit=QUICK).mistakes
    verdict = judge_retry(game, mistake, attempt, QUICK)
    assert (verdict.kind, len(verdict.moves)) == (kind, min(2, len(attempt)))
    assert verdict.loss == pytest.approx(8, abs=1.5)


def test_a_retry_that_starts_well_and_then_wastes_an_egg_is_not_the_best():
    game = table({"forest": ["Wild Turkey"]}, None, "grassland", "skip")
    mistake = next(each for each in review_game(game, [1], QUICK).mistakes if each.index == 1)
    egg = "egg:wild-turkey"
    assert judge_retry(game, mistake, [egg, egg], QUICK).kind == "best"
    assert judge_retry(game, mistake, [egg, "skip"], QUICK).kind == "worse"


def test_a_retry_tells_one_starting_seat_from_another():
    seat = {"wetland": ["Anna's Hummingbird"], "hand": ["Osprey"]}
    game = table(seat, None, "wetland", "draw:killdeer", "start:2", feeder=["fish", "seed"])
    graded = review_game(game, [1], QUICK).decisions[-1]
    mistake = dataclasses.replace(graded, best=dataclasses.replace(graded.best, pv=("start:1",)))
    kinds = [judge_retry(game, mistake, [move], QUICK).kind for move in ("start:1", "start:2")]
    assert kinds == ["best", "played"]


def test_a_corrected_game_is_reviewed_stretch_by_stretch():
    review = review_game([last_turns(EAGLE), wasted_last_turn()], limit=QUICK)
    assert [(mistake.segment, mistake.index) for mistake in review.mistakes] == [(1, 0)]


def test_a_masked_game_of_five_seats_is_reviewed_for_its_owner_with_progress():
    game, chooser, steps = Game(5, seed=3), random.Random(3), []
    while game.round == 1:
        game.push(chooser.choice(game.sensible_moves()))
    masked = Game.from_record(game.record(3))
    review = review_game(masked, None, Limit(nodes=8), lambda *step: steps.append(step))
    assert {event.seat for event in (*review.decisions, *review.luck)} == {3}
    assert len(review.graph) == 8 * 5 + 1
    assert steps == sorted(set(steps))
    assert steps[-1][0] == steps[-1][1]


def test_a_stopped_review_returns_what_it_has():
    stop = threading.Event()
    review = review_game(wasted_last_turn(), None, QUICK, lambda done, total: stop.set(), stop)
    assert (len(review.graph), review.decisions, review.complete) == (1, (), False)


@pytest.mark.parametrize(
    ("gap", "error", "grade"),
    [
        (0.3, 0, "good"),
        (1, 0.1, "inaccuracy"),
        (3, 0.1, "mistake"),
        (6, 0.1, "blunder"),
        (6, 3, "good"),
        (6, float("inf"), "good"),
    ],
)
def test_no_blame_within_the_noise(gap, error, grade):
    assert grade_of(gap, error) == grade


def script_searches(monkeypatch, margin_of, error):
    """Have every search value a move at ``margin_of(move, limit)``."""
    level = Line(0.5, 0, 0, Searcher().evaluate(last_turns(), 1).categories, "", (), 9, error)

    class ScriptedSearcher(Searcher):
        def search(self, game, limit, *, moves, multipv, stop):
            lines = [
                dataclasses.replace(level, move=move, pv=(move,), margin=margin_of(move, limit))
                for move in moves or game.sensible_moves()
            ]
            return Analysis(tuple(sorted(lines, key=lambda line: -line.margin))[:multipv], 9, 0)

    monkeypatch.setattr(_review, "Searcher", ScriptedSearcher)


def test_moves_of_equal_worth_are_seldom_blamed_by_a_noisy_search(monkeypatch):
    noise = random.Random(0)
    script_searches(monkeypatch, lambda move, limit: noise.gauss(0, 2), error=2)
    decisions = review_game([last_turns("forest")] * 1000, limit=QUICK).decisions
    assert sum(decision.grade == "good" for decision in decisions) > 200
    assert sum(decision.loss > 0 for decision in decisions) <= 8


@pytest.mark.parametrize(("short", "long", "loss"), [(6, -1, 0), (-1, 6, 0), (2, 6, 4)])
def test_a_move_is_blamed_only_if_a_short_and_a_long_search_agree(short, long, loss, monkeypatch):
    gaps = {QUICK.nodes: 9, QUICK.nodes // 2: short, QUICK.nodes * 2: long}
    script_searches(monkeypatch, lambda move, limit: gaps[limit.nodes] * (move == EAGLE), error=0.1)
    (decision,) = review_game(last_turns("forest"), limit=QUICK).decisions
    assert decision.loss == loss


def test_each_search_of_a_decision_samples_worlds_of_its_own(monkeypatch):
    looks = []

    class Witness(Searcher):
        def search(self, game, limit, **options):
            # One position and one limit, so that only the worlds can differ.
            looks.append(super().search(opening(), Limit(nodes=8)).lines[0].margin)
            return super().search(game, limit, **options)

    monkeypatch.setattr(_review, "Searcher", Witness)
    assert review_game(last_turns("forest"), limit=QUICK).mistakes
    assert len(set(looks)) == len(looks) == 3


def test_a_seats_grades_are_the_same_whoever_else_is_reviewed():
    game = Game(seed=2)
    while len(game.moves) < 45:
        game.push(game.sensible_moves()[0])
    alone, together = (review_game(game, seats, Limit(nodes=20)) for seats in ([2], None))
    assert alone.decisions == tuple(each for each in together.decisions if each.seat == 2) != ()


def test_a_blunder_planted_in_a_real_game_is_found():
    game, searcher, planted = Game(seed=5), Searcher(), None
    while game.to_move:
        is_due = planted is None and game.round == 4 and game.to_move == 1
        if is_due and game.task.name == "action":
            # Go to lay eggs, and then lay none.
            planted, turn = len(game.moves), game.turn
            game.push("grassland")
            while game.to_move == turn and "skip" in game.legal_moves():
                game.push("skip")
            wasted = range(planted, len(game.moves))
        else:
            game.push(searcher.search(game, Limit(nodes=1)).best)
    review = review_game(game, [1], Limit(nodes=60))
    assert any(mistake.index in wasted for mistake in review.mistakes)
    assert sum(each.loss for each in review.decisions if each.index in wasted) > 2


def test_without_a_limit_the_searches_share_the_time_that_there_is(monkeypatch):
    now = 0.0
    script_searches(monkeypatch, lambda move, limit: move == EAGLE, error=0.1)
    scripted = _review.Searcher.search

    def search(self, game, limit, **options):
        nonlocal now
        now += limit.movetime
        return scripted(self, game, limit, **options)

    monkeypatch.setattr(_review.Searcher, "search", search)
    monkeypatch.setattr(_pace, "time", SimpleNamespace(perf_counter=lambda: now))
    review = review_game([last_turns("forest")] * 300)
    assert review.seats[0].grades["inaccuracy"] == 300
    assert now == pytest.approx(_pace.DEFAULT_SECONDS, rel=0.05)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": [3]}, "seat: 3 is out of range"),
        ({"limit": Limit(infinite=True)}, "nodes or movetime"),
        ({"game": []}, "at least one game"),
    ],
)
def test_a_bad_request_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        review_game(**{"game": last_turns(), **arguments})
