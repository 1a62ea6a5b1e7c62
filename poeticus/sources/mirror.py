"""Books from a Project Gutenberg mirror.

Gutenberg's robot policy keeps its own website for people, and blocks programs that use it. They
may use mirrors; its example of harvesting waits two seconds between requests.
"""

import ipaddress
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from poeticus.errors import DownloadError, SourceError
from poeticus.paths import replacing
from poeticus.sources.download import RETRIED, download
from poeticus.sources.gutenberg import is_book, is_whole_book
from poeticus.sources.text import decode

# The Gutenberg foundation's own mirror, which carries both layouts.
DEFAULT_MIRROR = "https://gutenberg.pglaf.org"
WEBSITES = frozenset(
    f"{prefix}gutenberg.{domain}" for prefix in ("", "www.", "m.") for domain in ("org", "net")
)
ABSENT = (404, 410)


def fetch_books(
    numbers: Sequence[int], mirror: str = DEFAULT_MIRROR, *, cache: Path, pause: float = 2.0
) -> Iterator[tuple[int, str | DownloadError]]:
    """Each book's text, header and all, or the reason why it is missing.

    Books in `cache` are not downloaded again. Once the mirror is found to be down, no more
    requests are made. An address that cannot be a mirror raises `DownloadError` at once.
    """
    host = _host(mirror)
    source = _Mirror(mirror.strip().rstrip("/"), 0.0 if _is_loopback(host) else pause)
    return ((number, _fetch(number, source, cache)) for number in numbers)


def book_paths(number: int) -> list[str]:
    """Where a mirror may keep a book: the generated collection, then the main one, UTF-8 first.

    >>> book_paths(123)[:2], book_paths(7)[-1]
    (['cache/epub/123/pg123.txt', '1/2/123/123-0.txt'], '0/7/7.txt')
    """
    folder = "/".join(str(number)[:-1] or "0")
    main = [f"{folder}/{number}/{number}{encoding}.txt" for encoding in ("-0", "-8", "")]
    return [f"cache/epub/{number}/pg{number}.txt", *main]


class _Mirror:
    """One run's requests, kept apart by the pause."""

    def __init__(self, address: str, pause: float) -> None:
        self.address, self.pause = address, pause
        self.has_asked = False
        self.outage: DownloadError | None = None

    def book(self, number: int) -> str:
        fault = None
        for path in book_paths(number):
            if self.outage:
                break
            try:
                return _as_book(self._get(path), f"{self.address}/{path}")
            except DownloadError as error:
                fault = fault or (None if error.status in ABSENT else error)
                if _may_be_outage(error):
                    self.outage = self._probe(error)
        raise self._missing(number, fault)

    def _get(self, path: str) -> bytes:
        if self.has_asked:
            time.sleep(self.pause)
        self.has_asked = True
        return download(f"{self.address}/{path}").body

    def _probe(self, fault: DownloadError) -> DownloadError | None:
        """One broken file looks like a mirror that is down, until another file is asked for."""
        try:
            self._get("robots.txt")
        except DownloadError as error:
            return fault if _may_be_outage(error) else None
        return None

    def _missing(self, number: int, fault: DownloadError | None) -> DownloadError:
        if self.outage:
            cause, status = f"the mirror cannot be reached. {self.outage}", self.outage.status
        elif fault:
            cause, status = str(fault), fault.status
        else:
            cause = f"{self.address} does not have it. Check the number, or try another mirror."
            status = 404
        return DownloadError(f"Book {number} is missing: {cause}", status)


def _may_be_outage(error: DownloadError) -> bool:
    return error.status is None or error.status in RETRIED


def _fetch(number: int, mirror: _Mirror, cache: Path) -> str | DownloadError:
    path = cache / f"{number}.txt"
    with suppress(OSError, DownloadError):
        return _as_book(path.read_bytes(), str(path))
    try:
        text = mirror.book(number)
    except DownloadError as error:
        return error
    _keep(text, path)
    return text


def _keep(text: str, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as scratch:
            scratch.write_bytes(text.encode())
    except OSError as error:
        raise SourceError(
            f"Cannot keep books in {path.parent}: {error.strerror}. "
            "Make that folder writable, or set POETICUS_HOME to another."
        ) from None


def _as_book(body: bytes, name: str) -> str:
    text = ""
    with suppress(SourceError):
        text = decode(body, name)
    if text.lstrip().startswith("<") or not is_book(text):
        raise DownloadError(f"{name} is not a book in plain text. Try another mirror.", 200)
    if not is_whole_book(text):
        raise DownloadError(f"{name} is cut off. Try again, or try another mirror.", 200)
    return text


def _host(mirror: str) -> str:
    host = ""
    with suppress(ValueError):
        address = urlsplit(mirror.strip())
        if address.scheme in ("http", "https"):
            host = (address.hostname or "").rstrip(".")
    if not host:
        raise DownloadError(f"{mirror!r} is not a web address. Give one like {DEFAULT_MIRROR}.")
    if host in WEBSITES:
        raise DownloadError(
            f"{host} is not a mirror: Project Gutenberg keeps it for people, and blocks the "
            f"address of any program that uses it. Use a mirror, such as {DEFAULT_MIRROR}."
        )
    return host


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
