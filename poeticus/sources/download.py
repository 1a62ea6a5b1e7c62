"""One HTTP download, within a total deadline and a size limit."""

import gzip
import io
import itertools
import os
import re
import socket
import ssl
import threading
import time
import zlib
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

import httpx

from poeticus.errors import DownloadError
from poeticus.version import VERSION

MAX_REDIRECTS = 10
RETRIED = (429, 503)
FIRST_PAUSE = 0.25
_SAVE_IT = "If a browser shows it, save it from there and read the file."


@dataclass(frozen=True)
class Download:
    """A decompressed body, and the address that it came from after any redirects."""

    url: str
    body: bytes
    content_type: str


def download(url: str, *, deadline: float = 30.0, limit: int = 10_000_000) -> Download:
    """Fetch an http or https address in at most `deadline` seconds and `limit` bytes."""
    transfer = _Transfer(_address(url), deadline, limit)
    # httpx times each read alone and a name look-up not at all, so a server that drips bytes
    # never trips it. Waiting on another thread bounds the whole.
    threading.Thread(target=transfer.run, daemon=True).start()
    try:
        return transfer.outcome.result(timeout=deadline)
    except TimeoutError:
        raise transfer.overdue() from None
    finally:
        transfer.abandon()


def user_agent() -> str:
    """`name/version (contact)`, the form that Wikimedia and others ask of programs."""
    contact = " ".join(os.environ.get("POETICUS_CONTACT", "").split())
    return f"poeticus/{VERSION} ({contact or 'no contact given'})"


@cache
def _authorities(*settings: str | None) -> ssl.SSLContext:
    """httpx's verifying context, which is slow to make, once for each setting that it reads."""
    return httpx.create_ssl_context()


def _address(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, UnicodeError):
        address = httpx.URL(url.strip())
        if _is_web(address):
            return address
    # A malformed address has no parts to go by, so all that might be a password is dropped.
    shown = re.sub(r"^(\w+://)?.*@", r"\1", url, flags=re.S)
    raise DownloadError(f"{shown!r} is not a web address. Give a full http:// or https:// one.")


def _is_web(url: httpx.URL) -> bool:
    return url.scheme in ("http", "https") and bool(url.host) and 0 <= (url.port or 0) < 2**16


def _public(url: httpx.URL) -> str:
    return str(url.copy_with(userinfo=b""))


