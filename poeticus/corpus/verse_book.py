"""The poems of a printed book, among its title pages, contents, notes and adverts."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from poeticus.corpus.verse_blocks import Block, Kind, blocks
from poeticus.corpus.verse_lines import Stanzas, Titled, Wrapping, clean, is_numeral, is_rule, size

CONTENTS = re.compile(r"(?:table of )?contents\b.{0,30}", re.I)
ADVERTS = re.compile(
    r".{0,30}\b(?:books|works|volumes) by .*|by the same (?:author|writer)\W*"
    r"|.{0,30}\b(?:new|recent) (?:books|poetry|publications)\W*",
    re.I,
)
APPARATUS = re.compile(
    rf"{CONTENTS.pattern}|{ADVERTS.pattern}"
    r"|(?:foot)?notes?\W*|notes? (?:on|to) .*|index(?: (?:of|to) .*|\W*)"
    r"|(?:list of )?illustrations\W*|bibliography\W*|glossary\W*|errata\W*|advertisements?\W*"
    r"|about the author\W*|(?:preface|foreword|(?:the )?argument)\W*",
    re.I,
)
THE_END = re.compile(
    rf"\W*(?:THE END|FINIS|(?i:end of (?:original )?text))\W*|(?i:{ADVERTS.pattern})"
)
SMALL_CAPITALS = re.compile(r"^(\W*+)((?:[AIO] )?[A-Z][A-Z'’-]++)(?!\w)(?=.*[a-z])")
COVERS = 0.15  # The share of a book, at each end, that may be the publisher's.
LEAST_VERSE = 0.1  # With less, a book is prose that quotes some verse.


@dataclass
class Section:
    """A run of headings, and all that follows up to the next heading or wide gap."""

    gap: int  # The widest above any of the headings.
    is_apparatus: bool = False
    headings: list[Block] = field(default_factory=list)
    body: list[Block] = field(default_factory=list)

    def add(self, block: Block) -> None:
        if block.kind is Kind.HEADING:
            self.headings.append(block)
            self.gap = max(self.gap, block.gap)
            self.is_apparatus |= bool(APPARATUS.fullmatch(clean(block.text)))
        else:
            self.body.append(block)

    def ends_before(self, block: Block) -> bool:
        if block.kind is Kind.HEADING:
            return bool(self.body) or (self.is_apparatus and block.gap > 1)
        return bool(self.body) and (block.gap > 2 or is_rule(block.text))

    def size(self, kind: Kind) -> int:
        return sum(size(block.lines) for block in self.body if block.kind is kind)


def book_poems(text: str) -> list[Titled]:
    """The verse of a book's text, in order, with wrapped lines made whole."""
    sections = list(_without_apparatus(_sections(_between_covers(blocks(text)))))
    poems = [
        poem for poem in zip(_titles(sections), map(_stanzas, sections), strict=True) if poem[1]
    ]
    stanzas = [stanza for _, each in poems for stanza in each]
    if sum(map(size, stanzas)) < LEAST_VERSE * sum(each.size(Kind.PROSE) for each in sections):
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
            end = min(end, index)
    return book[start:end]


def _sections(book: list[Block]) -> list[Section]:
    sections: list[Section] = []
    for block in book:
        if not sections or sections[-1].ends_before(block):
            sections.append(Section(block.gap))
        sections[-1].add(block)
    return sections


def _without_apparatus(sections: list[Section]) -> Iterator[Section]:
    """Skip contents, notes and the like, with whatever is set under them as a subsection."""
    gaps = Counter(each.gap for each in sections if _stanzas(each))
    above_poems = max(gaps, key=gaps.__getitem__, default=0)
    resume_at = 0
    for section in sections:
        if section.is_apparatus:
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
    return stanzas if sum(map(len, stanzas)) > (2 if is_essay else 1) else []


def _titles(sections: list[Section]) -> Iterator[str]:
    """Each section's nearest title; numbered parts carry the title of their whole."""
    whole = ""
    for section in sections:
        headings = [clean(block.text) for block in section.headings]
        names = [heading for heading in headings if not is_numeral(heading)]
        numbered = bool(headings) and is_numeral(headings[-1])
        if names:
            whole = names[-1] if numbered or not section.size(Kind.VERSE) else ""
        if numbered:
            yield f"{whole} {headings[-1]}".strip()
        else:
            yield names[-1] if names else ""


def _opened(stanzas: Stanzas) -> Stanzas:
    """Undo the capitals in which printers set a poem's first word."""
    (first, *others), *rest = stanzas
    first = SMALL_CAPITALS.sub(lambda match: match[1] + match[2].capitalize(), first)
    return [(first, *others), *rest]
