import pytest

from npcs.llm.config import LlmConfig, load_config
from story.files import BadFile

KEY = "Zq81plumOrchard7731"


@pytest.fixture
def load(tmp_path):
    def write_and_load(text):
        (path := tmp_path / "llm_config.yaml").write_text(text)
        return load_config(path)

    return write_and_load


def file(more="", url="http://127.0.0.1:1", backend="a"):
    return f'backend: {backend}\nbackends:\n  a: {{kind: ollama, model: m, url: "{url}", {more}}}'


def test_none_alone_is_a_whole_file(load):
    assert load("backend: none").active is None


def test_it_survives_json(load):
    config = load(file("keep_alive: -1, api_key_env: MY_KEY"))
    assert LlmConfig.model_validate_json(config.model_dump_json()) == config
    assert config.active.first_text_seconds == 30


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (file(backend="b"), "choose one of: a, none"),
        (file(url="localhost:11434"), "must look like"),
        (file(url="http://host:port"), "must look like"),
        (file("keep_alive: long"), "such as 30m"),
        (file(f"api_key: {KEY}"), "environment variable"),
        (file(f"api_key_env: {KEY}"), "environment variable"),
        (file(f"api_key_env: {KEY.upper() * 2}"), "environment variable"),
        (file(url=f"https://host/v1?key={KEY}"), "environment variable"),
        (file(url=f"https://me:{KEY}@host/v1"), "environment variable"),
        (file(url=f"https://host/sk-{KEY}/v1"), "environment variable"),
        (file(backend=f"sk-{KEY}"), "environment variable"),
        (f"{file()}\nGEMINI_API_KEY: {KEY}", "environment variable"),
    ],
)
def test_a_fault_is_one_line_that_repeats_no_key(load, text, advice):
    with pytest.raises(BadFile, match=advice) as fault:
        load(text)
    assert KEY not in str(fault.value) and "\n" not in str(fault.value)
