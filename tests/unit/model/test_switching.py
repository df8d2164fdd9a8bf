import pytest

from npcs.llm.bridge import Bridge, CannotSwitch
from npcs.llm.config import LlmConfig, load_config
from tests.fakes.model_server import ModelServer
from tools.model.faults import SetupFault


def follow(machine, bridge, backend):
    """As the Server does."""

    def is_in_force():
        bridge.configure(LlmConfig.model_validate_json(machine.data.live_llm_config.read_bytes()))
        return bridge.status().backend == backend

    machine.until(is_in_force)


@pytest.fixture
def bridge(machine):
    return Bridge(print, print, choice=machine.data.backend_choice)


def test_a_switch_starts_ollama_and_lasts_until_serve_ends(machine, bridge):
    machine.depot.up = False
    machine.set_up(small=True)
    machine.configure("hosted")
    machine.serve()
    follow(machine, bridge, "hosted")
    bridge.switch("local")
    assert bridge.status().switching_to == "local"
    follow(machine, bridge, "local")
    status = bridge.status()
    assert (status.model, status.switching_to) == ("hollow-small", None)
    assert status.hosts[0].url != machine.depot.url
    bridge.switch("none")
    follow(machine, bridge, "none")
    machine.keeper.stop()
    machine.serve()
    assert machine.live().model == "big" and not machine.data.backend_choice.exists()


def test_editing_the_files_backend_ends_a_switch(machine, bridge):
    machine.configure("none")
    machine.serve()
    follow(machine, bridge, "none")
    bridge.switch("local")
    machine.configure("hosted")
    follow(machine, bridge, "hosted")


def test_a_switch_that_cannot_be_written_says_so(bridge):
    with pytest.raises(CannotSwitch, match="Nothing changed"):
        bridge.switch("none")


def test_several_ollamas_play_though_the_first_is_down_and_setup_names_it(machine):
    machine.depot.up = False
    with ModelServer() as other:
        machine.configure(urls=[other.url])
        machine.serve()
        assert machine.live() == load_config(machine.config).active
        with pytest.raises(SetupFault, match=f"no Ollama answers at {machine.depot.url}"):
            machine.set_up(small=False)
    assert not (machine.root / "seen.json").exists()
