"""A Project Gutenberg book without its header, credits and licence."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, replace

# Repeats are bounded or stop at a line's end, so that a search takes linear time.
START = re.compile(
    r"^[ \t\ufeff]{0,9}\*\*\* ?START OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
    # A long title carries the closing stars onto the next line.
    r"(?:.*\*\*\*[ \t]*$|.*\n[^*\n]+\*\*\*[ \t]*$|.*)",
    re.M | re.I,
)
SMALL_PRINT_END = re.compile(r"^ {0,9}\*END[* ]THE SMALL PRINT.*", re.M | re.I)
SMALL_PRINT_START = re.compile(r"^.{0,12}\*START\*\*THE SMALL PRINT", re.M | re.I)
END = re.compile(
    r"^[^\w\n]{0,40}(?:This is )?(?:the )?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?"
    r"PROJECT GUTENBERG",
    re.M | re.I,
)
BANNER = re.compile(r"\W{0,40}(?:The )?Project Gutenberg(?:'s)? E-?(?:book|text) of\b", re.I)
NUMBER = re.compile(r"(?:\bE-?(?:book|text) ?#|GUTENBERG EBOOK (?=\d+ ?\*))(\d{1,9})", re.I)

BRACKETED = re.compile(
    r"\[_?(?:Illustration|Picture|Decoration|Frontispiece|Note on text|(?:Original )?Transcriber)"
    r"(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,2000}+\]|<<[^<>]{0,2000}>>",
    re.I,
)
CREDIT = re.compile(
    r"\W*(?:This (?:file|book) (?:was|is) )?(?:Produced|Prepared|Transcribed|Scanned|Digiti[sz]ed"
    r"|Proofread|Typed|HTML version)(?: and \w+)? (?:by|from)\b|\W*Credits:",
    re.I,
)
LICENCE = re.compile(
    r"gutenberg|pgdp\.|pglaf\.|Distributed Proofread|\be-?texts?\b|\bthis e-?book\b", re.I
)
NOTE = re.compile(
    r"[\W_]*(?:(?:Original )?Transcriber(?:['’]?s|s['’])? (?:Note|Change|Comment|Amendment)s?"
    r"|Typographical errors corrected.*|About the online edition)(?P<text>.*)",
    re.I | re.S,
)
OPENING_PARAGRAPHS = 4
LONGEST_NOTE = 12  # paragraphs
BACK_OF_BOOK = 0.95


@dataclass(frozen=True)
class Paragraph:
    """Lines that stand together, with their indents, and the number of blank lines above."""

    gap: int
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def spaced_paragraphs(text: str) -> list[Paragraph]:
    """Paragraphs with their layout, which is all that marks a plain text's structure."""
    found: list[tuple[int, list[str]]] = []
    gap = 0
    for line in text.splitlines():
        if not line.strip():
            gap += 1
            continue
        if gap or not found:
            found.append((gap, []))
        found[-1][1].append(line.rstrip())
        gap = 0
    return [Paragraph(gap, tuple(lines)) for gap, lines in found]


def paragraphs_without(pattern: re.Pattern[str], text: str) -> list[Paragraph]:
    """The paragraphs left when matches are cut out, with no gap made wider by the cut."""
    kept = []
    gap = 0
    for paragraph in spaced_paragraphs(pattern.sub("\0", text)):
        gap = max(gap, paragraph.gap)
        lines = (line.replace("\0", "").rstrip() for line in paragraph.lines)
        if rest := tuple(filter(None, lines)):
            kept.append(Paragraph(gap, rest))
            gap = 0
    return kept


def is_book(text: str) -> bool:
    """Whether the text has a Project Gutenberg header, of any period."""
    return bool(START.search(text) or SMALL_PRINT_END.search(text) or BANNER.match(text))


def is_whole_book(text: str) -> bool:
    """Whether the text is a book that reaches its closing line, as a cut-off file does not."""
    return is_book(text) and bool(END.search(text))


def book_text(text: str) -> str:
    """The book itself; any other text comes back unchanged."""
    if not is_book(text):
        return text
    kept = _without_apparatus(paragraphs_without(BRACKETED, _header_and_body(text)[1]))
    return "".join("\n" * each.gap + each.text + "\n" for each in kept).lstrip("\n")


def book_identity(text: str) -> str:
    """A key that every encoding of one book shares, and no other book or volume.

    It is the ebook number, since the files of one book often differ by a few corrections. A text
    without a number is known by its letters, less those that transliteration alters (æ, ae, e).
    """
    if is_book(text) and (number := NUMBER.search(_header_and_body(text)[0])):
        return f"ebook {int(number[1])}"
    letters = unicodedata.normalize("NFKD", book_text(text).casefold())
    skeleton = re.sub(r"[^b-df-np-tv-z0-9]+", "", letters) or letters
    return hashlib.sha256(skeleton.encode(errors="replace")).hexdigest()


def _header_and_body(text: str) -> tuple[str, str]:
    text = "\n".join(text.splitlines())
    end = END.search(text)
    before_end = text[: end.start()] if end else text
    start = START.search(before_end) or SMALL_PRINT_END.search(before_end)
    cut = start.end() if start else 0
    return text[:cut], SMALL_PRINT_START.split(before_end[cut:], maxsplit=1)[0]


def _without_apparatus(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Drop what the volunteers added, leaving the widest of the gaps around it."""
    kept = []
    gap = resume = 0
    for index, paragraph in enumerate(paragraphs):
        gap = max(gap, paragraph.gap)
        if index >= resume:
            resume = _end_of_apparatus(paragraphs, index)
        if index >= resume:
            kept.append(replace(paragraph, gap=gap))
            gap = 0
    return kept


def _end_of_apparatus(paragraphs: list[Paragraph], index: int) -> int:
    """Where the book resumes, which is `index` itself if that paragraph belongs to it."""
    text = paragraphs[index].text
    if note := NOTE.match(text):
        is_heading = not any(map(str.isalpha, note["text"]))
        return _end_of_note(paragraphs, index) if is_heading else index + 1
    is_credit = index < OPENING_PARAGRAPHS and CREDIT.match(text)
    return index + 1 if is_credit or LICENCE.search(text) else index


def _end_of_note(paragraphs: list[Paragraph], heading: int) -> int:
    """A note runs to the next wide gap or, at the back of the book, to the end."""
    if heading >= BACK_OF_BOOK * len(paragraphs):
        return len(paragraphs)
    for index in range(heading + 2, min(heading + LONGEST_NOTE, len(paragraphs))):
        if paragraphs[index].gap > 1:
            return index
    is_last = heading > len(paragraphs) - LONGEST_NOTE and paragraphs[heading].gap > 1
    return len(paragraphs) if is_last and heading else heading + 2
