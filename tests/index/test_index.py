import gzip
import json
import sqlite3
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from poeticus.errors import BackgroundError, SourceError
from poeticus.index import build
from poeticus.index.background import Background
from poeticus.index.build import build_index
from poeticus.index.counting import Counts
from poeticus.index.format import pack, unpack
from poeticus.language.keys import KeyRule
from poeticus.sources.collections import documents, source_files

WORDS = ["owl", "elm", "river", "moth", "salt", "barn"]
TEXT = "Owls hunt by the café. Dr. Lee feeds an owl near the café.\n\nThe river floods the café."
BOOK = """The Project Gutenberg EBook of Owls [EBook #77]

*** START OF THIS PROJECT GUTENBERG EBOOK OWLS ***

Produced by Nobody

Owls hunt by
the café.

*** END OF THIS PROJECT GUTENBERG EBOOK OWLS ***
Donations keep the licence going.
"""


def built(folder, *sources, **options):
    build_index(documents(source_files(sources)), folder / "index.db", **options)
    return Background(folder / "index.db")


def saved(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@settings(max_examples=20)
@given(
    st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6), min_size=1, max_size=25),
    st.integers(1, 3),
    st.integers(1, 9),
)
def test_counts_agree_with_a_naive_counter(tmp_path_factory, sentences, min_count, batch):
    path = tmp_path_factory.mktemp("index") / "index.db"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "BATCH", batch)
        build_index([" ".join(words) for words in sentences], path, min_count=min_count)
    index = Background(path)

    def holding(*words):
        return sum(set(words) <= set(sentence) for sentence in sentences)

    for a, b in combinations(WORDS, 2):
        both = holding(a, b) if holding(a, b) >= min_count else 0
        assert index.pair(a, b) == Counts(both, holding(a), holding(b), len(sentences))
        assert index.pair(b, a) == Counts(both, holding(b), holding(a), len(sentences))


@given(st.dictionaries(st.integers(0, 2**31), st.integers(1, 2**32 - 1), min_size=1))
def test_a_row_holds_numbers_of_wikipedia_scale(row):
    partners, counts = np.array(sorted(row.items())).T
    found = unpack(pack(partners, counts, zstandard.ZstdCompressor()))
    assert dict(zip(*(array.tolist() for array in found), strict=True)) == row


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("crlf.txt", TEXT.replace("\n", "\r\n").encode("utf-8-sig")),
        ("WIDE.TXT", TEXT.encode("utf-16")),
        ("windows.txt", TEXT.encode("cp1252")),
        ("wrapped.txt", TEXT.replace("an owl", "an\nowl")),
        ("packed.txt.gz", gzip.compress(TEXT.encode())),
        ("lines.jsonl", f"{json.dumps({'text': TEXT})}\r\n\r\n".encode("utf-8-sig")),
    ],
    ids=["crlf", "utf-16", "cp1252", "wrapped", "gzip", "json lines"],
)
def test_a_file_counts_the_same_however_it_was_saved(tmp_path, name, content):
    clean = built(tmp_path, saved(tmp_path / "clean.txt", TEXT))
    assert clean.pair("owls", "café") == Counts(2, 2, 3, 3)
    assert built(tmp_path, saved(tmp_path / name, content)).info.id == clean.info.id


def test_a_book_is_counted_once_and_without_its_licence(tmp_path):
    (books := tmp_path / "books").mkdir()
    saved(books / "77-0.txt", BOOK)
    saved(books / "77-8.txt", BOOK.encode("latin-1"))
    index = built(tmp_path, books)
    assert index.pair("owl", "café") == Counts(1, 1, 1, 1)
    assert index.info.words == 3


def test_an_index_is_read_by_the_rule_that_made_it(tmp_path, monkeypatch):
    odd = KeyRule("en", {"owls": "bird"}, {"elm barn": "elm barn"}, frozenset(), 60)
    monkeypatch.setattr(build, "english_rule", lambda: odd)
    index = built(tmp_path, saved(tmp_path / "a.txt", "Owls love the elm barn."))
    assert index.pair("bird", "Elm Barn") == Counts(1, 1, 1, 1)
    assert index.key("the") == "the"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", '{"text": "Owls hunt."}\n{"text": "Cut', "Line 2 of .* is not JSON"),
        ("a.jsonl", '{"body": "Owls hunt."}', 'Line 1 of .* "text"'),
        ("a.jsonl", '{"text": "A café."}'.encode("cp1252"), "Line 1 of .* UTF-8"),
        ("a.txt.gz", gzip.compress(TEXT.encode())[:-9], "cut short"),
        ("dump.xml.bz2", "", "is a .xml file"),
        ("a.txt", "the of and", "no words to count"),
    ],
    ids=["cut json", "no text", "not utf-8", "cut gzip", "dump", "no words"],
)
def test_a_failed_build_names_the_cause_and_spares_the_old_index(tmp_path, name, content, cause):
    before = built(tmp_path, saved(tmp_path / "clean.txt", TEXT)).info
    with pytest.raises((SourceError, BackgroundError), match=cause):
        built(tmp_path, saved(tmp_path / name, content))
    assert Background(tmp_path / "index.db").info == before
    assert not list(tmp_path.glob(".*"))


def test_a_build_does_not_overwrite_what_is_no_index(tmp_path):
    notes = saved(tmp_path / "notes.txt", TEXT)
    with pytest.raises(BackgroundError, match="not an index"):
        build_index([TEXT], notes)
    assert notes.read_text(encoding="utf-8") == TEXT


def test_unreadable_indexes_are_refused(tmp_path):
    path = built(tmp_path, saved(tmp_path / "a.txt", TEXT)).path
    with pytest.raises(BackgroundError, match="damaged"):
        Background(saved(tmp_path / "cut.db", path.read_bytes()[:9000]))
    with pytest.raises(BackgroundError, match="no index at"):
        Background(tmp_path / "absent.db")
    with closing(sqlite3.connect(path)) as database:
        database.execute("pragma user_version = 2")
    with pytest.raises(BackgroundError, match="newer poeticus"):
        Background(path)


def test_words_that_have_no_one_key_are_explained():
    with pytest.raises(BackgroundError, match="stop word"):
        Background().pair("the", "owl")
    with pytest.raises(BackgroundError, match=r"separate words \(purple, owl\)"):
        Background().pair("purple owls", "owl")


def test_the_starter_knows_common_knowledge():
    counts = Background().pair("Hong Kong", "China")
    assert counts.both * counts.sentences > 20 * counts.first * counts.second > 0
