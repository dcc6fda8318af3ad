"""The ``stockfinch`` command."""

from stockfinch.cli._main import main

__all__ = ["main"]
