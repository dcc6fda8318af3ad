"""``stockfinch serve``: the page and the HTTP API."""

import argparse
import ipaddress
import os
import secrets
import sys
import threading
import webbrowser
from pathlib import Path
from types import FrameType
from urllib.parse import urlsplit

import platformdirs
import segno
import uvicorn

from stockfinch.cli._arguments import whole_number
from stockfinch.web.internal import (
    DEFAULT_PORT,
    LOOPBACK_NAMES,
    Access,
    Jobs,
    create_app,
    host_names,
    link,
    listen,
    read_origins,
)

_SHUTDOWN_SECONDS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=whole_number(0, 65535), help=f"default {DEFAULT_PORT}; 0 picks a free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--host", default="127.0.0.1", help="address to listen on; beyond loopback, with a token"
    )
    where.add_argument(
        "--lan", action="store_true", help="listen on the local network, and print a QR code"
    )
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        default=platformdirs.user_data_path("stockfinch", appauthor=False) / "games",
        help="where games are saved (default: %(default)s)",
    )
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="let pages of this site call the HTTP API; may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    origins = read_origins(arguments.allow_origin)
    host = "0.0.0.0" if arguments.lan else arguments.host
    with listen(host, arguments.port) as listener:
        bound, port = listener.getsockname()[:2]
        token = None if ipaddress.ip_address(bound).is_loopback else secrets.token_urlsafe(16)
        jobs = Jobs()
        app = create_app(arguments.data, Access(host_names(host, bound), token, origins), jobs)
        address = link(bound, port, token)
        print(f"Stockfinch is at {address}", flush=True)
        if arguments.lan:
            _print_qr_code(address)
            if urlsplit(address).hostname in LOOPBACK_NAMES:
                print("This machine has no network address for a phone to use.", file=sys.stderr)
        print(f"{_where_games_go(arguments.data)} Ctrl-C stops the server.", file=sys.stderr)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # Uvicorn's own set-up of logging would close the handlers of a program that calls ``main``.
        config = uvicorn.Config(
            app, log_config=None, ws="none", timeout_graceful_shutdown=_SHUTDOWN_SECONDS
        )
        try:
            _Server(config, jobs).run([listener])
        except KeyboardInterrupt:
            print("Stopped. Every game is saved.", file=sys.stderr)
    return 0


class _Server(uvicorn.Server):
    """Ends searches on Ctrl-C, so that their responses finish at once."""

    def __init__(self, config: uvicorn.Config, jobs: Jobs) -> None:
        super().__init__(config)
        self._jobs = jobs

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._jobs.stop_all()
        super().handle_exit(sig, frame)


def _where_games_go(folder: Path) -> str:
    if os.access(folder, os.W_OK):
        return f"Games are saved in {folder}."
    return f"{folder} is read-only: its games can be looked at, but to play, name another --data."


def _print_qr_code(address: str) -> None:
    code = segno.make(address, micro=False)
    try:
        code.terminal(compact=True, border=2)
    except UnicodeEncodeError:
        code.terminal(border=2)
    sys.stdout.flush()
