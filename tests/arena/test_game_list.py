"""The report's list of games."""

import html
import random
import re

from arena_runs import games_in, result_of, settings_of, tournament

from stockfinch.arena._schedule import Schedule
from stockfinch.arena._worst import WorstGames


def test_the_worst_losses_come_first_with_a_command_and_a_replay(tmp_path):
    out, name = tmp_path, "<i>bot</i>"
    tournament(out, "random", "random", "--name", 1, name, "--games", 6, "--seed", 1)
    page = (out / "report.html").read_text(encoding="utf-8")
    assert "<i>" not in page
    [own] = [part for part in page.split("<h3>")[1:] if part.startswith("<bdi>&lt;i&gt;")]
    rows = re.findall(r"<details>(.*?)</details>", own, re.DOTALL)
    margins = {
        game["game"]: 2 * game["scores"][game["entrants"].index(1)] - sum(game["scores"])
        for game in games_in(out)
    }
    order = sorted(margins, key=margins.get)
    commands = [re.search(r'"command">(.*?)</pre>', row)[1] for row in rows]
    assert [re.sub("<.*?>", "", command) for command in commands] == [
        f"stockfinch review . --game {game}" for game in order
    ]
    assert f"lost by {-margins[order[0]]} in seat" in rows[0]
    assert f"{name} kept " in html.unescape(rows[0])
    assert "random won with" in rows[0]
    assert "Round 1" not in rows[-1]


def test_only_the_worst_few_are_kept_in_whatever_order_they_come():
    settings, generator = settings_of(), random.Random(0)
    schedule, worst = Schedule(settings), WorstGames(settings)
    margins = {game: generator.randrange(-40, 40) | 1 for game in range(1, 2001)}
    for game in generator.sample(sorted(margins), len(margins)):
        pairing = schedule.pairing(game)
        scores = [50 + margins[game] * (entrant == 0) for entrant in pairing.entrants]
        worst.add(result_of(pairing, scores), {})
    kept = [game.result.game for game in worst.by_entrant[0]]
    assert kept == sorted(margins, key=margins.get)[:20]