def _retry_after(response: httpx.Response) -> float:
    """The wait that the server asks for, as seconds or as a date (RFC 9110, 10.2.3)."""
    value = response.headers.get("Retry-After", "")
    if value.isdecimal():
        return float(value)
    try:
        date = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return 0.0
    return (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds()


def _decompressed(body: bytes, coding: str, most: int) -> bytes:
    """At most `most` bytes. httpx's own decoders have no bound, and pass a cut stream as whole."""
    if coding in ("gzip", "x-gzip"):
        return gzip.GzipFile(fileobj=io.BytesIO(body)).read(most)
    if coding == "deflate":
        stream = zlib.decompressobj()
        body = stream.decompress(body, most)
        if len(body) < most and not stream.eof:
            raise EOFError
    elif coding in ("br", "zstd", "compress") or "," in coding:
        raise zlib.error(coding)
    return body


def _status(response: httpx.Response) -> str:
    code = response.status_code
    return f"the server answered {code} {httpx.codes.get_reason_phrase(code)}".strip()


def _advice(status: int) -> str:
    if status == 403:
        return f"Some sites want POETICUS_CONTACT set to your email address. {_SAVE_IT}"
    if status in (401, 402, 451):
        return _SAVE_IT
    return "Try again later." if status >= 500 else "Check the address."


def _network_cause(error: Exception) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return (
            f"its TLS certificate cannot be verified ({error}). "
            "To trust a private authority, set SSL_CERT_FILE."
        )
    if isinstance(error, httpx.ReadError | httpx.RemoteProtocolError):
        return f"the reply was cut short or garbled ({error}). Try again."
    return f"no connection was made ({error}). Check the address, the network and any proxy."


class _Transfer:
    """The requests of one download, which another thread can break off."""

    def __init__(self, url: httpx.URL, deadline: float, limit: int) -> None:
        self.url, self.deadline, self.limit = url, deadline, limit
        self.ends = time.monotonic() + deadline
        self.outcome: Future[Download] = Future()
        self.abandoned = threading.Event()
        self.line: socket.socket | None = None

    def run(self) -> None:
        try:
            with self._client() as client:
                self.outcome.set_result(self._follow(client))
        except httpx.TimeoutException:
            self.outcome.set_exception(self.overdue())
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, ImportError) as error:
            # The last three come from a bad certificate file, host name or proxy setting.
            self.outcome.set_exception(self._failure(_network_cause(error)))
        except Exception as error:
            self.outcome.set_exception(error)

    def abandon(self) -> None:
        self.abandoned.set()
        self._hang_up()

    def overdue(self) -> DownloadError:
        return self._failure(f"the deadline of {self.deadline:g} s passed. Try again later.")

    def _failure(self, cause: str, status: int | None = None) -> DownloadError:
        return DownloadError(f"Cannot download {_public(self.url)}: {cause}", status)

    def _client(self) -> httpx.Client:
        return httpx.Client(
            headers={b"User-Agent": user_agent().encode(), b"Accept-Encoding": b"gzip"},
            timeout=self.deadline,
            verify=_authorities(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")),
            # Each request opens its own connection, so `line` is always the one in use.
            limits=httpx.Limits(max_keepalive_connections=0),
        )

    def _trace(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            self._hang_up()
            # TLS takes over the original socket; a duplicate can still shut the connection.
            self.line = info["return_value"].get_extra_info("socket").dup()
            if self.abandoned.is_set():
                self._hang_up()

    def _hang_up(self) -> None:
        if line := self.line:
            with line, suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

    def _follow(self, client: httpx.Client) -> Download:
        request = client.build_request("GET", self.url, extensions={"trace": self._trace})
        for _ in range(MAX_REDIRECTS + 1):
            with closing(self._send(client, request)) as response:
                status = response.status_code
                if response.next_request is None and not response.is_success:
                    raise self._failure(f"{_status(response)}. {_advice(status)}", status)
                body = self._body(response)
            if response.next_request is None:
                kind = response.headers.get("Content-Type", "")
                return Download(_public(request.url), body, kind)
            request = response.next_request
            if not _is_web(request.url):
                cause = "it redirects to an address that is not http or https"
                raise self._failure(f"{cause}. Check the address.", status)
        raise self._failure(f"it redirects more than {MAX_REDIRECTS} times. {_SAVE_IT}", status)

    def _send(self, client: httpx.Client, request: httpx.Request) -> httpx.Response:
        """The first answer that is not "come back later"."""
        for attempt in itertools.count():
            response = client.send(request, stream=True)
            if response.status_code not in RETRIED:
                break
            response.close()
            self._hang_up()
            pause = max(_retry_after(response), FIRST_PAUSE * 2**attempt)
            if time.monotonic() + pause >= self.ends or self.abandoned.wait(pause):
                raise self._failure(
                    f"{_status(response)}, and waiting {pause:g} s more would pass the deadline "
                    f"of {self.deadline:g} s. Try again later.",
                    response.status_code,
                )
        return response

    def _body(self, response: httpx.Response) -> bytes:
        raw = bytearray()
        for chunk in response.iter_raw():
            raw += chunk
            self._check_size(len(raw))
        coding = response.headers.get("Content-Encoding", "").lower()
        try:
            body = _decompressed(bytes(raw), coding, self.limit + 1)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            cause = "its compressed body is cut short, damaged or of a kind not asked for"
            raise self._failure(f"{cause}. {_SAVE_IT}") from None
        self._check_size(len(body))
        return body

    def _check_size(self, size: int) -> None:
        if size > self.limit:
            cause = f"it is over the size limit of {self.limit:,} bytes"
            raise self._failure(f"{cause}. Save the part you want as a file.")
