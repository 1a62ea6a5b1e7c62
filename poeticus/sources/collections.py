"""The documents in the files and folders that a background is built from."""

import bz2
import gzip
import json
import lzma
import zlib
from collections.abc import Callable, Iterator, Sequence
from io import BufferedIOBase
from pathlib import Path

from poeticus.errors import SourceError
from poeticus.sources.gutenberg import book_identity, book_text, is_book
from poeticus.sources.layout import unwrapped
from poeticus.sources.text import decode, paragraphs, plain

OPENERS: dict[str, Callable[[Path], BufferedIOBase]] = {
    ".gz": gzip.GzipFile,
    ".bz2": bz2.BZ2File,
    ".xz": lzma.LZMAFile,
}
JSON_LINES = (".jsonl", ".ndjson", ".json")
TEXT = (".txt", ".text")
UNREAD = (".xml", ".html", ".htm", ".zip", ".tar", ".tgz", ".epub", ".pdf", ".docx", ".csv", ".db")


def _suffix(path: Path) -> str:
    """The suffix that says what a file holds, under any compression."""
    name = Path(path.name.lower())
    return (name.with_suffix("") if name.suffix in OPENERS else name).suffix


def files_in(sources: Sequence[Path], wanted: Callable[[Path], bool]) -> list[Path]:
    """Each named file, and the wanted files under each named folder, once."""
    files = []
    for source in sources:
        if not source.exists():
            raise SourceError(f"{source} does not exist. Check the path.")
        inside = (path for path in source.rglob("[!.]*") if wanted(path) and path.is_file())
        found = sorted(inside) if source.is_dir() else [source]
        if not found:
            raise SourceError(f"The folder {source} holds no text files. Name the files instead.")
        files += found
    return list({path.resolve(): path for path in files}.values())


def source_files(sources: Sequence[Path]) -> list[Path]:
    """The files to count, all checked before the long work starts."""
    files = files_in(sources, lambda path: _suffix(path) in TEXT + JSON_LINES)
    for path in files:
        if _suffix(path) in UNREAD:
            raise SourceError(
                f"{path} is a {_suffix(path)} file. A background is built from plain text, "
                "JSON Lines and Gutenberg books: unpack or convert it first."
            )
    return files


def documents(files: Sequence[Path]) -> Iterator[str]:
    """Texts of one paragraph a line. A book that is present twice is read once."""
    books = set()
    for path in files:
        try:
            with OPENERS.get(path.suffix.lower(), lambda bare: bare.open("rb"))(path) as file:
                if _suffix(path) in JSON_LINES:
                    yield from _records(file, path)
                    continue
                text = decode(file.read(), str(path))
        except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
            raise SourceError(f"{path} cannot be read, or is cut short: {error}") from error
        if not is_book(text):
            yield "\n".join(unwrapped(text))
        elif (identity := book_identity(text)) not in books:
            books.add(identity)
            yield "\n".join(paragraphs(book_text(text)))


def _records(file: BufferedIOBase, path: Path) -> Iterator[str]:
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except ValueError as error:
            raise SourceError(
                f"Line {number} of {path} is not JSON ({error}). "
                "JSON Lines has one object a line, in UTF-8."
            ) from error
        if not isinstance(record, dict) or not isinstance(record.get("text"), str):
            raise SourceError(f'Line {number} of {path} is not an object with a "text" string.')
        yield "\n".join(unwrapped(plain(record["text"])))
