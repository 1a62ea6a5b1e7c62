"""Where the poems of a plain verse file begin and end."""

import re
from itertools import pairwise

from poeticus.corpus.verse_lines import (
    SENTENCE_END,
    LineTest,
    Stanzas,
    Titled,
    Wrapping,
    clean,
    first_line_apart,
    is_capitals,
    is_numeral,
    is_prose,
    is_rule,
    is_title_case,
    set_apart,
    size,
    starts_upper,
)
from poeticus.sources.gutenberg import Paragraph, spaced_paragraphs

MARKED_TITLE = re.compile(r"\s*+(?:#{1,6}\s+(\S.*)|\*\*([^*]+)\*\*|(?i:title):\s+(\S.*))")
NUMBERED_TITLE = re.compile(r"(?:\d{1,3}|[IVXL]{1,7})[.)] (.+)")
_AUTHOR = r"[A-Z][\w.'’-]*+(?: [A-Z][\w.'’-]*+){1,3}"
BYLINE = re.compile(rf"[Bb]y {_AUTHOR}")
SIGNATURE = re.compile(
    rf"(?:[Bb]y |[-–—]++ ?){_AUTHOR}|(?:(?:©|\([Cc]\)|Copyright) .*)"
    r"|[-–—(]*+ ?(?:(?:[A-Z][\w.'’-]*+|\d{1,2}),? ){0,6}[12]\d{3}\)?\.?"
)
LONGEST_TITLE = 8  # words
SHORT_POEM = 500  # characters


def plain_poems(text: str) -> list[Titled]:
    """The poems of a file, without any prose that stands between them."""
    ruled = any(map(is_rule, text.splitlines()))
    poems = [poem for poem in split_poems(text) if not _is_mostly_prose(poem[1], ruled)]
    if not ruled:
        poems = [(title, [s for s in stanzas if not is_prose(s)]) for title, stanzas in poems]
    poems = [(title, _unsigned(stanzas)) for title, stanzas in poems]
    wrapping = Wrapping.of([stanza for _, stanzas in poems for stanza in stanzas])
    return [(title, list(map(wrapping.rejoin, stanzas))) for title, stanzas in poems]


def _unsigned(stanzas: Stanzas) -> Stanzas:
    """A poem less the byline above it and the signature or date below."""
    if stanzas and stanzas[0][:1] and BYLINE.fullmatch(stanzas[0][0].strip()):
        stanzas = [stanzas[0][1:], *stanzas[1:]]
    if stanzas[1:] and all(SIGNATURE.fullmatch(line.strip()) for line in stanzas[-1]):
        stanzas = stanzas[:-1]
    return [stanza for stanza in stanzas if stanza]


def split_poems(text: str, is_title: LineTest | None = None) -> list[Titled]:
    """Split at separators if there are any, or else at titles and wide gaps.

    `is_title` replaces the guesses that are made from the look of a line.
    """
    paragraphs = _single_spaced(spaced_paragraphs(text.expandtabs(4)))
    paragraphs = set_apart(list(map(_underline_as_mark, paragraphs)), _is_separator)
    if is_title:
        paragraphs = _marked(set_apart(paragraphs, is_title), is_title)
    if any(is_rule(paragraph.lines[0]) for paragraph in paragraphs):
        poems = _poems(paragraphs, split_at_gaps=False)
        return poems if is_title else _with_titles_lifted(poems)
    if is_title or sum(bool(_title(paragraph)) for paragraph in paragraphs) > 1:
        return _poems(paragraphs, split_at_gaps=not any(map(_title, paragraphs)))
    return _poems(_with_titles_guessed(paragraphs), split_at_gaps=True)


def _poems(paragraphs: list[Paragraph], split_at_gaps: bool) -> list[Titled]:
    poems: list[Titled] = [("", [])]
    for paragraph in paragraphs:
        if _is_separator(paragraph.lines[0]):
            poems.append((_title(paragraph), []))
        elif split_at_gaps and paragraph.gap > 1 and poems[-1][1]:
            poems.append(("", [paragraph.lines]))
        else:
            poems[-1][1].append(paragraph.lines)
    return [(title, stanzas) for title, stanzas in poems if stanzas]


