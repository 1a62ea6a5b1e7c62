"""What each paragraph of a printed book is: a heading, a stanza, prose or something else."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from poeticus.corpus.verse_lines import (
    FULL_LINE,
    clean,
    indent,
    is_capitals,
    is_numeral,
    is_prose,
    is_title_case,
    size,
    starts_lower,
)
from poeticus.sources.gutenberg import Paragraph, paragraphs_without

ASIDE = re.compile(r"\[(?:Footnote|Sidenote|Note\b)(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,4000}+\]")
MARK = r"\[(?:\d{1,3}(?::\d)?|[A-Za-z*])\]|\{\d{1,3}\}|\(\d{1,2}\)"
FOOTNOTE = re.compile(rf"\s*+(?:(?:{MARK}|[*†]) +\w|(?:{MARK})\n|(?i:note)[.:]|ll?\. \d|PAGE \d)")
FOOTNOTE_MARK = re.compile(rf"{MARK}|(?<=[\w.,;])[*†](?!\S)")
MARGIN_NUMBER = re.compile(r"(?:(?<=\S)\s{2,}+\d{1,5}|(?<=[,.;:!?]) \d{0,3}[05])$")
LEFT_NUMBER = re.compile(r"^ *+\d{1,4}(?= {2,}\S)")
PAGE_NUMBER = re.compile(r"[ .](?:\d{1,4}|(?<=  )[ivxl]{1,6})$")
SPEAKER = re.compile(r" *+(_[A-Z][\w. ]{1,24}?(?:[.:]_|_[.:])|[A-Z][A-Z ]{1,24}[.:])(?: +|$)")
IMPRINT = re.compile(
    r"\b(?:[Cc]opyright|COPYRIGHT|[Aa]ll rights reserved|(?:Printed|Published|Reprinted) (?:by|in|at)"
    r"|Company|COMPANY|Publishers?|[Ee]dition|\d+(?:vo|mo))\b|& Co\b|\$\d|\d[sd]\. net"
)
DATE = re.compile(r"\b1[5-9]\d\d\b")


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
    paragraphs = paragraphs_without(ASIDE, text.expandtabs(4))
    speakers = _speakers(paragraphs)
    parts = [part for paragraph in paragraphs for part in _label_apart(paragraph)]
    found: list[Block] = []
    for index, part in enumerate(parts):
        gap_below = parts[index + 1].gap if index + 1 < len(parts) else 9
        lines = tuple(filter(str.strip, (_bare(line, speakers) for line in part.lines)))
        bare = Paragraph(part.gap if found else 9, lines)
        if not lines or _is_furniture(part):
            found.append(Block(part.gap, part.lines, Kind.OTHER))
        else:
            found.append(Block(part.gap, lines, _kind(bare, found[-1:], gap_below)))
    return _by_margin(found)


def _speakers(paragraphs: list[Paragraph]) -> set[str]:
    """The labels that recur inside poems, as titles do not."""
    inside = (
        line for each in paragraphs for line in each.lines[each.gap > 1 and not each.lines[1:] :]
    )
    labels = Counter(filter(None, map(_label, inside)))
    return {label for label, count in labels.items() if count > 1 and not is_numeral(label)}


def _label(line: str) -> str:
    match = SPEAKER.match(line)
    return match[1] if match else ""


def _bare(line: str, speakers: set[str]) -> str:
    if (label := _label(line)) in speakers:
        line = line.replace(label, " " * len(label), 1)
    line = LEFT_NUMBER.sub(lambda number: " " * len(number[0]), MARGIN_NUMBER.sub("", line))
    return FOOTNOTE_MARK.sub("", line).rstrip() if any(map(str.isalnum, line)) else ""


def _label_apart(paragraph: Paragraph) -> Iterator[Paragraph]:
    """A number, title or speaker may stand directly on top of a stanza."""
    first, *rest = paragraph.lines
    is_label = is_numeral(first) or (is_capitals(first) and first[-1] not in ',;!?-—"”')
    if rest and is_label and not is_title_case(rest[0]) and not starts_lower(rest[0]):
        yield Paragraph(paragraph.gap, (first,))
        yield Paragraph(0, tuple(rest))
    else:
        yield paragraph


def _is_furniture(paragraph: Paragraph) -> bool:
    """A footnote, a boxed notice, or entries with page numbers."""
    lines = paragraph.lines
    paged = sum(bool(PAGE_NUMBER.search(line)) and not is_numeral(line) for line in lines)
    if len(lines) == 1:
        is_list = bool(paged and MARGIN_NUMBER.search(lines[0])) and lines[0][-1] not in "05"
    else:
        is_list = paged > 1 and paged >= 0.4 * len(lines)
    return is_list or bool(FOOTNOTE.match(paragraph.text)) or lines[0].lstrip().startswith("+-")


def _kind(paragraph: Paragraph, above: list[Block], gap_below: int) -> Kind:
    lines, text = paragraph.lines, clean(paragraph.text)
    under_heading = any(block.kind is Kind.HEADING for block in above)
    if is_prose(lines):
        is_direction = paragraph.text.lstrip().startswith(("_", "[", "("))
        return Kind.OTHER if is_direction else Kind.PROSE
    if len(lines) == 1:
        return _kind_of_line(paragraph, under_heading, gap_below)
    names = sum(is_title_case(line) or not any(map(str.isalpha, line)) for line in lines)
    if names == len(lines) == 2 and paragraph.gap > 1 and not under_heading:
        return Kind.HEADING
    is_list = names >= 0.7 * len(lines) and 2 * sum(x[-1] in ",;!?-" for x in lines) < len(lines)
    is_credit = IMPRINT.search(text) and (2 * names >= len(lines) or DATE.search(text))
    is_note = len(lines) < 4 and DATE.search(text) and names
    return Kind.OTHER if is_list or is_credit or is_note or text.startswith("[") else Kind.VERSE


def _kind_of_line(paragraph: Paragraph, under_heading: bool, gap_below: int) -> Kind:
    """A lone line is a title, a stanza, or a subtitle, signature, date or direction."""
    text = clean(paragraph.text)
    is_aside = text.startswith(("(", "[", "by ", "By ")) and (under_heading or text[0] == "[")
    is_name = is_capitals(text) or (is_title_case(text) and text[-1] not in ',!?—"”')
    if is_numeral(text):
        return Kind.OTHER if DATE.search(text) else Kind.HEADING
    if is_aside:
        return Kind.OTHER
    if paragraph.gap > 1:
        is_title = is_name or text[-1:] not in ",;:.—" or gap_below > 1
        return Kind.HEADING if is_title and (is_name or not under_heading) else Kind.VERSE
    if is_name and (under_heading or (gap_below < 2 and is_capitals(text))):
        return Kind.HEADING
    is_italic = paragraph.text.lstrip().startswith("_") and (under_heading or gap_below > 1)
    is_subtitle = under_heading and gap_below > 1
    is_signature = is_name and (gap_below > 1 or " " in text)
    return (
        Kind.OTHER if is_italic or is_subtitle or is_signature or DATE.search(text) else Kind.VERSE
    )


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
