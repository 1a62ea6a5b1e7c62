"""The poems of a printed book, among its title pages, contents, notes and adverts."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from poeticus.corpus.verse_blocks import Block, Kind, blocks
from poeticus.corpus.verse_lines import Stanzas, Titled, Wrapping, clean, is_numeral, size

CONTENTS = re.compile(r"(?:table of )?contents\b.{0,30}", re.I)
APPARATUS = re.compile(
    rf"{CONTENTS.pattern}|(?:foot)?notes?\W*|notes? (?:on|to) .*|index(?: (?:of|to) .*|\W*)"
    r"|(?:list of )?illustrations\W*|bibliography\W*|glossary\W*|errata\W*|advertisements?\W*"
    r"|about the author\W*|.{0,30}\b(?:books|works|volumes) by .*|by the same (?:author|writer)\W*"
    r"|.{0,30}\b(?:new|recent) (?:books|poetry|publications)\W*",
    re.I,
)
THE_END = re.compile(r"\W*(?:the end|finis|end of (?:original )?text)\W*", re.I)
SMALL_CAPITALS = re.compile(r"^\W*(?:[AIO] )?[A-Z][A-Z'’-]+\b(?=.*[a-z])")
COVERS = 0.15  # The share of a book, at each end, that may be the publisher's.
LEAST_VERSE = 0.1  # With less, a book is prose that quotes some verse.


@dataclass
class Section:
    """A run of headings, and all that follows up to the next heading or wide gap."""

    gap: int
    headings: list[Block] = field(default_factory=list)
    body: list[Block] = field(default_factory=list)

    def is_headed(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(clean(heading.text)) for heading in self.headings)

    def size(self, kind: Kind) -> int:
        return sum(size(block.lines) for block in self.body if block.kind is kind)


def book_poems(text: str) -> list[Titled]:
    """The verse of a book's text, in order, with wrapped lines made whole."""
    every = _sections(_between_covers(blocks(text)))
    sections = list(_without_apparatus(every))
    poems = [
        poem for poem in zip(_titles(sections), map(_stanzas, sections), strict=True) if poem[1]
    ]
    stanzas = [stanza for _, each in poems for stanza in each]
    if sum(map(size, stanzas)) < LEAST_VERSE * sum(each.size(Kind.PROSE) for each in every):
        return []
    wrapping = Wrapping.of(stanzas)
    return [(title, _opened(list(map(wrapping.rejoin, each)))) for title, each in poems]


def _between_covers(book: list[Block]) -> list[Block]:
    """From the contents to "The End", where these stand near the book's ends."""
    margin = COVERS * len(book)
    start, end = 0, len(book)
    for index, block in enumerate(book):
        if not start and index < margin and CONTENTS.fullmatch(clean(block.text)):
            start = index
        elif index > len(book) - margin and THE_END.fullmatch(clean(block.text)):
            end = index
    return book[start:end]


def _sections(book: list[Block]) -> list[Section]:
    sections: list[Section] = []
    for block in book:
        last = sections[-1] if sections else None
        is_heading = block.kind is Kind.HEADING
        if last is None or (last.body and (is_heading or block.gap > 2)):
            sections.append(Section(block.gap))
        elif is_heading and block.gap > 1 and last.is_headed(APPARATUS):
            sections.append(Section(block.gap))
        (sections[-1].headings if is_heading else sections[-1].body).append(block)
    return sections


def _without_apparatus(sections: list[Section]) -> Iterator[Section]:
    """Skip contents, notes and the like, with whatever is set under them as a subsection."""
    gaps = Counter(each.gap for each in sections if _stanzas(each))
    above_poems = max(gaps, key=gaps.__getitem__, default=0)
    resume_at = 0
    for section in sections:
        if section.is_headed(APPARATUS):
            resume_at = min(max(section.gap, 2), above_poems)
        elif section.gap >= resume_at:
            resume_at = 0
            yield section


def _stanzas(section: Section) -> Stanzas:
    """A section's verse, less any that its prose only quotes."""
    is_essay = section.size(Kind.PROSE) > section.size(Kind.VERSE)
    stanzas = []
    for block in section.body:
        if block.kind is Kind.PROSE and is_essay:
            break
        if block.kind is Kind.VERSE:
            stanzas.append(block.lines)
    return stanzas if sum(map(len, stanzas)) > 1 else []


def _titles(sections: list[Section]) -> Iterator[str]:
    """Each section's nearest title; numbered parts carry the title of their whole."""
    whole = ""
    for section in sections:
        headings = [clean(block.text) for block in section.headings]
        names = [heading for heading in headings if not is_numeral(heading)]
        numbered = bool(headings) and is_numeral(headings[-1])
        if names:
            whole = names[-1] if numbered else ""
        if numbered:
            yield f"{whole} {headings[-1]}".strip()
        else:
            yield names[-1] if names else ""


def _opened(stanzas: Stanzas) -> Stanzas:
    """Undo the capitals in which printers set a poem's first word."""
    (first, *others), *rest = stanzas
    first = SMALL_CAPITALS.sub(lambda m: re.sub(r"\w.*", lambda w: w[0].capitalize(), m[0]), first)
    return [(first, *others), *rest]
