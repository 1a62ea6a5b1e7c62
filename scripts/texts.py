"""The Wikipedia and Gutenberg texts that the shipped data is computed from."""

import json
import lzma
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

from poeticus.sources.gutenberg import book_text
from poeticus.sources.text import decode, paragraphs

DATA = Path(__file__).parents[2] / "shared" / "data"
SHIPPED = Path(__file__).parents[1] / "background"


def wikipedia(data: Path) -> Iterator[str]:
    """Paragraphs of running prose: no headings, captions, list items or footnote marks."""
    with lzma.open(data / "wikipedia/text/wikispeedia.jsonl.xz", "rt", encoding="utf-8") as lines:
        for line in lines:
            for row in json.loads(line)["text"].splitlines():
                row = " ".join(re.sub(r"\^\d*", "", row).replace("( ", "(").split())
                if row.count(" ") >= 12 and row.endswith((".", '"')) and "Click here" not in row:
                    yield row


def _book_paragraphs(content: bytes, name: str) -> list[str]:
    return paragraphs(book_text(decode(content, name)).replace("_", ""))


def novels(data: Path) -> Iterator[str]:
    with tarfile.open(data / "gutenberg/prose/prose.tar.xz") as archive:
        for member in archive:
            if book := archive.extractfile(member):
                yield from _book_paragraphs(book.read(), member.name)


def stanzas(data: Path) -> Iterator[str]:
    """Verse as running text, with the capitals at line starts lowered."""
    for path in sorted((data / "gutenberg/poetry").glob("*.txt")):
        text = book_text(decode(path.read_bytes(), path.name)).replace("_", "")
        text = re.sub(r"(?<=[^.!?\n]\n) *[A-Z](?=[a-z])", lambda start: start[0].lower(), text)
        yield from (stanza for stanza in paragraphs(text) if stanza.count(" ") >= 12)
