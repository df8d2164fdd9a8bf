"""The web port. The Portal serves the client and the socket, and passes the rest to the Server."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from twisted.web.proxy import ReverseProxyResource
from twisted.web.resource import Resource
from twisted.web.server import Request, Site
from twisted.web.static import Data

CLIENT = Path(__file__).parent / "client"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
LONGEST_BODY = 64 * 1024


class GuardedRequest(Request):
    def gotLength(self, length: int | None) -> None:
        """Twisted would spool a body of any size to a temporary file."""
        self._received = 0
        super().gotLength(0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received <= LONGEST_BODY:
            super().handleContentChunk(data)

    def process(self) -> None:
        if self._received > LONGEST_BODY:
            self.write(as_json(self, {"error": f"The request is over {LONGEST_BODY // 1024} KB."}, 413))
            self.finish()
        else:
            super().process()

    def render(self, resource: Resource) -> None:
        self.setHeader("content-security-policy", POLICY)
        self.setHeader("x-content-type-options", "nosniff")
        super().render(resource)


class QuietSite(Site):
    requestFactory = GuardedRequest
    displayTracebacks = False

    def log(self, request: Any) -> None:
        """Keeps no record of who asked for what."""


class Json(Resource):
    isLeaf = True

    def __init__(self, body: Any, status: int = 200) -> None:
        super().__init__()
        self._body, self._status = body, status

    def render(self, request: Any) -> bytes:
        return as_json(request, self._body(), self._status)


class Routes(Resource):
    def getChild(self, path: bytes, request: Any) -> Resource:
        return Json(lambda: {"error": "There is no such page. The game is at /."}, 404)


def as_json(request: Any, body: Any, status: int) -> bytes:
    request.setResponseCode(status)
    request.setHeader("content-type", "application/json")
    return json.dumps(body).encode()


def front_site(socket: Resource, server_port: int) -> Site:
    root = ReverseProxyResource("127.0.0.1", server_port, b"")
    root.putChild(b"ws", socket)
    for file in CLIENT.iterdir():
        name = b"" if file.name == "index.html" else file.name.encode()
        root.putChild(name, Data(file.read_bytes(), f"{TYPES[file.suffix]}; charset=utf-8"))
    return QuietSite(root)


def game_site(health: Callable[[], object]) -> Site:
    root = Routes()
    root.putChild(b"healthz", Json(health))
    return QuietSite(root)
