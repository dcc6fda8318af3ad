"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.web._address import DEFAULT_PORT, host_names, link, listen, read_origins
from stockfinch.web._app import create_app
from stockfinch.web._guards import LOOPBACK_NAMES, Access
from stockfinch.web.page._stream import Jobs

__all__ = [
    "DEFAULT_PORT",
    "LOOPBACK_NAMES",
    "Access",
    "Jobs",
    "create_app",
    "host_names",
    "link",
    "listen",
    "read_origins",
]
