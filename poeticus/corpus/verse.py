"""Poems out of a plain verse file, a Gutenberg book or a word/TAG file."""

from dataclasses import dataclass

from poeticus.corpus.verse_book import book_poems
from poeticus.corpus.verse_lines import Stanzas, clean
from poeticus.corpus.verse_plain import plain_poems, split_poems
from poeticus.corpus.verse_tagged import detokenise, is_tagged, is_untagged_line
from poeticus.sources.gutenberg import book_text, is_book


@dataclass(frozen=True)
class Verse:
    """One poem. An empty line is a stanza break; `tags` holds a tagged file's (token, tag)s."""

    title: str
    lines: tuple[str, ...]
    tags: tuple[tuple[str, str], ...] = ()


def read_verse(text: str) -> list[Verse]:
    r"""The poems of a text, whose format is recognised from its content.

    >>> [verse.lines for verse in read_verse("Rain--\nthen _none_.\n* * *\nA gate.")]
    [('Rain—', 'then none.'), ('A gate.',)]
    """
    text = text.removeprefix("\ufeff")
    if is_book(text):
        verses = [_untagged(*poem) for poem in book_poems(book_text(text))]
    elif is_tagged(text):
        verses = [_tagged(*poem) for poem in split_poems(text, is_title=is_untagged_line)]
    else:
        verses = [_untagged(*poem) for poem in plain_poems(text)]
    return [verse for verse in verses if any(map(str.isalpha, "".join(verse.lines)))]


def _untagged(title: str, stanzas: Stanzas) -> Verse:
    return Verse(clean(title), _lines([tuple(map(clean, stanza)) for stanza in stanzas]))


def _tagged(title: str, stanzas: Stanzas) -> Verse:
    lines, tags = detokenise(_lines(stanzas))
    return Verse(
        clean(title if is_untagged_line(title) else detokenise([title])[0][0]), lines, tags
    )


def _lines(stanzas: Stanzas) -> tuple[str, ...]:
    filled = (tuple(filter(None, stanza)) for stanza in stanzas)
    return tuple(line for stanza in filled if stanza for line in ("", *stanza))[1:]
