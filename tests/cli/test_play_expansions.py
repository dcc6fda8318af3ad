"""Expansion games in the terminal: the flags, the table, long menus and whole games."""

import json
import random
import re

import pytest
from terminal_runs import run
from wording_games import position

from stockfinch.cli.play._entries import MOST_LINES, folded
from stockfinch.engine import Game, describe

ALL = {"expansions": "all", "feeder": ["fish", "seed/nectar", "fruit/nectar"]}
PLENTY = dict.fromkeys(["invertebrate", "seed", "fish", "fruit", "rodent", "nectar"], 3)
BIG_HAND = [
    *("Anhinga", "Blue Jay", "Bobolink", "Brant", "Bushtit", "Canvasback", "Dickcissel"),
    *("Grandala", "Kea", "Mallard", "Osprey", "Ruff", "Twite", "Wood Duck"),
]
CHAFFINCH = {"hand": BIG_HAND, "forest": ["Wild Turkey", "Common Chaffinch", "Kākāpō"]}
TO_ITS_POWER = ["forest", "0", "", ""]  # no dice, and neither of the mat's extras
PHEASANT = {"hand": ["Golden Pheasant"], "food": PLENTY}
OPENING = ["1 2", "", "1"]


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "game.json"


@pytest.fixture
def play(tmp_path, save):
    """Type lines at a position with all expansions; get the run, and seat 1's decisions."""

    def play(first, *typed, second=None, options=(), **changes):
        source = tmp_path / "start.json"
        source.write_text(json.dumps(position(first, second, **ALL | changes | {"seed": 1})))
        result = run("play", "random", "--resume", source, "--save", save, *options, typed=typed)
        assert (result.status, result.err) == (0, "")
        return result, [token for at, token in Game.read(save).history() if at.to_move == 1]

    return play


class Newcomer:
    """Knows only what is on the screen, likes to play birds, and slips now and then."""

    def __init__(self, seed):
        self.menus, self._chooser = [], random.Random(seed)

    def __call__(self, screen):
        chooser, last = self._chooser, screen.rsplit("\n\n", 1)[-1]
        if "Which birds do you keep" in last:
            return "1 2 3"
        if re.search(r"Which\?|press Enter", last):
            return ""
        if entries := re.findall(r"^ ?(\d+) (\S+)", last, re.MULTILINE):
            self.menus.append(entries)
        if chooser.random() < 0.1:
            return chooser.choice(["", "99", "xyz", "1 1 1", "nectar", "back", "look kea"])
        plays = [entry for entry in self.menus[-1] if entry[1] == "Play"]
        return chooser.choice(plays or self.menus[-1])[0]


@pytest.mark.parametrize(
    "options",
    [
        "human random --expansions all --exclude base-birds",
        "human human --expansions european,asia --exclude base-birds --goals blue",
        "random human random --expansions oceania --no-nectar --ask",
        "human random --mat oceania",
    ],
)
def test_a_whole_game_is_played_from_the_screen_alone(save, options):
    result = run("play", *options.split(), "--seed", 3, "--save", save, typed=Newcomer(1))
    game = Game.read(save)
    assert (result.status, result.err, game.is_over) == (0, "", True)
    assert all(len(line) <= 80 for line in result.out.splitlines() if str(save) not in line)

    sheet = result.out.split("Final score")[1].split("Food left")[0].splitlines()[1:]
    *parts, totals = ([int(points) for points in re.findall(r"\d+", row)] for row in sheet)
    assert totals == [sum(column) for column in zip(*parts, strict=True)]
    assert totals == [player.total for player in game.score().players]
    assert len(parts) == (7 if game.ruleset.nectar else 6)
    assert ("Nectar spent" in result.text) == game.ruleset.nectar

    told = re.findall(r"had (\d+) and scored (\d+)", result.text)
    goals = result.text.split("side: count (points)")[-1].split("Nectar spent")[0]
    assert set(re.findall(r"(\d+) \((\d+)\)", goals)) == set(told)


def test_folding_loses_no_move_and_leaves_no_long_menu():
    def reached(options):
        entries = folded(options)
        cards = {option.bird for option in options}
        assert len(entries) <= max(MOST_LINES + 4, len(cards))  # a mat holds 15 birds
        further = (reached(entry.options) for entry in entries if not entry.is_move)
        return {entry.options[0] for entry in entries if entry.is_move}.union(*further)

    longest = 0
    for seed in range(6):
        game = Game(3, seed=seed, expansions="all", exclude=["base-birds"])
        chooser = random.Random(seed)
        while not game.is_over:
            if len(game.legal_moves()) > 4:
                options = [option for option in describe(game).options if option.token != "skip"]
                assert reached(options) == set(options)
                longest = max(longest, len(options))
            moves = game.sensible_moves()
            game.push(chooser.choice([move for move in moves if "play:" in move] or moves))
    assert longest > 3 * MOST_LINES


