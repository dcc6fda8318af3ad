"""What each person has not been told yet."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from stockfinch.cli._screen import columns, words
from stockfinch.cli.play._save import SavedGame
from stockfinch.cli.play._table import TableView
from stockfinch.engine import Event, Ruleset, Turn, narrate


class News:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._told: dict[int | None, int] = {}  # by seat, a number of moves
        self._hands: dict[int, list[str]] = {}
        self._resumed_at = saved.answers[-1] if saved.answers else _last_own_move(saved)

    def rewind(self) -> None:
        now = len(self._saved.game.moves)
        self._told = {seat: min(told, now) for seat, told in self._told.items()}
        self._resumed_at = min(self._resumed_at, now)
        self._hands.clear()

    def since_last_told(self, seat: int | None) -> Iterator[RenderableType]:
        game, told = self._saved.game, self._told.get(seat, self._resumed_at)
        turns = narrate(game, seat, self._saved.names, since=told)
        events = [(turn, event) for turn in turns for event in turn.events if event.end > told]
        self._told[seat] = len(game.moves)
        unfinished = events.pop()[1] if events and self._is_under_way(events[-1][1]) else None
        if unfinished:
            self._told[seat] = max(told, unfinished.start)
        if game.is_over:
            events = events[:-1]  # the result comes after the score sheet
        yield from story(events, game.ruleset)
        # An expansion's power may ask whether to go on, which turns on what it has brought so far.
        if unfinished and unfinished.bird and game.ruleset.expansions and seat == game.to_move:
            yield columns([[Text("  So far:", "dim"), words(unfinished.text)]], gap=1)

    def new_cards(self, seat: int, table: TableView) -> list[str]:
        hand = table.own["hand"]
        before, self._hands[seat] = self._hands.get(seat, hand), hand
        return [card for card in hand if card not in before]

    def result(self) -> Text:
        game = self._saved.game
        turns = narrate(game, None, self._saved.names, since=max(0, len(game.moves) - 1))
        return Text(turns[-1].events[-1].text if turns else "The game is over.", "bold")

    def _is_under_way(self, event: Event) -> bool:
        """Whether the next move may still add to this sentence."""
        task = self._saved.game.task
        if task is None or task.name == "action":
            return False
        return task.name.startswith("pay-") or (task.seat, task.bird) == (event.seat, event.bird)


def _last_own_move(saved: SavedGame) -> int:
    """Where the news starts in a record from elsewhere: at the last decision of a person."""
    deciders = [position.to_move for position, _ in saved.game.history()]
    own = (n for n, seat in enumerate(deciders) if seat and saved.seats[seat - 1].bot is None)
    return max(own, default=0)


def story(events: Iterable[tuple[Turn, Event]], ruleset: Ruleset) -> Iterator[RenderableType]:
    """A turn's first sentence is a bullet, and the others hang beneath it.

    With expansions, powers act between the rounds, so headings say where those end and begin.
    """
    heading = None
    for index, (turn, event) in enumerate(events):
        is_main = turn.kind != "turn" or event is turn.events[0]
        if index == 0 and not is_main:
            yield Text("  The same turn goes on:", "dim")
        style = "bold" if turn.kind == "round-end" and event is turn.events[0] else ""
        if ruleset.expansions and (heading or turn.kind == "round-end"):
            style, last, heading = "", heading, _phase(turn, event, ruleset)
            if heading != last:
                yield Text(heading, "bold")
        yield columns([["*" if is_main else "   ", words(event.text, style)]], gap=1)


def _phase(turn: Turn, event: Event, ruleset: Ruleset) -> str:
    """The heading that an event stands under. Yellow powers open the game's end."""
    if turn.kind != "round-end":
        return f"Round {turn.round}"
    so_far = turn.events[: turn.events.index(event) + 1]
    powers = (ruleset.birds[each.bird].power for each in so_far if each.bird)
    is_game_end = any(power is not None and power.colour == "yellow" for power in powers)
    return "End of the game" if is_game_end else f"End of round {turn.round}"
