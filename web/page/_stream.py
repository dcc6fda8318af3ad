"""Long work as a stream of JSON lines, stopped as soon as nobody is listening."""

import asyncio
import json
import threading
from collections.abc import Callable
from typing import Any

from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from stockfinch.engine import InputError
from stockfinch.web.page._refusals import refusal

Emit = Callable[[dict[str, Any]], None]
Work = Callable[[Emit, threading.Event], None]

MAX_JOBS = 24


class Jobs:
    """The searches under way, each on a thread of its own so that none waits for another."""

    def __init__(self) -> None:
        self.running: set[threading.Event] = set()

    def stream(self, work: Work) -> Response:
        """A response that runs ``work(emit, stop)`` and sends each thing that it emits."""
        if len(self.running) >= MAX_JOBS:
            return JSONResponse({"error": "the engine is busy; try again in a moment"}, 503)
        return _Stream(work, self.running)

    def stop_all(self) -> None:
        for stop in list(self.running):
            stop.set()


class _Stream(Response):
    def __init__(self, work: Work, running: set[threading.Event]) -> None:
        super().__init__()
        self._work = work
        self._running = running

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        lines: asyncio.Queue[bytes] = asyncio.Queue()

        def put(line: bytes) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(lines.put_nowait, line)

        async def stop_on_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            stop.set()

        self._running.add(stop)
        threading.Thread(target=self._run, args=(put, stop), daemon=True).start()
        watcher = asyncio.create_task(stop_on_disconnect())
        try:
            headers = [(b"content-type", b"application/x-ndjson")]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            while line := await lines.get():
                await send({"type": "http.response.body", "body": line, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            stop.set()
            watcher.cancel()

    def _run(self, put: Callable[[bytes], None], stop: threading.Event) -> None:
        def emit(message: dict[str, Any]) -> None:
            put(json.dumps(message, allow_nan=False).encode() + b"\n")

        try:
            self._work(emit, stop)
        except InputError as error:
            emit(refusal(error))
        except Exception:
            emit(
                {"error": "the engine failed; the server's terminal has the details", "status": 500}
            )
            raise
        finally:
            self._running.discard(stop)
            put(b"")
