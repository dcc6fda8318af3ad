"""Who may talk to the server: checks of host, origin, token and size, ahead of every route."""

import re
import secrets
from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stockfinch.engine.internal import MAX_DOCUMENT_BYTES, quote

API_PREFIX = "/api/v1"
LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
_BEARER = re.compile(r"^bearer +", re.IGNORECASE)
_PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


@dataclass(frozen=True)
class Access:
    """The terms on which requests are let in."""

    hosts: frozenset[str] = LOOPBACK_NAMES  # lower case, without a port
    token: str | None = None
    api_origins: frozenset[str] = frozenset()  # other sites that may call the HTTP API


class _RefusalError(Exception):
    def __init__(self, status: int, message: str) -> None:
        challenge = {"WWW-Authenticate": 'Bearer realm="Stockfinch"'} if status == 401 else None
        self.response = JSONResponse({"error": message}, status, challenge)


class Guards:
    """ASGI middleware that refuses what ``Access`` does not allow."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access
        # CORS sits ahead of the token check, because a preflight never carries credentials.
        self._api = CORSMiddleware(
            self._admit,
            allow_origins=sorted(access.api_origins),
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization", "Content-Type"],
            expose_headers=["Retry-After", "WWW-Authenticate"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            self._check_source(scope)
        except _RefusalError as refusal:
            return await refusal.response(scope, receive, send)
        return await (self._api if _is_api(scope) else self._admit)(scope, receive, send)

    def _check_source(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if _without_port(host) not in self._access.hosts:
            raise _RefusalError(403, f"this server does not answer to the host {quote(host)}")
        origin = headers.get("origin", f"http://{host}").lower()
        if origin == f"http://{host}" or (_is_api(scope) and origin in self._access.api_origins):
            return
        hint = "; name it with --allow-origin" if _is_api(scope) else ""
        raise _RefusalError(403, f"the origin {quote(origin)} may not call this server{hint}")

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        try:
            cookie = self._check_token(request)
            unread = [await _read_body(request, receive)]
        except _RefusalError as refusal:
            return await refusal.response(scope, receive, send)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(message, cookie, is_page=not _is_api(scope))
            await send(message)

        return await self._app(scope, replay, send_with_headers)

    def _check_token(self, request: HTTPConnection) -> str | None:
        """Return the cookie to set, when the token came in the link."""
        token = self._access.token
        if token is None:
            return None
        # Cookies ignore ports, so two servers on one machine need two names.
        name = f"stockfinch-{(request.scope.get('server') or ('', 0))[1]}"
        if _same(request.query_params.get("token", ""), token):
            return f"{name}={token}; Path=/; HttpOnly; SameSite=Lax"
        bearer = _BEARER.sub("", request.headers.get("authorization", ""))
        if _same(request.cookies.get(name, ""), token) or _same(bearer, token):
            return None
        raise _RefusalError(401, "the token is missing or wrong; use the link the server printed")


def _is_api(scope: Scope) -> bool:
    return f"{scope['path']}/".startswith(f"{API_PREFIX}/")


def _same(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), token.encode())


def _without_port(host: str) -> str:
    name, colon, port = host.rpartition(":")
    return (name if colon and port.isdigit() else host).removeprefix("[").removesuffix("]")


async def _read_body(request: HTTPConnection, receive: Receive) -> Message:
    too_large = f"the content is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MB"
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > MAX_DOCUMENT_BYTES):
        raise _RefusalError(413, too_large)
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_DOCUMENT_BYTES:
            raise _RefusalError(413, too_large)
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    raise _RefusalError(400, "the request was cut short")


def _add_headers(message: MutableMapping[str, Any], cookie: str | None, is_page: bool) -> None:
    message.setdefault("headers", [])
    headers = MutableHeaders(scope=message)
    headers["x-content-type-options"] = "nosniff"
    headers["referrer-policy"] = "same-origin"
    if is_page:
        headers["content-security-policy"] = _PAGE_POLICY
        headers["cache-control"] = "no-cache"
    if cookie:
        headers.append("set-cookie", cookie)
