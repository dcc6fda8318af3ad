"""How the HTTP API reads a body, and how it says no: always ``{"error": ...}``."""

import json
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.types import Message

from stockfinch.engine import InputError
from stockfinch.engine.internal import parse_document, quote

_BLANKS = b"\xef\xbb\xbf \t\r\n"  # with the UTF-8 byte order mark


class DocumentRoute(APIRoute):
    """Reads a body within the limits of a file, whatever its ``Content-Type``."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_document(request: Request) -> Response:
            body = json.dumps(_parse(await request.body())).encode()

            async def receive() -> Message:
                return {"type": "http.request", "body": body}

            headers = [(b"content-type", b"application/json")]
            return await handle(Request({**request.scope, "headers": headers}, receive))

        return handle if self.body_field is None else handle_document


def answer_errors_alike(api: FastAPI) -> None:
    for kind in (InputError, RequestValidationError, HTTPException):
        api.add_exception_handler(kind, _refuse)


def _parse(content: bytes) -> dict[str, Any]:
    if not content.lstrip(_BLANKS).startswith(b"{"):
        raise InputError("the body must be a JSON object")
    try:
        return parse_document(content)
    except InputError as error:
        raise InputError(f"the body {error}") from None


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    cause = _first_fault(error) if isinstance(error, RequestValidationError) else str(error)
    return JSONResponse({"error": cause}, HTTPStatus.BAD_REQUEST)


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    _, *steps = fault["loc"]
    if fault["type"] == "extra_forbidden":
        return f"unknown key {quote(steps[-1])}"
    place = "".join(f"[{s + 1}]" if isinstance(s, int) else quote(s)[1:-1] for s in steps)
    return f"{place or 'the body'}: {fault['msg'][0].lower()}{fault['msg'][1:]}"
