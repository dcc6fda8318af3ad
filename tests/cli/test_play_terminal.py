"""The real process on a pseudo-terminal."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest
from review_games import last_turns

from stockfinch.cli.play._save import SavedGame, Seat
from stockfinch.engine import Game

pty = pytest.importorskip("pty")
COLOUR = re.compile(r"\x1b\[[\d;]*(?<!\d)(3[0-8]|9[0-7])[\d;]*m")


class Terminal:
    def __init__(self, folder, *arguments, command="play", **environment):
        self._keyboard, screen = pty.openpty()
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        own = {"TERM": "xterm", "COLUMNS": "80", "PROMPT_TOOLKIT_NO_CPR": "1"}
        own |= {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "stockfinch.cli", command, *arguments],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env=inherited | own | environment,
        )
        os.close(screen)

    def read_until(self, text):
        seen, deadline = "", time.monotonic() + 60
        while text not in seen:
            assert time.monotonic() < deadline, seen
            assert select.select([self._keyboard], [], [], 60)[0], seen
            seen += os.read(self._keyboard, 65536).decode(errors="replace")
        return seen

    def answer(self, keys):
        """Wait for the line editor to start, which switches bracketed paste on, and type."""
        seen = self.read_until("\x1b[?2004h")
        os.write(self._keyboard, keys.encode())
        return seen

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)


def test_a_bare_start_asks_for_a_level_and_later_offers_the_game(tmp_path):
    with Terminal(tmp_path) as terminal:
        terminal.answer("2\r")
        table = terminal.answer("\x03")
        terminal.read_until("--resume")
        assert terminal.process.wait(60) == 0
    assert "stockfinch:level=2" in table
    assert COLOUR.search(table)
    with Terminal(tmp_path, NO_COLOR="1") as terminal:
        terminal.answer("\r")
        table = terminal.answer("\x04")
        terminal.read_until("--resume")
    assert "stockfinch:level=2" in table
    assert not COLOUR.search(table)
    assert len(list(tmp_path.rglob("*.json"))) == 1


def test_choosing_expansions_starts_a_new_game_and_still_asks_for_a_level(tmp_path):
    for level in "12":
        with Terminal(tmp_path, "--expansions", "all") as terminal:
            terminal.answer(f"{level}\r")
            assert f"stockfinch:level={level}" in terminal.answer("\x04")
            terminal.read_until("--resume")
    assert len(list(tmp_path.rglob("*.json"))) == 2


def test_the_screen_and_its_scrollback_are_cleared_between_people(tmp_path):
    with Terminal(tmp_path, "human", "human") as terminal:
        for keys in ("\r", "0\r", "1\r"):
            terminal.answer(keys)
        assert "\x1b[2J\x1b[3J" in terminal.answer("\x04")


def test_the_next_hand_shows_only_when_its_owner_says_who_they_are(tmp_path):
    hands = [player["hand"] for player in Game(seed=11).position()["players"]]
    with Terminal(tmp_path, "human:Red", "human:Blue", "--seed", "11") as terminal:
        for keys in ("\r", "0\r", "1\r"):
            terminal.answer(keys)
        covered = "".join(map(terminal.answer, ("\r", "\r", "1\r", "2\r")))
        assert not any(bird in covered for bird in hands[1])
        assert hands[1][0] in terminal.answer("\x04")


def test_a_review_of_an_unfinished_shared_game_asks_whose_cards_to_show(tmp_path):
    saved = SavedGame(last_turns("forest", "die:seed", "wetland"), [Seat("Red"), Seat("Blue")])
    file = tmp_path / "game.json"
    file.write_text(json.dumps(saved.document()))
    options = "--nodes", "50", "--all", "--no-retry"
    with Terminal(tmp_path, str(file), *options, command="review") as terminal:
        terminal.answer("\r")
        terminal.answer("2\r")
        assert "Golden Eagle" not in terminal.read_until("Blue: every decision")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_while_a_bot_thinks_keeps_the_game(tmp_path, number):
    save = tmp_path / "game.json"
    with Terminal(tmp_path, "ismcts", "--time", "600", "--save", str(save)) as terminal:
        terminal.answer("12345\r")
        terminal.answer("1\r")
        terminal.read_until("is thinking")
        terminal.process.send_signal(number)
        if number == signal.SIGINT:
            terminal.read_until("--resume")
        terminal.process.wait(60)
    assert Game.read(save).to_move == 2
