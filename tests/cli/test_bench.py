import json

import pytest

from stockfinch.cli import main


def test_bench_prints_its_figures_and_a_signature_that_repeats(capsys, monkeypatch):
    monkeypatch.setattr("stockfinch.search._bench._NODES", 30)
    assert main(["bench", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["random_games_per_second"] > 0
    assert main(["bench", "--threads", "2"]) == 0
    text = capsys.readouterr().out
    assert "2 threads" in text
    assert text.split()[-1] == str(figures["signature"])


def test_bench_refuses_no_threads(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bench", "--threads", "0"])
    assert "--threads: expected a whole number" in capsys.readouterr().err
