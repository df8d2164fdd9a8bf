"""The web port. The Portal serves the client and the socket, and passes the rest to the Server."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from twisted.web.proxy import ProxyClientFactory, ReverseProxyResource
from twisted.web.resource import Resource
from twisted.web.server import Request, Site

from web.files import File, mount

CLIENT = Path(__file__).parent / "client"
POLICY = (
    "default-src 'self'",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # with this, the browser itself refuses innerHTML
    "trusted-types worker",
)
HEADERS = {
    "content-security-policy": "; ".join(POLICY),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=(self)",
}
LONGEST_BODY = 2 * 1024**2  # a week of Health Auto Export, by the minute

ADDRESS = "x-hollow-address"


def address_of(request: Any) -> str:
    """The visitor's address, right behind a trusted proxy too, for a request that has reached the Server.

    The Portal always overwrites the header, and the Server's own port is on loopback.
    """
    return request.getHeader(ADDRESS) or request.getClientAddress().host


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
            self.write(as_json(self, {"error": f"The request is over {LONGEST_BODY // 1024**2} MB."}, 413))
            self.finish()
        else:
            super().process()


class FrontRequest(GuardedRequest):
    def process(self) -> None:
        """The Server's replies pass through here too, so it need not set these itself."""
        for name, value in HEADERS.items():
            self.setHeader(name, value)
        # Twisted's proxy sends the body whole, but would repeat what the sender said of its framing.
        for name in ("transfer-encoding", "expect"):
            self.requestHeaders.removeHeader(name)
        self.requestHeaders.setRawHeaders("content-length", [str(self._received)])
        self.requestHeaders.setRawHeaders(ADDRESS, [self.getClientAddress().host])
        super().process()

    def finish(self) -> None:
        """Twisted's proxy finishes a reply even when the browser has left, and that would raise."""
        if not self._disconnected:
            super().finish()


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


def front_site(socket: Resource, server_port: int, requests: type[FrontRequest]) -> Site:
    ProxyClientFactory.noisy = False  # or every picture asked for would add two lines to the log
    root = ReverseProxyResource("127.0.0.1", server_port, b"")
    root.putChild(b"ws", socket)
    for page in CLIENT.glob("*.html"):
        root.putChild(page.stem.encode(), File(page))
    return QuietSite(mount(CLIENT, root), requestFactory=requests)


def game_site(health: Callable[[], object]) -> Site:
    root = Routes()
    root.putChild(b"healthz", Json(health))
    return QuietSite(root)
