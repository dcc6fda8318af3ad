"""What a search promises, whatever the net."""

import dataclasses
import itertools
import math
import random
import threading

import pytest
from odd_positions import opened, with_random_tasks
from played_games import decisions, turn_start

from stockfinch.engine import Game, InputError
from stockfinch.search import Limit, Searcher

SHORT = Limit(nodes=60)


def check_lines(game, analysis, wanted):
    assert len(analysis.lines) == min(wanted, len(game.legal_moves()))
    assert len({line.move for line in analysis.lines}) == len(analysis.lines)
    assert analysis.lines[0].error == 0
    for line in analysis.lines:
        assert line.pv[0] == line.move
        assert line.move in game.legal_moves()
        assert 0 <= line.win <= 1
        assert math.isfinite(line.margin + line.error)
        assert sum(line.categories.values()) == pytest.approx(line.score, abs=0.01)
        assert min(line.categories.values()) >= 0


@pytest.mark.parametrize(("players", "side"), [(2, "green"), (3, "blue"), (5, "green")])
def test_every_decision_gets_as_many_lines_as_are_asked_for(players, side):
    searcher, rng = Searcher(), random.Random(players)
    for game in decisions(players, seed=7, goal_side=side):
        wanted, nodes = rng.choice([1, 2, 4, 500]), rng.choice([1, 2, 3, 12])
        analysis = searcher.search(game, Limit(nodes=nodes), multipv=wanted)
        check_lines(game, analysis, wanted)
        assert 1 <= analysis.nodes <= nodes


def test_positions_that_no_game_would_reach_can_be_searched():
    rng, searched = random.Random(3), 0
    while searched < 25:
        game = opened(with_random_tasks(rng, attempts=10))
        if game and game.to_move and not any(game._board.unknown_counts(game.to_move - 1)):
            check_lines(game, Searcher().search(game, Limit(nodes=12), multipv=3), 3)
            searched += 1


def test_the_answer_is_the_same_in_every_world_that_fits_the_view():
    for game in itertools.islice(decisions(3, seed=2), 0, None, 45):
        view = game.view(game.to_move)
        answers = [
            Searcher().search(world, SHORT, multipv=2).lines
            for world in (game, view, view.sample_world(1), view.sample_world(2))
        ]
        assert answers == [answers[0]] * 4


def test_under_a_node_limit_the_seed_matters_and_threads_and_hash_do_not():
    game = turn_start()
    answers = [
        Searcher(**options).search(game, Limit(nodes=700), multipv=2).lines
        for options in ({}, {"threads": 3}, {"hash_mb": 1}, {"seed": 1})
    ]
    assert answers[0] == answers[1] == answers[2] != answers[3]


def test_a_new_game_forgets_earlier_searches():
    game, searcher = turn_start(), Searcher()
    first = searcher.search(game, SHORT)
    again = searcher.search(game, SHORT)
    assert again.lines[0].visits > first.lines[0].visits
    searcher.new_game()
    assert searcher.search(game, SHORT).lines == first.lines


def after_first_move(stop=None):
    """A game one move into a plan, the searcher that chose it, and the plan's line."""
    game, searcher = Game(seed=1), Searcher()
    line = searcher.search(game, SHORT, stop=stop).lines[0]
    game.push(line.move)
    return game, searcher, line


@pytest.mark.parametrize("limit", [SHORT, Limit(time=0), Limit(time=0.01, turns_to_go=1)])
def test_a_chosen_plan_is_played_out_with_no_more_search(limit):
    game, searcher, line = after_first_move()
    for made, move in enumerate(line.pv[1:], 1):
        analysis = searcher.search(Game.from_position(game.view(1).position()), limit)
        assert analysis.lines == (dataclasses.replace(line, move=move, pv=line.pv[made:]),)
        assert analysis.nodes == 1
        game.push(move)


@pytest.mark.parametrize(
    ("limit", "multipv"), [(Limit(nodes=61), 1), (Limit(nodes=60, movetime=60), 1), (SHORT, 2)]
)
def test_a_plan_is_searched_again_with_more_effort_a_movetime_or_more_lines(limit, multipv):
    game, searcher, _ = after_first_move()
    assert searcher.search(game, limit, multipv=multipv).nodes > 1


def test_a_plan_is_not_followed_if_barred_cut_short_or_forgotten():
    game, searcher, line = after_first_move()
    others = [move for move in game.legal_moves() if move != line.pv[1]]
    assert searcher.search(game, SHORT, moves=others).best in others

    stop = threading.Event()
    stop.set()
    game, searcher, _ = after_first_move(stop)
    assert searcher.search(game, SHORT).nodes > 1

    game, searcher, _ = after_first_move()
    searcher.new_game()
    assert searcher.search(game, SHORT).nodes > 1


def test_the_plan_of_a_stopped_search_replaces_an_earlier_one():
    class StopAfter200Nodes(threading.Event):
        def is_set(self):
            return searcher._resources.pool.nodes >= 200

    game, searcher = Game(seed=1), Searcher()
    searcher.search(game, SHORT)
    line = searcher.search(game, Limit(nodes=10_000), stop=StopAfter200Nodes()).lines[0]
    game.push(line.move)
    rest = dataclasses.replace(line, move=line.pv[1], pv=line.pv[1:])
    assert searcher.search(game, SHORT).lines == (rest,)
    assert searcher.search(game, Limit(nodes=300)).nodes > 1


