import socket

import pytest

from poeticus.errors import DownloadError, SourceError
from poeticus.sources import mirror
from poeticus.sources.download import Download
from poeticus.sources.mirror import fetch_books


def book(number):
    return (
        f"*** START OF THE PROJECT GUTENBERG EBOOK {number} ***\n\nThe café is shut for the winter."
        f"\n\n*** END OF THE PROJECT GUTENBERG EBOOK {number} ***"
    )


@pytest.fixture
def start(serve):
    """A mirror that holds the given files, and the list of the paths asked of it."""

    def run(files):
        asked = []

        def answer(request):
            asked.append(request.path)
            return files.get(request.path, (404, {}, b"No such file"))

        return serve(answer), asked

    return run


def test_both_layouts_are_found_and_a_missing_book_is_reported_by_number(start, tmp_path):
    address, _ = start(
        {"/1/2/123/123-0.txt": book(123).encode(), "/cache/epub/124/pg124.txt": book(124).encode()}
    )
    first, missing, last = fetch_books([123, 999, 124], address, cache=tmp_path)
    assert (first, last) == ((123, book(123)), (124, book(124)))
    assert (missing[0], missing[1].status) == (999, 404)
    assert "Book 999 is missing" in str(missing[1])


@pytest.mark.parametrize(
    ("number", "path", "encoding"),
    [
        (7, "0/7/7.txt", "utf-8"),
        (10, "1/10/10-0.txt", "utf-8-sig"),
        (46, "4/46/46-8.txt", "cp1252"),
    ],
)
def test_short_numbers_and_old_encodings_under_a_folder(start, tmp_path, number, path, encoding):
    address, _ = start({f"/books/{path}": book(number).encode(encoding)})
    assert dict(fetch_books([number], f"{address}/books/", cache=tmp_path))[number] == book(number)


BAD = [
    (b"<!DOCTYPE html><title>Not found</title>", "not a book"),
    (f"<html><pre>\n{book(5)}</pre></html>".encode(), "not a book"),
    (b"", "not a book"),
    (book(5).encode()[:70], "cut off"),
    ((200, {"Content-Length": 9999}, book(5).encode()), "cut short"),
    ((500, {}, b""), "500"),
]


@pytest.mark.parametrize(("reply", "cause"), BAD)
def test_a_bad_file_is_reported_and_not_kept(start, tmp_path, reply, cause):
    address, _ = start({"/cache/epub/5/pg5.txt": reply, "/0/6/6.txt": book(6).encode()})
    books = dict(fetch_books([5, 6], address, cache=tmp_path))
    assert "Book 5" in str(books[5])
    assert cause in str(books[5])
    assert books[6] == book(6)
    assert [path.name for path in tmp_path.iterdir()] == ["6.txt"]


@pytest.mark.parametrize("reply", [reply for reply, _ in BAD])
def test_a_bad_file_gives_way_to_a_good_copy(start, tmp_path, reply):
    address, _ = start({"/cache/epub/5/pg5.txt": reply, "/0/5/5.txt": book(5).encode()})
    assert dict(fetch_books([5], address, cache=tmp_path)) == {5: book(5)}


def test_a_second_run_downloads_only_what_is_missing_or_damaged(start, tmp_path):
    address, asked = start({f"/cache/epub/{n}/pg{n}.txt": book(n).encode() for n in (1, 2, 3)})
    cache = tmp_path / "new" / "books"
    list(fetch_books([1, 2], address, cache=cache))
    (cache / "2.txt").write_text(book(2)[:60], encoding="utf-8")
    asked.clear()
    assert dict(fetch_books([1, 2, 3], address, cache=cache)) == {n: book(n) for n in (1, 2, 3)}
    assert asked == ["/cache/epub/2/pg2.txt", "/cache/epub/3/pg3.txt"]


def test_an_unreachable_mirror_still_gives_the_cached_books(tmp_path):
    (tmp_path / "2.txt").write_text(book(2), encoding="utf-8")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        books = dict(fetch_books([1, 2, 3], address, cache=tmp_path))
    assert books[2] == book(2)
    assert "Book 3 is missing: the mirror cannot be reached" in str(books[3])


@pytest.mark.parametrize("reply", [None, (429, {"Retry-After": 3600}, b"")])
def test_a_mirror_that_hangs_up_or_says_stop_is_left_alone(serve, tmp_path, reply):
    asked = []
    address = serve(lambda request: asked.append(request.path) or reply)
    books = dict(fetch_books(range(1, 20), address, cache=tmp_path))
    assert [type(error) for error in books.values()] == [DownloadError] * 19
    assert len(asked) == 2


@pytest.fixture
def events(monkeypatch):
    """Downloads and pauses, recorded and not made."""
    log = []

    def download(url):
        log.append("get")
        if not url.endswith("-0.txt"):
            raise DownloadError("absent", 404)
        return Download(url, book(1).encode(), "text/plain")

    monkeypatch.setattr(mirror, "download", download)
    monkeypatch.setattr(mirror.time, "sleep", log.append)
    return log


@pytest.mark.parametrize(("host", "pause"), [("mirror.test", 2), ("localhost", 0), ("[::1]", 0)])
def test_requests_are_spaced_unless_the_mirror_is_local(events, tmp_path, host, pause):
    list(fetch_books([1, 2], f"http://{host}", cache=tmp_path))
    assert events == ["get", pause, "get", pause, "get", pause, "get"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("https://www.gutenberg.org", "keeps it for people"),
        ("http://Gutenberg.ORG.:80/dirs/", "keeps it for people"),
        ("mirror.test/books", "not a web address"),
        ("http://[", "not a web address"),
    ],
)
def test_what_is_no_mirror_is_refused_before_any_request(events, tmp_path, address, cause):
    with pytest.raises(DownloadError, match=cause):
        fetch_books([1], address, cache=tmp_path)
    assert events == []


def test_a_cache_that_cannot_be_written_is_named(start, tmp_path):
    address, _ = start({"/0/1/1.txt": book(1).encode()})
    (tmp_path / "taken").touch()
    with pytest.raises(SourceError, match=r"Cannot keep books in .*taken"):
        list(fetch_books([1], address, cache=tmp_path / "taken"))
