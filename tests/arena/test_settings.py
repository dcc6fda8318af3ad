import json

import pytest
from arena_runs import games_in, mock, settings_of, tournament

from stockfinch.engine import PRESETS

FILE = """\
format = "Round Robin"
games = 6
seed = 7
nodes = 3
goals = "blue"
exclude = ["tournament", "mallard"]
bots = ["random", "ismcts", {bot = "random", name = "Ré"}]
"""
FLAGS = (
    "random ismcts random --name 3 Ré --format round-robin --games 6 --seed 7 --nodes 3"
    " --goals blue --exclude Mallard,tournament"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_and_flags_give_the_same_tournament(tmp_path, encoding):
    file = tmp_path / "league.toml"
    file.write_text(FILE, encoding=encoding, newline="\r\n")
    assert tournament(tmp_path / "file", "--config", file) == 0
    assert tournament(tmp_path / "flags", *FLAGS.split()) == 0
    games = games_in(tmp_path / "file")
    assert games == games_in(tmp_path / "flags")
    assert games[2]["bots"] == ["random", "Ré"]
    assert games[0]["start"]["goal_side"] == "blue"
    assert set(games[0]["start"]["excluded"]) == {*PRESETS["tournament"], "Mallard"}


def test_flags_override_the_file(tmp_path):
    file = tmp_path / "league.toml"
    file.write_text(FILE)
    assert tournament(tmp_path, file, "--games", 0, "--turn-time", 2) == 0
    stored = json.loads((tmp_path / "tournament.json").read_text())
    assert [stored[key] for key in ("games", "seed", "nodes", "turn_time")] == [0, 7, None, 2]


def test_an_engine_is_given_its_options(tmp_path):
    file = tmp_path / "match.toml"
    file.write_text(f"bots = [{{bot = {json.dumps(mock())}, options = {{Choice = -1}}}}, 'random']")
    common = ["--games", 1, "--seed", 1]
    tournament(tmp_path / "file", file, *common)
    tournament(tmp_path / "flags", mock(), "random", "--option", 1, "Choice=-1", *common)
    tournament(tmp_path / "plain", mock(), "random", *common)
    assert games_in(tmp_path / "file") == games_in(tmp_path / "flags")
    assert games_in(tmp_path / "file") != games_in(tmp_path / "plain")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("random", "name at least two bots"),
        ("random gredy", "did you mean greedy?"),
        ("random cmd:./no-such-engine", "no-such-engine"),
        ("random random --games -1", "--games: -1 is out of range"),
        ("random random --seats 6", "--seats: 6 is out of range"),
        ("random random --jobs 0", "--jobs: 0 is out of range"),
        ("random random --turn-time nan", "--turn-time: expected a number"),
        ("random random --turn-time 1 --clock 9", "not both"),
        ("random random --increment 1", "--increment: needs a clock"),
        ("random random --format gantlet", "did you mean gauntlet?"),
        ("random random random --format match --seats 2", "3 bots do not fit 2 seats"),
        ("random random --format round-robin --seats 3", "at least 3 bots"),
        ("random random --sprt 5 0", "the lower first"),
        ("random random random --seats 2 --sprt 0 5", "needs a match"),
        ("random random --name 3 x", "--name: expected a bot's number, from 1 to 2"),
        ("random random --option 1 Hash", "expected KEY=VALUE"),
        ("random random --option 1 Colour=red", "Colour"),
        ("--config missing.toml", "missing.toml: cannot be read"),
        ("--report", "is not a tournament's folder"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_written(tmp_path, capsys, words, message):
    assert tournament(tmp_path / "out", *words.split()) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gmes = 4", "unknown key 'gmes'; did you mean games?"),
        ("games = 'many'", "games: expected a whole number"),
        ("version = 4\nflock = true", "version: 4 is from a newer Stockfinch"),
        ("exclude = ['Malard']", "exclude: unknown card or preset 'Malard'"),
        ("sprt = 5", "sprt: expected a list"),
        ("clock = [1", "is not valid TOML"),
        ("[[bots]]\nname = 'x'", "bots[1].bot: is missing"),
        ("bots = ['random', {bot = 'random', options = {Hash = [1]}}]", "bots[2].options.Hash"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_place(tmp_path, capsys, text, message):
    file = tmp_path / "bad.toml"
    file.write_text(text if "bots" in text else f"bots = ['random', 'random']\n{text}")
    assert tournament(tmp_path / "out", "--config", file) == 2
    assert f"{file}: {message}" in capsys.readouterr().err


def test_labels_are_distinct_and_printable():
    labels = settings_of("a", "a #2", "a", "\x1b[2J\n").labels
    assert labels == ["a", "a #2", "a #3", "\\x1b[2J\\n"]
