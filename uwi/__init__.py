"""UWI, the Universal Wingspan Interface: a client for any engine. docs/protocol.md has more."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stockfinch.uwi._info import Info
    from stockfinch.uwi._options import Option
    from stockfinch.uwi.client._async_client import AsyncEngine, AsyncSearch
    from stockfinch.uwi.client._client import Engine
    from stockfinch.uwi.client._errors import (
        EngineCrashError,
        EngineError,
        EngineReplyError,
        EngineTimeoutError,
    )
    from stockfinch.uwi.client._search import Result, Search

__all__ = [
    "AsyncEngine",
    "AsyncSearch",
    "Engine",
    "EngineCrashError",
    "EngineError",
    "EngineReplyError",
    "EngineTimeoutError",
    "Info",
    "Option",
    "Result",
    "Search",
]

_MODULES = (
    "_info",
    "_options",
    *(f"client._{x}" for x in ("errors", "search", "client", "async_client")),
)

if not TYPE_CHECKING:

    def __getattr__(name):
        # Imported on first use, so that the server starts without subprocess and asyncio.
        if name in __all__:
            for module in _MODULES:
                if found := getattr(importlib.import_module(f"{__name__}.{module}"), name, None):
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
