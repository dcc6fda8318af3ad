"""The suite: its labels, its file, and what ``stockfinch suite`` makes of them."""

import gzip
import json
import shlex
import sys
from pathlib import Path

import numpy as np
import pytest
from terminal_runs import run

from stockfinch.arena.suite import SHIPPED, Part, _file, _labels, ask_bots, label_suite, read_suite
from stockfinch.arena.suite._file import encode
from stockfinch.bots import Bot
from stockfinch.engine import Ruleset
from stockfinch.search import Limit
from stockfinch.search.internal import shipped_net

BASE = Part(Ruleset.of(), 2)
ENGINE = [sys.executable, str(Path(__file__).parents[1] / "arena_engine.py")]


def engine(*words):
    return "cmd:" + shlex.join([*ENGINE, *words])


@pytest.fixture(scope="module")
def small():
    """Two games of the base game, and one of each other part."""
    return read_suite().cut_to(20)


@pytest.fixture
def file(small, tmp_path):
    (path := tmp_path / "small.jsonl.gz").write_bytes(encode(small))
    return path


@pytest.fixture
def short_rollouts(monkeypatch):
    monkeypatch.setattr(_labels, "_HORIZON", 1)
    monkeypatch.setattr(_labels, "_PILOT_WORLDS", 2)


def measured(*words):
    result = run("suite", *words, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)["bots"]


def mean_losses(worths, noise, trials=400):
    """What labels say on average, of moves whose true worths are known."""
    random = np.random.default_rng(1)
    labels = []
    for _ in range(trials):
        priors, shared_luck = random.normal(worths, noise / 4), random.normal(0, 15, 64)
        margins = [
            random.normal(worth, noise, worlds) + shared_luck[:worlds]
            for worth, worlds in zip(worths, _labels.share_worlds(priors, 64), strict=True)
        ]
        labels.append(_labels.cross_validated_losses(priors, margins))
    return np.mean(labels, axis=0)


def test_noise_makes_no_losses_among_equal_moves():
    # The best of these five means, taken from the same worlds, would be about 0.7 too high.
    assert mean_losses([0, 0, 0, 0, 0], noise=4) == pytest.approx([0] * 5, abs=0.15)


def test_gaps_are_unbiased_however_the_worlds_are_shared():
    losses = mean_losses([0, -1, -3, -8], noise=4)
    assert losses - losses[0] == pytest.approx([0, 1, 3, 8], abs=0.15)


def test_luck_that_moves_share_cancels():
    assert mean_losses([-2, 0, -7], noise=0, trials=1) == pytest.approx([2, 0, 7])


def test_contenders_get_the_most_worlds():
    assert _labels.share_worlds(np.array([5.0, 5.0, 2.8, -9.0]), 160) == [160, 160, 80, 16]


def test_the_shipped_suite_replays_under_todays_rules():
    suite = read_suite()
    sizes = {part.name: suite.only([part.name]).size for part in suite.parts}
    assert sizes == {"base-2": 1600, "all-2": 400, "base-4": 220}
    assert SHIPPED.stat().st_size < 1 << 20
    tasks = {game.task.name for each in suite.cut_to(300).games for _, game, _ in each.positions()}
    assert tasks == {"action"}


def test_losses_and_gaps_are_the_means_of_the_labels(small, file):
    labels = [losses for game in small.games for losses in game.labels.values()]
    firsts = [next(iter(losses.values())) for losses in labels]
    chance, first = measured("random", engine("expansions"), "--file", file)
    assert first["overall"]["loss"]["value"] == pytest.approx(np.mean(firsts))
    assert first["parts"]["base-2"]["loss"]["value"] == pytest.approx(np.mean(firsts[:20]))
    assert sum(each["positions"] for each in first["rounds"]) == 40
    gap = first["overall"]["gap"]
    assert gap["value"] == pytest.approx(np.mean(firsts) - chance["overall"]["loss"]["value"])
    assert gap["low"] < gap["value"] < gap["high"]
    assert chance["overall"]["gap"] is None


def test_an_answer_depends_on_the_seed_and_not_on_jobs_or_company(file):
    def loss(*words):
        return measured(*words, "--file", file)[-1]["parts"]["base-2"]["loss"]

    alone = loss("random", "--jobs", 1, "--part", "base-2")
    assert alone == loss("greedy", "random", "--jobs", 3)
    assert alone != loss("random", "--seed", 1)


