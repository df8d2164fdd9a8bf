"""What an upload does to play: one telnet player's wait for `look`, before it and during it."""

import re
import socket
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tools.bench.hosting import our_game

QUIET_SECONDS = 5
PACE_SECONDS = 0.05


def waits_around_upload(export: Path) -> dict[str, object]:
    with (
        our_game(export.parent / "data") as game,
        socket.create_connection(("127.0.0.1", game.telnet_port)) as line,
    ):
        _ask(line, "create Bench a-long-enough-password", "Exits:")
        token = _ask(line, "timezone UTC\r\ntoken", r"hollow_\w{40}")
        until = time.monotonic() + QUIET_SECONDS
        quiet = _waits(line, lambda: time.monotonic() > until)
        with ThreadPoolExecutor(1) as pool:
            upload = pool.submit(_upload, game.web_url, token, export)
            busy = _waits(line, upload.done)
        upload.result()
    return {"quiet": quiet, "importing": busy, "ratio": round(busy["p95_ms"] / quiet["p95_ms"], 2)}


def _upload(url: str, token: str, export: Path) -> None:
    with export.open("rb") as file:
        options = {"headers": {"authorization": f"Bearer {token}"}, "files": {"file": file}}
        httpx.post(f"{url}/api/import", timeout=None, trust_env=False, **options).raise_for_status()  # type: ignore[arg-type]


def _waits(line: socket.socket, is_over: Callable[[], bool]) -> dict[str, float]:
    waits: list[float] = []
    while len(waits) < 2 or not is_over():
        began = time.perf_counter()
        _ask(line, "look", "Exits:")
        waits.append((time.perf_counter() - began) * 1000)
        time.sleep(PACE_SECONDS)
    figures = {"median_ms": statistics.median(waits), "p95_ms": statistics.quantiles(waits, n=20)[-1]}
    return {
        "looks": len(waits),
        **{name: round(ms, 2) for name, ms in (figures | {"most_ms": max(waits)}).items()},
    }


def _ask(line: socket.socket, command: str, pattern: str) -> str:
    line.sendall(f"{command}\r\n".encode())
    heard = ""
    while not (found := re.search(pattern, heard)):
        heard += (line.recv(65536) or sys.exit("The game hung up.")).decode(errors="replace")
    return found[0]
