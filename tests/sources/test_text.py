import gzip
import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poeticus.errors import SourceError
from poeticus.sources.layout import is_headline, unwrapped
from poeticus.sources.text import decode, paragraphs, plain


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("word", ["café", "£5", "“naïve”", "São João", "it’s", "€5", "crème"])
@pytest.mark.parametrize("before", [0, 30], ids=["short", "long"])
def test_one_rare_character_is_read_rightly(encoding, word, before):
    text = "The ferry sails at dawn.\n" * before + f"She wrote {word} on the harbour wall."
    assert decode(text.encode(encoding), "a.txt") == text


def test_the_whole_file_decides_its_encoding():
    text = "The ferry sails at dawn.\n" * 20_000 + "The café is shut."
    assert decode(text.encode(), "a.txt") == decode(text.encode("cp1252"), "a.txt") == text


@pytest.mark.parametrize(
    "data, kind",
    [
        (b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>", "a PDF file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "an image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "an image"),
        (b"PK\x03\x04" + bytes(40), "an archive or a word processor's file"),
        (gzip.compress(b"The ferry sails.", mtime=0), "an archive"),
        (random.Random(1).randbytes(2000), "binary data"),
    ],
    ids=["pdf", "png", "jpeg", "zip", "gzip", "noise"],
)
def test_a_binary_file_is_named(data, kind):
    with pytest.raises(SourceError, match=f"story is not text: it is {kind}"):
        decode(data, "story")


@pytest.mark.parametrize(
    "text, clean",
    [
        ("a\r\nb\rc\u2028d", "a\nb\nc\nd"),
        ("\x1b[1;31mred\x1b[0m \x1b]0;title\x07sky\x1b(B\x9b2J", "red sky"),
        ("har\xadbour har\xad\nbour", "harbour harbour"),
        ("\ufeffze\u200bro\u202e\0\x08", "zero"),
        ("cafe\u0301 \ufb02ood sea\u2011wall", "café flood sea-wall"),
        ("\t  indented\xa0verse, ½", "\t  indented verse, ½"),
    ],
)
def test_plain(text, clean):
    assert plain(text) == clean


@given(st.text() | st.text("\x1b[]0;m\x07\x9b\r\n a"))
def test_no_control_character_survives(text):
    assert {c for c in plain(text) if unicodedata.category(c) == "Cc"} <= {"\n", "\t"}


def test_paragraphs_are_parted_by_blank_lines():
    assert paragraphs("Owls\n  hunt.\n \n\nMice hide.\n") == ["Owls hunt.", "Mice hide."]


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Owls hunt.\nMice hide.", ["Owls hunt.", "Mice hide."]),
        ("It was a record-\nbreaking tide.", ["It was a record-breaking tide."]),
        ("The tide rose\nover the quay\n- and fell.", ["The tide rose over the quay - and fell."]),
        ("Phones\niPhone sales fell.", ["Phones", "iPhone sales fell."]),
        ("Flood\n=====\n- Owls hunt\n- mice hide", ["Flood", "Owls hunt", "mice hide"]),
    ],
)
def test_unwrapped(text, expected):
    assert unwrapped(text) == expected


@pytest.mark.parametrize(
    "line, expected",
    [
        ("Flood shuts the harbour", True),
        ("Who shut the harbour?", True),
        ("Floods reach the U.S.", True),
        ("A flood shut the harbour.", False),
        ("“The harbour is shut.”", False),
        ("The mayor wrote:", False),
    ],
)
def test_is_headline(line, expected):
    assert is_headline(line) == expected
