"""The console's front ends, each as a function from a line to all that it showed."""

import itertools
import json
import subprocess

import httpx

from tests.e2e.hollow import HOLLOW, PATIENCE, Transcript, environment


class InGame:
    front = "game"

    def __init__(self, player):
        self.player, self._marks = player, itertools.count()

    def __call__(self, line):
        """A slip is typed before and after, to fence the answer off."""
        self._fence()
        self.player.send(f"console {line}")
        if line == "shutdown":
            return self.player.expect("Shutting down.|There is no command|Only the owner")[0]
        return self._fence()

    def _fence(self):
        mark = f"zz{next(self._marks)}zz"
        self.player.do(mark, f'There is no command "{mark}"')
        return " ".join(self.player.skipped.split())


class InBrowser:
    front = "browser"

    def __init__(self, url, **headers):
        headers = {"x-hollow-console": "browser", **headers}
        self.http = httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=PATIENCE)

    def log_in(self, name, password):
        return self.http.post("/console/login", json={"name": name, "password": password})

    def post(self, line):
        return self.http.post("/console/use", json={"line": line})

    def __call__(self, line):
        return json.dumps(self.post(line).json(), ensure_ascii=False)


class InTerminal(Transcript):
    """One `hollow console`, fed a line at a time."""

    def __init__(self, *flags, password=""):
        self.front = "terminal" if "--url" in flags else "host"
        self.process = subprocess.Popen(
            [*HOLLOW, "console", "--json", *map(str, flags)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=environment(HOLLOW_PASSWORD=password),
        )
        super().__init__(self.process.stdout)

    def __call__(self, line):
        print(line, file=self.process.stdin, flush=True)
        said = self.expect(r"^.+\n")[0]
        return json.dumps(json.loads(said), ensure_ascii=False) if said.startswith("{") else said

    def close(self):
        self.process.stdin.close()
        self.process.wait(PATIENCE)


def one_shot(*words, password=""):
    command, env = [*HOLLOW, "console", *map(str, words)], environment(HOLLOW_PASSWORD=password)
    return subprocess.run(
        command, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False
    )
