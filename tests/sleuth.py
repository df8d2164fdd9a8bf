"""A scripted player who solves the mystery by typing what `hint` says."""

import re


def follow_hint(do):
    """False once there is nothing left to do."""
    commands = re.findall(r"`([^`]+)`", hint := do("hint stranger"))
    if "nothing left" in hint or "done all" in hint:
        return False
    for command in commands:
        do(command)
    return True


def solve_mystery(do):
    for _ in range(20):
        if not follow_hint(do):
            return do("journal")
    raise AssertionError(f"The hints go round in circles:\n{do('journal')}")
