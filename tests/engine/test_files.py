"""Files as editors really save them, files that are no position, and saving."""

import codecs
import json
import os
import re
from pathlib import Path

import pytest

from stockfinch.engine import Game, InputError

EXAMPLE = Path(__file__).parents[2] / "examples" / "position.toml"
CLEAN = Game.read(EXAMPLE)
TEXTS = {
    "toml": EXAMPLE.read_text(encoding="utf-8") + "# Bewick\u2019s Wren is still to come\n",
    "json": json.dumps(CLEAN.position(), indent=2),
}
SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "the Windows code page": lambda text: text.encode("cp1252"),
    "pasted from a page": lambda text: ("\n" + text.replace(" ", "\u00a0")).encode(),
    "pasted from a chat": lambda text: f"```toml\n{text}\n```\n".encode(),
    "with an end-of-file mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("language", TEXTS)
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, language, way):
    path = tmp_path / "position.txt"
    path.write_bytes(SAVED_AS[way](TEXTS[language]))
    assert Game.read(path) == CLEAN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"# only a comment", "the position is empty"),
        (b"round = ", "is not valid TOML"),
        (b'{"round": 1,', "is not valid JSON"),
        (b'// mine\n{"round": 1}', "is not valid JSON"),
        (b'round = "3"', "write a number without quotes"),
        ("tray = [\u201cBrant\u201d]".encode(), "use straight quotes"),
        (b'{"round": 1, "round": 2}', "has the key 'round' twice"),
        (b"\x89PNG\x81\x8d", "is not a text file"),
        (b" " * (2**20 + 1), "larger than the limit of 1 MB"),
        (b'{"a":' * 100_000, "nested deeper than the limit of 32"),
        (b"a = " + b"[" * 100_000, "nested deeper than the limit of 32"),
        (b"a." * 100_000 + b"a = 1", "nested deeper than the limit of 32"),
        (b'{"round": ' + b"9" * 100_000 + b"}", "is not valid JSON"),
        (b'{"round": NaN}', "round: expected a whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_line_with_its_name_and_the_cause(tmp_path, content, cause):
    path = tmp_path / "bad.toml"
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"^{re.escape(str(path))}: [^\n]*{cause}[^\n]*(\n|$)"):
        Game.read(path)


@pytest.mark.parametrize("name", ["missing/game.json", ".", "null\0.json"])
def test_a_path_that_is_no_file_is_named(tmp_path, name):
    with pytest.raises(InputError, match="cannot be read"):
        Game.read(tmp_path / name)
    with pytest.raises(InputError, match="cannot be written"):
        CLEAN.write(tmp_path / name)


@pytest.mark.parametrize("name", ["game.json", "game.toml"])
@pytest.mark.parametrize("position_only", [False, True])
def test_what_is_written_reads_back(tmp_path, name, position_only):
    game = Game(seed=2**53 - 1)
    game.push("pay:fish")
    game.write(tmp_path / name, position_only=position_only)
    read = Game.read(tmp_path / name)
    assert (read, read.moves) == (game, [] if position_only else game.moves)


def test_a_write_that_fails_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    CLEAN.write(path)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="No space left"):
        Game(seed=1).write(path)
    assert (Game.read(path), list(tmp_path.iterdir())) == (CLEAN, [path])


def test_a_file_of_several_games_is_refused_as_that(tmp_path):
    (file := tmp_path / "games.jsonl").write_text(f"{json.dumps(Game().record())}\n" * 2)
    with pytest.raises(InputError, match="holds several JSON documents"):
        Game.read(file)
