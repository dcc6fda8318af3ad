"""Locks, changes by others, and what a kill leaves behind."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import unprivileged

from stockfinch.engine import Game, InputError
from stockfinch.engine.formats import _files, _ownership
from stockfinch.engine.formats._ownership import InUseError, OwnedFile, is_in_use, sweep

# Says when it has reached a step of a save, and then waits to be killed.
STUCK_WRITER = """
import os, sys
from stockfinch.engine.formats._ownership import replace_file
setattr(os, sys.argv[2], lambda *_: print(flush=True) or sys.stdin.read())
replace_file(sys.argv[1], b"new" * 1000)
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.json").write_bytes(b"old")
    return tmp_path / "game.json"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_only_what_the_owner_has_seen_is_replaced(path):
    with OwnedFile(path) as file:
        with pytest.raises(InputError, match="exists already"):
            file.write(b"one")
        file.adopt(b"old")
        file.write(b"one")
        before = path.stat()
        path.write_bytes(b"two")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        with pytest.raises(InputError, match="changed by another program"):
            file.write(b"three")
    assert contents(path.parent) == {"game.json": b"two"}


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_file_has_one_owner_by_any_name(path, monkeypatch):
    (link := path.with_name("link.json")).symlink_to(path)
    monkeypatch.setattr(_ownership, "SAVE_SECONDS", 0)
    with OwnedFile(path), pytest.raises(InUseError, match=r"link\.json: is in use"):
        Game(seed=1).write(link)
    path.chmod(0o600)
    Game(seed=1).write(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    assert Game.read(path) == Game(seed=1)


def test_owners_take_turns(path):
    def add_a_byte(_):
        with OwnedFile(path, wait=60) as file:
            file.adopt(content := path.read_bytes())
            file.write(content + b"+")

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(add_a_byte, range(60)))
    assert contents(path.parent) == {"game.json": b"old" + b"+" * 60}


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_kill_in_mid_save_leaves_the_old_file_and_soon_nothing_else(path, step):
    command = [sys.executable, "-c", STUCK_WRITER, path, step]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        at_work = sorted(path.parent.iterdir())
        sweep(path.parent)
        assert (sorted(path.parent.iterdir()), is_in_use(path)) == (at_work, True)
        writer.kill()
    assert step == "fsync" or list(path.parent.glob("*.tmp"))
    sweep(path.parent)
    assert contents(path.parent) == {"game.json": b"old"}


def test_a_sweep_knows_old_drafts_from_a_persons_files(tmp_path):
    kept = {".2024-05.tmp": b"x", ".lock": b"x", ".game.json.tmp": b"x"}
    for name in [*kept, ".4021-140311254812480.tmp"]:
        (tmp_path / name).write_bytes(b"x")
    sweep(tmp_path)
    assert contents(tmp_path) == kept


def test_a_save_waits_for_a_reader_as_windows_requires(path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def while_it_is_read(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", while_it_is_read)
    Game(seed=1).write(path)
    assert (refusals, Game.read(path)) == ([], Game(seed=1))


def test_a_read_waits_for_a_save_as_windows_requires(path, monkeypatch):
    Game(seed=1).write(path)
    refusals, open_path = [PermissionError(13, "Access is denied")], Path.open

    def while_it_is_replaced(file, *words, **options):
        if refusals:
            raise refusals.pop()
        return open_path(file, *words, **options)

    monkeypatch.setattr(Path, "open", while_it_is_replaced)
    assert (Game.read(path), refusals) == (Game(seed=1), [])


def test_the_longest_name_can_be_written(tmp_path):
    Game(seed=1).write(path := tmp_path / ("x" * 255))
    assert Game.read(path) == Game(seed=1)


def test_a_read_only_file_is_kept(path):
    path.chmod(0o444)
    script = "import sys, stockfinch.engine as e; e.Game().write(sys.argv[1])"
    assert "it is read-only" in unprivileged.python("-c", script, path).stderr
    assert contents(path.parent) == {"game.json": b"old"}


def test_a_record_that_could_not_be_reopened_replaces_nothing(path, monkeypatch):
    game = Game(seed=1)
    game.push("pay:fish")
    monkeypatch.setattr(_files, "MAX_RECORD_MOVES", len(game.moves) - 1)
    with pytest.raises(InputError, match="cannot grow beyond"):
        game.write(path)
    assert path.read_bytes() == b"old"
