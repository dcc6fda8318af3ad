"""The commands of docs/tournaments.md, cut down to a few games."""

import re
import shlex
import shutil

import pytest
from arena_runs import ROOT, games_in, mock, results_in

from stockfinch.cli import main
from stockfinch.engine.formats._schema import Record

MANUAL = (ROOT / "docs" / "tournaments.md").read_text(encoding="utf-8")

QUICK = ["--games", "2", "--jobs", "1", "--nodes", "2"]


def test_the_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    lines = [line for line in MANUAL.splitlines() if line.startswith("stockfinch tournament")]
    local = [line for line in lines if "--scheduler" not in line]  # test_cluster.py has the rest
    assert len(local) == 8
    for line in local:
        # No load on the machine can then make a bot lose on time.
        _, *words = shlex.split(re.sub(r"--turn-time \S+", "--turn-time 60", line), comments=True)
        words = [mock() if word.startswith("cmd:./") else word for word in words]
        assert main([*words, *QUICK]) == 0, line
    assert results_in(tmp_path / "new-vs-old")["sprt"]["deals"] == 1
    assert len(results_in(tmp_path / "results" / "league")["standings"]) == 4


def test_every_flag_and_every_key_of_a_line_is_explained(tmp_path, capsys):
    main(["tournament", "random", "random", *QUICK, "--out", str(tmp_path)])
    keys = games_in(tmp_path)[0].keys() - Record.__annotations__.keys()
    with pytest.raises(SystemExit):
        main(["tournament", "--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    assert len(flags) > 20
    assert not [word for word in [*flags, *(f"`{key}`" for key in keys)] if word not in MANUAL]


def test_a_folders_settings_are_a_tournament_file(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    main(["tournament", "random", "ismcts", *QUICK, "--sprt", "0", "9", "--out", str(first)])
    settings = str(first / "tournament.json")
    assert main(["tournament", "--config", settings, "--jobs", "1", "--out", str(second)]) == 0
    assert games_in(second) == games_in(first)
