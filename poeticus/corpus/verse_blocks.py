"""What each paragraph of a printed book is: a heading, a stanza, prose or something else."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from poeticus.corpus.verse_lines import (
    FULL_LINE,
    clean,
    first_line_apart,
    is_capitals,
    is_numeral,
    is_prose,
    is_title_case,
    set_apart,
    size,
    starts_lower,
)
from poeticus.sources.gutenberg import Paragraph, paragraphs_without
from poeticus.sources.text import indent

ASIDE = re.compile(
    r"\[(?:Footnote|Sidenote|Note\b)(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,4000}+\]"
    r"|^ *+\[[^\[\]]{6,400}+\]$",
    re.M,
)
MARK = r"\[(?:\d{1,3}(?::\w)?|[A-Za-z*])\]|\{\d{1,3}\}|\(\d{1,2}\)"
FOOTNOTE = re.compile(
    rf"\s*+(?:(?:{MARK}|[*†]) +\w|(?:{MARK})\n|(?i:notes?)[.:] ?[-—\w]|ll?\. \d|PAGE \d)"
)
FOOTNOTE_MARK = re.compile(rf"{MARK}|(?<=[\w.,;])[*†](?!\S)")
MARGIN_NUMBER = re.compile(r"(?:(?<=\S)\s{2,}+\d{1,5}|(?<=[,.;:!?]) \d{0,2}[05])$")
LEFT_NUMBER = re.compile(r"^ *+\d{1,4}(?= {2,}\S)")
PAGE_NUMBER = re.compile(r"[ .](?:\d{1,4}|(?<=  )[ivxl]{1,6})$")
SPEAKER = re.compile(
    r" *+(_[A-Z][\w.() ]{1,34}?(?:[.:]_|_\)?[.:])|[A-Z][A-Z ]{1,24}(?:[.:]|$))(?: |$)"
)
DIRECTION = re.compile(r"\(_[^()]{1,80}\)_?\.?|^ *+_[A-Z][\w. ]{1,24}\([^()]{1,80}\)_?\.?")
BYLINE = re.compile(r"(?i:by (?!the ))[A-Z]")
IMPRINT = re.compile(
    r"\b(?:[Cc]opyright|COPYRIGHT|[Aa]ll rights reserved|Company"
    r"|(?:Printed|Published|Reprinted) (?:by|in|at)"
    r"|COMPANY|Publishers?|[Ee]dition|\d+(?:vo|mo))\b|& Co\b|\$\d|\d[sd]\."
)
DATE = re.compile(r"\b1[5-9]\d\d\b")
SMALLEST_CAST = 3
PAGE_BREAK = 9  # The gap that is taken to lie beyond a book's first and last lines.


class Kind(Enum):
    HEADING = auto()
    VERSE = auto()
    PROSE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Block(Paragraph):
    kind: Kind


def blocks(text: str) -> list[Block]:
    """The paragraphs of a book, the stanzas among them bare of marks, numbers and speakers."""
    paragraphs = set_apart(paragraphs_without(ASIDE, text.expandtabs(4)), _is_number)
    parts = [part for paragraph in paragraphs for part in _label_apart(paragraph)]
    speakers = _speakers(parts)
    found: list[Block] = []
    for part, below in pairwise([*parts, Paragraph(PAGE_BREAK, ())]):
        under_heading = bool(found) and found[-1].kind is Kind.HEADING
        lines = _bare_lines(part, set() if _may_be_title(part) and not under_heading else speakers)
        if _is_footnote(part):
            kind = Kind.PROSE
        elif not lines or _is_furniture(part):
            kind = Kind.OTHER
        else:
            bare = Paragraph(part.gap if found else PAGE_BREAK, lines)
            kind = _kind(bare, under_heading, below.gap)
        found.append(Block(part.gap, lines or part.lines, kind))
    return _by_margin(found)


def _is_number(line: str) -> bool:
    """A numeral that cannot be a word of the poem."""
    return is_numeral(line) and not line.islower() and clean(line) not in ("I", "I.")


def _speakers(paragraphs: list[Paragraph]) -> set[str]:
    """The labels that recur, and stand inside a poem at least once, as titles do not."""
    counts = Counter(_label(line) for paragraph in paragraphs for line in paragraph.lines)
    inside = (b for a, b in pairwise(paragraphs) if not (_may_be_title(b) or is_numeral(a.text)))
    labels = {_label(line) for paragraph in inside for line in paragraph.lines} - {""}
    return {label for label in labels if counts[label] > 1 and not is_numeral(label)}


def _may_be_title(paragraph: Paragraph) -> bool:
    return paragraph.gap > 1 and len(paragraph.lines) == 1 and paragraph.text.isupper()


def _label(line: str) -> str:
    match = SPEAKER.match(line)
    return match[1] if match else ""


def _bare_lines(paragraph: Paragraph, speakers: set[str]) -> tuple[str, ...]:
    lines = paragraph.lines
    is_signed = lines[1:] and is_capitals(lines[-1]) and indent(lines[-1]) > indent(lines[-2]) + 8
    return tuple(
        filter(None, (_bare(line, speakers) for line in lines[: -1 if is_signed else None]))
    )


def _bare(line: str, speakers: set[str]) -> str:
    if (label := _label(line)) in speakers:
        line = line.replace(label, " " * len(label), 1)
    # Outside a play, italics in brackets are the poet's own aside.
    if len(speakers) >= SMALLEST_CAST:
        line = DIRECTION.sub("", line)
    line = LEFT_NUMBER.sub(lambda number: " " * len(number[0]), MARGIN_NUMBER.sub("", line))
    line = FOOTNOTE_MARK.sub("", line)
    return line.rstrip() if any(map(str.isalnum, line)) else ""


def _label_apart(paragraph: Paragraph) -> Iterator[Paragraph]:
    """A title or a speaker may stand directly on top of a stanza."""
    first, *rest = paragraph.lines
    is_label = is_numeral(first) or (is_capitals(first) and first[-1] not in ',;!?-—"”')
    if rest and is_label and not is_title_case(rest[0]) and not starts_lower(rest[0]):
        yield from first_line_apart(paragraph)
    else:
        yield paragraph


def _is_footnote(paragraph: Paragraph) -> bool:
    """A title may be numbered in the way that footnotes are."""
    is_title = paragraph.gap > 1 and is_title_case(FOOTNOTE_MARK.sub("", paragraph.text))
    return bool(FOOTNOTE.match(paragraph.text)) and not is_title


def _is_furniture(paragraph: Paragraph) -> bool:
    """A boxed notice, or entries with page numbers."""
    lines = paragraph.lines
    paged = sum(bool(PAGE_NUMBER.search(line)) and not is_numeral(line) for line in lines)
    if len(lines) == 1:
        is_list = bool(paged and MARGIN_NUMBER.search(lines[0])) and lines[0][-1] not in "05"
    else:
        is_list = paged > 1 and paged >= 0.4 * len(lines)
    return is_list or lines[0].lstrip().startswith("+-")


def _kind(paragraph: Paragraph, under_heading: bool, gap_below: int) -> Kind:
    lines, text = paragraph.lines, clean(paragraph.text)
    names = sum(is_title_case(line) or not any(map(str.isalpha, line)) for line in lines)
    if is_prose(lines):
        is_direction = paragraph.text.lstrip().startswith(("_", "[", "("))
        return Kind.OTHER if is_direction else Kind.PROSE
    if IMPRINT.search(text) and (2 * names >= len(lines) or DATE.search(text)):
        return Kind.OTHER
    if len(lines) == 1:
        return _kind_of_line(paragraph, under_heading, gap_below)
    if names == len(lines) <= 3 and paragraph.gap > 1 and not under_heading:
        return Kind.HEADING
    is_list = names >= 0.7 * len(lines) and 2 * sum(x[-1] in ",;!?-" for x in lines) < len(lines)
    is_signed = BYLINE.match(text) or DATE.search(text) or (names > 1 and is_capitals(lines[0]))
    is_credit = len(lines) < 4 and names and is_signed
    return Kind.OTHER if is_list or is_credit or text.isupper() else Kind.VERSE


def _kind_of_line(paragraph: Paragraph, under_heading: bool, gap_below: int) -> Kind:
    """A lone line is a title, a stanza, or a subtitle, signature, date or direction."""
    text = clean(paragraph.text)
    is_italic = paragraph.text.lstrip().startswith("_")
    is_name = is_capitals(text) or (is_title_case(text) and text[-1] not in ',!?—"”')
    if is_numeral(text):
        return Kind.OTHER if DATE.search(text) and paragraph.gap < 2 else Kind.HEADING
    if text.startswith("[") or (under_heading and (text[0] == "(" or BYLINE.match(text))):
        return Kind.OTHER
    if paragraph.gap > 1 and not under_heading:
        is_phrase = is_title_case(text) or (text[-1] not in ",;:.!?—" and len(text) < FULL_LINE)
        if is_name or is_phrase or is_italic or gap_below > 1:
            return Kind.HEADING
    if is_name and (under_heading or (gap_below < 2 and is_capitals(text))):
        return Kind.HEADING
    is_subtitle = under_heading and (is_italic or gap_below > 1)
    is_signature = gap_below > 1 and (is_italic or is_name)
    return Kind.OTHER if is_subtitle or is_signature or DATE.search(text) else Kind.VERSE


def _by_margin(book: list[Block]) -> list[Block]:
    """Where the verse is indented, as Gutenberg asks, what stands at the margin is not verse."""
    stanzas = [block for block in book if block.kind is Kind.VERSE]
    flush = sum(size(block.lines) for block in stanzas if _is_flush(block))
    if flush > 0.1 * sum(size(block.lines) for block in stanzas):
        return book
    return [
        replace(b, kind=Kind.OTHER) if b.kind is Kind.VERSE and _is_flush(b) and _is_wide(b) else b
        for b in book
    ]


def _is_flush(block: Block) -> bool:
    return not any(map(indent, block.lines))


def _is_wide(block: Block) -> bool:
    return len(block.lines) < 3 or max(map(len, block.lines)) >= FULL_LINE
