"""Who is let in, and the command that starts the server."""

import mimetypes
import re
import shlex
import subprocess
import sys
import urllib.request
from pathlib import Path
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from systems import OWN_TERMINAL, press_ctrl_c

from stockfinch.cli import _serve, main
from stockfinch.web import _address
from stockfinch.web._app import create_app
from stockfinch.web._guards import Access

ROOT = Path(__file__).parents[2]
NEW_GAME = {"mode": "play", "seats": [{"name": "A", "role": "person"}] * 2}
ADAPTERS = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "Hyper-V Virtual Ethernet Adapter": ["172.28.0.1"],
    "wlan0": ["192.168.1.9"],
}


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.example"},
        {"host": "localhost.other.example"},
        {"origin": "http://other.example"},
        {"origin": "http://localhost:9"},
        {"origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, site, headers):
    assert client.post("/games", json=NEW_GAME, headers=headers).status_code == 403
    assert site.store.summaries() == []
    own = {"origin": "http://localhost"}
    assert client.post("/games", json=NEW_GAME, headers=own).status_code == 200


def test_an_origin_allowed_to_call_the_api_still_cannot_reach_saved_games(tmp_path):
    origin = "http://localhost:5173"
    app = create_app(tmp_path, Access(api_origins=frozenset({origin})))
    client = TestClient(app, base_url="http://localhost", headers={"origin": origin})
    assert client.get("/api/v1/cards").status_code == 200
    assert client.get("/page/games").status_code == 403


def test_the_token_is_needed_once_in_the_link(tmp_path):
    client = TestClient(create_app(tmp_path, Access(token="right")), base_url="http://localhost")
    for path in ("/", "/?token=wrong", "/?token=%C3%A9", "/page/games", "/static/js/main.js"):
        assert client.get(path).status_code == 401
    assert client.get("/?token=right").status_code == 200
    assert client.get("/page/games").status_code == 200


def test_a_bearer_token_is_asked_for_and_read_as_the_standard_has_it(tmp_path):
    client = TestClient(create_app(tmp_path, Access(token="right")), base_url="http://localhost")
    for given in ("Bearer right", "bearer right", "BEARER  right"):
        assert client.get("/api/v1/cards", headers={"authorization": given}).status_code == 200
    refusal = client.get("/api/v1/cards", headers={"authorization": "Bearer RIGHT"})
    assert refusal.status_code == 401
    assert refusal.headers["www-authenticate"] == 'Bearer realm="Stockfinch"'


def test_an_oversized_body_is_refused_whether_or_not_it_says_its_size(client):
    for content in (b" " * (2 << 20), iter([b" " * (1 << 20)] * 2)):
        reply = client.post("/import", params={"name": "a"}, content=content)
        assert (reply.status_code, "limit of 1 MB" in reply.json()["error"]) == (413, True)


@pytest.fixture
def started(monkeypatch, tmp_path, capsys):
    """Runs the command on a machine with ``ADAPTERS``, without opening any socket."""
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])
        for name, addresses in ADAPTERS.items()
    ]

    class Listener(SimpleNamespace):
        def __enter__(self):
            return SimpleNamespace(getsockname=lambda: self.address)

        def __exit__(self, *_):
            pass

    apps = []
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("webbrowser.open", lambda _: None)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(_serve, "listen", lambda host, port: Listener(address=(host, port or 1)))
    monkeypatch.setattr(_serve._Server, "run", lambda self, _: apps.append(self.config.app))
    monkeypatch.chdir(tmp_path)

    def start(*words):
        assert main(words) == 0
        printed = capsys.readouterr().out
        return re.search(r"http\S+", printed)[0], printed, TestClient(apps[-1])

    return start


def test_on_the_network_the_link_has_a_token_and_a_qr_code(started):
    link, printed, client = started("serve", "--lan", "--no-browser")
    assert re.fullmatch(r"http://192\.168\.1\.9:1/\?token=[\w-]{22}", link)
    assert printed.count("\n") > 15
    assert client.get(link.partition("?")[0]).status_code == 401
    assert client.get(link).status_code == 200


def test_the_commands_in_the_manual_run(started):
    pages = [(ROOT / "docs" / name).read_text("utf-8") for name in ("play.md", "analyze.md")]
    commands = re.findall(r"^stockfinch (serve.*)", "".join(pages), re.MULTILINE)
    assert len(commands) >= 3
    for command in commands:
        link, _, client = started(*shlex.split(command, comments=True))
        assert ("token" in link) == ("--lan" in command)
        assert "<title>Stockfinch" in client.get(link).text


def test_a_port_in_use_is_refused_by_name_unless_none_was_asked_for(monkeypatch, tmp_path, capsys):
    with _address.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--data", str(tmp_path)]) == 2
        assert f"port {port}" in capsys.readouterr().err
        monkeypatch.setattr(_address, "DEFAULT_PORT", port)
        with _address.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port


@pytest.mark.parametrize("name", ["index.html", "css/base.css", "js/main.js", "art/finch.svg"])
def test_a_file_has_its_type_whatever_windows_registry_says(tmp_path, name):
    mimetypes.add_type("text/plain", f".{name.rpartition('.')[2]}")
    client = TestClient(create_app(tmp_path), base_url="http://localhost")
    assert "text/plain" not in client.get(f"/static/{name}").headers["content-type"]


def test_the_real_command_serves_on_loopback_and_stops_on_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "stockfinch.cli", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        [*command, "--data", tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **OWN_TERMINAL,
    ) as server:
        try:
            link = server.stdout.readline().split()[-1]
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", link)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{link}page/games", timeout=60) as reply:
                assert reply.read() == b"[]"
            press_ctrl_c(server)
            assert server.wait(60) == 0
            assert "Traceback" not in server.stderr.read()
        finally:
            server.kill()
