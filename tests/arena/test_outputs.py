import csv
import io
import re
from collections import Counter
from html.parser import HTMLParser

import pytest
from arena_runs import games_in, results_in, tournament

from stockfinch.engine import Game

NAMES = ['=HYPERLINK("x")', "<img src=x onerror=alert(1)>", "[bold]Ré;+1\x1b[2J"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, text):
        self.text.append(text.strip())


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    out = tmp_path_factory.mktemp("league")
    naming = [word for number, name in enumerate(NAMES, 1) for word in ("--name", number, name)]
    bots = ["ismcts:nodes=5", "random", "random"]
    assert tournament(out, *bots, *naming, "--seats", 2, "--games", 24, "--seed", 1) == 0
    return out


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_line_replays_to_its_scores(tmp_path, seats):
    tournament(tmp_path, "random", " Random", "--seats", seats, "--games", seats + 1)
    games = games_in(tmp_path)
    assert len(games) == seats + 1
    assert games[0]["bots"] == ["random"] + [" Random"] * (seats - 1)
    for line in games:
        score = Game.from_record(line).score()
        assert (score.over, line["ending"]) == (True, "normal")
        assert line["scores"] == [seat.total for seat in score.players]
        assert line["winners"] == list(score.winners)
    openings = [line["moves"][: 8 + 7 * seats] for line in games]
    assert openings[:-1] == [openings[0]] * seats
    assert openings[-1] != openings[0]


def test_the_results_follow_from_the_games(out):
    seats = [(game, seat) for game in games_in(out) for seat in (0, 1)]
    for row in results_in(out)["standings"]:
        own = [(game, seat) for game, seat in seats if game["entrants"][seat] == row["entrant"]]
        wins = sum((seat + 1 in game["winners"]) / len(game["winners"]) for game, seat in own)
        margins = sum(game["scores"][seat] - game["scores"][1 - seat] for game, seat in own)
        eggs = sum(game["points"][seat]["eggs"] for game, seat in own)
        figures = [row["win_rate"], row["margin"], row["categories"]["eggs"]]
        assert row["games"] == len(own) == 16
        assert [16 * figure["value"] for figure in figures] == [wins, margins, eggs]


def test_each_card_is_credited_with_its_seats_results(out):
    held, margins = Counter(), Counter()
    for line in games_in(out):
        for seat, player in enumerate(Game.from_record(line).position()["players"]):
            perches = player["forest"] + player["grassland"] + player["wetland"]
            for card in [perch["bird"] for perch in perches] + player["bonus"]:
                held[card] += 1
                margins[card] += line["scores"][seat] - line["scores"][1 - seat]
    with (out / "cards.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 180 + 26
    for row in rows:
        assert int(row["games"]) == held[row["name"]]
        total = float(row["margin"] or 0) * held[row["name"]]
        assert total == pytest.approx(margins[row["name"]], abs=0.01)


def test_names_stay_text_in_a_spreadsheet(out):
    with (out / "standings.csv").open(newline="", encoding="utf-8-sig") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: row["entrant"])
    assert [row["name"] for row in rows] == ["'" + NAMES[0], NAMES[1], "[bold]Ré;+1\\x1b[2J"]


def test_names_stay_text_in_the_terminal(out, capsys):
    tournament(out, "--report")
    printed = capsys.readouterr().out
    assert "[bold]Ré;+1\\x1b[2J" in printed
    assert "\x1b" not in printed


def test_the_table_is_printed_in_any_encoding(out, monkeypatch):
    monkeypatch.setattr("sys.stdout", stdout := io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert tournament(out, "--report") == 0
    assert b"[bold]R?;+1" in stdout.buffer.getvalue()


def test_the_report_is_whole_and_keeps_names_as_text(out):
    page = Page(out / "report.html")
    assert {"Cross table", "Score distributions", "Birds", "Bonus cards"} <= set(page.text)
    assert {*NAMES[:2], "Mallard", "Anatomist"} <= set(page.text)
    assert "rect" in page.tags
    assert "img" not in page.tags
    assert not {"src", "onerror"} & page.attributes
    assert not re.search(r"https?:|url\(|@import", (out / "report.html").read_text("utf-8"))


def test_progress_goes_to_stderr_and_the_table_to_stdout(tmp_path, capsys):
    tournament(tmp_path, "ismcts:nodes=5", "random", "--seats", 3, "--games", 3, "--seed", 1)
    printed, progress = capsys.readouterr()
    assert re.search(r"3/3 .*ismcts:nodes=5 [\d.]+%", progress)
    assert printed.startswith("Match at 3 seats: 3 games on 1 deal, green goals, seed 1.")
    assert re.search(r"Bot +Wins +/ even +Margin +Elo", printed)


def test_an_sprt_stops_when_decided_and_stays_so(tmp_path, capsys):
    command = ["ismcts:nodes=10", "random", "--sprt", 0, 200, "--seed", 1]
    assert tournament(tmp_path, *command) == 0
    assert "H1 accepted" in capsys.readouterr().out
    sprt, games = results_in(tmp_path)["sprt"], games_in(tmp_path)
    assert sprt["llr"] >= sprt["upper"]
    assert len(games) == 2 * sprt["deals"] < 100
    assert tournament(tmp_path, *command) == 0
    assert games_in(tmp_path) == games
