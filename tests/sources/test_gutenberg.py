import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poeticus.sources.gutenberg import book_identity, book_text, is_book, is_whole_book
from poeticus.sources.text import decode

FIRST = "The ferry leans\non a rope of weed."
SECOND = "A boy counts crates\nand loses count."
BODY = f"{FIRST}\n\n{SECOND}\n"
HEADER = (
    "The Project Gutenberg EBook of Ferries\n\nTitle: Ferries\n\nRelease Date: [EBook #123]\n\n"
)
LICENCE = "\n\nUpdated editions will replace this one.\n\nSection 1. Terms of use\n"
STYLES = {
    "this": (
        HEADER + "*** START OF THIS PROJECT GUTENBERG EBOOK FERRIES ***",
        "End of Project Gutenberg's Ferries\n\n*** END OF THIS PROJECT GUTENBERG EBOOK FERRIES ***",
    ),
    "the": (
        HEADER + "***START OF THE PROJECT GUTENBERG EBOOK FERRIES***",
        "***END OF THE PROJECT GUTENBERG EBOOK FERRIES***",
    ),
    "long title": (
        HEADER + "*** START OF THIS PROJECT GUTENBERG EBOOK FERRIES AND\nOTHER LINES ***",
        "*** END OF THIS PROJECT GUTENBERG EBOOK FERRIES AND\nOTHER LINES ***",
    ),
    "small print": (
        "Ferries [Etext #123]\n\n***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\n"
        "Terms.\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*",
        "End of The Project Gutenberg Etext of Ferries",
    ),
    "since 2020": (
        "\ufeffThe Project Gutenberg eBook of Ferries\n\nRelease date: May 1, 2021 [eBook #123]\n\n"
        "Credits: A. Reader\n\n*** START OF THE PROJECT GUTENBERG EBOOK FERRIES ***",
        "*** END OF THE PROJECT GUTENBERG EBOOK FERRIES ***",
    ),
    "number only": (
        "*** START OF THE PROJECT GUTENBERG EBOOK 123 ***",
        "*** END OF THE PROJECT GUTENBERG EBOOK 123 ***",
    ),
}


def book(body, style="this"):
    header, footer = STYLES[style]
    return f"{header}\n\n{body}\n\n{footer}{LICENCE}"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("style", STYLES)
def test_every_header_style_leaves_both_stanzas_and_nothing_else(style, line_end):
    note = "This file is offered under the Project Gutenberg\nlicence, at no cost."
    text = book(f"Produced by A. Reader and\nfriends\n\n{FIRST}\n\n{note}\n\n{SECOND}", style)
    text = text.replace("\n", line_end)
    assert is_whole_book(text)
    assert book_text(text) == BODY
    assert book_identity(text) == "ebook 123"


@pytest.mark.parametrize(
    "addition",
    [
        "[Illustration]",
        "[Illustration: The quay [east side],\n\nat dusk]",
        "[Transcriber's note: a page is missing.]",
        "Transcriber's Note: spelling is as printed.",
        "TRANSCRIBER'S NOTES\n\nSpelling is as printed.",
        "+----------+\n| Transcriber's Note |\n| One slip mended. |\n+----------+",
        "<<THIS VERSION IS COPYRIGHT,\n\nAND MAY BE SHARED.>>",
        "Visit WWW.GUTENBERG.ORG for more.",
    ],
)
def test_additions_go_and_leave_no_wider_gap(addition):
    assert book_text(book(f"{FIRST}\n\n{addition}\n\n{SECOND}")) == BODY


def test_a_note_of_several_paragraphs_runs_to_the_next_wide_gap():
    note = "Transcriber's Notes\n\nPage 3: a comma added.\n\nPage 9: a stop removed."
    assert book_text(book(f"{note}\n\n\n\n{BODY}")) == BODY


def test_a_closing_note_goes_whole():
    note = "Transcriber's Notes\n\nPage 3: a comma added.\n\nPage 9: a stop removed."
    assert book_text(book(f"{BODY}\n\n\n{note}")) == BODY


def test_words_like_a_credit_stay_inside_the_book():
    body = f"{BODY}\n" * 3 + "Produced by frost, the crack\nruns on a pretext north.\n"
    assert book_text(book(body)) == body


@pytest.mark.parametrize(
    "text", ["", "Gutenberg cast type.\r\n\r\n[Illustration]", "End of Project Gutenberg funds?"]
)
def test_other_text_comes_back_unchanged(text):
    assert not is_book(text)
    assert book_text(text) == text


def test_a_cut_off_book_is_read_but_is_not_whole():
    text = book(BODY).partition("End of")[0]
    assert book_text(text) == BODY
    assert not is_whole_book(text)


@given(st.lists(st.sampled_from(["Guten", "berg", "\n", "\n\n", " reed ", "[Illustration", "]"])))
def test_the_name_never_survives(pieces):
    assert "Gutenberg" not in book_text(book("".join(pieces)))


def test_volumes_differ():
    assert book_identity(book(BODY)) != book_identity(book(BODY).replace("#123", "#124"))


def test_a_book_without_a_number_is_known_by_its_text():
    def identity(body):
        return book_identity(book(body).replace("[EBook #123]", ""))

    assert identity("“Cæsar’s café”—shut.") == identity('"Caesar\'s\r\ncafe"--shut.')
    assert identity("Volume I\n\nThe café.") != identity("Volume II\n\nThe café.")


def test_real_books_in_two_encodings_count_once(data):
    with tarfile.open(data / "gutenberg/prose/prose.tar.xz") as archive:
        files = [(each.name, archive.extractfile(each).read()) for each in archive if each.isfile()]
    # The header is enough, and decoding whole novels is slow.
    heads = [decode(body[:20_000].rpartition(b"\n")[0], name) for name, body in files]
    assert len(heads) == 26
    assert all(map(is_book, heads))
    assert len(set(map(book_identity, heads))) == 24
