"""The files in version1/ and version2/ come from releases, and must read the same for ever."""

from pathlib import Path

import pytest

from stockfinch.engine import Game, PositionError, RecordError
from stockfinch.engine.formats._files import read_document

FOLDER = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("version*/*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_a_stored_file_reads_and_is_written_back_the_same(path):
    game = Game.read(path)
    written = game.record() if path.name.startswith("record") else game.position()
    assert written == read_document(path)


@pytest.mark.parametrize(
    ("version", "totals", "winners"), [("version1", [40, 41], (2,)), ("version2", [93, 46], (1,))]
)
def test_a_record_replays_to_the_same_score_without_its_seed(version, totals, winners):
    record = read_document(FOLDER / version / "record-finished.json")
    score = Game.from_record({key: record[key] for key in ("version", "start", "moves")}).score()
    assert ([seat.total for seat in score.players], score.winners) == (totals, winners)


def test_a_newer_version_is_refused_as_that_whatever_it_holds():
    with pytest.raises(PositionError, match="version: 3 is from a newer Stockfinch"):
        Game.from_position({"version": 3, "nectar": 1})
    with pytest.raises(RecordError, match="version: 3 is from a newer Stockfinch"):
        Game.from_record({"version": 3, "turns": []})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": None}, "moves: is missing"),
        ({"start": None}, "start: is missing"),
        ({"start": {"round": 1}}, "start.goals: needs 4 goals"),
        ({"moves": "forest"}, "moves: expected a list"),
        ({"moves": [7]}, "moves[1]: expected a move, not 7"),
        ({"moves": ["goal:egg-sets", "fly"]}, "moves[2]: 'fly' is not a move"),
        ({"moves": ["goal:egg-sets", "forest"]}, "moves[2]: forest is not legal here"),
        ({"moves": ["skip"] * 20_001}, "has 20001 entries; the most is 20000"),
    ],
)
def test_a_bad_record_is_refused_at_its_fault(change, message):
    with pytest.raises(RecordError) as refusal:
        Game.from_record(Game().record() | change)
    assert message in str(refusal.value)
