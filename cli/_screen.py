"""The terminal: styled output, and typed lines from a keyboard or a pipe."""

import contextlib
import io
import sys
from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.highlighter import RegexHighlighter
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

_NARROW, _WIDEST = 60, 120
_LONGEST_LINE = 1000
_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"

# Colour only repeats what the words say, and these all read on light and dark backgrounds.
_THEME = Theme(
    {
        "forest": "green",
        "grassland": "yellow",
        "wetland": "blue",
        "invertebrate": "green",
        "seed": "yellow",
        "fish": "blue",
        "fruit": "red",
        "rodent": "magenta",
        "nectar": "medium_orchid",
        "brown": "dark_orange3",
        "white": "bold",
        "pink": "hot_pink3",
        "teal": "dark_cyan",
        "yellow": "gold3",
        "heading": "bold cyan",
        "problem": "red",
    }
)


class _Terms(RegexHighlighter):
    highlights = [  # noqa: RUF012
        rf"\b(?P<{term}>{term}s?)\b"
        for term in (
            *("forest", "grassland", "wetland"),
            *("invertebrate", "seed", "fish", "fruit", "rodent", "nectar"),
        )
    ]


def words(text: str, style: str = "") -> Text:
    """Plain text, with its foods and habitats in their colours."""
    return _Terms()(Text(text, style))


def columns(rows: Sequence[Sequence[RenderableType]], *, gap: int = 2) -> Table:
    """Aligned cells. Only the last column wraps, beneath its own start."""
    grid = Table.grid(padding=(0, gap, 0, 0))
    width = max(map(len, rows), default=0)
    for number in range(width):
        grid.add_column(no_wrap=number < width - 1, overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


class Screen:
    """Text given as a string is never read as markup."""

    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self._console = Console(theme=_THEME, markup=False, emoji=False, highlight=False)
        self.is_interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())

    @property
    def is_narrow(self) -> bool:
        return self._console.width < _NARROW

    def show(self, *parts: RenderableType) -> None:
        options = self._console.options.update_width(min(self._console.width, _WIDEST))
        for part in parts:
            lines = self._console.render_lines(part, options, pad=False) if part else [[]]
            for line in lines:
                text = Text.assemble(*((piece.text, piece.style or "") for piece in line))
                text.rstrip()
                self._console.print(text, soft_wrap=True)

    def show_unwrapped(self, text: str) -> None:
        """For a command that people will copy."""
        self._console.print(text, soft_wrap=True)

    def ask(self, prompt: str, completions: Sequence[str] = ()) -> str:
        """Read a line. Raises ``EOFError`` or ``KeyboardInterrupt`` when the person leaves."""
        if self.is_interactive and not self._console.is_dumb_terminal:
            return _edit_line(prompt, completions)[:_LONGEST_LINE].strip()
        self._console.print(prompt, end="", soft_wrap=True)
        line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        typed = "".join(filter(str.isprintable, line.replace("\t", " "))).strip()
        if not (self.is_interactive and line):
            self._console.print(typed, soft_wrap=True)
        if not line:
            raise EOFError
        return typed

    def clear(self) -> None:
        if self._console.is_terminal and not self._console.is_dumb_terminal:
            self._console.file.write(_CLEAR_WITH_SCROLLBACK)
            self._console.file.flush()

    @contextlib.contextmanager
    def busy(self, message: str) -> Iterator[None]:
        spinner = self._console.status(Text(message, "dim"), spinner="line")
        with spinner if self._console.is_terminal else contextlib.nullcontext():
            yield


def _edit_line(prompt: str, completions: Sequence[str]) -> str:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.shortcuts import CompleteStyle

    # A new session has no history, which at a shared keyboard would give away hands.
    session: PromptSession[str] = PromptSession(
        completer=WordCompleter(list(completions), ignore_case=True),
        complete_style=CompleteStyle.READLINE_LIKE,
        complete_while_typing=False,
    )
    return session.prompt(prompt)
