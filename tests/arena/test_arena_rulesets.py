"""Tournaments with expansions, and base-game folders beside them."""

import csv
import json

import pytest
from arena_runs import games_in, mock, results_in, settings_of, tournament

from stockfinch.arena._clocks import Clocks
from stockfinch.engine import Game, Ruleset

MATCH = ["random", "random", "--seed", 1, "--games", 2]
ALL = ["--expansions", "all"]


def rows_in(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def contents(out):
    return {file.name: file.read_bytes() for file in out.iterdir()}


@pytest.mark.parametrize(
    ("words", "ruleset", "heading"),
    [
        ([], Ruleset.of(), "1 deal, green goals"),
        (ALL, Ruleset.of("all"), "Oceania and Asia expansions, nectar on the Oceania mat"),
        ([*ALL, "--no-nectar"], Ruleset.of("all", False), "no nectar on the base mat"),
        (["--mat", "oceania"], Ruleset.of(mat="oceania"), "deal, no nectar on the Oceania mat"),
    ],
)
def test_every_output_follows_the_ruleset(tmp_path, capsys, words, ruleset, heading):
    assert tournament(tmp_path, *MATCH, *words) == 0
    table, page = capsys.readouterr().out, (tmp_path / "report.html").read_text(encoding="utf-8")
    games, results = games_in(tmp_path), results_in(tmp_path)
    assert heading in table
    assert heading in page
    assert ("Nectar" in table) == (">Nectar<" in page) == ruleset.nectar
    assert ("nectar" in rows_in(tmp_path / "standings.csv")[0]) == ruleset.nectar
    for line in games:
        game = Game.from_record(line)
        assert game.ruleset == ruleset
        assert [sum(seat.values()) for seat in line["points"]] == [
            seat.total for seat in game.score().players
        ]
    for row in results["standings"]:
        assert tuple(row["categories"]) == ruleset.categories
        assert sum(mean["value"] for mean in row["categories"].values()) == row["score"]["value"]
    cards = rows_in(tmp_path / "cards.csv")
    assert [card["name"] for card in cards] == [*ruleset.birds, *ruleset.bonus_cards]
    held = [own for line in games for own in line["birds"] + line["bonus"]]
    assert sum(int(card["games"]) for card in cards) == sum(map(len, held))

    stored = json.loads((tmp_path / "tournament.json").read_text())
    assert stored.pop("version") == (1 if ruleset.is_base else 2)
    assert stored == results["settings"]
    assert {
        k: stored[k] for k in ("expansions", "nectar", "mat") if k in stored
    } == ruleset.settings


def test_a_file_and_flags_give_the_same_rules(tmp_path):
    file = tmp_path / "match.toml"
    file.write_text('expansions = ["asia", "oceania"]\nnectar = false\nmat = "oceania"')
    flags = "--expansions", "oceania", "--expansions", "Asia", "--no-nectar", "--mat", "oceania"
    for out, words in (("file", ["--config", file]), ("flags", flags)):
        assert tournament(tmp_path / out, *MATCH, *words, "--exclude", "emu,base-birds") == 0
    assert games_in(tmp_path / "file") == games_in(tmp_path / "flags")
    assert {"Emu", "Mallard"} < set(games_in(tmp_path / "file")[0]["start"]["excluded"])


def test_a_run_resumes_only_under_its_own_rules(tmp_path, capsys):
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    tournament(whole, *MATCH, *ALL)
    tournament(parts, *MATCH, *ALL, "--games", 1)
    before = contents(parts)
    for words, cause in (([], "expansions is"), ([*ALL, "--no-nectar"], "nectar is on there")):
        assert tournament(parts, *MATCH, *words) == 2
        assert cause in capsys.readouterr().err
    assert contents(parts) == before
    assert tournament(parts, "--config", whole / "tournament.json") == 0
    assert contents(parts) == contents(whole)
    assert tournament(parts, "--rerun", 2) == 0


def test_a_game_by_other_rules_is_not_counted(tmp_path, capsys):
    tournament(tmp_path / "base", *MATCH)
    tournament(tmp_path / "asia", *MATCH, "--expansions", "asia")
    (tmp_path / "base" / "games.jsonl").replace(tmp_path / "asia" / "games.jsonl")
    assert tournament(tmp_path / "asia", "--report") == 2
    assert "line 1: was played by other rules" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--expansions asai", "--expansions: unknown expansion 'asai'; did you mean asia?"),
        ("oceania --expansions european", "--expansions: join the names with commas"),
        ("--expansions all --mat base", "--mat: nectar needs the Oceania mat"),
        ("--expansions asia --exclude Kea", "--exclude: Kea is from the Oceania"),
    ],
)
def test_bad_rules_are_refused_before_anything_is_written(tmp_path, capsys, words, cause):
    assert tournament(tmp_path / "out", "random", "random", *words.split()) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_an_engine_enters_only_if_it_announces_the_feature(tmp_path, capsys):
    assert tournament(tmp_path / "out", "random", mock(), *ALL) == 2
    assert "does not announce 'id features expansions'" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
    assert tournament(tmp_path / "out", "random", mock("expansions"), *ALL, "--games", 1) == 0
    assert games_in(tmp_path / "out")[0]["ending"] == "normal"


def test_a_power_at_the_end_of_a_round_has_time_of_its_own():
    game, times = Game(seed=1, expansions="european", exclude=["base-birds"]), set()
    clocks = Clocks(settings_of(turn_time=4, expansions="european"))
    while seat := game.to_move:
        time = clocks.limit(game, seat).time
        clocks.spend(seat, time)
        if any("phase" in task for task in game.position().get("pending", {}).get("tasks", [])):
            times.add(time)
        moves = game.sensible_moves()
        game.push(
            next(
                (move for move in moves if move.startswith("play")), moves[game.round % len(moves)]
            )
        )
    assert times == {1}
