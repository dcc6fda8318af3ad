"""Insights across the saved games, and the reviews that they wait for."""

import threading
from dataclasses import asdict
from pathlib import Path

from stockfinch.coach.practice import (
    GameLoss,
    KeptReviews,
    Library,
    game_folders,
    insights_of,
    practice_folder,
    read_games,
)
from stockfinch.engine.internal import shell_command
from stockfinch.web.page._scene import Json
from stockfinch.web.page._store import Store
from stockfinch.web.page._stream import Emit


def library_of(store: Store, player: str | None) -> Library:
    """The page's games and the terminal's. A name that has no game any more means everyone."""
    games, faults = read_games(game_folders(store.folder))
    kept = KeptReviews(practice_folder())
    library = Library(games, kept, player)
    if player and not library.entries:
        library = Library(games, kept)
    library.faults += faults
    return library


def overview(library: Library) -> Json:
    waiting = library.waiting()
    return {
        "names": library.names,
        "reviewed": len({entry.key for entry in library.entries if entry.summary}),
        "waiting": len(waiting),
        "brief": sum(all(entry.summary for entry in game) for game in waiting),
        "unfinished": library.unfinished,
        "faults": [fault.splitlines()[0] for fault in library.faults],
    }


def insights(store: Store, player: str | None) -> Json:
    library = library_of(store, player)
    found = insights_of(library.entries)
    if found is None:
        return overview(library) | {"insights": None}
    shown = {key: value for key, value in asdict(found).items() if key != "games"}
    worst = [_game(store, game) for game in found.worst]
    return overview(library) | {"insights": shown | {"worst": worst}}


def review_waiting(store: Store, player: str | None, emit: Emit, stop: threading.Event) -> None:
    told = None

    def report(done: float, total: int) -> None:
        nonlocal told
        if (step := int(100 * done)) != told:
            told = step
            emit({"progress": done / total, "game": min(int(done) + 1, total), "games": total})

    library_of(store, player).review(on_progress=report, stop=stop)
    if not stop.is_set():
        emit({})


def _game(store: Store, game: GameLoss) -> Json:
    """A game that the page cannot open has the command that reviews it."""
    listed = {"name": game.name, "saved": game.saved, "loss": game.loss}
    if game_id := store.id_of(Path(game.source)):
        return listed | {"id": game_id}
    command = shell_command("stockfinch", "review", game.source, "--seat", game.seat)
    return listed | {"command": command}