def test_a_bot_is_shown_only_its_own_view(small):
    shown = []

    class Spy(Bot):
        def choose(self, view, limit):
            shown.append(view)
            return view.legal_moves()[0]

    ask_bots(small, ["spy"], Limit(), make=lambda name: Spy())
    games = [game for each in small.games for _, game, _ in each.positions()]
    assert shown == [game.view(game.to_move) for game in games]
    assert not any("seed" in view.position() or view.moves for view in shown)


def test_an_engine_without_expansions_skips_them_and_says_so(file):
    result = run("suite", "random", engine(), "--file", file, "--breakdown", "--jobs", 1)
    assert "plays only the base game, and skipped all-2." in result.text
    assert "all-2 0 - - -" in result.text
    assert "round 4" in result.text


def test_a_fault_ends_the_run_and_names_the_bot(file, tmp_path):
    (script := tmp_path / "engine.py").write_text(
        Path(ENGINE[1]).read_text().replace("decisions == 3", "decisions == 1")
    )
    bot = "cmd:" + shlex.join([sys.executable, str(script), "crash"])
    result = run("suite", "random", bot, "--file", file, "--jobs", 2)
    assert (result.status, result.out) == (1, "")
    assert "failed at ply" in result.err
    assert "last words" in result.err


@pytest.mark.usefixtures("short_rollouts")
def test_labelling_resumes_after_ctrl_c_to_the_same_file(tmp_path):
    def interrupt(done):
        if done:
            raise KeyboardInterrupt

    whole, broken = tmp_path / "whole", tmp_path / "broken"
    label_suite(whole, BASE, 20, worlds=16, jobs=2)
    with pytest.raises(KeyboardInterrupt):
        label_suite(broken, BASE, 20, worlds=16, on_progress=interrupt)
    assert read_suite(broken).size == 10
    result = run("suite", "--label", "--file", broken, "--positions", 20, "--worlds", 16)
    assert "has 20 positions of base-2." in result.out
    assert broken.read_bytes() == whole.read_bytes()
    assert measured("greedy", "--file", whole)[0]["overall"]["positions"] == 20


def test_a_file_with_other_settings_is_left_alone(file):
    before = file.read_bytes()
    for words, cause in [
        (["--seed", 5], "was labelled with --seed 0"),
        (["--worlds", 16], "was labelled with --worlds 120"),
        (["--expansions", "all", "--net", shipped_net(BASE.ruleset)], "with another net"),
        (["--seats", 3, "--positions", 20_000], "cannot grow beyond 20,000"),
    ]:
        result = run("suite", "--label", "--file", file, *words)
        assert result.status == 2
        assert cause in result.err
    assert file.read_bytes() == before


def test_parts_are_named_by_their_rules():
    rulesets = Ruleset.of("all", False), Ruleset.of("asia,european"), Ruleset.of(mat="oceania")
    names = ["all-no-nectar-3", "european-asia-3", "base-oceania-mat-3"]
    assert [Part(ruleset, 3).name for ruleset in rulesets] == names


def edited(old, new):
    return lambda content: gzip.compress(gzip.decompress(content).replace(old, new, 1))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: b"{}", "is not a suite"),
        (lambda content: gzip.compress(b"notes"), "is not a suite"),
        (lambda content: content[:-20], "is damaged"),
        (lambda content: gzip.compress(b" " * (2 << 20)), "limit of 1 MB"),
        (lambda content: gzip.compress(gzip.decompress(content).split(b"\n")[0]), "no positions"),
        (edited(b'"version":1', b'"version":2'), "from a newer Stockfinch"),
        (edited(b'"seats":2', b'"seats":9'), "line 2: seats: 9 is out of range"),
        (edited(b'"moves":"', b'"moves":"reroll '), "damaged: game 1 of base-2"),
        (edited(b'"losses":{', b'"losses":{"skip":0,'), "not those of the legal moves"),
    ],
)
def test_a_damaged_file_is_refused(file, damage, cause, monkeypatch):
    monkeypatch.setattr(_file, "_MAX_BYTES", 1 << 20)
    file.write_bytes(damage(file.read_bytes()))
    result = run("suite", "random", "--file", file)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "name a bot"),
        (["gredy"], "did you mean greedy?"),
        (["random", "--part", "base"], "it has base-2, all-2 and base-4"),
        (["random", "--no-nectar"], "--no-nectar needs --label"),
        (["random", "--label"], "leave out the bots"),
        (["--label", "--turn-time", 1], "leave out the --turn-time"),
    ],
)
def test_mistakes_are_named(file, words, cause):
    result = run("suite", *words, "--file", file)
    assert result.status == 2
    assert cause in result.err
