"""A seeded random player goes through each kind of game. `page_random_player` has the checks."""

import pytest
from page_driver import plant
from page_random_player import RandomPlayer
from page_site import IS_LONG_RUN, RULES, SEEDS, at_a_table, lively_game, own_turn_in

from stockfinch.engine import Game

STEPS = 250 if IS_LONG_RUN else 30
EVERY_RUN = [(kind, rules) for kind in ("play", "shared", "board", "table") for rules in RULES]
SHORT_RUNS = [("play", "nectar"), ("shared", "base"), ("board", "nectar"), ("table", "base")]
RUNS = EVERY_RUN if IS_LONG_RUN else SHORT_RUNS


@pytest.fixture
def nodes():
    return 4


def new_game(site, kind, seed, **settings):
    """Even seeds join a game in round 2; the others start at setup, or near the end."""
    players = 2 + seed % 3
    until = [own_turn_in(2), lambda game: True, own_turn_in(2), own_turn_in(4)][seed % 4]
    if kind == "table":
        game, *roles = at_a_table(players, seed, until, **settings)
        game = game if seed % 4 != 1 else Game(players, **settings)
        return "game", site.add(game, *roles, mode="table")
    game = lively_game(players, seed, until, **settings)
    roles = ["person", "person" if kind == "shared" else "bot", *["bot"] * (players - 2)]
    return "board" if kind == "board" else "game", site.add(game, *roles)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("kind", "rules"), RUNS)
def test_nothing_breaks_jams_or_leaks(request, served, kind, rules, seed):
    page = request.getfixturevalue("phone" if (seed + len(kind)) % 3 == 0 else "page")
    screen, saved = new_game(served, kind, seed, **RULES[rules])
    player = RandomPlayer(page, served, screen, saved, f"{kind} {seed}")
    player.play(STEPS)
    assert player.changes >= 3 or kind == "board"


@pytest.mark.parametrize(
    ("script", "sound", "faulty", "complaint"),
    [
        ("viewer.js", "seat && { game, seat }", "seat ? { game, seat } : viewer", "leaked"),
        ("input.js", "if (last && isSameSpot(last, own)", "if (false", "two changes"),
    ],
    ids=["a handover that covers nothing", "a double click that counts twice"],
)
def test_a_planted_fault_is_found(page, served, script, sound, faulty, complaint):
    plant(page, script, sound, faulty)
    player = RandomPlayer(page, served, *new_game(served, "shared", 0), "shared 0")
    with pytest.raises(AssertionError, match=f"^{complaint}"):
        player.play(50)
