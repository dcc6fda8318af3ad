"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.arena._estimates import Estimate
from stockfinch.arena._folder import Folder
from stockfinch.arena._rerun import rerun
from stockfinch.arena._run import Books, Run, choose_folder, run_tournament
from stockfinch.arena._settings import (
    FORMATS,
    KEYS,
    LIMIT_KEYS,
    MAX_BOTS,
    SPRT_KEYS,
    read_entrant,
    read_fields,
    read_settings,
    read_text,
)

__all__ = [
    "FORMATS",
    "KEYS",
    "LIMIT_KEYS",
    "MAX_BOTS",
    "SPRT_KEYS",
    "Books",
    "Estimate",
    "Folder",
    "Run",
    "choose_folder",
    "read_entrant",
    "read_fields",
    "read_settings",
    "read_text",
    "rerun",
    "run_tournament",
]
