"""A loopback host with OpenAI's images route.

with ImageServer(Reply(429, "slow down"), picture()) as server:
    ...  # each request takes the next reply; the last one repeats
"""

import base64
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from io import BytesIO

from PIL import Image

from tests.fakes.loopback import Loopback


@dataclass
class Reply:
    status: int = 200
    body: str | dict | list = ""
    headers: dict = field(default_factory=dict)
    then: str = "end"  # or "drop" (hang up half way) or "hang" (never answer)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict


def coded(colour="teal", size=(384, 256), form="PNG", **saving):
    content = BytesIO()
    Image.new("RGB", size, colour).save(content, form, **saving)
    return base64.b64encode(content.getvalue()).decode()


def picture(*args, **saving):
    return Reply(body={"created": 0, "data": [{"b64_json": coded(*args, **saving)}]})


class ImageServer(Loopback):
    def __init__(self, *replies):
        """A reply may be a function from the `Request` to a `Reply`."""
        self.replies, self.requests = list(replies or [picture()]), []
        self.asked = threading.Event()
        super().__init__(_Handler)
        self.url += "/v1"

    def answer(self, request):
        self.requests.append(request)
        self.asked.set()
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        return reply(request) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.fake.answer(Request(self.path, headers, body))
        if reply.then == "hang":
            self.server.fake.closing.wait()
        else:
            self._send(reply)

    def do_GET(self):
        self._send(self.server.fake.answer(Request(self.path, {}, {})))

    def _send(self, reply):
        content = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        usual = {"content-type": "application/json", "content-length": str(len(content))}
        for name, value in (usual | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content[: len(content) // 2] if reply.then == "drop" else content)

    def log_message(self, *_):
        pass
