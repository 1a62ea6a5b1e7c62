import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poeticus.corpus.verse import Verse, read_verse
from poeticus.sources.text import decode

FERRY = ("The ferry leans", "on a rope of weed.", "", "A boy counts crates", "and loses count.")
KILN = ("Smoke from the kiln", "lies down in the barley.")
A, B = "\n".join(FERRY), "\n".join(KILN)
PROSE = (
    "These pieces were written over three winters in a rented room above\n"
    "the harbour, and several of them have been altered since they were\n"
    "first shown to friends, whose patience the author here records with\n"
    "thanks."
)


def poems(text):
    return [(verse.title, verse.lines) for verse in read_verse(text)]


def book(body):
    marker = "*** {} OF THE PROJECT GUTENBERG EBOOK FERRIES ***"
    return f"{marker.format('START')}\n\nProduced by A. Reader\n\n{body}\n\n{marker.format('END')}"


@pytest.mark.parametrize("rule", ["* * *", "***", "---", "  * * * * *", "=====", "~", "⁂"])
@pytest.mark.parametrize("space", ["\n", "\n\n", "\n\n\n"])
def test_separators(rule, space):
    assert poems(space.join([rule, A, rule, B, rule])) == [("", FERRY), ("", KILN)]


@pytest.mark.parametrize("first", ["Rain", "Low Tide", "STOP", "I", "1914", "no", "..."])
def test_between_separators_the_shortest_line_is_verse(first):
    text = f"{first}\n\n{B}\n\nGone\n\n* * *\n\n{A}\n\n* * *\n\nSalt."
    assert poems(text) == [("", (first, "", *KILN, "", "Gone")), ("", FERRY), ("", ("Salt.",))]


@pytest.mark.parametrize(
    ("layout", "titles"),
    [
        ("{A}\n\n\n{B}", ("", "")),
        ("# Ferry\n{A}\n## Kiln ##\n\n\n{B}", ("Ferry", "Kiln")),
        ("**Ferry**\n\n{A}\n\n**Kiln**\n\n{B}", ("Ferry", "Kiln")),
        ("Ferry\n=====\n{A}\n\nKiln\n----\n{B}", ("Ferry", "Kiln")),
        ("FERRY\n\n{A}\n\nTHE KILN\n{B}", ("FERRY", "THE KILN")),
        ("The Ferry\n\n{A}\n\nAt the Kiln\n\n{B}", ("The Ferry", "At the Kiln")),
        ("Low water\n\n\n{A}\n\n\n\nLate firing\n\n\n{B}", ("Low water", "Late firing")),
        ("Low water\n\n{A}\n\nLate firing\n\n{B}", ("Low water", "Late firing")),
        ("I.\n\n{A}\n\nII.\n\n{B}", ("I.", "II.")),
        ("1\n{A}\n\n2\n{B}", ("1", "2")),
        ("1. Ferry\n\n{A}\n\n2. Kiln\n\n{B}", ("1. Ferry", "2. Kiln")),
        ("FERRY\n\n{A}\n\n* * *\n\nKILN\n\n{B}", ("FERRY", "KILN")),
        ("# My poems\n\nFERRY\n\n{A}\n\nKILN\n\n{B}", ("FERRY", "KILN")),
        ("{PROSE}\n\n\n{A}\n\n\n{B}", ("", "")),
    ],
)
def test_layouts(layout, titles):
    assert poems(layout.format(A=A, B=B, PROSE=PROSE)) == [(titles[0], FERRY), (titles[1], KILN)]


@pytest.mark.parametrize("between", ["\n\n\n", "\n\n* * *\n\n"])
def test_double_spacing(between):
    text = f"{A}{between}{A}"
    assert poems(text.replace("\n", "\n\n")) == [("", FERRY), ("", FERRY)]


def test_a_single_poem_keeps_its_one_line_stanzas():
    lines = ("It is late.", "", *KILN, "", "Nothing moves", "", *FERRY)
    assert poems("\n".join(lines)) == [("", lines)]


def test_lines_lose_only_indents_and_typists_marks():
    text = "\ufeff  'Tis _mornin'_--grey, \r\n\tand *colour* o'er the café--\r\n"
    assert read_verse(text) == [Verse("", ("'Tis mornin'—grey,", "and colour o'er the café—"))]


