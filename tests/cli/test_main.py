"""What every subcommand shares: the reading of its words, and its exit status."""

import errno
import json
import subprocess
import sys
from importlib.metadata import version

import pytest
from systems import not_on_windows
from terminal_runs import run

from stockfinch.cli._main import _reader_has_left


def test_the_version_is_the_packages():
    assert run("--version").out == f"stockfinch {version('stockfinch')}\n"


@pytest.mark.parametrize("words", [[], ["analyse"], ["--nodes", "5", "analyze"], ["--", "uwi"]])
def test_a_missing_command_is_refused(words):
    result = run(*words)
    assert (result.status, result.out) == (2, "")
    assert "COMMAND" in result.err


def test_an_unknown_flag_is_refused_with_the_subcommands_usage():
    result = run("bench", "--fast")
    assert result.status == 2
    assert result.err.startswith("usage: stockfinch bench")


def test_flags_may_stand_between_bots_and_a_folder_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Windows takes any such name for a home beside one's own.
    monkeypatch.setattr("os.path.expanduser", lambda path: path.replace("~", "users/"))
    words = ["random", "--name", 1, "first", "random", "--games", 1, "--out", "~my runs"]
    assert run("tournament", *words).status == 0
    line = json.loads((tmp_path / "~my runs" / "games.jsonl").read_text())
    assert sorted(line["bots"]) == ["first", "random"]


def test_flags_may_stand_between_seats(tmp_path):
    result = run("play", "human:Ann", "--save", tmp_path / "game.json", "human:Bo")
    assert "At the table: Ann and Bo." in result.text


def run_in_shell(words, folder):
    command = ["sh", "-c", f'"$0" -m stockfinch.cli {words}', sys.executable]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


@not_on_windows("needs sh")
def test_a_closed_input_is_an_empty_one(tmp_path):
    result = run_in_shell("analyze - <&-", tmp_path)
    assert result.returncode == 2
    assert result.stderr == "stockfinch analyze: standard input: is empty\n"


@not_on_windows("needs sh")
def test_a_tournament_needs_nobody_to_read_its_output(tmp_path):
    words = "tournament random random --games 2 --jobs 2 --out out <&- >&- 2>&-"
    assert run_in_shell(words, tmp_path).returncode == 0
    lines = (tmp_path / "out" / "games.jsonl").read_text().splitlines()
    assert [json.loads(line)["ending"] for line in lines] == ["normal"] * 2


def test_training_refuses_a_file_for_its_folder(tmp_path):
    (file := tmp_path / "notes").touch()
    result = run("train", "--games", 1, "--out", file)
    assert result.status == 2
    assert f"{file}: cannot be used as a folder" in result.err


@pytest.mark.parametrize(
    ("error", "is_quiet"),
    [
        (BrokenPipeError(errno.EPIPE, "Broken pipe"), True),
        (OSError(errno.EINVAL, "Invalid argument"), True),
        (OSError(errno.EINVAL, "Invalid argument", "what?.json"), False),
    ],
)
def test_a_reader_that_has_left_is_known_on_windows(monkeypatch, error, is_quiet):
    monkeypatch.setattr(sys, "platform", "win32")
    assert _reader_has_left(error) == is_quiet
