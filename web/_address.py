"""Where the server listens, and the names by which it may be reached."""

import errno
import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

from stockfinch.engine import InputError
from stockfinch.engine.internal import cause_of, quote
from stockfinch.web._guards import LOOPBACK_NAMES

DEFAULT_PORT = 8642
_USUAL_PORTS = {"http": 80, "https": 443}
_PORT_IS_TAKEN = (errno.EADDRINUSE, errno.EACCES)  # the second where Windows has reserved it
_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun"),
    *("Hyper-V", "VirtualBox", "VMware"),
)


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port given, the usual one, or any if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    wanted = DEFAULT_PORT if port is None else port
    try:
        listener = socket.create_server((host, wanted), family=family)
    except OSError as error:
        # create_server rewords the system's own error, and hides its type.
        original = error.__context__ if isinstance(error.__context__, OSError) else error
        is_unknown = isinstance(original, socket.gaierror)
        if port is None and not is_unknown and original.errno in _PORT_IS_TAKEN:
            return listen(host, 0)
        cause = "no such address" if is_unknown else cause_of(original)
        raise InputError(f"cannot listen on {quote(host)}, port {wanted}: {cause}") from None
    except (TypeError, UnicodeError):
        raise InputError(f"--host {quote(host)} is not an address") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms for the acknowledgement of
    # its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_addresses() -> list[str]:
    """This machine's addresses, the likeliest one for a phone on the same network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            is_virtual = adapter.nice_name.startswith(_VIRTUAL_ADAPTERS)
            rank = address.is_loopback, address.version, address.is_link_local, is_virtual
            ranked.append((*rank, not address.is_private, str(address)))
    return [entry[-1] for entry in sorted(ranked)]


def host_names(given: str, bound: str) -> frozenset[str]:
    """What a ``Host`` header may say, for a socket bound to ``bound`` by the name ``given``."""
    names = {*LOOPBACK_NAMES, given.lower(), bound}
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        names.update(local_addresses())
    if not address.is_loopback:
        machine = socket.gethostname().lower()
        names.update((machine, f"{machine.partition('.')[0]}.local"))
    return frozenset(names - {""})


def link(bound: str, port: int, token: str | None) -> str:
    """The address to open in a browser."""
    if ipaddress.ip_address(bound).is_unspecified:
        same_family = (other for other in local_addresses() if (":" in other) == (":" in bound))
        bound = next(same_family, "localhost")
    host = f"[{bound}]" if ":" in bound else bound
    return f"http://{host}:{port}/" + (f"?token={token}" if token else "")


def read_origins(typed: Iterable[str]) -> frozenset[str]:
    """Origins as browsers send them: lower case, with no path and no default port."""
    return frozenset(map(_origin, typed))


def _origin(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip().lower())
        port = parts.port
    except ValueError:
        parts, port = urlsplit(""), None
    has_extras = parts.path.strip("/") or parts.query or parts.username or "*" in typed
    if not (parts.scheme and parts.hostname) or has_extras:
        raise InputError(
            f"--allow-origin {quote(typed)} is not an origin; name one site, as in "
            "http://localhost:5173"
        )
    is_usual = port == _USUAL_PORTS.get(parts.scheme)
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{port}') if is_usual else parts.netloc}"
