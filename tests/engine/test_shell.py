"""Printed commands mean the same words in the reader's own shell."""

import re
from pathlib import Path

import pytest
from systems import pasted

from stockfinch.engine.text._shell import _for_windows, shell_command

ROOT = Path(__file__).parents[2]
ON_WINDOWS = {
    r"C:\games\1.json": r"C:\games\1.json",
    r"C:\Zoë's games\1.json": '"C:\\Zoë\'s games\\1.json"',
    "my results\\": r'"my results\\"',
    'cmd:"my bot" -a&b': '"cmd:""my bot"" -a&b"',
    "ismcts:nodes=5,seed=1": '"ismcts:nodes=5,seed=1"',
    "": '""',
}


@pytest.mark.parametrize(("word", "quoted"), ON_WINDOWS.items())
def test_windows_is_given_double_quotes(word, quoted):
    assert _for_windows(word) == quoted


def test_this_systems_shell_reads_the_words_back():
    assert pasted(shell_command(*ON_WINDOWS, 1)) == [*ON_WINDOWS, "1"]


def test_nothing_else_quotes_for_one_kind_of_shell():
    sources = [path for marker in ROOT.glob("*/py.typed") for path in marker.parent.rglob("*.py")]
    quoting = [p.name for p in sources if re.search(r"shlex\.(quote|join)", p.read_text("utf-8"))]
    assert quoting == ["_shell.py"]
