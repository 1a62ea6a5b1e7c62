"""Where shipped data and the user's own data live."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path


def shipped_background(name: str) -> Path:
    return Path(str(files("poeticus.background") / name))


def shipped_verse(name: str) -> Path:
    return Path(str(files("poeticus.templates_corpus") / name))


def home() -> Path:
    """The user's data folder: `POETICUS_HOME`, or the platform's."""
    return Path(os.environ.get("POETICUS_HOME") or user_data_path("poeticus")).expanduser()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` only if the block succeeds."""
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
