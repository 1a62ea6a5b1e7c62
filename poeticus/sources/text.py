"""Bytes into text, and text into paragraphs."""

import re
import unicodedata

from poeticus.errors import SourceError

# What English is saved in, and enough besides to name the language of a text that is not English.
# Windows-1250 is left out: it would turn an English "£" into "Ł", and Polish is known without it.
ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 cp1251 gb18030 cp932 cp949".split()
)
_FORMATS = {
    "pdf": "a PDF file",
    "word|opendocument|rtf": "a word processor's file",
    "^image/": "an image",
    "^audio/|^video/": "a recording",
    "zip|compress|zstd|-xz|-tar": "an archive or a word processor's file",
    "": "binary data",
}
_TERMINAL_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]"
    r"|\x1b[\]PX^_][^\x07\x1b\n]*+(?:\x07|\x1b\\)"
    r"|\x1b[ -/]*+[0-~]"
)
_INVISIBLE = re.compile(
    r"\xad\n(?=\w)|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u180e\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\ud800-\udfff\ufe00-\ufe0f\ufeff\ufff9-\ufffc\U000e0000-\U000e007f]"
)
# Fixed-width spaces, the non-breaking hyphen and ligatures: a typesetter's, not the writer's.
_TYPESET = re.compile(r"[\xa0\u2000-\u200a\u2010\u2011\u202f\u205f\u3000\ufb00-\ufb06]")


def decode(data: bytes, name: str) -> str:
    """The text of a file, as `plain` leaves it."""
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise not_text(name, found["mime_type"] or "")
    return plain(data.decode(found["encoding"], errors="replace"))


def not_text(name: str, media_type: str) -> SourceError:
    """The error for a file in a format that is not read."""
    kind = next(kind for pattern, kind in _FORMATS.items() if re.search(pattern, media_type))
    return SourceError(f"{name} is not text: it is {kind}. Save its words as UTF-8 text.")


def plain(text: str) -> str:
    r"""Composed Unicode with plain line ends and spaces, and nothing invisible.

    >>> plain("\x1b[31mThe\xa0har\xadbour\x1b[0m\r\n\ufb01lls")
    'The harbour\nfills'
    """
    text = _INVISIBLE.sub("", "\n".join(_TERMINAL_ESCAPE.sub("", text).splitlines()))
    text = _TYPESET.sub(lambda m: unicodedata.normalize("NFKC", m[0]).replace("\u2010", "-"), text)
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    """The words of a text with single spaces between them."""
    return " ".join(text.split())


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def reach(above: str, line: str) -> int:
    """How long the line above would be with the first word of the next."""
    return len(above) + 1 + len(line.split(maxsplit=1)[0])


def words(text: str) -> list[str]:
    """Runs of letters and digits in lower case, for comparing texts."""
    return re.findall(r"[^\W_]+", text.casefold())


def paragraphs(text: str) -> list[str]:
    """Paragraphs of hard-wrapped text, each on one line."""
    return [one_line(block) for block in re.split(r"\n\s*\n", text) if block.strip()]
