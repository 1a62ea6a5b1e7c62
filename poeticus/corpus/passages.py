"""Cutting poems into short passages of whole sentences, and parsing them."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from poeticus.language import lexicon
from poeticus.language.keys import english_rule
from poeticus.language.sentences import sentence_spans
from poeticus.language.tagging import parse
from poeticus.language.tokens import MODIFIERS, Token

if TYPE_CHECKING:
    from poeticus.corpus.verse import Verse

FEWEST_LINES = 4
MOST_LINES = 18
MOST_WORDS = 90
LONGEST_PASSAGE = 100
_ENDS_SENTENCE = re.compile(r"""[.!?…]["'”’)]*$""")
_LINE_START = re.compile(r"""(?<=\n)["'“‘(—]*([A-Z][a-z]*)\b""")


@dataclass(frozen=True)
class Passage:
    """Lines of one poem, exactly as written, with their parse."""

    text: str
    poem: str
    tokens: tuple[Token, ...]

    @cached_property
    def id(self) -> str:
        """From the text alone, so that it outlasts changes to the rest of the corpus."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:8]

    @property
    def is_poem_sized(self) -> bool:
        lines = self.text.split("\n")
        return _length(lines) >= FEWEST_LINES and _fits(lines)


def _length(lines: Sequence[str]) -> int:
    return sum(map(bool, lines))


def _fits(lines: Sequence[str]) -> bool:
    return _length(lines) <= MOST_LINES and sum(len(line.split()) for line in lines) <= MOST_WORDS


def cut(lines: Sequence[str]) -> list[str]:
    """A short poem whole; a long one by stanzas, or by sentences where stanzas run long."""
    if _fits(lines):
        return ["\n".join(lines)]
    punctuated = any(_ENDS_SENTENCE.search(line) for line in lines)
    parts: list[list[str]] = [[]]
    length = 0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        parts[-1].append(line)
        length += bool(line)
        closed = _ENDS_SENTENCE.search(line) if punctuated else line
        enough = 2 * FEWEST_LINES if following and punctuated else FEWEST_LINES
        if (closed and length >= enough) or length == LONGEST_PASSAGE:
            parts.append([])
            length = 0
    return [text for part in parts if (text := "\n".join(part).strip("\n"))]


def without_line_capitals(text: str) -> str:
    r"""The text with the capitals that only mark a new line lowered, so nouns are not names.

    >>> without_line_capitals("I watch the grey\nRain falling on the wall.")
    'I watch the grey\nrain falling on the wall.'
    """
    openings = {end + len(text[end:]) - len(text[end:].lstrip()) for _, end in sentence_spans(text)}
    names = set(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", text))

    def lowered(start: re.Match[str]) -> str:
        word = start[1]
        common = lexicon.is_common_word(word) or word.lower() in english_rule().stop_words
        keep = start.start() in openings or word in names or word in ("I", "O") or not common
        return start[0] if keep else start[0].lower()

    return _LINE_START.sub(lowered, text)


def _with_verbs_restored(tokens: list[Token]) -> list[Token]:
    """Mend the parser's commonest slip in verse: "an owl calls" read as one plural noun."""
    for at in range(1, len(tokens)):
        if _is_misread_verb(tokens, at):
            for left in range(at - 1):
                if tokens[left].head == at and tokens[left].dep in ("det", "poss", *MODIFIERS):
                    tokens[left] = tokens[left]._replace(head=at - 1)
            tokens[at - 1] = tokens[at - 1]._replace(dep="nsubj", head=at)
            tokens[at] = tokens[at]._replace(tag="VBZ", dep="ROOT", head=at)
    return tokens


def _is_misread_verb(tokens: Sequence[Token], at: int) -> bool:
    subject, word = tokens[at - 1], tokens[at]
    if word.tag != "NNS" or subject.tag not in ("NN", "NNP") or subject.dep not in MODIFIERS:
        return False
    if not lexicon.verb(word.text, "VBZ"):
        return False
    if any(t.head == at and t.dep == "det" and t.lower in ("a", "an") for t in tokens[:at]):
        return True
    # Reports stack nouns ("tax returns"); the nouns of verse, and names, seldom do.
    noun = lexicon.noun(subject.text)
    is_doer = subject.tag == "NNP" or (noun is not None and noun.imagery > 0)
    goes_on = any(t.tag in ("IN", "RB", "RP", "DT", "PRP$", "TO") for t in tokens[at + 1 : at + 2])
    return is_doer and goes_on and word.dep not in ("pobj", "attr")


def passages(verses: Sequence["Verse"], pipeline: str | None = None) -> Iterator[Passage]:
    """Every line of the poems, in parsed passages. A tagged file's own tags are kept."""
    texts = [cut(verse.lines) for verse in verses]
    parsed = parse([without_line_capitals(text) for parts in texts for text in parts], pipeline)
    for verse, parts in zip(verses, texts, strict=True):
        given, letters = _tags_by_position(verse), 0
        for text in parts:
            tokens = []
            for token in _with_verbs_restored(next(parsed)):
                written = text[token.start : token.end]
                tag = given.get((letters, written), token.tag)
                tokens.append(token._replace(text=written, tag=tag))
                letters += len(written)
            yield Passage(text, verse.title, tuple(tokens))


def _tags_by_position(verse: "Verse") -> dict[tuple[int, str], str]:
    """Tags by the count of characters before the word, which two tokenisers agree on."""
    tags, letters = {}, 0
    for word, tag in verse.tags:
        tags[letters, word] = tag
        letters += len(word)
    return tags
