"""The page's routes for what cards are worth, insights and puzzles."""

import pytest
from page_site import messages
from practice_games import OWL, add_puzzle, finished, save

from stockfinch.coach.cards import card_values
from stockfinch.coach.practice import Progress, practice_folder
from stockfinch.engine import Game, Ruleset
from stockfinch.web.page import _reviews

WRONG = [["forest"], ["die:seed"]]


def results():
    return [each.is_solved for met in Progress(practice_folder()).met() for each in met.tries]


def end(client, puzzle, **body):
    return messages(client.post(f"/puzzles/{puzzle.id}/end", json={"tries": 0} | body))[-1]


def test_a_figure_is_at_its_rounds_number_and_other_rules_get_a_command(client):
    best = card_values(Ruleset.of()).birds[0]
    listed = client.post("/worth", json={}).json()["birds"][0]
    assert (listed["name"], listed["rank"]) == (best.name, 1)
    assert [own["text"] for own in listed["figures"][::4]] == [
        best.overall.text,
        best.rounds[3].text,
    ]
    unmeasured = client.post("/worth", json={"expansions": ["asia"]}).json()
    assert unmeasured == {"command": "stockfinch cards --measure --expansions asia"}


def test_games_are_offered_reviewed_and_counted_by_player(client, site, monkeypatch):
    assert client.get("/insights").json()["insights"] is None
    game_id = site.add(finished("forest"), names=["Bea", "Bot"])
    site.add(Game(seed=1))
    save(practice_folder().parent / "terminal" / "game.json", finished("wetland"))
    (site.folder / "torn.json").write_text("{")
    before = client.get("/insights").json()
    assert (before["names"], before["waiting"], before["unfinished"]) == (["Ann", "Bea"], 2, 1)
    assert "torn.json" in before["faults"][0]

    *progress, last = messages(client.post("/insights/review", json={}))
    assert ({step["game"] for step in progress}, last) == ({1, 2}, {})
    worst = {
        player: client.get("/insights", params={"player": player}).json()["insights"]["worst"]
        for player in ("Ann", "Bea", "Gone")
    }
    assert worst["Ann"][0]["command"].endswith("game.json --seat 1")
    assert (worst["Bea"][0]["id"], len(worst["Gone"])) == (game_id, 2)

    monkeypatch.delattr(_reviews, "review_game")  # the link opens the review that was counted
    [review] = messages(client.post(f"/games/{game_id}/review", json={"seats": [1]}))
    assert review["seats"][0]["loss"] == pytest.approx(worst["Bea"][0]["loss"], abs=0.051)


def test_a_mistake_becomes_a_puzzle_that_shows_only_what_its_seat_saw(client, site):
    site.add(finished("forest"))
    messages(client.post("/insights/review", json={}))
    [found] = messages(client.post("/puzzles", json={"source": "mistakes"}))
    scene = client.post(f"/puzzles/{found['id']}/scene", json={"steps": WRONG[:1]}).json()
    assert (found["tries"], scene["is_own"], scene["question"]["kind"]) == (0, True, "die")
    rival = scene["position"]["players"][1]
    assert (rival["hand"], rival["bonus"], "seed" in scene["position"]) == (["?"], ["?"], False)
    [other] = messages(client.post("/puzzles", json={"source": "mistakes", "besides": found["id"]}))
    assert "no more mistakes" in other["none"]


def test_the_answer_waits_for_the_end_of_the_try(client):
    puzzle = add_puzzle()
    assert (
        "great-horned"
        not in client.post(f"/puzzles/{puzzle.id}/scene", json={"steps": WRONG[:1]}).text
    )
    assert end(client, puzzle, steps=WRONG[:1]) == {"error": "the turn is not over", "status": 400}
    assert results() == []
    assert "Great Horned Owl" in end(client, puzzle, steps=WRONG)["answer"]["best"]


def test_a_try_counts_once_however_often_it_is_sent(client):
    puzzle = add_puzzle()
    assert not end(client, puzzle, gives_up=True)["is_solved"]
    end(client, puzzle, steps=[[OWL]])
    assert results() == [False]
    assert end(client, puzzle, steps=[[OWL]], tries=1)["is_solved"]
    assert results() == [False, True]


@pytest.mark.parametrize("puzzle_id", ["gone", "a.b", "%00"])
def test_a_missing_puzzle_is_named_so(client, puzzle_id):
    reply = client.post(f"/puzzles/{puzzle_id}/scene", json={})
    assert (reply.status_code, reply.json()["error"][:23]) == (400, "there is no such puzzle")
