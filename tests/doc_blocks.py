"""The examples in a page of the manual, for tests to run."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def code_blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    assert blocks, f"{page} has no {language} example"
    return blocks
