"""Shows each position of a suite to each bot, and looks up what its move loses."""

import contextlib
import random
import threading
import time
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import NamedTuple

from stockfinch.arena.suite._suite import LabelledGame, Suite
from stockfinch.bots import Bot, BotError, make_bot
from stockfinch.bots.internal import view_for, warm_up
from stockfinch.engine import Game
from stockfinch.engine.internal import MAX_SEED, quote
from stockfinch.search import Limit


class Answer(NamedTuple):
    loss: float
    seconds: float


class Answered(NamedTuple):
    """One position."""

    part: str
    game_seed: int
    round: int
    answers: list[Answer | None]  # by bot; None from one that does not play these rules


def ask_bots(
    suite: Suite,
    names: Sequence[str],
    limit: Limit,
    *,
    seed: int = 0,
    jobs: int = 1,
    make: Callable[[str], Bot] = make_bot,
    on_progress: Callable[[int], object] = lambda done: None,
) -> list[Answered]:
    """Raises ``BotError`` at the first fault. Under a node limit, ``jobs`` changes no answer."""
    jobs, stop = min(jobs, len(suite.games)), threading.Event()
    idle = SimpleQueue[list[Bot]]()  # each job borrows its own copy of every bot

    def ask_about(labelled: LabelledGame) -> list[Answered]:
        bots, answered = idle.get(), []
        try:
            for ply, game, losses in labelled.positions():
                place = f"ply {ply} of {labelled.name}"
                # A bot's seed tells it nothing of the deal, nor of the worlds of the labels.
                bot_seed = random.Random(f"bot {seed} {place}").randint(0, MAX_SEED)
                answers: list[Answer | None] = []
                for name, bot in zip(names, bots, strict=True):
                    if stop.is_set():
                        return []
                    try:
                        choice = _choice(bot, game, limit, bot_seed)
                    except BotError as error:
                        cause = f"bot {quote(name)} failed at {place}: {error}"
                        raise BotError(cause, error.ending, error.last_lines) from None
                    answers.append(choice and Answer(losses[choice[0]], choice[1]))
                answered.append(Answered(labelled.part.name, labelled.seed, game.round, answers))
        except Exception:
            stop.set()
            raise
        finally:
            idle.put(bots)
        return answered

    with contextlib.ExitStack() as stack:
        for _ in range(jobs):
            idle.put(bots := [stack.enter_context(make(name)) for name in names])
            for bot in bots:
                bot.stop = stop
                for part in suite.parts:
                    warm_up(bot, part.ruleset)
        stack.callback(stop.set)
        positions: list[Answered] = []
        on_progress(0)
        for answered in stack.enter_context(ThreadPool(jobs)).imap(ask_about, suite.games):
            positions += answered
            on_progress(len(positions))
    return positions


def _choice(bot: Bot, game: Game, limit: Limit, seed: int) -> tuple[str, float] | None:
    """The move, and the seconds that it took."""
    if not (bot.plays_expansions or game.ruleset.is_base):
        return None
    assert game.to_move is not None
    bot.new_game(seed)
    view = view_for(bot, game, game.to_move)
    started = time.perf_counter()
    return bot.choose(view, limit), time.perf_counter() - started