def _single_spaced(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Undo double spacing, in which no two lines of the whole file touch."""
    gaps = [b.gap for a, b in pairwise(paragraphs) if not (is_rule(a.text) or is_rule(b.text))]
    if gaps.count(1) < 2 or any(paragraph.lines[1:] for paragraph in paragraphs):
        return paragraphs
    return spaced_paragraphs("\n".join("\n" * (each.gap // 2) + each.text for each in paragraphs))


def _underline_as_mark(paragraph: Paragraph) -> Paragraph:
    """A rule that matches the length of the line above underlines a title."""
    first, second, *_ = (*map(str.strip, paragraph.lines[:2]), "")
    if len(second) > 3 and set(second) in ({"-"}, {"="}) and abs(len(first) - len(second)) < 2:
        return Paragraph(paragraph.gap, (f"# {first}", *paragraph.lines[2:]))
    return paragraph


def _is_separator(line: str) -> bool:
    return is_rule(line) or bool(MARKED_TITLE.fullmatch(line))


def _title(paragraph: Paragraph) -> str:
    match = None if is_rule(paragraph.text) else MARKED_TITLE.fullmatch(paragraph.text)
    return "".join(match.groups("")).rstrip("# ") if match else ""


def _as_title(paragraph: Paragraph) -> Paragraph:
    if _is_separator(paragraph.text):
        return paragraph
    return Paragraph(paragraph.gap, (f"# {paragraph.text.strip()}",))


def _marked(paragraphs: list[Paragraph], is_title: LineTest) -> list[Paragraph]:
    return [_as_title(each) if is_title(each.lines[0]) else each for each in paragraphs]


def _with_titles_lifted(poems: list[Titled]) -> list[Titled]:
    """Between separators a first line is verse, unless every poem opens with a clear title."""
    openings = [stanzas[0] for title, stanzas in poems if not title]
    titled = all(len(s) == 1 and (_is_heading(s[0]) or _is_name(s[0])) for s in openings)
    # One capitalised word is as likely to be a line of verse.
    evident = any(_is_heading(s[0]) or " " in s[0].strip() for s in openings)
    if len(openings) < 2 or not (titled and evident) or not all(s[1:] or t for t, s in poems):
        return poems
    return [(title, s) if title else (s[0][0], s[1:]) for title, s in poems]


def _with_titles_guessed(paragraphs: list[Paragraph]) -> list[Paragraph]:
    if all(paragraph.text.isupper() for paragraph in paragraphs):
        return paragraphs
    if paragraphs[1:] and all(map(_opens_with_name, paragraphs)):
        return [part for paragraph in paragraphs for part in _title_apart(paragraph)]
    parts = [part for paragraph in paragraphs for part in _heading_apart(paragraph)]
    marked: list[Paragraph] = []
    for paragraph, below in pairwise(parts):
        is_title = not paragraph.lines[1:] and _heads(paragraph, below, marked)
        marked.append(_as_title(paragraph) if is_title else paragraph)
    return marked + parts[-1:]


def _opens_with_name(paragraph: Paragraph) -> bool:
    first, *rest = paragraph.lines
    return len(rest) >= 3 and _is_name(first) and not any(map(is_title_case, rest))


def _title_apart(paragraph: Paragraph) -> list[Paragraph]:
    title, rest = first_line_apart(paragraph)
    return [_as_title(title), rest]


def _heading_apart(paragraph: Paragraph) -> list[Paragraph]:
    first, *rest = paragraph.lines
    if rest and BYLINE.fullmatch(rest[0].strip()):
        return _title_apart(paragraph)
    if rest and _is_heading(first) and first.strip() != "i" and not rest[0].isupper():
        return list(first_line_apart(paragraph))
    return [paragraph]


def _heads(paragraph: Paragraph, below: Paragraph, above: list[Paragraph]) -> bool:
    """Whether a lone line is the title of what follows, and not a stanza."""
    line = paragraph.text
    if _is_heading(line):
        return True
    if above and _title(above[-1]) and not is_numeral(_title(above[-1])):
        return paragraph.gap > 1 and _is_name(line)
    if not above or paragraph.gap > 1:
        return _is_name(line) or (_is_phrase(line) and starts_upper(below.text))
    # With no wider gap to show it, a title needs a file that opened with one.
    after_poem = SENTENCE_END.search(above[-1].lines[-1]) and starts_upper(below.text)
    looks_right = _is_name(line) or (_is_phrase(line) and bool(after_poem))
    return looks_right and bool(_title(above[0])) and len(below.lines) > 1


def _is_heading(line: str) -> bool:
    numbered = NUMBERED_TITLE.fullmatch(clean(line))
    shouted = is_capitals(line) and not line.endswith((",", ";", "!", "-", "—"))
    return is_numeral(line) or shouted or bool(numbered and _is_phrase(numbered[1]))


def _is_phrase(line: str) -> bool:
    words = clean(line).split()
    return 0 < len(words) <= LONGEST_TITLE and starts_upper(line) and words[-1][-1] not in ".,;:!?—"


def _is_name(line: str) -> bool:
    return _is_phrase(line) and is_title_case(line)


def _is_mostly_prose(stanzas: Stanzas, ruled: bool) -> bool:
    """A short piece that its writer set between rules is a poem, however even its lines."""
    lines = [line for stanza in stanzas for line in stanza]
    if ruled and len(lines) >= 4 and size(lines) <= SHORT_POEM:
        return False
    return sum(map(size, filter(is_prose, stanzas))) > 0.7 * sum(map(size, stanzas))
