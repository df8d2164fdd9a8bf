"""A real game on two model hosts, under a limit, with the doctor looking on."""

import json
import subprocess
import time

import pytest
import yaml

from tests.e2e.hollow import HOLLOW, Hollow, eventually
from tests.fakes.model_server import ModelServer, Refuse, Say


@pytest.mark.full
def test_failover_a_limit_that_outlives_a_kill_and_the_doctor(tmp_path):
    with ModelServer(Refuse(503)) as down, ModelServer(Say("The second host speaks.")) as up:
        backends = {"two": down.backend("ollama", urls=[up.url])}
        config = {"backend": "two", "backends": backends, "limits": {"player_calls_per_day": 1}}
        (tmp_path / "llm_config.yaml").write_text(yaml.safe_dump(config))
        with Hollow(tmp_path) as hollow:
            anna = hollow.telnet().sign_up("Anna")
            anna.do("say to lars who walks tonight?", "The second host speaks")
            counts = tmp_path / "model-counts.json"
            eventually(lambda: counts.exists() and '"Anna":1' in counts.read_text())
            hollow.child("server").kill()
            eventually(
                lambda: (
                    "limits.player_calls_per_day" in hollow.text
                    or anna.send("say to lars hej")
                    or time.sleep(1)
                )
            )
            assert not any("hej" in request.prompt for request in up.requests)
            ports = "--telnet-port", hollow.telnet_port, "--web-port", hollow.web_port
            words = [*HOLLOW, "doctor", "--json", "--data", *map(str, (tmp_path, *ports))]
            doctor = subprocess.run(words, env=hollow.env, capture_output=True, check=False)
    checks = {check["check"]: check for check in json.loads(doctor.stdout)["checks"]}
    assert [name for name in checks if checks[name]["status"] == "fail"] == ["backend two #1"]
    assert "this folder's game" in checks["web port"]["detail"] and doctor.returncode == 1
    assert checks["migrations"]["detail"] == "up to date"