def test_a_plan_that_is_searched_again_starts_from_its_earlier_simulations():
    game, searcher, _ = after_first_move()
    warm, cold = (each.search(game, SHORT, multipv=2).lines[0] for each in (searcher, Searcher()))
    assert warm.visits > cold.visits


def test_a_line_covers_the_turn_and_can_be_played():
    lengths = []
    for seed in range(6):
        game = turn_start(seed, round=3)
        for line in Searcher().search(game, Limit(nodes=120), multipv=4).lines:
            played = game.copy()
            for token in line.pv:
                while played.to_move != game.to_move:
                    played.push(played.sensible_moves()[0])
                played.push(token)
            lengths.append(len(line.pv))
    assert sum(lengths) / len(lengths) > 3


def test_only_the_given_moves_are_searched_even_wasteful_ones():
    game = turn_start()
    game.push("forest")
    for limit in (Limit(nodes=1), SHORT):
        assert Searcher().search(game, limit, moves=["skip"]).best == "skip"
        assert Searcher().search(game, limit, moves=game.legal_moves()).best != "skip"
    with pytest.raises(InputError, match="no moves"):
        Searcher().search(game, SHORT, moves=[])


@pytest.mark.parametrize("limit", [Limit(nodes=1), SHORT])
def test_each_line_of_an_opening_is_another_whole_choice(limit):
    game = Game(seed=4)
    lines = Searcher().search(game, limit, multipv=5).lines
    assert len({frozenset(line.pv) for line in lines}) == 5
    for line in lines:
        played = game.copy()
        for token in line.pv:
            played.push(token)
        assert played.to_move == 2
    for token in game.legal_moves():
        assert Searcher().search(game, limit, moves=[token]).best == token


@pytest.mark.parametrize("options", [{}, {"threads": 2}, {"level": 1}, {"level": 7}])
def test_an_infinite_search_reports_and_ends_only_when_stopped(options):
    game, stop, reported, results = turn_start(), threading.Event(), threading.Event(), []

    def search():
        limit, tell = Limit(infinite=True), lambda _: reported.set()
        results.append(Searcher(**options).search(game, limit, stop=stop, on_progress=tell))

    thread = threading.Thread(target=search, daemon=True)
    thread.start()
    assert reported.wait(60)
    thread.join(0.05)
    assert thread.is_alive()
    stop.set()
    thread.join(60)
    check_lines(game, results[0], 1)


@pytest.mark.parametrize("limit", [Limit(movetime=0), Limit(time=0), Limit(infinite=True)])
def test_a_search_with_no_time_still_answers(limit):
    stop = threading.Event()
    if limit.infinite:
        stop.set()
    for game in (Game(seed=1), turn_start()):
        check_lines(game, Searcher().search(game, limit, multipv=3, stop=stop), 3)


def test_remembered_simulations_do_not_outlast_a_stop():
    game, searcher, stop = turn_start(round=4), Searcher(), threading.Event()
    assert searcher.search(game, Limit(nodes=300), multipv=2).lines[0].visits > 1
    stop.set()
    assert searcher.search(game, Limit(nodes=300), multipv=2, stop=stop).lines[0].visits == 1


def test_allowing_every_move_is_the_same_as_naming_none():
    for seed in range(4):
        game = Game(seed=seed)
        free, listed = (
            Searcher().search(game, Limit(nodes=20), moves=moves).lines
            for moves in (None, game.legal_moves())
        )
        assert free == listed


def test_one_move_among_several_gets_the_whole_search():
    assert Searcher().search(turn_start(round=4), Limit(nodes=300), moves=["forest"]).nodes > 290


def test_during_a_search_another_is_refused_and_evaluate_still_works():
    game, searcher, stop, heard = turn_start(), Searcher(), threading.Event(), []

    def interfere(_):
        with pytest.raises(RuntimeError, match="already searching"):
            searcher.search(game, SHORT)
        heard.append(searcher.evaluate(Game(3, seed=1), 2))
        stop.set()

    searcher.search(game, Limit(infinite=True), stop=stop, on_progress=interfere)
    assert heard[0] == Searcher().evaluate(Game(3, seed=1), 2)
    assert searcher.search(game, SHORT).best in game.legal_moves()


def test_evaluate_gives_a_finished_game_its_result():
    *_, game = decisions(3)
    score = game.score()
    for seat, player in enumerate(score.players, 1):
        opinion = Searcher().evaluate(game, seat)
        assert opinion.score == player.total
        assert (opinion.win > 0) == (seat in score.winners)


@pytest.mark.parametrize("rules", [{}, {"expansions": "all"}], ids=["base", "all"])
def test_an_infinite_search_answers_at_every_decision_of_the_last_turns(rules):
    for seed in range(3):
        for game in [game.copy() for game in decisions(2, seed=seed, **rules)][-12:]:
            stop = threading.Event()
            analysis = Searcher().search(
                game,
                Limit(infinite=True),
                stop=stop,
                on_progress=lambda _, stop=stop: stop.set(),
                multipv=2,
            )
            assert analysis.best in game.legal_moves()