@pytest.mark.parametrize(
    "text",
    ["", " \n\n", "* * *\n---", "# Title", "12 34\n56", PROSE, " ".join(PROSE.split()), book("")],
)
def test_no_verse(text):
    assert read_verse(text) == []


WORDS = st.sampled_from(["reed", "Salt", "I", "the", "gull's", "9", "café,", "wind."])
LINES = st.lists(WORDS, max_size=4).map(lambda words: " ".join([*words, "ash"]))
STANZAS = st.lists(LINES, min_size=1, max_size=4).map("\n".join)
POEMS = st.lists(STANZAS, min_size=1, max_size=4).map("\n\n".join)


@given(st.lists(POEMS, min_size=1, max_size=4))
def test_the_house_layout_is_read_exactly(texts):
    texts = [*texts, B]
    assert poems("\n\n* * *\n\n".join(texts)) == [("", tuple(t.split("\n"))) for t in texts]


PIECES = ["\n", "\n\n", "\n\n\n", " ", "    ", "_", "*", "--", "[1]", "[", "(", "I", "12", "# "]
PIECES += ["NOTES", "Reed", "salt", "a/DT", "''/''", ".", "HIC."]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.booleans())
def test_any_text_gives_well_formed_poems(text, as_book):
    for verse in read_verse(book(text) if as_book else text):
        assert "\n\n\n" not in "\n".join(["", "", *verse.lines, "", ""])[1:-1]
        assert all(line == line.strip() for line in verse.lines)


WHOLE_BOOK = f"""\
FERRIES

BY A. WRITER

Copyright, 1916, by
The Quay Company




CONTENTS

  The Ferry                    3
  Smoke from the kiln          4




PREFACE

{PROSE}

  A line that the preface quotes,
  And the line that follows it.

{PROSE}




THE FERRY

(_To my brother_)

  THE ferry leans[1]
  on a rope of weed.

[Illustration: The quay]

  A boy counts crates
  and loses count.                          5

[1] It was sold in the spring.

[Footnote 2: So were

  the crates, the rope
  and the quay.]

                              A. W.




THE KILN

  Smoke from the kiln
  lies down in the barley.




NOTES

{PROSE}




INDEX OF FIRST LINES

  Smoke from the kiln, 4
  The ferry leans, 3




BOOKS BY THE SAME AUTHOR

  A volume that no lover of the sea
  will care to be without.
"""


def test_a_book_gives_only_its_verse():
    assert poems(book(WHOLE_BOOK)) == [("THE FERRY", FERRY), ("THE KILN", KILN)]


def test_a_licence_note_does_not_part_two_stanzas():
    note = "\n\nThis text is shared under the Project Gutenberg licence.\n\n"
    assert poems(book(A.replace("\n\n", note))) == [("", FERRY)]


@pytest.mark.parametrize("wrap", [str, book])
def test_wrapped_lines_are_rejoined_and_deliberate_indents_stay(wrap):
    text = (
        "  I have counted the barges that go down with their gravel and their\n"
        "      coal, and the barges that come back empty and high on the water by\n"
        "      Wapping,\n"
        "  The tide goes out\n"
        "      and the boats lean,\n"
        "          One by one."
    )
    long = " ".join(" ".join(text.splitlines()[:3]).split())
    expected = (long, "The tide goes out", "and the boats lean,", "One by one.")
    assert poems(wrap(text)) == [("", expected)]


@pytest.mark.parametrize("label", ["{}\n\n", "{}.\n", "{}: ", "_{}._ "])
def test_speakers_are_dropped(label):
    speeches = [("MILLER", "Who left the sluice"), ("WIFE", "The otter did")] * 2
    body = "\n\n".join(f"{label.format(who)}{line}\nAll night?" for who, line in speeches)
    lines = [line for _, speech in speeches for line in (speech, "All night?", "")]
    assert poems(book(f"THE SLUICE\n\n\n{body}")) == [("THE SLUICE", tuple(lines[:-1]))]


def test_numbered_parts_carry_the_title():
    text = book(f"HARBOUR\n\nI\n\n{A}\n\nII\n{B}")
    assert poems(text) == [("HARBOUR I", FERRY), ("HARBOUR II", KILN)]


def test_a_novel_gives_nothing():
    chapter = f'CHAPTER ONE\n\n{B}\n\n{PROSE}\n\n"Is that all?"\n\n{PROSE}\n\n{PROSE}\n\n\n'
    assert read_verse(book(chapter * 3)) == []