@pytest.mark.parametrize(
    "typed",
    [
        ["mallard", "turkey"],
        ["mallard under turkey"],
        ["Anas platyrhynchos", "1"],
        ["stockente", "wild"],
        ["kea", "0", "brant", "undo", "ruff", "back", "1 2", "mall", "", "1"],
    ],
)
def test_any_card_under_any_bird_is_two_short_menus(play, typed):
    result, moves = play(CHAFFINCH, *TO_ITS_POWER, *typed)
    assert moves[-1] == "tuck:mallard:wild-turkey"
    menus = result.out.split("Common Chaffinch:", 1)[1].split("\n> ")
    assert max(len(menu.splitlines()) for menu in menus) < 15


@pytest.mark.parametrize("options", [[], ["--ask"]])
@pytest.mark.parametrize("typed", [["2", "3", "a seed a fish a nectar"], ["nectar wheat fish"]])
def test_one_of_many_payments_is_chosen_a_food_at_a_time(play, typed, options):
    if options and len(typed) > 1:
        typed = ["2", "3", "6", "1"]  # wasteful payments may add to these three
    result, moves = play(PHEASANT, "4", *typed, options=options)
    assert moves[1] == "pay:seed+fish+nectar"
    assert "Pay a seed, and more..." in result.text


def test_a_long_list_of_birds_to_play_is_one_entry_that_names_reach_into(play):
    result, moves = play({"hand": BIG_HAND, "food": PLENTY}, "kea", "grassland")
    assert "4 Play a bird... any of 14" in result.text
    assert moves[0] == "play:kea:grassland"


@pytest.mark.parametrize("name", ["kakapo", "KĀKĀPŌ", "Strigops habroptila"])
def test_a_card_goes_by_its_other_names(play, name):
    seat = {"forest": ["Wild Turkey", "Kākāpō"]}
    result, moves = play(seat, f"look {name}", "grassland", name)
    assert "flightless" in result.text.split("> look")[1]
    assert moves == ["grassland", "egg:kakapo"]


def test_a_rival_is_named_and_the_power_that_asks_is_quoted(play):
    seat, rival = {"wetland": ["Black-Headed Gull"]}, {"food": {"fish": 1, "seed": 1}}
    result, moves = play(seat, "wetland", "0", "fish", second=rival)
    assert "Steal a fish from Random" in result.text
    assert "Brown: Steal" in result.text.split("> 0")[1]
    assert "steal:fish:2" in moves


def test_the_table_shows_what_the_expansions_add(play):
    seat = {
        "food": {"nectar": 2},
        "spent_nectar": {"wetland": 3},
        "forest": [{"bird": "Coal Tit", "cached_food": {"seed": 2}}, "Kākāpō"],
        "grassland": ["Twite"],
        "wetland": [{"bird": "Grey Heron", "sideways": True}, "Mallard"],
    }
    goals = ["beaks-left", "no-goal", "total-birds", "eggs-in-bowl-nests"]
    result, _ = play(seat, goals=goals, tray=["Killdeer", "", "Barn Owl"])
    for part in (
        "This is the base game with European, Oceania and Asia, with nectar, on the Oceania mat.",
        "Nectar spent: count (points) Forest 0 (0) 0 (0) Grassland 0 (0) 0 (0) Wetland 3 (5) 0 (0)",
        "| 2 nectar",
        "2 seeds cached",
        "Teal: At the end of each round",
        "Yellow: At the end of the game",
        "Grey Heron 0/2 eggs, platform, sideways, beak ",
        "Wetland 2 cards (+1 for a nectar or an egg; new tray for a food) | next bird costs 2 eggs",
        "(gap) Barn Owl",
        " - - 3 ",
    ):
        assert part in result.text


def test_powers_between_rounds_stand_under_headings(play):
    last_turn = {"cubes": 1, "goal_points": [0, 0, 0], "grassland": ["Malleefowl"]}
    rival = {"cubes": 0, "goal_points": [0, 0, 0], "grassland": ["Twite"]}
    result, _ = play(last_turn, "forest", "fish", "", second=rival, round=4)
    news = r"End of round 4 \* Twite: .* Round 4 goal, .* End of the game \* Malleefowl: You laid"
    assert re.search(news, result.text)
    assert "Eggs in bowl nests 0 (0) 0 (0)" in result.text.split("End of the game")[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--expansions ocenia", "did you mean oceania"),
        ("--expansions oceania --mat base", "nectar needs the Oceania mat"),
        ("--exclude kea", "--exclude: Kea is from the Oceania expansion"),
        ("--exclude base-birds", "add an expansion"),
        ("--expansions oceania --no-nectar --exclude kea", "Kea needs nectar"),
    ],
)
def test_bad_rules_are_refused_before_anything_is_saved(save, options, cause):
    result = run("play", *options.split(), "--save", save)
    assert (result.status, save.exists()) == (2, False)
    assert cause in result.err


