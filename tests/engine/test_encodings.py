"""Names keep their letters in every documented encoding, however odd they look."""

import subprocess
import sys

import pytest

from stockfinch.engine import Game
from stockfinch.engine.formats._files import parse_document

WESTERN = ["x", "Zo\xeb", "\xc9\xc8\xca\xcb", "\xc7a" * 20, "\u2014" * 11, "\xff\xfe"]
OTHERS = ["\u5c0f\u9ce5", "\u041e\u043b\u044c\u0433\u0430", "\U0001f426" * 4]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", ['{"name":"@"}', '{"name":"@"}\n', 'name = "@"\r\n'])
def test_a_name_reads_back(encoding, text):
    for name in WESTERN + OTHERS * (encoding in UNICODE):
        assert parse_document(text.replace("@", name).encode(encoding)) == {"name": name}


def test_an_engine_starts_and_moves_without_the_libraries_for_files():
    script = """
import sys
from stockfinch.cli import main
main(["uwi"])
print({"charset_normalizer", "filelock"} & sys.modules.keys())
"""
    typed = "uwi\nisready\nposition startpos seed 1\ngo nodes 1\n"
    result = subprocess.run(
        [sys.executable, "-c", script], input=typed, capture_output=True, text=True
    )
    *_, move, loaded = result.stdout.splitlines()
    assert (move.split()[1] in Game(seed=1).legal_moves(), loaded) == (True, "set()")
