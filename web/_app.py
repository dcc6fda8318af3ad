"""The web application: the page, its routes and the HTTP API, behind the guards."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from stockfinch.engine import InputError
from stockfinch.web._guards import Access, Guards
from stockfinch.web.api._refusals import answer_errors_alike
from stockfinch.web.api._routes import add_api
from stockfinch.web.page._learning_routes import router as learning_router
from stockfinch.web.page._reasons import KeptAdvice
from stockfinch.web.page._refusals import refusal
from stockfinch.web.page._routes import router
from stockfinch.web.page._store import Store
from stockfinch.web.page._stream import Jobs

_STATIC = Path(__file__).parent / "static"
# Windows' registry may give others, such as text/plain, which browsers then refuse.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(folder: Path, access: Access | None = None, jobs: Jobs | None = None) -> FastAPI:
    """An application that saves its games in ``folder``."""
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None)
    app.state.store = Store(folder)
    app.state.jobs = jobs or Jobs()
    app.state.advice = KeptAdvice()
    app.include_router(router)
    app.include_router(learning_router)
    add_api(app)
    app.add_api_route("/", _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    answer_errors_alike(app)
    app.add_exception_handler(InputError, _refuse)
    app.add_middleware(Guards, access=access or Access())
    return app


async def _page() -> FileResponse:
    return FileResponse(_STATIC / "index.html")


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    told = refusal(error)
    return JSONResponse(told, told["status"])
