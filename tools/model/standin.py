"""The small model that stands in where the configured one cannot be had."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from npcs.llm.config import BackendConfig, LlmConfig
from server.datafolder import write_whole
from tools.model.fetch import STAND_IN_FILES
from tools.model.folder import ModelFolder
from tools.model.ollama_api import OllamaApi

STAND_IN = "hollow-small"
DOWNLOAD_BYTES = 725_784_000
CHATML = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}"
RECIPE = {
    "template": CHATML + "<|im_start|>assistant\n",
    "parameters": {"stop": ["<|im_start|>", "<|im_end|>"]},
    "quantize": "q8_0",
}


def convert(api: OllamaApi, weights: Path) -> Iterator[dict[str, Any]]:
    """Over HTTP, so that it works with an Ollama in a container or on another machine."""
    files = {name: api.upload(weights / name) for name in STAND_IN_FILES}
    return api.create(STAND_IN, {"files": files, **RECIPE})


def begin_standing_in(folder: ModelFolder, model: str) -> None:
    write_whole(folder.stand_in_note, json.dumps({"replaces": model}))


def end_standing_in(folder: ModelFolder) -> None:
    folder.stand_in_note.unlink(missing_ok=True)


def with_stand_in(folder: ModelFolder, config: LlmConfig) -> LlmConfig:
    """The note names the model it replaces, so naming any other model sets it aside."""
    backend = config.active
    if backend and backend.kind == "ollama" and backend.model == _replaced(folder):
        return with_active(config, backend.model_copy(update={"model": STAND_IN}))
    return config


def with_active(config: LlmConfig, backend: BackendConfig) -> LlmConfig:
    return config.model_copy(update={"backends": config.backends | {config.backend: backend}})


def _replaced(folder: ModelFolder) -> object:
    try:
        return json.loads(folder.stand_in_note.read_bytes())["replaces"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
