"""The BBC articles that poems are tried and rated on."""

import json
import lzma
from pathlib import Path

from poeticus import Document
from scripts import texts


def bbc_stories(*, reserved: bool, data: Path = texts.DATA) -> list[tuple[str, Document]]:
    """Distinct stories by id. Those numbered ...1 and ...6 are reserved for reported figures."""
    with lzma.open(data / "news/bbc.jsonl.xz", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    seen: dict[str, list[dict[str, str]]] = {}
    for row in rows:
        seen.setdefault(row["text"], []).append(row)
    return [
        (copies[0]["id"], Document(text, copies[0]["title"]))
        for text, copies in seen.items()
        if all(copy["id"].endswith(("1", "6")) == reserved for copy in copies)
    ]
