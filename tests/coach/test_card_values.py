"""What cards are worth: the paired games, the files, and ``stockfinch cards``."""

import itertools
import json

import numpy as np
import pytest
from scipy import stats
from terminal_runs import run

from stockfinch.coach._self_play import SelfPlay, decks
from stockfinch.coach.cards import card_values, measure_cards, own_file
from stockfinch.coach.cards._measure import gains_at
from stockfinch.coach.cards._tallies import Tallies
from stockfinch.engine import BIRDS, BONUS_CARDS, Game, InputError, Ruleset
from stockfinch.engine.internal import CARD_NAMES, board_of
from stockfinch.search.internal import load_net

BASE = Ruleset.of()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")


def listed(*arguments):
    result = run("cards", "--json", *arguments)
    assert result.status == 0, result.err
    return json.loads(result.out)


def names(*arguments):
    found = listed(*arguments)
    return [card["name"] for card in found["birds"] + found["bonus_cards"]]


def test_a_bonus_card_on_the_last_turn_gains_what_it_scores():
    player = SelfPlay(load_net())
    turn = player.turn_starts(board_of(Game()), 3, 4)[-1]
    cards = decks(turn)[1]
    *margins, without = player.margins(turn, cards, 7, 99)
    points = [BONUS_CARDS[CARD_NAMES[c]].points(turn.bonus_count(turn.turn, c)) for c in cards]
    gains = [margin - without for margin in margins]
    # The turn itself may add to a card.
    assert sum(np.equal(gains, points)) > 0.7 * len(cards)
    assert max(points) > 0


def test_the_baseline_is_the_mean_of_the_deck():
    gains = gains_at(load_net(), board_of(Game()), 1, 2, 1)
    for pile in (BIRDS, BONUS_CARDS):
        found = [gains[name] for name in pile if name in gains]
        assert (sum(found), max(found) > 0) == (pytest.approx(0, abs=1e-6), True)


def test_a_run_does_not_depend_on_breaks_or_jobs(tmp_path):
    def interrupt(done):
        if done > 4:
            raise KeyboardInterrupt

    whole, broken = tmp_path / "whole.json", tmp_path / "broken.json"
    measure_cards(BASE, 10, path=whole, horizon=1, jobs=2)
    with pytest.raises(KeyboardInterrupt):
        measure_cards(BASE, 10, path=broken, horizon=1, on_progress=interrupt)
    assert card_values(BASE, broken).positions == 8
    measure_cards(BASE, 10, path=broken, horizon=1)
    assert broken.read_bytes() == whole.read_bytes()
    with pytest.raises(InputError, match="another horizon"):
        measure_cards(BASE, 12, path=whole)


def test_intervals_are_students(tmp_path):
    gains = np.random.default_rng(1).normal(2, 3, 80).round(1)
    tallies = Tallies(BASE, 0, 0, 1)
    for gain in gains:
        tallies.add({"Osprey": gain})
    (path := tmp_path / "values.json").write_bytes(tallies.encode())
    osprey, unmeasured, *_ = card_values(BASE, path).birds
    interval = stats.ttest_1samp(gains[1::4], 0).confidence_interval()
    assert (osprey.rounds[1].low, osprey.rounds[1].high) == pytest.approx(interval)
    assert osprey.overall.value == pytest.approx(gains.mean())
    assert unmeasured.overall is None


@pytest.mark.parametrize("expansions", ["none", "all"])
def test_every_card_is_shipped_best_first(expansions):
    found, ruleset = listed("--expansions", expansions), Ruleset.of(expansions)
    for key, cards in (("birds", ruleset.birds), ("bonus_cards", ruleset.bonus_cards)):
        assert {card["name"] for card in found[key]} == cards.keys()
        assert all(card["low"] < card["value"] < card["high"] for card in found[key])
        assert all(a["value"] >= b["value"] for a, b in itertools.pairwise(found[key]))


def test_cards_are_found_as_people_name_them():
    assert names("common", "RAVEN") == names("Kolkrabe") == ["Common Raven"]
    assert {*names("rave")} == {"Common Raven", "Chihuahuan Raven"}
    assert "Rank" in run("cards", "oologist").out


def test_cards_are_sorted():
    assert names("--sort", "name")[-len(BONUS_CARDS) :] == sorted(BONUS_CARDS)
    late = [
        card["rounds"][3]["value"] for card in listed("--sort", "round4", "--top", "9")["birds"]
    ]
    assert late == sorted(late, reverse=True)
    assert len(late) == 9


def test_rules_without_figures_say_what_to_run_and_then_use_them():
    flags = ["--expansions", "oceania", "--no-nectar"]
    result = run("cards", *flags)
    assert result.status == 2
    assert f"stockfinch cards --measure {' '.join(flags)}" in result.err
    ruleset = Ruleset.of("oceania", nectar=False)
    measure_cards(ruleset, 1, horizon=1)
    result = run("cards", *flags, "--top", "1")
    assert "too few samples" in result.out
    assert str(own_file(ruleset)) in result.out


def test_the_command_resumes_the_users_file(monkeypatch):
    monkeypatch.setattr("stockfinch.cli._cards.POSITIONS", 1)
    assert listed("--measure", "--jobs", "1")["positions"] == listed()["positions"] == 1
    assert listed("--measure")["positions"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Ospray"], "did you mean Osprey?"),
        (["Kakapo"], "Oceania"),
        (["--jobs", "2"], "--jobs needs --measure"),
        (["--measure", "Osprey"], "leave out the name"),
        (["--file", "missing.json"], "missing.json: cannot be read"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    result = run("cards", *arguments)
    assert (result.status, cause in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": None}, "is not a file of card values"),
        ({"version": 2}, "newer Stockfinch"),
        ({"rules": {"expansions": ["asia"]}}, "use --expansions asia"),
        ({"cards": {"Osprey": [[1, 2]]}}, "expected three sums"),
    ],
)
def test_a_file_that_does_not_fit_is_refused_and_kept(change, cause, tmp_path):
    text = json.dumps(json.loads(Tallies(BASE, 0, 0, 1).encode()) | change)
    (path := tmp_path / "values.json").write_text(text)
    for flags in ([], ["--measure"]):
        result = run("cards", "--file", str(path), *flags)
        assert (result.status, cause in result.err) == (2, True), result.err
    assert path.read_text() == text
