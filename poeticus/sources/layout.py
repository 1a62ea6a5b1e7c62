"""The paragraphs and headline of plain text, however its lines were broken."""

import re
from dataclasses import dataclass
from itertools import pairwise

from poeticus.language.sentences import sentences
from poeticus.sources.text import indent, one_line, reach

WIDEST_WRAP = 200
LONGEST_FRAGMENT = 160
LONGEST_HEADLINE = 25
LONGEST_QUESTION = 15
_CLOSERS = "\"'”’»)] "
_BULLET = re.compile(r"^(?:[-*•·▪>] )+")


@dataclass(frozen=True)
class _Line:
    text: str
    gap: int  # blank lines above
    indent: int


def is_finished(line: str) -> bool:
    """Whether a line ends as a sentence does."""
    return line.rstrip(_CLOSERS).endswith(tuple(".!?…。！？।؟"))


def is_fragment(line: str) -> bool:
    """Whether a line is a label, a heading or a row, and not prose."""
    return len(line) <= LONGEST_FRAGMENT and not is_finished(line)


def is_headline(line: str) -> bool:
    """Whether the top line of a text reads as its title."""
    length = len(line.split())
    if len(sentences(line)) > 1 and (is_finished(line) or length > LONGEST_QUESTION):
        return False
    if line.rstrip(_CLOSERS).endswith(("?", "!", "...", "…")) or re.search(
        r"\b[A-Z]\.[A-Z]\.$", line
    ):
        return length <= LONGEST_QUESTION
    return length <= LONGEST_HEADLINE and not is_finished(line) and not line.endswith((":", ","))


def rejoined(text: str) -> str:
    """One line from several, with "record-⏎breaking" whole again."""
    return one_line(re.sub(r"(?<=\w-)[ \t]*+\n\s*+(?=\w)", "", text))


def unwrapped(text: str) -> list[str]:
    r"""Paragraphs, whether they come one a line, hard-wrapped or double-spaced.

    >>> unwrapped("The ferry left the quay at\ndawn with forty sheep from\nElmford.\nIt sank.")
    ['The ferry left the quay at dawn with forty sheep from Elmford.', 'It sank.']
    """
    lines = _lines(text)
    width = _wrap_width(lines)
    spacing = min((b.gap for a, b in pairwise(lines) if _runs_on(a, b)), default=0)
    # Where blank lines part the paragraphs, a full line that ends a sentence ends nothing more.
    parted = any(line.gap > spacing for line in lines[2:])
    found = [[line.text] for line in lines[:1]]
    for above, line in pairwise(lines):
        doubtful = above is lines[0] or (is_finished(above.text) and not parted)
        full = width and _fills(above, line, width if doubtful else 0.75 * width)
        opens = is_finished(above.text) and line.indent > above.indent and not parted
        item = _BULLET.match(line.text) and not _interrupts(line, found[-1])
        if line.gap <= spacing and (_runs_on(above, line) or (full and not opens and not item)):
            found[-1].append(line.text)
        else:
            found.append([line.text])
    return [_BULLET.sub("", rejoined("\n".join(group))) for group in found]


def _lines(text: str) -> list[_Line]:
    lines, gap = [], 0
    for line in text.splitlines():
        if any(map(str.isalnum, line)):
            lines.append(_Line(one_line(line), gap, indent(line)))
            gap = 0
        else:
            gap += 1
    return lines


def _runs_on(above: _Line, line: _Line) -> bool:
    first = line.text.split(maxsplit=1)[0]  # whole, since "iPhone" can open a paragraph
    return first[0].islower() and first.islower() and not is_finished(above.text)


def _interrupts(line: _Line, paragraph: list[str]) -> bool:
    """Whether a line's opening dash falls inside a sentence, and so is no bullet."""
    ended = is_finished(paragraph[-1]) or paragraph[-1].endswith(":")
    return line.text.startswith("-") and not ended and not _BULLET.match(paragraph[0])


def _is_broken(above: _Line, line: _Line) -> bool:
    """Whether a sentence plainly crosses the line end, even if a name opens the next line."""
    left_open = not line.gap and not is_finished(above.text) and len(sentences(above.text)) > 1
    return left_open or _runs_on(above, line)


def _wrap_width(lines: list[_Line]) -> int:
    """The column at which the text was wrapped, or 0 if it was not."""
    broken = [above for above, line in pairwise(lines) if _is_broken(above, line)]
    width = max((len(line.text) for line in broken), default=0)
    return width if width <= WIDEST_WRAP and 10 * len(broken) >= len(lines) else 0


def _fills(above: _Line, line: _Line, width: float) -> bool:
    """Whether the next line's first word had no room on the line above."""
    return reach(above.text, line.text) > width and len(above.text) <= WIDEST_WRAP
