"""`hollow steps read` and `hollow send steps`. A file is read here; only dates and counts are sent."""

import json
import os
import sys
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import httpx
from rich.console import Console
from rich.progress import Progress

from world.steps.readers import Ambiguous, Reading, Unreadable, read_steps

TIMEOUT = httpx.Timeout(60, connect=10)
NO_TOKEN = "Type `token` in the game, and give what it prints as HOLLOW_TOKEN or --token."


def show(file: Path, timezone: str | None, day_first: bool | None, as_json: bool, console: Console) -> None:
    reading = _read(file, zone_named(timezone), day_first)
    console.print(json.dumps(reading.as_json()) if as_json else _summary(reading))


def send(
    file: Path, url: str, token: str, timezone: str | None, day_first: bool | None, console: Console
) -> None:
    server = Server(url, token.strip())
    reading = _read(file, zone_named(timezone or server.ask("GET", "/api/me").get("timezone")), day_first)
    if not reading.days:
        sys.exit(f"{_summary(reading)}\nNothing was sent.")
    reply = server.ask("POST", "/api/steps", reading.as_json())
    console.print(server.words(reply.get("summary") or _summary(reading)))


def _read(file: Path, zone: ZoneInfo, day_first: bool | None) -> Reading:
    errors = Console(stderr=True)
    try:
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task, today = bar.add_task("Reading", total=1), datetime.now(zone).date()
            return read_steps(file, zone, today, None, day_first, lambda at: bar.update(task, completed=at))
    except Ambiguous as fault:
        sys.exit(f"{fault} Add --day-first or --month-first.")
    except Unreadable as fault:
        sys.exit(str(fault))


def _summary(reading: Reading) -> str:
    days = reading.days
    span = f", {min(days)} to {max(days)}, {sum(days.values()):,} steps" if days else ""
    read = f"Read {len(days):,} {'day' if len(days) == 1 else 'days'} ({reading.source}){span}."
    return "\n".join([read, *(f"Skipped {why}: {count:,}." for why, count in reading.skipped.items())])


def zone_named(name: object) -> ZoneInfo:
    try:
        return ZoneInfo(str(name)) if name else _machine_zone()
    except (ZoneInfoNotFoundError, ValueError, OSError):
        sys.exit(f"{name!r} is not a time zone: give --timezone a name such as America/Chicago.")


def _machine_zone() -> ZoneInfo:
    try:
        if name := os.environ.get("TZ", "").removeprefix(":"):
            return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        pass  # TZ may also be a path or a POSIX rule
    try:
        with Path("/etc/localtime").open("rb") as rules:
            return ZoneInfo.from_file(rules)
    except (OSError, ValueError):
        return ZoneInfo("UTC")


class Server:
    def __init__(self, url: str, token: str) -> None:
        if not token:
            sys.exit(f"A token is needed. {NO_TOKEN}")
        # httpx would quote a malformed header, and with it the token, in its error.
        if not (token.isascii() and token.isprintable()):
            sys.exit(f"That is not a token. {NO_TOKEN}")
        self._url, self._token = url.rstrip("/"), token

    def ask(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        response = self._request(method, path, body)
        try:
            reply = response.json()
        except ValueError:
            reply = None
        if isinstance(reply, dict) and response.is_success:
            return reply
        sys.exit(self.words(self._refusal(response.status_code, reply)))

    def words(self, said: object) -> str:
        """Fit to print: no token, and nothing that a terminal would obey."""
        text = str(said).replace(self._token, "[token]")
        return "".join(char for char in text if char.isprintable() or char == "\n")

    def _request(self, method: str, path: str, body: object) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self._token}", "User-Agent": "swede-hollow"}
        try:
            return httpx.request(method, self._url + path, json=body, headers=headers, timeout=TIMEOUT)
        except (httpx.HTTPError, httpx.InvalidURL) as fault:
            advice = "Check --url or HOLLOW_URL. Sending a file twice does no harm."
            sys.exit(self.words(f"No answer from {self._url} ({fault}). {advice}"))

    def _refusal(self, status: int, reply: object) -> str:
        if isinstance(reply, dict) and reply.get("error"):
            return f"The server refused: {reply['error']}"
        return f"{self._url} answered HTTP {status}, and not as the game does: check --url or HOLLOW_URL."
