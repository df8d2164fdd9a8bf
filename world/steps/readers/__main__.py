"""The child process in which the server reads an upload, so that play is not slowed.

It prints JSON lines: any number of {"progress": 0.4}, then the reading or {"error", "ambiguous"}.
"""

import argparse
import json
import os
import sys
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo

from world.steps.readers import Ambiguous, Unreadable, read_steps


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m world.steps.readers")
    parser.add_argument("path", type=Path)
    parser.add_argument("--zone", type=ZoneInfo, required=True)
    parser.add_argument("--today", type=date.fromisoformat, required=True)
    parser.add_argument("--name", help="the file's own name; write --name=NAME, as it may begin with a dash")
    order = parser.add_mutually_exclusive_group()
    order.add_argument("--day-first", dest="day_first", action="store_const", const=True)
    order.add_argument("--month-first", dest="day_first", action="store_const", const=False)
    return parser.parse_args()


def _say(line: dict[str, object]) -> None:
    print(json.dumps(line), flush=True)


def main() -> int:
    asked = _arguments()
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        reading = read_steps(
            asked.path,
            asked.zone,
            asked.today,
            asked.name,
            asked.day_first,
            lambda done: _say({"progress": done}),
        )
    except Unreadable as fault:
        _say({"error": str(fault), "ambiguous": isinstance(fault, Ambiguous)})
        return 1
    _say(reading.as_json())
    return 0


if __name__ == "__main__":
    sys.exit(main())
