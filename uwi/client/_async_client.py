"""The client for asyncio: each call of ``Engine``, made in a thread that belongs to that engine."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self, TypeVar, Unpack

from stockfinch.search import Limit
from stockfinch.uwi._info import Info
from stockfinch.uwi.client._client import Engine, GameLike, Settings, check_finite
from stockfinch.uwi.client._errors import EngineError
from stockfinch.uwi.client._peers import CommandLine
from stockfinch.uwi.client._search import Result, Search

_Value = TypeVar("_Value")


class AsyncEngine:
    """``Engine`` with coroutines. Calls take turns, and cancelling one stops its search."""

    def __init__(self, engine: Engine, thread: ThreadPoolExecutor) -> None:
        self._engine = engine
        self._thread = thread
        self._turn = asyncio.Lock()
        self._is_closed = False
        self.name, self.options, self.features = engine.name, engine.options, engine.features

    @classmethod
    async def start(cls, command: CommandLine, **settings: Unpack[Settings]) -> Self:
        return await cls._open(lambda: Engine.start(command, **settings))

    @classmethod
    async def in_process(cls, **settings: Unpack[Settings]) -> Self:
        return await cls._open(lambda: Engine.in_process(**settings))

    async def configure(self, options: Mapping[str, object]) -> None:
        await self._in_turn(lambda: self._engine.configure(options))

    async def new_game(self) -> None:
        await self._in_turn(self._engine.new_game)

    async def play(
        self, game: GameLike, limit: Limit | None = None, *, moves: Iterable[str] | None = None
    ) -> Result:
        return await self.analyze(game, limit, moves=moves)

    async def analyze(
        self,
        game: GameLike,
        limit: Limit | None = None,
        *,
        moves: Iterable[str] | None = None,
        multipv: int | None = None,
    ) -> Result:
        check_finite(limit)
        async with self.analysis(game, limit, moves=moves, multipv=multipv) as search:
            return await search.wait()

    @contextlib.asynccontextmanager
    async def analysis(
        self,
        game: GameLike,
        limit: Limit | None = None,
        *,
        moves: Iterable[str] | None = None,
        multipv: int | None = None,
    ) -> AsyncIterator["AsyncSearch"]:
        """For ``async with``. Other calls wait until the block ends, which stops the search."""
        engine = self._engine
        async with self._turn:
            try:
                search = await self._call(
                    lambda: engine.analysis(game, limit, moves=moves, multipv=multipv)
                )
                yield AsyncSearch(self, search)
            finally:
                engine.stop()
                if not self._is_closed:
                    self._thread.submit(engine.stop)  # in case it was still being started

    async def game_over(self, view: GameLike) -> None:
        await self._in_turn(lambda: self._engine.game_over(view))

    async def close(self) -> None:
        self._is_closed = True
        self._thread.shutdown(wait=False)
        await asyncio.to_thread(self._engine.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    @classmethod
    async def _open(cls, start: Callable[[], Engine]) -> Self:
        thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="uwi")
        starting = thread.submit(start)
        try:
            return cls(await asyncio.wrap_future(starting), thread)
        except BaseException:
            starting.add_done_callback(_close_unwanted)
            thread.shutdown(wait=False)
            raise

    async def _in_turn(self, work: Callable[[], None]) -> None:
        async with self._turn:
            await self._call(work)

    async def _call(self, work: Callable[[], _Value]) -> _Value:
        if self._is_closed:
            raise EngineError("the engine has been closed")
        return await asyncio.wrap_future(self._thread.submit(work))


class AsyncSearch:
    """``Search`` with coroutines: ``async for`` gives each ``Info``."""

    def __init__(self, engine: AsyncEngine, search: Search) -> None:
        self._engine = engine
        self._search = search

    async def __aiter__(self) -> AsyncIterator[Info]:
        while info := await self._engine._call(lambda: next(self._search, None)):
            yield info

    def stop(self) -> None:
        self._search.stop()

    async def wait(self) -> Result:
        return await self._engine._call(self._search.wait)


def _close_unwanted(starting: Future[Engine]) -> None:
    if not starting.cancelled() and not starting.exception():
        starting.result().close()