@pytest.mark.parametrize(
    ("rules", "version", "agreeing", "contradicting"),
    [
        ("", 1, "--expansions none --no-nectar --mat base", ["--expansions asia", "--mat oceania"]),
        (
            "--expansions all",
            2,
            "--expansions asia,oceania --expansions european --mat oceania",
            ["--expansions asia", "--no-nectar", "--mat base"],
        ),
    ],
)
def test_a_saved_game_keeps_its_rules(save, rules, version, agreeing, contradicting):
    run("play", "random", *rules.split(), "--seed", 3, "--save", save, typed=OPENING)
    saved = save.read_text()
    assert (json.loads(saved)["version"], json.loads(saved)["terminal"]["version"]) == (version, 1)
    for flags in contradicting:
        for command in (["play", "--resume"], ["analyze"], ["review"]):
            result = run(*command, save, *flags.split())
            assert result.status == 2
            assert f"{flags.split()[0]} does not fit this game, which is the base" in result.err
    for flags in ("", agreeing):
        assert "Choose your action" in run("play", "--resume", save, *flags.split()).text
    assert save.read_text() == saved


def test_a_position_that_names_no_rules_takes_them_from_the_flags(tmp_path):
    path = tmp_path / "opening.json"
    own = {"hand": BIG_HAND[6:11], "bonus": ["Behaviorist", "Forester"]}
    path.write_text(json.dumps({"pending": {"setup": True}, "players": [own, {}]}))
    assert "add asia to the expansions" in run("analyze", path).err

    keep = "Nestor notabilis,Stockente,fish,fruit,seed,Behaviorist"
    result = run("analyze", path, "--expansions", "all", "--nodes", 20, "--compare", keep)
    assert (result.status, result.err) == (0, "")
    assert "Keep Mallard and Kea, a seed, a fish and a fruit, and Behaviorist" in result.text
    assert "nectar" in run("play", "--resume", path, "--expansions", "all").text


@pytest.mark.parametrize("nectar", [True, False])
def test_advice_and_review_count_nectar_only_where_there_is_some(save, nectar):
    game, chooser = Game(seed=2, expansions="all", nectar=nectar), random.Random(2)
    while game.round == 1:
        game.push(chooser.choice(game.sensible_moves()))
    game.write(save)
    advice = run("analyze", save, "--nodes", 20, "--compare", 2)
    review = run("review", save, "--nodes", 4, "--seat", 1, "--all")
    for result in (advice, review):
        assert (result.status, result.err) == (0, "")
        assert "Tucked cards" in result.text
        assert bool(re.search(r"Nectar [-+\d]", result.text)) == nectar
    assert " Keep " in review.text.split("every decision")[1]


def test_a_played_turn_is_compared_up_to_the_copy_of_a_secret_bonus_card(save):
    scored = {"goal_points": [0, 0, 0]}
    seat = scored | {"cubes": 1, "grassland": ["Indian Vulture"]}
    rival = scored | {"cubes": 0, "bonus": ["Falconer", "Forester"]}
    game = Game.from_position(position(seat, rival, **ALL, round=4, seed=1))
    for move in ("forest", "die:fish", "copy:falconer"):
        game.push(move)
    game.write(save)
    result = run("analyze", save, "--move", 1, "--nodes", 10)
    assert (result.status, result.err) == (0, "")
    assert re.search(r"take a fish[^[]* \[forest\] \(played\)", result.text)


def test_a_retry_reads_cards_and_goes_back_in_a_long_menu(save):
    scored = {"goal_points": [0, 0, 0]}
    seat = scored | {"cubes": 1, "hand": BIG_HAND, "food": PLENTY}
    game = Game.from_position(position(seat, scored | {"cubes": 0}, **ALL, round=4, seed=1))
    while not game.is_over:
        game.push("skip" if game.moves else "grassland")
    game.write(save)
    typed = ["4", "look kea", "undo", "1"]
    result = run("review", save, "--nodes", 50, "--seat", 1, "--retry", typed=typed)
    looked, undone = result.text.split("> look kea")[1].split("> undo")
    assert "Kea 5 pts" in looked
    assert "4 Play a bird..." in undone
    assert "That loses" in undone
