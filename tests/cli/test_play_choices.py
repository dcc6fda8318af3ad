"""What typed lines mean at each kind of decision."""

import json

import pytest
from terminal_runs import run
from wording_games import position

from stockfinch.engine import Game

NESTS = {"forest": ["Mourning Dove"], "wetland": ["Mallard"]}
PELICAN = {"hand": ["Brown Pelican"], "food": {"fish": 2, "seed": 2}}
HAND = ["Barn Owl", "Brant", "Bushtit", "Mallard", "Osprey"]
SETUP = {
    "pending": {"setup": True},
    "players": [{"hand": HAND, "bonus": ["Falconer", "Forester"]}, {}],
}


@pytest.fixture
def play(tmp_path):
    """Type lines at a position; get the output, the game, and seat 1's decisions."""

    def play(start, *typed, options=()):
        source, save = tmp_path / "start.json", tmp_path / "game.json"
        source.write_text(json.dumps(start | {"seed": 1}))
        result = run("play", "random", "--resume", source, "--save", save, *options, typed=typed)
        assert (result.status, result.err) == (0, "")
        game = Game.read(save)
        return result.text, game, [token for at, token in game.history() if at.to_move == 1]

    return play


@pytest.mark.parametrize(
    "typed",
    [
        ["4 5", "fish seed worm", "2"],
        ["45", "123", "forester"],
        ["mall, osprey", "", "2"],
        ["osprey 4 wheat forester"],
        ["4 5", "1234", "", "1 2", "2"],
        ["1", "undo", "7", "", "4 5", "", "2"],
    ],
)
def test_the_opening_asks_what_to_keep(play, typed):
    _, game, _ = play(SETUP, *typed)
    own = game.position()["players"][0]
    assert (own["hand"], own["bonus"]) == (["Mallard", "Osprey"], ["Forester"])
    assert [food for food, count in own["food"].items() if count] == [
        "invertebrate",
        "seed",
        "fish",
    ]


@pytest.mark.parametrize(("birds", "food"), [("0", 5), ("none", 5), ("1 2 3 4 5", 0)])
def test_food_is_not_asked_about_when_the_birds_settle_it(play, birds, food):
    _, game, _ = play(SETUP, birds, "1")
    assert (game.in_setup, sum(game.position()["players"][0]["food"].values())) == (False, food)


@pytest.mark.parametrize("line", ["1 2", "12", "1,2", "dove mallard", "Mourning Dove, mall"])
def test_eggs_are_laid_in_one_line(play, line):
    _, _, moves = play(position(NESTS), "eggs", line)
    assert moves == ["grassland", "egg:mourning-dove", "egg:mallard"]


def test_enter_lays_all_the_eggs(play):
    text, game, _ = play(position(NESTS), "grassland", "")
    assert "Enter: Lay " in text
    assert game.score().players[0].eggs == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1 1 1", "too many picks"),
        ("1 3", "Pick from 0 to 2"),
        ("dove owl", "'owl' is not a choice"),
        ("m", "'m' could be 1 or 2"),
        (",", "Type a number"),
    ],
)
def test_a_line_with_a_mistake_changes_nothing(play, line, message):
    text, _, moves = play(position(NESTS), "grassland", line)
    assert message in text
    assert moves == ["grassland"]


def test_naming_a_bird_that_cannot_be_played_says_what_it_needs(play):
    text, _, moves = play(position(PELICAN | {"wetland": ["Mallard"]}), "pelican")
    assert "cannot play Brown Pelican now. It eats 2 fish (wetland: next bird costs an egg)" in text
    assert moves == []


def test_picks_stop_when_the_dice_are_rolled(play):
    seat = {"forest": ["Downy Woodpecker", "Wild Turkey"]}
    _, _, moves = play(position(seat, feeder=["fish"]), "forest", "fish fish")
    assert moves == ["forest", "die:fish"]


@pytest.mark.parametrize(
    ("word", "move"), [("wheat", "die:seed"), ("worm", "die:invertebrate/seed:invertebrate")]
)
def test_a_food_word_takes_the_plain_die_if_there_is_one(play, word, move):
    assert play(position(), "1", word)[2] == ["forest", move]


def test_a_forced_price_and_a_free_gain_are_not_asked_about(play):
    text, _, moves = play(position(PELICAN), "pelican")
    assert moves == ["play:brown-pelican:wetland", "pay:fish+fish", *["gain:fish"] * 3]
    assert "Brown Pelican: You gained 3 fish." in text


def test_asking_reaches_the_wasteful_moves(play):
    _, _, moves = play(position(PELICAN), "ask", "pelican", "seed fish seed", "", "0")
    assert moves[1:] == ["pay:seed+seed+fish", "gain:fish", "skip"]


def test_undo_goes_back_past_free_gains_and_the_bot(play):
    text, game, _ = play(position(PELICAN), "undo", "pelican", "undo")
    assert "nothing to take back" in text
    assert "Taken back: Play Brown Pelican in the wetland" in text
    assert game.moves == []


def test_undo_takes_back_a_whole_line(play):
    _, game, _ = play(position(NESTS), "grassland", "1 2", "undo")
    assert game.moves == ["grassland"]


def test_a_hint_changes_nothing_until_it_is_taken(play, tmp_path):
    text, game, _ = play(SETUP, "hint", options=["--time", 0.01])
    assert (text.count("% "), game.in_setup) == (3, True)
    (tmp_path / "game.json").unlink()
    text, game, _ = play(SETUP, "hint", "b", options=["--time", 0.01])
    bonus = game.position()["players"][0]["bonus"][0]
    assert not game.in_setup
    assert bonus in text.split(" b ")[1].split(" c ")[0]


def test_a_pink_power_is_told_as_part_of_the_rivals_turn(play):
    start = position({"wetland": ["Turkey Vulture"]}, {"forest": ["Barred Owl"]}, to_move=2)
    moves = ["forest", "die:seed", "use", "deal:bushtit"]
    text, _, _ = play({"start": start, "moves": moves}, "fish")
    assert "The same turn goes on: Turkey Vulture: You took a fish." in text


def test_what_a_half_made_opening_gave_up_is_no_longer_in_the_hand(play):
    own = SETUP["players"][0] | {"gave_up": ["Brant", "fish"]}
    text, _, _ = play(SETUP | {"players": [own, {}]}, "hand", "mats")
    hand, mats = text.split("> hand")[1].split("Given up so far: fish and Brant.")
    assert ("Osprey" in hand, "Brant" in hand) == (True, False)
    assert "You 0 pts | 1 invertebrate, 1 seed, 1 fruit, 1 rodent" in mats


def test_the_table_shows_what_a_player_needs(play):
    seat = PELICAN | {"bonus": ["Fishery Manager"], "forest": [{"bird": "Bushtit", "eggs": 2}]}
    rival = {"hand": 2, "bonus": 1, "wetland": [{"bird": "Osprey", "eggs": 1, "tucked": 3}]}
    text, _, _ = play(position(seat, rival), "look barn swallow", "help")
    for part in (
        "1 Eggs in the wetland 0 (0) 1 (4)",
        "4 Eggs in bowl nests 2 (7) 0 (0)",
        "Osprey (1 egg, 3 tucked)",
        "Killdeer 1 pt | grassland/wetland | invertebrate or seed",
        "Feeder seed, fish, fish, invertebrate/seed",
        "Bushtit 2/5 eggs, star",
        "fits Fishery Manager White: On playing it, gain 3 fish.",
        "Barn Swallow 1 pt",
        "take back your last answer",
    ):
        assert part in text
