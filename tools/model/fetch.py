"""The downloads that libraries make, as a program: `fetch.py ollama|weights CACHE TARGET`.

A process of its own can be killed in mid-download, given a home inside the data folder, and keeps two
slow imports out of the game's boot.
"""

import asyncio
import sys
from pathlib import Path
from typing import Any

CHANNEL = "conda-forge"
OLLAMA = "ollama >=0.20"  # the first to run Gemma 4
STAND_IN_REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct"
STAND_IN_FILES = [
    "config.json",
    "generation_config.json",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "model.safetensors",
]


def builds_for(virtual_packages: list[str]) -> list[str]:
    """Best first. A driver too old for every CUDA build still gets an Ollama."""
    return [f"{OLLAMA} cuda*", OLLAMA] if "__cuda" in virtual_packages else [OLLAMA]


async def install_ollama(cache: Path, prefix: Path) -> None:
    import rattler

    records = await _solve(cache)
    await rattler.install(records, prefix, cache_dir=cache / "packages", show_progress=False)


async def _solve(cache: Path) -> list[Any]:
    import rattler
    from rattler.exceptions import SolverError

    machine = [package.into_generic() for package in rattler.VirtualPackage.detect()]
    gateway = rattler.Gateway(cache_dir=cache / "index")
    *better, plainest = builds_for([package.name.normalized for package in machine])
    for build in better:
        try:
            return await rattler.solve([CHANNEL], [build], gateway, virtual_packages=machine)
        except SolverError:
            continue
    return await rattler.solve([CHANNEL], [plainest], gateway, virtual_packages=machine)


def download_weights(cache: Path, target: Path) -> None:
    from huggingface_hub import hf_hub_download

    for name in STAND_IN_FILES:
        hf_hub_download(STAND_IN_REPOSITORY, name, local_dir=target, cache_dir=cache)


def main(job: str, cache: str, target: str) -> None:
    try:
        if job == "ollama":
            asyncio.run(install_ollama(Path(cache), Path(target)))
        else:
            download_weights(Path(cache), Path(target))
    except Exception as fault:  # the parent shows this last line as the cause
        sys.exit("\n" + (" ".join(str(fault).split()) or type(fault).__name__))


if __name__ == "__main__":
    main(*sys.argv[1:])