@pytest.mark.parametrize(
    ("name", "count"), [("1041", 154), ("1934-0", 47), ("3021-8", 32), ("5720", 63)]
)
def test_real_books_give_each_of_their_poems(data, name, count):
    text = decode((data / f"gutenberg/poetry/{name}.txt").read_bytes(), name)
    assert len(read_verse(text)) == count


@pytest.mark.parametrize("name", ["30276-8", "37469-0", "28666-8", "38856-8", "23684-8"])
def test_real_books_leave_their_apparatus_behind(data, name):
    text = decode((data / f"gutenberg/poetry/{name}.txt").read_bytes(), name)
    lines = [line for verse in read_verse(text) for line in verse.lines if line]
    assert len(lines) > 1000
    assert not [line for line in lines if re.search(r"[\d\[_]|--|Gutenberg|Company", line)]


@pytest.mark.parametrize(
    ("tagged", "line"),
    [
        ("The/DT tap/NN is/VBZ drippin'/VBG ,/,", "The tap is drippin',"),
        ("I_PRP ca_MD n't_RB sleep_VB ._.", "I can't sleep."),
        ("the/DT gulls/NNS '/POS roof/NN 's/VBZ wet/JJ", "the gulls' roof's wet"),
        ("``/`` Wait/VB ,/, ''/'' -LRB-/-LRB- softly/RB -RRB-/-RRB-", '"Wait," (softly)'),
        ("say/VB \"/'' salt/NN \"/'' twice/RB", 'say "salt" twice'),
        ("'T/PRP is/VBZ gon/VBG na/TO rain/VB --/: now/RB .../:", "'Tis gonna rain—now..."),
        ("sea/NN -/HYPH salt/NN and\\/or/CC $/$ 5/CD", "sea-salt and/or $5"),
        ("tell/VB 'em/PRP ,/, Ann/NNP", "tell 'em, Ann"),
    ],
)
def test_tagged_lines_are_detokenised(tagged, line):
    (verse,) = read_verse(tagged)
    assert verse.lines == (line,)
    assert "".join(token for token, _ in verse.tags) == line.replace(" ", "")
    assert [tag for _, tag in verse.tags] == [re.split("[/_]", t)[-1] for t in tagged.split()]


@pytest.mark.parametrize("between", ["\n\n\n", "\n* * *\n"])
def test_each_tagged_poem_has_its_own_tags(between):
    text = f"Rain/NN falls/VBZ\n\nI/PRP{between}Rain/VB falls/NNS again"
    assert read_verse(text) == [
        Verse("", ("Rain falls", "", "I"), (("Rain", "NN"), ("falls", "VBZ"), ("I", "PRP"))),
        Verse("", ("Rain falls again",), (("Rain", "VB"), ("falls", "NNS"), ("again", "XX"))),
    ]


def test_an_untagged_line_in_a_tagged_file_is_a_title():
    text = "Rain\nit/PRP falls/VBZ\n\nSnow\n\nit/PRP lies/VBZ"
    assert poems(text) == [("Rain", ("it falls",)), ("Snow", ("it lies",))]


def test_a_slash_does_not_make_a_file_tagged():
    assert read_verse("on/IN the sill\nand/or") == [Verse("", ("on/IN the sill", "and/or"))]


def test_a_poem_between_rules_is_kept_though_its_lines_are_long_and_even():
    even = (
        "The last tram goes by with all its lights on and nobody in it,",
        "and the driver lifts one finger from the wheel to the cleaners,",
        "who are sitting in a row on the steps of the bank with a flask",
        "and do not look up, having seen it, having seen most things.",
    )
    verses = read_verse("\n".join(["Rain.", "* * *", *even]))
    assert [verse.lines for verse in verses] == [("Rain.",), even]


@pytest.mark.parametrize(
    "text",
    [
        "Cat\n{0}\n\nThe Dog\n{0}",
        "Cat\nby Ada Quill\n\n{0}\n\nAda Quill, March 2021\n\n\nThe Dog\n\n{0}\n\n- Ada Quill",
    ],
)
def test_titles_bylines_and_signatures_are_not_verse(text):
    lines = ("The cat sits by the door", "The kettle starts to sing", "A robin folds its wing")
    verses = read_verse(text.format("\n".join(lines)))
    assert [(verse.title, verse.lines) for verse in verses] == [("Cat", lines), ("The Dog", lines)]
