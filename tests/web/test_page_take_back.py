"""Taking back and redoing, through the page's routes."""

import pytest
from page_site import at_a_table, lively_game, own_turn_in
from review_games import last_turns

from stockfinch.web.page._session import read_session


def post(client, saved, action, **body):
    revision = client.get(f"/games/{saved}").json()["revision"]
    return client.post(f"/games/{saved}/{action}", json={"revision": revision, **body})


@pytest.mark.parametrize("mode", ["play", "table"])
def test_redo_retraces_every_take_back_and_outlives_the_server(client, site, mode):
    until = lambda game: len(game.moves) > 70 and own_turn_in(1)(game)  # noqa: E731
    if mode == "play":
        saved = site.add(lively_game(3, 1, until))
    else:
        saved = site.add(*at_a_table(2, 1, until), mode=mode)
        position = site.game(saved).position() | {"goal_side": "blue"}
        post(client, saved, "correct", position=position)
        post(client, saved, "move", moves=["forest"])
    games = [site.game(saved)]
    while len(games) < 14 and post(client, saved, "take-back").is_success:
        games.append(site.game(saved))
    assert len(games) > 5

    session = site.store.get(saved)
    site.store.update(saved, read_session(session.document(), ""))
    for game in reversed(games[:-1]):
        scene = post(client, saved, "redo").json()
        assert site.game(saved) == game
    assert not scene["can_redo"]
    assert post(client, saved, "redo").json()["error"] == "there is nothing to redo"


def test_another_move_ends_redo_but_the_same_one_does_not(client, site):
    saved = site.add(last_turns().sample_world(1))
    post(client, saved, "move", moves=["forest", "die:seed"])
    for _ in range(2):
        post(client, saved, "take-back")
    assert post(client, saved, "move", moves=["forest"]).json()["can_redo"]
    assert not post(client, saved, "move", moves=["die:fruit"]).json()["can_redo"]


def test_what_was_taken_back_is_not_exported_with_its_secrets(client, site):
    saved = site.add(lively_game(2, 1, own_turn_in(2)))
    post(client, saved, "take-back")
    assert "undone" in site.store.get(saved).document()["page"]
    assert "undone" not in client.get(f"/games/{saved}/export").json()["page"]


def test_a_redo_that_does_not_fit_its_game_is_refused(client, site):
    saved = site.add(last_turns("forest"), "person", "opponent", mode="table")
    document = site.store.get(saved).document()
    document["page"]["undone"] = [{"cause": "start", **last_turns("wetland", "draw:deck").record()}]
    reply = client.post("/import", params={"name": "a"}, json=document)
    assert "does not go on from where the game stands" in reply.json()["error"]


@pytest.mark.parametrize("action", ["take-back", "redo", "asking", "seats"])
def test_nothing_changes_behind_the_cover(client, site, action):
    saved = site.add(last_turns("forest").sample_world(1), "person", "person")
    reply = post(client, saved, action, asks_all=True, title="", seats=[])
    assert (reply.status_code, site.store.get(saved).revision) == (403, 0)


def test_nobody_steps_into_another_persons_view_by_leaving_their_seat(client, site):
    saved = site.add(last_turns().sample_world(1), "person", "person")
    seats = [{"name": "A", "role": "bot"}, {"name": "B", "role": "person"}]
    assert post(client, saved, "seats", seat=1, title="", seats=seats).status_code == 400
    assert post(client, saved, "seats", seat=2, title="", seats=seats).is_success
