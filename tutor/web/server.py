"""Serves the page to its own user, on this machine alone."""

import secrets
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePath
from socketserver import TCPServer
from typing import Any

from tutor.web.document import POLICY, TYPES, document, page_files

MAX_MESSAGE = 140_000_000  # Bytes. The largest hand-in fits, in base 64.

_KEPT = "Your work is kept on this computer."
_NO_TOKEN = b"Open the whole address that `tutor web` printed."
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingHTTPServer):
    """It holds the page's files in memory, and reads no path that a request names."""

    def __init__(self, port: int, call: Callable[[bytes], bytes]) -> None:
        """`call` gives the reply to a message. It is given one at a time."""
        super().__init__(("127.0.0.1", port), _Handler)
        self.call = call
        self.lock = threading.Lock()
        self.token = secrets.token_urlsafe(24)
        # A browser is opened with this, which works once, as other users can see a command line.
        self.ticket: str | None = secrets.token_urlsafe(24)
        self.files = {"": document("server", _KEPT), **page_files()}
        number = self.server_address[1]
        self.hosts = [f"{x}:{number}".removesuffix(":80") for x in ("127.0.0.1", "localhost")]

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # The usual way looks this machine's name up, which can hang.

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that closes in mid-reply is nothing to report."""

    def address_with(self, key: str | None) -> str:
        return f"http://{self.hosts[0]}/{key}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        name = self._name_asked_for()
        if name in self.server.files:
            kind = TYPES[PurePath(name).suffix] if name else "text/html; charset=utf-8"
            self._reply(HTTPStatus.OK, self.server.files[name], kind)
        elif name is not None:
            self._reply(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        name, length = self._name_asked_for(), self.headers.get("Content-Length", "")
        if name == "call" and length.isdecimal() and float(length) <= MAX_MESSAGE:
            message = self.rfile.read(int(length))
            with self.server.lock:
                reply = self.server.call(message)
            self._reply(HTTPStatus.OK, reply, "application/json")
        elif name == "call":
            self._reply(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif name is not None:
            self._reply(HTTPStatus.NOT_FOUND)

    def _name_asked_for(self) -> str | None:
        """What follows the token in the path. None, having replied, unless all is in order."""
        server, host = self.server, self.headers.get("Host")
        key, slash, name = self.path.partition("?")[0].removeprefix("/").partition("/")
        is_own = host in server.hosts and self.headers.get("Origin") in (None, f"http://{host}")
        has_token = secrets.compare_digest(key.encode(), server.token.encode())
        has_ticket = server.ticket and secrets.compare_digest(key.encode(), server.ticket.encode())
        if is_own and has_token and slash:
            return name
        if is_own and (has_token or has_ticket):
            server.ticket = None if has_ticket else server.ticket
            self._reply(HTTPStatus.SEE_OTHER, Location=f"/{server.token}/")
        else:
            self._reply(HTTPStatus.FORBIDDEN, _NO_TOKEN)
        return None

    def _reply(
        self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain", **headers: str
    ) -> None:
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(len(body))}
        for name, value in {**_HEADERS, **own, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Nothing is logged, as each path holds the token."""
