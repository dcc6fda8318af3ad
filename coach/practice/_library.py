"""A player's finished games, each with what its review found, and the reviews still to be made."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from stockfinch.coach.practice._games import PlayedGame, key_of
from stockfinch.coach.practice._reviews import CLOCK_EFFORT, KeptReviews
from stockfinch.coach.practice._summary import Summary
from stockfinch.engine import InputError
from stockfinch.search import Limit, review_game


@dataclass(eq=False)
class Entry:
    """One person's part in one finished game."""

    game: PlayedGame
    key: str
    seat: int
    name: str
    summary: Summary | None


class Library:
    """With ``player``, only the seats of that name. A game that is there twice counts once."""

    def __init__(
        self, games: Iterable[PlayedGame], kept: KeptReviews, player: str | None = None
    ) -> None:
        self._kept = kept
        self.faults: list[str] = []  # of the games that could not be read
        self.unfinished = 0
        found: dict[tuple[str, int], Entry] = {}
        for game in games:
            try:
                for entry in self._entries_of(game):
                    found.setdefault((entry.key, entry.seat), entry)
            except InputError as error:
                self.faults.append(f"{game.source}: {error}")
        self.names = sorted({entry.name for entry in found.values()})
        exact = [name for name in self.names if name == player]
        alike = [name for name in self.names if not player or name.casefold() == player.casefold()]
        self.entries = [entry for entry in found.values() if entry.name in (exact or alike)]

    def waiting(self, nodes: int | None = None) -> list[list[Entry]]:
        """By game, oldest first: the seats with no review, or only a briefer one than this."""
        games: dict[str, list[Entry]] = {}
        for entry in self.entries:
            if entry.summary is None or entry.summary.effort < (nodes or CLOCK_EFFORT):
                games.setdefault(entry.key, []).append(entry)
        return list(games.values())

    def review(
        self,
        nodes: int | None = None,
        on_progress: Callable[[float, int], None] | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        """Each game is kept as it is done. ``on_progress`` gets the games done, and their total."""
        waiting, done = self.waiting(nodes), 0

        def report(steps: int, total: int) -> None:
            if on_progress:
                on_progress(done + steps / total, len(waiting))

        for entries in waiting:
            game, seats = entries[0].game, [entry.seat for entry in entries]
            try:
                segments = game.replay()
            except InputError as error:
                raise InputError(f"game {game.source}: {error}") from None
            review = review_game(segments, seats, Limit(nodes=nodes), report, stop)
            if not review.complete:
                return
            self._kept.keep(segments, review, nodes)
            for entry in entries:
                entry.summary = self._kept.summary(key_of(segments), entry.seat)
            done += 1

    def _entries_of(self, game: PlayedGame) -> list[Entry]:
        def entries(key: str, players: int) -> list[Entry]:
            people = game.people(players).items()
            return [Entry(game, key, *seat, self._kept.summary(key, seat[0])) for seat in people]

        # Only a finished game has a kept review, so finding one spares the replay.
        match game.document:
            case {"start": {"players": list(players)}}:
                found = entries(game.written_key, len(players))
                if game.seated or any(entry.summary for entry in found):
                    return found
        segments = game.replay()
        last = segments[-1]
        if any(segment.players != last.players for segment in segments):
            raise InputError("every part of the game must have the same seats")
        if not last.is_over:
            self.unfinished += bool(game.people(last.players))
            return []
        return entries(key_of(segments), last.players)
