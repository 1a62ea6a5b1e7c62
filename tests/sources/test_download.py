import asyncio
import base64
import gzip
import re
import socket
import ssl
import threading
import time
import tracemalloc
import zlib
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
import trustme

from poeticus.errors import DownloadError
from poeticus.sources.download import Download, download

BODY = b"The ferry sails at dawn. " * 40


def failure(url, **options):
    with pytest.raises(DownloadError) as caught:
        download(url, **options)
    return caught.value


def endless(head, piece, pause=0.0, hung_up=None):
    def answer(request):
        try:
            request.wfile.write(head)
            while True:
                request.wfile.write(piece)
                time.sleep(pause)
        except OSError:
            if hung_up:
                hung_up.set()

    return answer


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """A certificate authority that the client trusts."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return authority


def certified(authority, host="127.0.0.1"):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(host).configure_cert(context)
    return context


def test_redirects_are_followed_with_their_cookies(serve):
    def answer(request):
        if request.path == "/story" and request.headers["Cookie"] == "seen=1":
            return 200, {"Content-Type": "text/plain"}, BODY
        return 302, {"Location": "/story", "Set-Cookie": "seen=1"}, b"Moved"

    url = serve(answer)
    assert download(url) == Download(f"{url}/story", BODY, "text/plain")


@pytest.mark.parametrize(
    "coding, body",
    [
        ("gzip", gzip.compress(BODY)),
        ("gzip", gzip.compress(BODY[:99]) + gzip.compress(BODY[99:])),
        ("deflate", zlib.compress(BODY)),
        ("identity", BODY),
    ],
    ids=["gzip", "two members", "deflate", "identity"],
)
def test_the_limit_is_on_the_decompressed_body(serve, coding, body):
    url = serve(lambda _: (200, {"Content-Encoding": coding}, body))
    assert download(url, limit=len(BODY)).body == BODY
    assert "size limit of 999 bytes" in str(failure(url, limit=len(BODY) - 1))


def test_a_highly_compressed_body_is_not_unpacked_whole(serve):
    body = gzip.compress(bytes(1_000_000)) * 90
    url = serve(lambda _: (200, {"Content-Encoding": "gzip"}, body))
    tracemalloc.start()
    error = failure(url, limit=100_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "size limit" in str(error)
    assert peak < 15_000_000


@pytest.mark.parametrize("head", [b"200 OK", b"302 Found\r\nLocation: /next"])
def test_a_body_with_no_end_stops_at_the_limit(serve, head):
    url = serve(endless(b"HTTP/1.0 " + head + b"\r\n\r\n", BODY))
    assert "size limit" in str(failure(url, limit=50_000))


@pytest.mark.parametrize("secure", [False, True])
@pytest.mark.parametrize("head", [b"X-Slow: ", b"\r\n"], ids=["headers", "body"])
def test_dripped_bytes_stop_at_the_deadline_and_the_line_is_closed(serve, authority, head, secure):
    hung_up = threading.Event()
    answer = endless(b"HTTP/1.0 200 OK\r\n" + head, b"a", 0.02, hung_up)
    url = serve(answer, certified(authority) if secure else None)
    assert "deadline of 0.4 s" in str(failure(url, deadline=0.4))
    assert hung_up.wait(10)


def test_the_deadline_spans_redirects(serve):
    def answer(request):
        time.sleep(0.1)
        return BODY if len(request.path) > 5 else (302, {"Location": request.path + "a"}, b"")

    assert "deadline" in str(failure(serve(answer), deadline=0.3))


@pytest.mark.parametrize(
    "headers, body",
    [
        ({"Content-Length": 5000}, BODY),
        ({"Content-Encoding": "gzip"}, gzip.compress(BODY)[:-9]),
        ({"Content-Encoding": "deflate"}, zlib.compress(BODY)[:-9]),
        ({"Transfer-Encoding": "chunked"}, b"3\r\nThe\r\n"),
    ],
    ids=["length", "gzip", "deflate", "chunked"],
)
def test_a_body_cut_short_is_an_error(serve, headers, body):
    assert "cut short" in str(failure(serve(lambda _: (200, headers, body))))


def test_a_redirect_loop_is_named(serve):
    url = serve(lambda _: (302, {"Location": "/"}, b""))
    assert "redirects more than 10 times" in str(failure(url))


def test_a_redirect_must_stay_on_the_web(serve, tmp_path):
    url = serve(lambda _: (302, {"Location": (tmp_path / "story.txt").as_uri()}, b""))
    assert "not http or https" in str(failure(url))


@pytest.mark.parametrize("url", ["", "story.html", "ftp://127.0.0.1/a", "http://", "http://[::1"])
def test_what_is_no_web_address_is_refused(url):
    assert "is not a web address" in str(failure(url))


@pytest.mark.parametrize("status", [304, 401, 403, 404, 410, 500])
def test_other_statuses_fail_at_once(serve, status):
    asked = []
    error = failure(serve(lambda request: asked.append(request.path) or (status, {}, b"")))
    assert (error.status, asked) == (status, ["/"])
    assert f"answered {status}" in str(error)


def test_it_identifies_itself_waits_and_resumes(serve, monkeypatch):
    monkeypatch.setenv("POETICUS_CONTACT", "zoë@example.org\n")
    opens = []

    def answer(request):
        agent = request.headers["User-Agent"].encode("latin-1").decode()
        if not re.fullmatch(r"poeticus/[\d.]+ \(zoë@example.org\)", agent):
            return 403, {}, b""
        if not opens:
            opens.append(time.monotonic() + 1)
            return 429, {"Retry-After": 1}, b""
        return BODY if time.monotonic() >= opens[0] else (403, {}, b"")

    assert download(serve(answer)).body == BODY


def test_no_contact_is_invented(serve, monkeypatch):
    monkeypatch.delenv("POETICUS_CONTACT", raising=False)
    url = serve(lambda request: request.headers["User-Agent"].encode())
    assert download(url).body.endswith(b" (no contact given)")


@pytest.mark.parametrize("wait", ["0", "soon", "3600", formatdate(4e9, usegmt=True)])
def test_a_server_that_stays_busy_is_given_up(serve, wait):
    asked = []
    url = serve(lambda _: asked.append(1) or (503, {"Retry-After": wait}, b""))
    error = failure(url, deadline=0.7)
    assert "deadline" in str(error)
    assert len(asked) <= (2 if wait in ("0", "soon") else 1)


def test_certificates_are_verified(serve, authority):
    assert download(serve(lambda _: BODY, certified(authority))).body == BODY
    for context in certified(trustme.CA()), certified(authority, "other.example"):
        assert "certificate cannot be verified" in str(failure(serve(lambda _: BODY, context)))


def test_a_refused_connection_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        assert "no connection" in str(failure(f"http://127.0.0.1:{unheard.getsockname()[1]}"))


def test_a_password_goes_to_its_own_server_and_nowhere_else(serve):
    def echo(request):
        return request.headers.get("Authorization", "none").encode()

    other = serve(echo)
    replies = {"/away": (302, {"Location": other}, b""), "/gone": (404, {}, b"")}
    url = serve(lambda request: replies.get(request.path) or echo(request))
    private = url.replace("//", "//ann:sesame@")
    assert download(private) == Download(url, b"Basic " + base64.b64encode(b"ann:sesame"), "")
    assert download(f"{private}/away").body == b"none"
    for bad in f"{private}/gone", private.replace("http", "htp"), private.replace("e@", "e/x@"):
        assert "sesame" not in str(failure(bad))


def test_it_works_from_threads_and_inside_an_event_loop(serve):
    url = serve(lambda _: BODY)

    async def cell():
        return download(url)

    with ThreadPoolExecutor() as pool:
        results = [*pool.map(download, [url] * 3), asyncio.run(cell())]
    assert [result.body for result in results] == [BODY] * 4
