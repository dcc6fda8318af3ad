"""What a conformance check is, and the engine as a check sees it."""

import functools
import random
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass

from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import BASE_GAME, quote
from stockfinch.search import Limit
from stockfinch.uwi._commands import Go, write_go, write_position
from stockfinch.uwi._lines import first_word
from stockfinch.uwi._options import WANTS_MOVES
from stockfinch.uwi.client._channel import Channel, Log
from stockfinch.uwi.client._handshake import START_SECONDS, exchange, read_identity
from stockfinch.uwi.client._peers import CommandLine, Program

QUICK = Limit(nodes=10, movetime=0.05)
_TRANSCRIPT_LINES = 6
_TRANSCRIPT_WIDTH = 90


class FailedError(Exception):
    """The engine broke the rule that is being checked."""


class NotOfferedError(Exception):
    """The check is of something optional that the engine lacks."""


@dataclass(frozen=True)
class Check:
    name: str
    run: Callable[["Probe"], None]
    hint: str
    needs: Sequence[str]  # checks that must pass for this one to mean anything


def check(name: str, hint: str, needs: str = "") -> Callable[[Callable[["Probe"], None]], Check]:
    return lambda run: Check(name, run, hint, needs.split())


def require(condition: object, fault: str) -> None:
    if not condition:
        raise FailedError(fault)


def require_no_error(lines: list[str]) -> None:
    for cause in replies(lines, "error"):
        raise FailedError(f"the engine answered with the error {quote(cause)}")


def replies(lines: Iterable[str], word: str) -> list[str]:
    """What follows the first word, in each line that begins with it."""
    return [rest for first, rest in map(first_word, lines) if first == word]


@functools.cache
def sample_game(players: int = 2, decisions: int = 50, ruleset: Ruleset = BASE_GAME) -> Game:
    """A game at the start of a turn with several moves. It must not be changed."""
    game, dice = Game(players, seed=players, **asdict(ruleset)), random.Random(players)
    while decisions > 0 or "forest" not in game.legal_moves():
        game.push(dice.choice(game.sensible_moves()))
        decisions -= 1
    return game


class Probe:
    """One run of the engine. An untimed reply gets ``patience`` seconds, a timed one ``grace``."""

    def __init__(
        self, command: CommandLine, patience: float, grace: float, log: Log | None
    ) -> None:
        self.patience, self.grace = patience, grace
        self.transcript: deque[str] = deque(maxlen=_TRANSCRIPT_LINES)
        self._log = log
        self.program = Program(command)
        self.channel = Channel(self.program, self._note)
        self.greeting: list[str] = []
        self.identity = read_identity(())

    def greet(self) -> None:
        self.greeting = self.expect("uwiok", "uwi", seconds=max(self.patience, START_SECONDS))
        self.identity = read_identity(self.greeting)

    def await_loading(self) -> None:
        self.expect("readyok", "isready", seconds=max(self.patience, START_SECONDS))

    def expect(self, reply: str, *commands: str, seconds: float | None = None) -> list[str]:
        """Send commands, and return the lines up to and including a reply."""
        return exchange(self.channel, commands, reply, seconds or self.patience)

    def ask(self, *commands: str) -> list[str]:
        """Send commands, and return all that comes before ``readyok``."""
        return self.expect("readyok", *commands, "isready")[:-1]

    def listen(self, seconds: float) -> list[str]:
        deadline = self.channel.now() + seconds
        return list(iter(lambda: self.channel.receive(deadline), None))

    def go(self, limit: Limit, game: Game | None = None, moves: Sequence[str] = ()) -> None:
        """Start a search as a referee would."""
        game = game or sample_game()
        self.ask()  # so that nothing left over is taken for the answer
        go = write_go(Go(limit, moves or game.legal_moves()))
        self.channel.send(self.position(game, game.to_move), go)

    def position(self, game: Game, seat: int | None) -> str:
        return write_position(game, seat, WANTS_MOVES in self.identity.features)

    def bestmove(self, allowed: Sequence[str]) -> list[str]:
        """Wait for a move, and return all the lines of the search."""
        lines = self.expect("bestmove")
        move = first_word(replies(lines, "bestmove")[0])[0]
        require(move.lower() in allowed, f"{quote(move)} is not one of {', '.join(allowed)}")
        return lines

    def play_last_seat(self, game: Game) -> None:
        """Ask for each of that seat's moves to the end of a seeded game, and show it the end."""
        dice = random.Random(game.players)
        self.ask("newgame")
        while not game.is_over:
            if game.to_move == game.players:
                self.go(Limit(nodes=1, movetime=0.02), game)
                self.bestmove(game.legal_moves())
            # Not the engine's move, so that every engine meets the same varied positions.
            game.push(dice.choice(game.sensible_moves()))
        self.ask()
        require_no_error(self.ask(self.position(game, game.players)))

    def _note(self, line: str) -> None:
        is_long = len(line) > _TRANSCRIPT_WIDTH
        self.transcript.append(line[: _TRANSCRIPT_WIDTH - 3] + "..." if is_long else line)
        if self._log:
            self._log(line)
