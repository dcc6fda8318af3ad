"""What reaches an engine, as read from the transcripts that ``--log`` keeps."""

import json

import pytest
from arena_runs import games_in, mock, tournament

from stockfinch.engine import Game
from stockfinch.engine.formats import _records


def sent_in(out, speaker="bot 1"):
    lines = (out / "logs" / "game-1.log").read_text().splitlines()
    return [line.partition(" > ")[2] for line in lines if f" {speaker} > " in line]


def views_in(sent):
    for line in sent:
        if line.startswith("position json "):
            position, _, moves = line.removeprefix("position json ").partition("} moves ")
            start = json.loads(position + "}" * bool(moves))
            assert not {"seed", "deck", "streams"} & start.keys()
            yield Game.from_record({"start": start, "moves": moves.split()})


@pytest.mark.parametrize("kind", ["plain", "wants-moves"])
def test_an_engine_is_sent_its_view_and_every_legal_move(tmp_path, kind):
    tournament(tmp_path, mock(kind), "random", "--games", 1, "--seed", 1, "--nodes", 9, "--log")
    game, sent = Game.from_record(games_in(tmp_path)[0]), sent_in(tmp_path)
    asked = [now for now, _ in game.history() if now.to_move == 1 and len(now.legal_moves()) > 1]
    views = list(views_in(sent))
    assert [view.position() for view in views] == [now.position(1) for now in [*asked, game]]
    assert views[-1].moves == (game.record(1)["moves"] if kind == "wants-moves" else [])
    assert set(views[0].position()["players"][1]["hand"]) == {"?"}
    assert [line for line in sent if line.startswith("go ")] == [
        f"go nodes 9 searchmoves {' '.join(now.legal_moves())}" for now in asked
    ]


def test_the_moves_are_masked_once_for_each_position_sent(tmp_path, monkeypatch):
    maskings = []
    mask_moves = _records.mask_moves
    monkeypatch.setattr(_records, "mask_moves", lambda *a: maskings.append(a) or mask_moves(*a))
    tournament(tmp_path, mock("wants-moves"), "random", "--games", 1, "--jobs", 1, "--log")
    assert len(maskings) == sum(line.startswith("position ") for line in sent_in(tmp_path))


def test_before_its_first_view_an_engine_hears_nothing_that_depends_on_the_seed(tmp_path):
    greetings = []
    for seed in (1, 2):
        out = tmp_path / str(seed)
        tournament(out, mock("crash"), "random", "--games", 1, "--seed", seed, "--log")
        greetings.append([line for line in sent_in(out) if not line.startswith(("pos", "go "))])
    assert greetings[0] == greetings[1]
    assert any(line.startswith("setoption name Seed") for line in greetings[0])


def test_a_bot_in_two_seats_is_two_engines(tmp_path):
    tournament(tmp_path, "random", mock(), "--seats", 3, "--games", 1, "--log")
    for speaker, seat in (("bot 2", 2), ("bot 2b", 3)):
        assert {view.to_move for view in views_in(sent_in(tmp_path, speaker))} == {seat, None}
