"""Bots who play through crashes, and note all that they were told was saved."""

import itertools
import random
import re
import threading
import time
from contextlib import suppress

import httpx

from tests.e2e.hollow import PASSWORD, PATIENCE, TelnetPlayer

CUT_OFF = "The fog thins again|New here"


class CutOff(Exception):
    """The answer was lost with a process, so what was typed may or may not have been done."""


class Bot(threading.Thread):
    def __init__(self, hollow, name, seed):
        super().__init__(name=name, daemon=True)
        self.hollow, self.dice, self.line = hollow, random.Random(seed), None
        self.done, self.fault, self.stopping = 0, None, False

    def run(self):
        try:
            while not self.stopping:
                with suppress(CutOff):
                    self.act()
                    self.done += 1
                time.sleep(0.1)
        except Exception as fault:
            self.fault = fault

    def do(self, typed, pattern):
        """A connection that was cut off is dropped, so that no late answer is taken for a later line's."""
        try:
            if self.line is None:
                self.line = TelnetPlayer(self.hollow.telnet_port)
                self.line.expect("Been here before")
                self.come_in()
            self.line.send(typed)
            found = self.line.expect(f"(?:{pattern})|{CUT_OFF}")
            if not re.fullmatch(CUT_OFF, found[0]):
                return found
        except (OSError, AssertionError):
            if self.line and not self.line.ended:
                self.line.expect_end()
        self.hang_up()
        raise CutOff

    def come_in(self):
        self.do(f"connect {self.name} {PASSWORD}", "^Exits:")

    def hang_up(self):
        line, self.line = self.line, None
        if line:
            with suppress(OSError):
                line.close()


class Walker(Bot):
    """Posts and types a rising total, and talks to Truffle."""

    def __init__(self, hollow, name, seed):
        super().__init__(hollow, name, seed)
        with hollow.walker(name) as (player, api):
            self.headers, self.total = api.headers, 9000
            player.do("steps 9000", "stands at")
            player.do("adopt truffle", "Truffle is yours")
        self.told, self.asked, self.receipts = {"typed": self.total}, 0, []

    def act(self):
        self.total += self.dice.randint(1, 9)
        self.dice.choice([self.post, self.post, self.type, self.type, self.talk])()

    def post(self):
        """It is sent again until it is answered, as a phone would."""
        body, url = {"steps": self.total, "source": "phone"}, f"{self.hollow.url}/api/steps"
        while not self.stopping:
            with suppress(httpx.TransportError):
                if httpx.post(
                    url, json=body, headers=self.headers, trust_env=False, timeout=PATIENCE
                ).is_success:
                    self.told["phone"] = self.total
                    return
            time.sleep(0.2)

    def type(self):
        self.do(f"steps {self.total}", f"{self.total:,}")
        self.told["typed"] = self.total

    def talk(self):
        self.asked += 1
        found = self.do(f"truffle what of stone {self.asked}?", r"reply: (\d+) food|No food was|one thought")
        self.receipts += [int(found[1])] if found[1] else []


class Carrier(Bot):
    """Takes, drops and gives a lantern. At each turn it must be where the last answer left it."""

    def __init__(self, hollow, name, seed, friend):
        super().__init__(hollow, name, seed)
        hollow.telnet().sign_up(name)
        self.friend, self.has, self.given = friend, False, False

    def act(self):
        has = "lantern" in self.do("inventory", "You are carrying .*")[0]
        if self.has not in (None, has):
            raise ValueError(f"{self.name} was told otherwise of the lantern")
        self.has = None
        typed = self.dice.choice(["drop lantern", f"give lantern to {self.friend}"]) if has else "get lantern"
        told = self.do(typed, "You take|You put down|You give|has a tin lantern already|nobody called")[0]
        self.has = told not in ("You put down", "You give")
        if told == "You give":
            self.given = True


class Newcomer(Bot):
    def __init__(self, hollow, name, seed):
        super().__init__(hollow, name, seed)
        self._names = ("Ny" + "".join(letters) for letters in itertools.product("bcdfghjklm", repeat=4))
        self.welcomed = []

    def come_in(self):
        """It stays at the door."""

    def act(self):
        name = next(self._names)
        self.do(f"create {name} {PASSWORD}", "^Exits:")
        self.welcomed.append(name)
        self.hang_up()
        time.sleep(0.3)
