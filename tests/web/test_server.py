"""`tutor web`: whom it answers, and with what."""

import http.client
import json
import socket
import threading
from urllib.parse import urlsplit

import pytest

from support.browsers import served
from support.product import run
from tutor.web.server import Server


@pytest.fixture
def server():
    with Server(0, lambda message: b"got " + message) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def ask(port, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers
    finally:
        connection.close()


def test_it_listens_on_loopback_and_serves_the_page_under_a_policy(server):
    host, port = server.server_address
    status, page, headers = ask(port, f"/{server.token}/")
    assert (host, status) == ("127.0.0.1", 200) and b"<main>" in page
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe-inline" not in headers["Content-Security-Policy"]
    assert ask(port, f"/{server.token}/call", b"it")[:2] == (200, b"got it")


@pytest.mark.parametrize("body", [None, b"{}"])
@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/call", {}),
        ("/None/", {}),
        ("/{token}x/call", {}),
        ("/{token}/call", {"Host": "example.org"}),
        ("/{token}/call", {"Host": "example.org:{port}", "Origin": "http://example.org:{port}"}),
        ("/{token}/call", {"Origin": "http://127.0.0.1:1"}),
        ("/{token}/call", {"Origin": "null"}),
    ],
)
def test_it_wants_its_token_its_host_and_its_origin(server, path, headers, body):
    port = server.server_address[1]
    headers = {name: value.format(port=port) for name, value in headers.items()}
    status, reply, _ = ask(port, path.format(token=server.token), body, **headers)
    assert status == 403 and server.token.encode() not in reply


@pytest.mark.parametrize("name", ["../server.py", "%2e%2e/server.py", "/etc/hosts", "page/main.js"])
def test_it_serves_no_other_file(server, name):
    assert ask(server.server_address[1], f"/{server.token}/{name}")[:2] == (404, b"")


def test_the_address_that_opens_the_browser_works_once(server):
    port, path = server.server_address[1], f"/{server.ticket}/"
    assert ask(port, path)[2]["Location"] == f"/{server.token}/"
    assert ask(port, path)[0] == 403


def test_a_message_past_the_limit_is_refused_unread(server):
    length = {"Content-Length": str(10**9)}
    assert ask(server.server_address[1], f"/{server.token}/call", b"", **length)[0] == 413


def test_the_command_prints_its_address_and_shares_the_terminals_history(home):
    run("--template", "gini-three-classes#3251", typed="0.34\n")
    with served(home) as address:
        parts = urlsplit(address)
        _, reply, _ = ask(parts.port, f"{parts.path}call", json.dumps({"path": "progress"}))
    assert "Practice, 1 of 1 right" in json.loads(reply)["regions"]["top"]


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("web", "--no-browser", "--port", port := taken.getsockname()[1])
    assert done.returncode == 1 and f"port {port}" in done.stderr


def test_a_missing_bank_is_named_before_any_address(tmp_path):
    done = run("web", "--no-browser", "--bank", tmp_path / "none")
    assert (done.returncode, done.stdout) == (1, "") and "no such file or folder" in done.stderr
