"""The examples of docs/http.md, against a real server."""

import re
import shutil
import subprocess
import sys

import httpx2
import pytest
from doc_blocks import ROOT, code_blocks

from stockfinch.web.api import _models as _api_models
from stockfinch.web.api import _routes as _api

PAGE = (ROOT / "docs" / "http.md").read_text(encoding="utf-8")
FRIEND = "http://localhost:5173"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    options = "--no-browser", "--port", "0", "--allow-origin", FRIEND
    command = [sys.executable, "-m", "stockfinch.cli", "serve", *options, "--data"]
    command.append(tmp_path_factory.mktemp("games"))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline()).group()
        finally:
            server.terminate()


def example(language, address):
    (block,) = code_blocks("http.md", language)
    assert block.count("http://") == block.count("http://localhost:8642/") == 1
    return block.replace("http://localhost:8642", address)


@pytest.mark.skipif(not all(map(shutil.which, ["bash", "curl", "jq"])), reason="needs curl and jq")
def test_the_shell_example(address, tmp_path):
    command = ["bash", "-e", "-o", "pipefail", "-c", example("sh", address)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    assert "null" not in done.stdout
    assert '"pay:seed"' in done.stdout
    assert "Acorn Woodpecker" in done.stdout


def test_the_python_example_plays_a_whole_game(address):
    names = {}
    exec(example("python", address), names)
    assert names["state"]["score"]["over"]


@pytest.mark.parametrize(("origin", "status"), [(FRIEND, 200), ("http://localhost:5174", 403)])
def test_only_a_named_origin_may_call(address, origin, status):
    reply = httpx2.post(f"{address}/api/v1/new", json={}, headers={"Origin": origin}, timeout=60)
    assert reply.status_code == status
    assert reply.headers.get("access-control-allow-origin") == (origin if status == 200 else None)


def test_the_page_has_every_route_and_the_true_limits():
    assert [route.path for route in _api._routes.routes if f" {route.path}`" not in PAGE] == []
    assert f"| `nodes` | {_api_models.MAX_NODES:,}." in PAGE
    assert f"| {_api_models.MAX_MOVETIME_MS // 1000} seconds at most" in PAGE
    assert f"; {_api_models.DEFAULT_MOVETIME_MS} ms if" in PAGE
    assert f"| `multipv` | {_api_models.MAX_MULTIPV};" in PAGE
    assert f"| Searches at one time | {_api.MAX_SEARCHES} |" in PAGE
