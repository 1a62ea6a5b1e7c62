"""What the look of a line says: verse or prose, a heading, or the end of a wrapped line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from poeticus.sources.gutenberg import Paragraph
from poeticus.sources.text import indent, one_line, reach

Stanza = tuple[str, ...]
Stanzas = list[Stanza]
Titled = tuple[str, Stanzas]
LineTest = Callable[[str], bool]

RULE = re.compile(r"\s*+(?:(?:[-*_=~#+•·—–─]\s*+){3,}+|[*~⁂§❦]\s*+)")
NUMERAL = re.compile(
    r"[(\[]?(?:\d{1,4}|(?=[IVXLC])C{0,4}(?:XC|XL|L?X{0,4})(?:IX|IV|V?I{0,4})"
    r"|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))[.)\]]?"
)
STARRED = re.compile(r"(?<![\w*])\*{1,2}+(\w[^*]*+)(?<! )\*{1,2}+")
WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
SENTENCE_END = re.compile(r"[.!?][\"'”’)_]{0,3}$")
MINOR_WORDS = frozenset(
    "a an and as at but by de for from in into la of on or the to upon with".split()
)
FULL_LINE = 60  # Plain text is wrapped at 60 to 80 columns.
BRIMMING_LINE = 70
NARROWEST_PAGE = 36
DEEPEST_TURNOVER = 6  # A deeper indent is usually the poet's own.
UNWRAPPED_PROSE = 110


def clean(line: str) -> str:
    """A line without its indent and the typist's stand-ins for italics and dashes."""
    plain = STARRED.sub(r"\1", line.replace("_", "").removesuffix("\\"))
    return one_line(re.sub(r"-{2,}", "—", plain))


def is_rule(line: str) -> bool:
    return bool(RULE.fullmatch(line))


def is_numeral(line: str) -> bool:
    return bool(NUMERAL.fullmatch(clean(line)))


def is_capitals(line: str) -> bool:
    return line.isupper() and sum(map(str.isalpha, line)) > 1


def is_title_case(line: str) -> bool:
    words = WORD.findall(line)
    return starts_upper(line) and all(word[0].isupper() or word in MINOR_WORDS for word in words)


def starts_upper(line: str) -> bool:
    return _initial(line).isupper()


def starts_lower(line: str) -> bool:
    return _initial(line).islower()


def size(lines: Sequence[str]) -> int:
    return sum(len(line.strip()) for line in lines)


def set_apart(paragraphs: list[Paragraph], stands_alone: LineTest) -> list[Paragraph]:
    """Make a paragraph of each line that passes the test, even if it touches others."""
    parts = []
    for paragraph in paragraphs:
        gap = paragraph.gap
        for alone, lines in groupby(paragraph.lines, stands_alone):
            for part in [(line,) for line in lines] if alone else [tuple(lines)]:
                parts.append(Paragraph(gap, part))
                gap = 0
    return parts


def first_line_apart(paragraph: Paragraph) -> tuple[Paragraph, Paragraph]:
    return Paragraph(paragraph.gap, paragraph.lines[:1]), Paragraph(0, paragraph.lines[1:])


def is_prose(lines: Sequence[str]) -> bool:
    """Whether the lines break where the margin or the paragraph ends, not where a poet chose."""
    if size(lines) > UNWRAPPED_PROSE * len(lines):
        return 2 * sum(bool(SENTENCE_END.search(line)) for line in lines) > len(lines)
    width = max(map(len, lines))
    if len(lines) < 2 or width - indent(lines[-1]) < FULL_LINE - 5:
        return False
    pairs = list(pairwise(lines))
    full = sum(reach(above, line) > width - 6 for above, line in pairs)
    run_on = sum(indent(line) <= indent(lines[0]) and starts_lower(line) for _, line in pairs)
    return full >= 0.8 * len(pairs) and run_on >= 0.4 * len(pairs)


@dataclass(frozen=True)
class Wrapping:
    """How a text turns over the lines that are too long for its page."""

    reach: float = FULL_LINE  # A line that would have been shorter than this was not wrapped.
    step: int = 0  # The usual indent of a turnover.
    only_turnovers: bool = False  # Whether that indent is used for little else.

    @classmethod
    def of(cls, stanzas: Stanzas) -> "Wrapping":
        """Learn from the plain cases: lower case, indented, in verse that has capital initials."""
        indented = [each for stanza in stanzas if _has_capitals(stanza) for each in _steps(stanza)]
        plain = [
            (step, reach(above, line))
            for step, above, line in indented
            if starts_lower(line) and step <= DEEPEST_TURNOVER
        ]
        if not plain:
            return cls()
        step, count = Counter(step for step, _ in plain).most_common(1)[0]
        usual = median(length for each, length in plain if each == step)
        narrow = count >= 5 and usual >= NARROWEST_PAGE
        shortest = min(FULL_LINE, 0.8 * usual) if narrow else FULL_LINE
        return cls(shortest, step, count >= 0.6 * sum(each == step for each, _, _ in indented))

    def rejoin(self, stanza: Stanza) -> Stanza:
        """The stanza with its wrapped lines whole."""
        capitals = _has_capitals(stanza)
        parts = [[stanza[0]]]
        for above, line in pairwise(stanza):
            if self._continues(above, line, indent(line) - indent(parts[-1][0]), capitals):
                is_open = above.endswith(("-", "—")) and not above.endswith((" -", " --", " —"))
                parts[-1].append(("" if is_open else " ") + line.strip())
            else:
                parts.append([line])
        return tuple(map("".join, parts))

    def _continues(self, above: str, line: str, step: int, capitals: bool) -> bool:
        length = reach(above, line)
        if step <= 0:
            return False
        if step > DEEPEST_TURNOVER:
            return starts_lower(line) and length >= BRIMMING_LINE
        if starts_lower(line):
            return length >= (self.reach if capitals or self.only_turnovers else FULL_LINE)
        is_open = self.only_turnovers or above[-1].isalpha()
        return step == self.step > 1 and is_open and length >= self.reach + 8


def _initial(line: str) -> str:
    return next(filter(str.isalnum, line), "")


def _has_capitals(stanza: Stanza) -> bool:
    margin = min(map(indent, stanza))
    return not any(starts_lower(line) for line in stanza if indent(line) == margin)


def _steps(stanza: Stanza) -> Iterator[tuple[int, str, str]]:
    for above, line in pairwise(stanza):
        if indent(line) > indent(above):
            yield indent(line) - indent(above), above, line
