"""A style: a corpus of parsed verse, and the file that stores it (docs/formats.md)."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from poeticus.corpus.passages import Passage
from poeticus.corpus.template import Template, make_template
from poeticus.errors import StyleError
from poeticus.language.tokens import Token
from poeticus.paths import replacing

FORMAT_VERSION = 1


class Style:
    """Slots are not stored but found when a template is first used, so old files gain from new
    rules, and a poem pays only for the templates that it tries.
    """

    def __init__(self, path: Path) -> None:
        self.name, self.path = path.stem, path
        stored = path.read_bytes()
        self.digest = hashlib.sha256(stored).hexdigest()[:12]
        try:
            header, *rows = map(json.loads, stored.splitlines())
            if header["format"] > FORMAT_VERSION:
                raise StyleError(f"{path} was made by a newer poeticus. Upgrade to read it.")
            if header["passages"] != len(rows):
                raise ValueError("it is cut short")
            self.sources: list[str] = header["sources"]
            self._rows = {row["id"]: row for row in rows}
        except (ValueError, KeyError, TypeError) as error:
            raise StyleError(
                f"The style at {path} is damaged ({error}). Remove it and add it again."
            ) from error
        self._templates: dict[str, Template | None] = {}

    @property
    def ids(self) -> list[str]:
        return list(self._rows)

    @property
    def titles(self) -> dict[str, str]:
        return {id: row["poem"] for id, row in self._rows.items()}

    def passage(self, id: str) -> Passage:
        row = self._rows[id]
        return Passage(row["text"], row["poem"], tuple(_tokens(row["text"], row["tokens"])))

    def template(self, id: str) -> Template | None:
        if id not in self._templates:
            self._templates[id] = make_template(self.passage(id))
        return self._templates[id]

    def templates(self) -> list[Template]:
        return [template for id in self._rows if (template := self.template(id))]


def _tokens(text: str, stored: str) -> Iterator[Token]:
    for fields in stored.split():
        start, end, tag, dep, head, entity = fields.split("|")
        yield Token(int(start), text[int(start) : int(end)], tag, dep, int(head), entity)


def write_style(path: Path, passages: Iterable[Passage], sources: list[str]) -> Style:
    """Store each distinct passage. An older file at `path` is replaced only by a whole one."""
    rows = {
        passage.id: {
            "id": passage.id,
            "poem": passage.poem,
            "text": passage.text,
            "tokens": " ".join(
                f"{t.start}|{t.end}|{t.tag}|{t.dep}|{t.head}|{t.entity}" for t in passage.tokens
            ),
        }
        for passage in passages
    }
    header = {"format": FORMAT_VERSION, "sources": sources, "passages": len(rows)}
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in [header, *rows.values()])
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as scratch:
        scratch.write_bytes("".join(lines).encode())
    return Style(path)
