"""What must hold at every step of any game."""

import json
import random
import statistics

import pytest
from game_checks import check_reads_back, through_json
from situation import ONE_OF_EACH, Table, seat

from stockfinch.engine import BIRDS, BONUS_CARDS, HABITATS, Game

GAMES = [(players, seed) for players in (2, 3, 4, 5) for seed in range(3)]


def steps(players, seed):
    """Yield a random game before each decision. Odd seeds have so few cards that decks run out."""
    rng = random.Random(seed)
    exclude = (
        rng.sample(sorted(BIRDS), 130) + rng.sample(sorted(BONUS_CARDS), 15) if seed % 2 else ()
    )
    side = rng.choice(["green", "blue"])
    first = rng.randint(1, players)
    game = Game(players, seed=seed, goal_side=side, first_player=first, exclude=exclude)
    while not game.is_over:
        yield game
        game.push(rng.choice(game.sensible_moves() if rng.random() < 0.9 else game.legal_moves()))
    yield game


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_cards_and_dice_are_conserved_and_limits_hold(players, seed):
    for game in steps(players, seed):
        position = game.position()
        named = position["tray"] + position["discard"] + position["excluded"]
        for task in position.get("pending", {}).get("tasks", []):
            named += task["cards"] if task["do"] == "draft" else []
        for player in position["players"]:
            perches = [perch for habitat in HABITATS for perch in player[habitat]]
            tucked = [card for cards in player.get("tucked_cards", {}).values() for card in cards]
            named += player["hand"] + tucked + [perch["bird"] for perch in perches]
            assert len(tucked) == sum(perch["tucked"] for perch in perches)
            assert all(0 <= perch["eggs"] <= BIRDS[perch["bird"]].egg_limit for perch in perches)
            assert all(0 <= count < 200 for count in player["food"].values())
            for habitat in HABITATS:
                assert all(habitat in BIRDS[perch["bird"]].habitats for perch in player[habitat])
        birds = [card for card in named if card in BIRDS]
        assert len(set(birds)) == len(birds) == len(BIRDS) - game.deck_size
        assert 1 <= len(position["feeder"]) <= 5


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_undo_is_exact_and_meets_the_same_luck(players, seed):
    for game in steps(players, seed):
        if not game.is_over:
            before, move = game.copy(), game.legal_moves()[-1]
            game.push(move)
            after = game.copy()
            assert game.pop() == move
            assert game == before
            assert game.moves == before.moves
            before.push(move)
            assert before == after


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_positions_and_views_read_back_equal(players, seed):
    seen = set()
    for step, game in enumerate(steps(players, seed)):
        if game.task not in seen or step % 7 == 0:
            check_reads_back(game, step % players + 1)
        seen.add(game.task)


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_a_sampled_world_keeps_the_view_and_the_moves(players, seed):
    for step, game in enumerate(steps(players, seed)):
        seat = step % players + 1
        view = game.view(seat)
        world = view.sample_world(step)
        assert world.view(seat) == view
        assert "?" not in json.dumps([player["hand"] for player in world.position()["players"]])
        if seat == game.to_move:
            assert world.legal_moves() == view.legal_moves() == game.legal_moves()


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_records_replay_and_masked_ones_lead_to_the_view(players, seed):
    for step, game in enumerate(steps(players, seed)):
        if game.in_setup or game.is_over or step % 97 == 0:
            seat = step % players + 1
            assert Game.from_record(through_json(game.record())) == game
            assert Game.from_record(through_json(game.record(seat))) == game.view(seat)


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_a_game_of_unknown_cards_never_jams(players, seed):
    """A front-end may hide any card that can be hidden, and name any card that is offered."""
    rng = random.Random(seed)
    game = Game(players, exclude=rng.sample(sorted(BIRDS), 130 * (seed % 2)))
    while not game.is_over:
        legal = game.legal_moves()
        hidden = [token for token in legal if token.endswith("?")]
        game.push(rng.choice(hidden if hidden and rng.random() < 0.7 else legal))
        if rng.random() < 0.3:
            assert Game.from_position(game.position()) == game
    assert Game.from_record(game.record(1)) == game.view(1)


def test_every_birds_power_is_seen_to_fire():
    silent = {name for name, bird in BIRDS.items() if bird.power}
    rich_seats = [seat(f"{ONE_OF_EACH} " * 5, hand=10)] * 5
    for seed in range(300):
        game, rng = Table(*rich_seats, seed=seed).game, random.Random(seed)
        while task := game.task:
            moves = game.sensible_moves()
            move = rng.choice([move for move in moves if move.startswith("play:")] or moves)
            if not task.name.startswith("pay-") and move not in ("skip", "reroll"):
                silent.discard(task.bird)
            game.push(move)
        if not silent:
            break
    assert not silent


def test_random_play_scores_about_forty():
    totals = []
    for seed in range(100):
        game, rng = Game(seed=seed), random.Random(seed)
        while not game.is_over:
            game.push(rng.choice(game.sensible_moves()))
        totals += [player.total for player in game.score().players]
    assert statistics.mean(totals) == pytest.approx(40, abs=5)
