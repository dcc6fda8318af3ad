"""Game records: a start and every move since, so that a replay needs no random generator."""

from collections.abc import Sequence

from stockfinch.engine._errors import InputError, RecordError
from stockfinch.engine._moment import Moment
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._masking import mask_moves
from stockfinch.engine.formats._read_position import read_position, read_secrets
from stockfinch.engine.formats._schema import MAX_RECORD_MOVES, NEWEST_VERSION, Record, SecretsData
from stockfinch.engine.formats._tokens import token_of

# A move, and the moment that it was made in.
Played = tuple[Moment, int]


def replay(record: object) -> tuple[list[Played], Moment]:
    """The moves of a record, and where they lead. Keys that it does not define are ignored."""
    given = dict(Field(record, "", RecordError).entries())
    keys = {key: given.get(key, Field(None, key, RecordError)) for key in Record.__annotations__}
    keys["version"].version(NEWEST_VERSION)
    for key, expected in (("start", "a position"), ("moves", "a list")):
        if not keys[key].given:
            keys[key].refuse(f"is missing; expected {expected}")
    board, secrets = read_position(keys["start"])
    if any(keys[key].given for key in SecretsData.__annotations__):
        secrets = read_secrets(keys, board)
    past, now = [], Moment.refereed(board, secrets)
    for item in keys["moves"].items(MAX_RECORD_MOVES):
        token = item.word(str, "a move")
        try:
            move = now.find(token, now.legal())
        except InputError as error:
            item.refuse(str(error))
        past.append((now, move))
        now = now.after(move)
    return past, now


def write_record(past: Sequence[Played], now: Moment) -> Record:
    start = past[0][0] if past else now
    record = _record(start.without_secrets(), [move for _, move in past])
    record.update(start.secrets())  # type: ignore[typeddict-item]
    return record


def write_masked_record(past: Sequence[Played], now: Moment, viewer: int) -> Record:
    start = past[0][0] if past else now
    boards = [(moment.board, move) for moment, move in past]
    return _record(start.view(viewer), mask_moves(start.board, boards, now.board, viewer))


def _record(start: Moment, moves: list[int]) -> Record:
    position = start.position()
    return {"version": position["version"], "start": position, "moves": [*map(token_of, moves)]}
