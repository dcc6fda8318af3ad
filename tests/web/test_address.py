"""The listening socket."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

from stockfinch.web._address import listen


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
