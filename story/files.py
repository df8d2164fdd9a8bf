"""Reading a YAML file that a person wrote, with faults that name the file, the key and the cause."""

from pathlib import Path

from pydantic import BaseModel, ValidationError
import yaml


class BadFile(Exception):
    """Its message is one line, fit to show as it is."""


def read_model[M: BaseModel](path: Path, model: type[M]) -> M:
    try:
        return model.model_validate(yaml.safe_load(path.read_bytes()))
    except (OSError, yaml.YAMLError, ValidationError) as fault:
        raise BadFile(f"{path}: {fault}") from None
