"""The listening socket."""

import asyncio
import errno
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from stockfinch.engine import InputError
from stockfinch.web._address import DEFAULT_PORT, listen


def test_a_connection_sends_each_reply_without_waiting_for_an_acknowledgement():
    async def option_of_a_connection():
        option = asyncio.get_running_loop().create_future()

        def accept(_, writer):
            accepted = writer.get_extra_info("socket")
            option.set_result(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
            writer.close()

        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(accept, sock=listener):
            with socket.create_connection(listener.getsockname()):
                return await option

    # Playwright keeps an event loop running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, option_of_a_connection()).result(60) != 0


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (
            OSError(10049, "The address is not valid"),
            "The address is not valid",
        ),
        (socket.gaierror(11001, "getaddrinfo failed"), "no such address"),
        (socket.gaierror(8, "nodename nor servname provided"), "no such address"),
    ],
    ids=["windows", "windows resolver", "macos resolver"],
)
def test_each_systems_refusal_is_told_rightly(monkeypatch, refusal, cause):
    def bind(*_):
        raise refusal

    monkeypatch.setattr(socket.socket, "bind", bind)
    with pytest.raises(InputError, match=f"port {DEFAULT_PORT}: {cause}$"):
        listen("127.0.0.1", None)


def test_a_usual_port_that_windows_has_reserved_gives_way_to_another(monkeypatch):
    real_bind = socket.socket.bind

    def bind(listener, address):
        if address[1] == DEFAULT_PORT:
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        real_bind(listener, address)

    monkeypatch.setattr(socket.socket, "bind", bind)
    with listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != DEFAULT_PORT
