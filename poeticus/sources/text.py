"""Bytes into text, and text into paragraphs."""

import re
import unicodedata

from charset_normalizer import from_bytes

from poeticus.errors import SourceError

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes, name: str) -> str:
    """The text of a file, in composed Unicode with plain line ends."""
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise SourceError(f"{name} is not text. Save it as UTF-8.")
    return unicodedata.normalize("NFC", "\n".join(str(match).splitlines()))


def paragraphs(text: str) -> list[str]:
    """Paragraphs of hard-wrapped text, each on one line."""
    return [" ".join(block.split()) for block in re.split(r"\n\s*\n", text) if block.strip()]
