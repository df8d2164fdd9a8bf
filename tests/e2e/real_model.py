"""The real Ollama and the small model that `./run test` sets up, behind a relay that records them."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from server.datafolder import DataFolder
from tests.e2e.hollow import ROOT
from tools.model.cores import limit_threads
from tools.model.ollama_api import OllamaApi
from tools.model.ollama_process import private_ollama

CACHE = DataFolder(ROOT / ".cache" / "model")
MODEL = "hollow-small"


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = {"content": sent, "headers": {"Content-Type": "application/json"}}
        url = self.server.target + self.path
        with httpx.stream(self.command, url, **asked, timeout=600, trust_env=False) as answer:
            self.send_response(answer.status_code)
            self.send_header("Content-Type", answer.headers["Content-Type"])
            self.end_headers()
            with suppress(ConnectionError):
                for line in answer.iter_lines():
                    self.server.written[self.path] = self.server.written.get(self.path, "") + _text_of(line)
                    self.wfile.write(line.encode() + b"\n")

    do_POST = do_GET

    def log_message(self, *_):
        """Keeps test output clean."""


def _text_of(line):
    with suppress(ValueError, LookupError):
        event = json.loads(line.removeprefix("data: "))
        return (event.get("message") or event["choices"][0]["delta"])["content"] or ""
    return ""


@contextmanager
def recorded_ollama():
    """Yields the relay's URL, and what the model has written so far, by route."""
    with private_ollama(CACHE) as url, ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        limit_threads(OllamaApi(url), MODEL)
        relay.target, relay.written = url, {}
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_port}", relay.written
        relay.shutdown()
