"""What must hold at every step of a game with expansions, in any mix and at any table."""

import functools
import itertools
import random

import pytest
from game_checks import (
    RULESETS,
    check_advice,
    check_nectar,
    check_question,
    check_reads_back,
    check_records,
    check_sampled_world,
    check_story_is_complete,
    check_tokens,
    check_undo,
    late_game,
    new_game,
    played_out,
    random_move,
    story,
)

from stockfinch.engine import Game, describe, narrate

LATE_GAMES, WHOLE_GAMES = range(12), range(12, 15)
GAMES = [*LATE_GAMES, *WHOLE_GAMES]


@functools.cache
def finished(seed):
    rng, ruleset = random.Random(seed), RULESETS[seed if seed < len(RULESETS) else 0]
    if seed in WHOLE_GAMES:
        return played_out(new_game(ruleset, 2 + seed % 2, rng), rng)
    return played_out(late_game(ruleset, 2 + seed % 4, rng), rng)


def first_of_each_kind(game):
    """The number of the first move made at each task of each bird, and the game before it."""
    numbers = {}
    for number, (before, _) in enumerate(game.history()):
        numbers.setdefault((before.task.name, before.task.bird, before.chance), (number, before))
    return numbers.values()


@pytest.mark.parametrize("seed", GAMES)
def test_any_moment_reads_back_and_is_asked_and_sampled_fairly(seed):
    game = finished(seed)
    for number, before in first_of_each_kind(game):
        seat = number % game.players + 1
        check_reads_back(before, seat)
        if before.to_move:
            check_tokens(before)
            check_question(before)
            check_sampled_world(before, seat, number)
            check_advice(before, game.moves[number : number + 6])
            check_undo(game.truncated(number), game.moves[number])
        else:
            assert describe(before).options


@pytest.mark.parametrize("seed", GAMES)
def test_a_seat_can_follow_the_game_from_its_record_and_is_told_no_more(seed):
    whole = finished(seed)
    for game in (whole, whole.truncated(len(whole.moves) * 2 // 3)):
        seat = seed % game.players + 1
        assert story(check_records(game, seat)) == story(game, seat)


@pytest.mark.parametrize("seed", GAMES)
def test_the_story_tells_every_change_and_covers_every_move_once(seed):
    game = finished(seed)
    check_story_is_complete(game)
    turns = narrate(game)
    assert (turns[0].start, turns[-1].end) == (0, len(game.moves))
    assert all(one.end == other.start for one, other in itertools.pairwise(turns))
    for since in (len(game.moves) // 2, len(game.moves) - 3):
        assert narrate(game, since=since) == [turn for turn in turns if turn.end > since]


@pytest.mark.parametrize("seed", [0, 2, 8, 12])
def test_nectar_is_conserved(seed):
    game = finished(seed)
    assert any(sum(seat["spent_nectar"].values()) for seat in game.position()["players"])
    for before, move in game.history():
        if not before.in_setup:
            check_nectar(before, move)


@pytest.mark.parametrize("seed", range(4))
def test_a_real_table_of_unknown_cards_never_jams(seed):
    rng = random.Random(seed)
    game = late_game(RULESETS[0], 2 + seed, rng).view(1)
    while not game.is_over:
        hidden = [token for token in game.legal_moves() if "?" in token]
        game.push(rng.choice(hidden) if hidden and rng.random() < 0.7 else random_move(game, rng))
        if rng.random() < 0.1:
            assert Game.from_position(game.position()) == game
    assert len(story(check_records(game, 1))) == len(story(game, 1))
