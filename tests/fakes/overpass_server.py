"""Overpass on loopback, and elements to put on its map."""

import json
import math
import threading
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs

from tests.fakes.loopback import Loopback

HOME = (44.96123, -93.07456)
METRES_A_DEGREE = 111_195
TIMED_OUT = json.dumps({"elements": [], "remark": "runtime error: Query timed out"})


def point(east, north, home=HOME):
    longitude = home[1] + east / METRES_A_DEGREE / math.cos(math.radians(home[0]))
    return {"lat": home[0] + north / METRES_A_DEGREE, "lon": (longitude + 180) % 360 - 180}


def node(number, east, north, home=HOME, **tags):
    return {"type": "node", "id": number, **point(east, north, home), "tags": tags}


def way(number, corners, home=HOME, **tags):
    return {"type": "way", "id": number, "geometry": [point(*one, home) for one in corners], "tags": tags}


def square(number, west, south, side, home=HOME, **tags):
    """Its southwest corner lies so many metres east and north of the home."""
    east, north = west + side, south + side
    return way(
        number, [(west, south), (east, south), (east, north), (west, north), (west, south)], home, **tags
    )


class OverpassServer(Loopback):
    """`failing` is a status, sent with an HTML page, or a body that is sent under 200.

    Replies wait while `gate` is clear. By default a park's edge lies 1,000 m north of `HOME`.
    """

    def __init__(self, elements=None):
        park = square(1, -100, 1000, 200, leisure="park", name="Linden Park")
        self.elements = [park] if elements is None else elements
        self.failing, self.queries, self.agents = None, [], []
        self.gate = threading.Event()
        self.gate.set()
        super().__init__(_Handler)

    def __exit__(self, *_):
        self.gate.set()
        super().__exit__()

    @property
    def variables(self):
        return {"HOLLOW_OVERPASS_URL": f"{self.url}/api/interpreter"}

    def answer(self, query):
        self.queries.append(query)
        self.gate.wait()
        if isinstance(self.failing, int):
            return self.failing, "<html><body><p><strong>Error</strong>: too busy</p></body></html>"
        return 200, self.failing or json.dumps({"version": 0.6, "elements": self.elements})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.server.fake.agents.append(self.headers["User-Agent"])
        status, body = self.server.fake.answer(form["data"][0])
        try:
            self.send_response(status)
            self.send_header("Content-Type", "text/html" if body.startswith("<") else "application/json")
            self.end_headers()
            self.wfile.write(body.encode())
        except ConnectionError:
            self.close_connection = True  # the game has stopped waiting

    def log_message(self, *_):
        """Requests are kept in `queries` instead."""
