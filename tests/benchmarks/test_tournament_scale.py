import re

import tournament_scale


def test_the_parts_that_read_a_runs_games_give_their_figures(capsys, monkeypatch):
    monkeypatch.setattr(tournament_scale, "ROUNDS", 1)
    tournament_scale.show_overhead(2)
    tournament_scale.show_external(2)
    printed = capsys.readouterr().out
    assert re.search(r"a greedy match +[+-][\d.]+% over a bare loop", printed)
    assert re.search(r"an external decision +[\d.]+ ms, the mean of \d{3}", printed)
