"""An English article from an address, a file or a stream, or the reason why there is none."""

import re
from dataclasses import replace
from pathlib import Path, PurePath
from typing import BinaryIO

from poeticus.document import Document
from poeticus.errors import LanguageError, SourceError
from poeticus.language.sentences import sentences
from poeticus.sources import verdict
from poeticus.sources.english import foreign_language
from poeticus.sources.furniture import is_appeal, is_furniture, without_inserts
from poeticus.sources.layout import is_headline, unwrapped
from poeticus.sources.text import decode, not_text, one_line, plain, words

MOST_BYTES = 10_000_000
HTML_TYPES = (".html", ".htm", ".xhtml", "text/html", "application/xhtml+xml")
MARKDOWN_TYPES = (".md", ".markdown", ".mdown", "text/markdown")
_PAGE = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*?<(?:!doctype html|html|head|body)\b", re.I)
_TAG = re.compile(r"\A\s*+<(?:!--|(?:article|div|h1|main|meta|p|section|title)\b)|</p>", re.I)
_MARKDOWN = re.compile(
    r"\A\s*+(?:---|\+\+\+)\n|^#{1,6} \S|^```|^~~~\w|^\[[^\]\n]{1,80}\]: |\w\]\([^\s()]++[ )]"
    r"|(?<![\w*])(\*\*?|__?)\w[^*_\n]{0,200}(?<=\S)\1(?![\w*])",
    re.M,
)
_DATA = re.compile(r"""\s*+(?:\[?\s*+\{\s*+"|(?:<\?[^>]*+>\s*+)*+<(?:rss|feed|rdf:RDF)\b)""")


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def read_url(url: str) -> Document:
    """The article at a web address."""
    from poeticus.sources.download import download

    page = download(url, limit=MOST_BYTES)
    media_type = page.content_type.partition(";")[0].strip().lower()
    return replace(_read(page.body, page.url, media_type), url=page.url)


def read_file(path: Path) -> Document:
    """The article in a text, Markdown or HTML file."""
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def read_stream(stream: BinaryIO, name: str = "standard input") -> Document:
    """The article in a buffered stream such as `sys.stdin.buffer`, read up to the size limit."""
    return read_bytes(stream.read(MOST_BYTES + 1), name)


def read_bytes(data: bytes, name: str) -> Document:
    """The article in some bytes. The format goes by the suffix of `name`, or else by content."""
    return _read(data, name, PurePath(name).suffix.lower())


def checked(document: Document) -> Document:
    """A document as the readers would give it, or the refusal that they would."""
    name = document.url or "the document"
    _require_bytes(len(document.text), name)
    return _article(document, name)


def _require_bytes(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise SourceError(f"{name} is over the size limit of {MOST_BYTES:,} bytes. Give a part.")


def _read(data: bytes, name: str, kind: str) -> Document:
    _require_bytes(len(data), name)
    text = decode(data, name)
    if text.startswith("{\\rtf"):
        raise not_text(name, "application/rtf")
    if _DATA.match(text):
        raise verdict.refusal(
            name, "it is a feed or JSON data. Give the text or page of one story."
        )
    markdown = kind in MARKDOWN_TYPES
    # Servers call anything text/html, so that label needs a tag to back it.
    labelled = kind in HTML_TYPES and re.search(r"<[a-zA-Z!]", text)
    if _PAGE.match(text) or labelled or (_TAG.search(text) and not (markdown or _marked(text))):
        from poeticus.sources.page import from_html

        story, doubt = from_html(text, name)
        return _article(story, name, doubt)
    if markdown or _marked(text):
        from poeticus.sources.markup import from_markdown

        verdict.require_size(text, name)
        return _article(from_markdown(text), name)
    return _article(Document(text), name)


def _marked(text: str) -> bool:
    return bool(_MARKDOWN.search(text))


def _article(document: Document, name: str, doubt: str | None = None) -> Document:
    """Refuse or tidy a document. `doubt` is a reason to refuse that its page has given."""
    verdict.require_size(document.text, name)
    title, lines = one_line(plain(document.title)), unwrapped(plain(document.text))
    text = "\n".join(lines)
    listed = verdict.is_list(lines)
    if not listed and (language := foreign_language(text)):
        raise LanguageError(f"{name} is in {language}. Only English is read: give a translation.")
    if reason := verdict.notice_reason(text, title) or doubt:
        raise verdict.refusal(name, reason)
    story = _settled(Document(text, title, document.url))
    if listed or verdict.is_list(story.text.splitlines()):
        raise verdict.refusal(name, verdict.LIST)
    if (length := len(story.text.split())) < verdict.FEWEST_WORDS:
        short = f"it is too short, at {length} of {verdict.FEWEST_WORDS} words. Give a whole story."
        raise verdict.refusal(name, short if text else verdict.EMPTY)
    return story


def _settled(document: Document) -> Document:
    """Tidied until nothing changes: removing an advert can join the halves of a sentence."""
    while (tidier := _tidied(document)) != document:
        document = tidier
    return document


def _tidied(document: Document) -> Document:
    lines = [without_inserts(line) for line in unwrapped(document.text) if not is_furniture(line)]
    title = document.title
    if not title and len(lines) > 1 and is_headline(lines[0]):
        title = lines[0]
    headline = words(title)
    lines = _once_each([line for line in lines if words(line) != headline])
    return Document("\n".join(lines), title, document.url)


def _once_each(lines: list[str]) -> list[str]:
    """Paragraphs less the publisher's sentences and those that have come before."""
    seen, kept = set(), []
    for line in lines:
        fresh = []
        for sentence in sentences(line):
            key = " ".join(words(sentence))
            if key not in seen and not is_appeal(sentence):
                fresh.append(sentence)
            seen.add(key)
        if fresh and not verdict.is_notice(line):
            kept.append(" ".join(fresh))
    return kept
