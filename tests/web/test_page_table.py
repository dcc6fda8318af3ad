"""Following a game at a real table, through the page's routes."""

import json
from dataclasses import replace

import pytest
from page_site import lively_game, messages
from review_games import last_turns, wasted_last_turn

from stockfinch.engine import Game, parse_move
from stockfinch.web.page import _moves
from stockfinch.web.page._scene import live_scene, story
from stockfinch.web.page._session import Seat, Segment, Session, read_session

ROLES = ("person", "opponent")


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (5, 3)])
def test_a_whole_game_is_followed_from_one_seat_without_seeing_a_rivals_discards(players, seed):
    real = lively_game(players, seed)
    seen = Game.from_record(real.record(1))
    start = next(game for game, _ in seen.history() if not game.in_setup)
    seats = tuple(Seat(f"Seat {n + 1}", ROLES[n > 0]) for n in range(players))
    session = Session("table", "", seats, (Segment(start),), asks_all=True)
    for game, token in seen.history():
        if game.in_setup:
            continue
        move, position = parse_move(token), json.dumps(session.game.position())
        if move.kind == "discard" and move.card not in position:
            token = "discard:?"
        if game.to_move and not _moves.unasked_move(session, session.game):
            options = live_scene(session, None)["question"]["options"]
            assert token in [option["token"] for option in options]
        moved = session.game.copy()
        moved.push(token)
        session = session.with_game(moved)
    assert "discard:?" in session.game.moves
    assert session.game.deck_size == real.deck_size
    session = read_session(replace(session, asks_all=False).document(), "")
    assert story(session)["totals"] == [player.total for player in real.score().players]


def test_a_correction_keeps_the_history_and_can_be_taken_back(client, site):
    game = wasted_last_turn(rival_hand=["?"], rival_bonus=["?"])
    saved = site.add(game, *ROLES, mode="table")
    position = game.position()
    position["players"][1]["food"]["fish"] = 4
    client.post(f"/games/{saved}/correct", json={"revision": 0, "position": position})
    assert site.game(saved).position() == position

    review = messages(client.post(f"/games/{saved}/review", json={"seats": [1]}))[-1]
    assert review["gaps"] == [len(game.moves) + 1]
    assert review["decisions"][0]["grade"] == "blunder"
    client.post(f"/games/{saved}/take-back", json={})
    assert site.game(saved) == game


def test_an_impossible_correction_changes_nothing(client, site):
    game = last_turns()
    saved, position = site.add(game, *ROLES, mode="table"), game.position()
    position["players"][1]["forest"] = ["Osprey"]
    reply = client.post(f"/games/{saved}/correct", json={"revision": 0, "position": position})
    assert "Osprey" in reply.json()["error"]
    assert site.game(saved) == game


def test_a_table_rolls_its_own_dice_even_from_a_file_with_a_seed(client, site):
    position = last_turns(rival_hand=["?"]).position() | {"seed": 5}
    seats = [{"name": role, "role": role} for role in ROLES]
    reply = client.post("/games", json={"mode": "table", "seats": seats, "position": position})
    followed = site.game(reply.json()["id"]).position()
    assert ("seed" in followed, followed["players"][1]["hand"]) == (False, ["?"])


def test_a_small_decision_names_its_bird_and_gets_advice(client, site):
    game = last_turns("forest", "die:seed", "skip", forest=["Yellow-Rumped Warbler"])
    saved = site.add(game, *ROLES, mode="table")
    question = client.get(f"/games/{saved}").json()["question"]
    assert question["text"].startswith("Yellow-Rumped Warbler: ")
    answers = messages(client.post(f"/games/{saved}/advice", json={"seconds": 1}))
    assert (answers[0]["done"], answers[-1]["done"]) == (False, True)
    assert {line["move"] for line in answers[-1]["lines"]} == {"tuck:golden-eagle", "skip"}


def test_a_rivals_unseen_discard_is_one_move_of_its_turn(client, site):
    position = last_turns("grassland", rival_hand=["?", "?"]).position()
    position["players"][1]["forest"] = ["Hooded Warbler"]
    game = Game.from_position(position)
    saved = site.add(game, *ROLES, mode="table")
    moves = ["forest", "die:seed", "discard:?", "die:fruit", "roll:" + "+".join(["fish"] * 5)]
    scene = client.post(f"/games/{saved}/move", json={"revision": 0, "moves": moves}).json()
    assert (len(site.store.get(saved).segments), scene["deck"]) == (1, game.deck_size)
    [turn], [goal, _] = (entry["lines"] for entry in scene["log"])
    assert "took a seed, discarded a card, took a fruit" in turn
    assert goal.startswith("Round 4 goal")


def test_a_rival_tucks_one_of_its_known_cards_unseen(client, site):
    position = last_turns("grassland", rival_hand=["Mallard", "Osprey"]).position()
    position["players"][1] |= {"forest": ["Yellow-Rumped Warbler"], "seen": ["Mallard", "Osprey"]}
    saved = site.add(Game.from_position(position), *ROLES, mode="table")
    body = {"revision": 0, "moves": ["forest", "die:seed", "skip"]}
    options = client.post(f"/games/{saved}/move", json=body).json()["question"]["options"]
    assert "tuck:?" in [option["token"] for option in options]
    assert client.post(f"/games/{saved}/move", json={"revision": 1, "moves": ["tuck:?"]}).is_success


def test_the_faults_of_a_draft_are_told_in_words(client):
    position = last_turns(forest=["Blue Jay"]).position() | {"feeder": ["seed", "cake"]}
    position["players"][0]["forest"][0]["cached"] = 999
    reply = client.post("/draft", json={"position": position, "names": ["Al", "Bo"]}).json()
    places = [fault.partition(":")[0] for fault in reply["faults"]]
    assert places == ["die 2", "Al, forest, Blue Jay, cached food"]


@pytest.mark.parametrize("players", [None, 3, [1, 2], [{"goal_points": [None] * 9}] * 2])
def test_a_draft_of_any_shape_is_refused_and_not_failed_on(client, players):
    reply = client.post("/draft", json={"position": last_turns().position() | {"players": players}})
    assert reply.json()["faults"]
