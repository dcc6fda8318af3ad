"""A folder imports only from those before it, and the core holds no Python."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ORDER = [
    "ext",
    "engine",
    "search",
    "coach",
    "uwi",
    "bots",
    "arena",
    "training",
    "adapters",
    "web",
    "cli",
]
# These three stand side by side: none may import another.
SIBLINGS = {"arena", "training", "adapters"}
IMPORT = re.compile(r"^\s*(?:from\s+(\S+)\s+c?import\s+(\([^)]*\)|.+)|c?import\s+(.+))", re.M)


def sources(folder):
    suffixes = (".py", ".pyi", ".pyx", ".pxd")
    return [path for path in (ROOT / folder).rglob("*") if path.suffix in suffixes]


def folders_imported(source):
    names = []
    for module, members, plain in IMPORT.findall(source):
        names += [f"{module}.{member}" for member in re.findall(r"\w+", members)]
        names += re.findall(r"[\w.]+", plain)
    return {name.split(".")[1] for name in names if name.startswith("stockfinch.")}


def test_every_way_to_write_an_import_is_seen():
    source = """
import os, stockfinch.cli
from stockfinch import (
    web,
)
def later():
    from stockfinch.bots._bot import Bot
from stockfinch.search cimport _net
"""
    assert folders_imported(source) == {"cli", "web", "bots", "search"}


def test_every_installed_folder_has_a_place_in_the_order():
    assert {marker.parent.name for marker in ROOT.glob("*/py.typed")} == set(ORDER)


@pytest.mark.parametrize("folder", ORDER)
def test_a_folder_imports_only_from_those_before_it(folder):
    earlier = set(ORDER[: ORDER.index(folder)])
    allowed = {folder} | (earlier - SIBLINGS if folder in SIBLINGS else earlier)
    for path in sources(folder):
        assert folders_imported(path.read_text(encoding="utf-8")) <= allowed, path


def private_imports(source, folder):
    """The private modules and names that a folder's source takes from the other folders."""
    paths = []
    for module, members, plain in IMPORT.findall(source):
        paths += [f"{module}.{member}" for member in re.findall(r"(?<!as )\b\w+", members)]
        paths += re.findall(r"[\w.]+", plain)
    others = [path for path in paths if re.match(rf"stockfinch\.(?!{folder}\b)", path)]
    return [path for path in others if "._" in path]


def test_a_private_import_is_seen():
    source = """
from stockfinch.engine import Game, _game
from stockfinch.engine.internal import Board as _Board
from stockfinch.search._types import Limit
cimport stockfinch.ext.state._state
"""
    found = ["stockfinch.engine._game", "stockfinch.ext.state._state"]
    assert private_imports(source, "search") == found


@pytest.mark.parametrize("folder", ORDER)
def test_a_folder_uses_only_what_its_neighbours_declare(folder):
    for path in sources(folder):
        source = path.read_text(encoding="utf-8")
        assert not private_imports(source, folder), path
        if folder != "engine":
            assert not re.search(r"(?<!self)\._(board|now|past|find|at)\b", source), path


def test_the_core_has_no_python_and_never_takes_the_gil():
    for path in sources("ext"):
        source = path.read_text(encoding="utf-8")
        assert not re.search(r"^\s*(def|cpdef|import|from \S+ import|with gil)\b", source, re.M)
        for ending in re.findall(r"^cdef [^(\n=]+\([^)]*\)(.*)", source, re.M):
            assert ending.startswith(" noexcept nogil"), path
