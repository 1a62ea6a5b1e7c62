"""An article as sentences of terms: its words, with each name and compound as one."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from poeticus.document import Document
from poeticus.language import lexicon
from poeticus.language.keys import KeyRule, spelling
from poeticus.language.sentences import sentences
from poeticus.language.tagging import parse
from poeticus.language.tokens import PROPER_NOUNS, Token
from poeticus.language.unfit import is_unfit

LONGEST_NAME = 5
# Text with no stops is parsed in pieces, and a run too long to be a word is passed over, to
# bound time and memory.
_PIECE = re.compile(r"(?<!\S)\S{1,80}+(?!\S)(?:\s++\S{1,80}+(?!\S)){0,249}+")


@dataclass(frozen=True)
class Mention:
    """Tokens `first` to `last` stand for `term`, which the background knows as `key`."""

    first: int
    last: int
    term: str
    key: str
    is_name: bool


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: list[Token]
    mentions: list[Mention]

    def written(self, mention: Mention) -> str:
        return self.text[self.tokens[mention.first].start : self.tokens[mention.last].end]

    def entity(self, mention: Mention) -> str:
        return self.tokens[mention.last].entity[2:]


def read_terms(document: Document, rule: KeyRule, pipeline: str | None = None) -> list[Sentence]:
    texts = [part for whole in sentences(document.text) for part in _PIECE.findall(whole)]
    parsed = list(parse(texts, pipeline))
    is_name = _name_test(parsed)
    found = [
        Sentence(text, tokens, list(_mentions(text, tokens, rule, is_name)))
        for text, tokens in zip(texts, parsed, strict=True)
    ]
    return _with_full_names(found)


def _opens(tokens: Sequence[Token], at: int) -> bool:
    """Whether a capital is due here anyway: at the start of a sentence or of a quotation."""
    return at == 0 or tokens[at - 1].text in ('"', "“", "‘", "'", ":")


def _name_test(parsed: Sequence[Sequence[Token]]) -> Callable[[Sequence[Token], int], bool]:
    """A capitalised word is taken for a name unless the article shows that it is not one."""
    inner = {t.text for tokens in parsed for at, t in enumerate(tokens) if not _opens(tokens, at)}

    def is_name(tokens: Sequence[Token], at: int) -> bool:
        token = tokens[at]
        if token.entity.endswith(("PERSON", "NORP")):
            return True
        if token.text.islower():
            return token.tag in PROPER_NOUNS and not lexicon.is_common_word(token.text)
        entry = lexicon.noun(token.text)
        if entry and entry.acronym and token.text[:2].isupper():
            return entry.kind in (lexicon.Kind.GROUP, lexicon.Kind.PLACE)
        if not _opens(tokens, at) or token.text in inner or token.tag in PROPER_NOUNS:
            return True
        plainly_common = token.tag != "NN" and lexicon.is_common_word(token.text)
        return not (plainly_common or token.text.lower() in inner or token.tag == "RB")

    return is_name


def _mentions(
    text: str, tokens: list[Token], rule: KeyRule, is_name: Callable[[Sequence[Token], int], bool]
) -> Iterator[Mention]:
    starts = [token.start for token in tokens]
    merged: list[Mention] = []
    for start, end, key in rule.locate(text):
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1
        while last > first and tokens[last].text[0] in "'’":
            last -= 1
        named = any(is_name(tokens, at) for at in range(first, last + 1))
        if named and merged and _continues(merged[-1], first, tokens):
            opening = merged.pop()
            # The head of "Bank of Elmford" is its first word, and of "Ada Quill" its last.
            headed = any(token.lower in ("of", "for") for token in tokens[opening.first : first])
            first, key = opening.first, opening.key if headed else key
            term = spelling(text[starts[first] : end])
        else:
            keeps_ending = (named or text[start:end].isupper()) and first == last and " " not in key
            term = spelling(text[start:end]) if keeps_ending else key
        merged.append(Mention(first, last, term, key, named))
    return (m for m in merged if not is_unfit(text[starts[m.first] : tokens[m.last].end]))


def _continues(name: Mention, at: int, tokens: Sequence[Token]) -> bool:
    if not name.is_name or at <= name.last or at - name.first >= LONGEST_NAME:
        return False
    opener = tokens[name.last]
    if name.last == 0 and (opener.tag in ("JJ", "VBN") or re.fullmatch(r"\w{5,}ed", opener.text)):
        return False  # "Unseeded Ada Quill" has its first capital from the sentence.
    if not tokens[at].entity and not tokens[name.last].entity:
        return at == name.last + 1
    between = tokens[name.last + 1 : at + 1]
    return all(token.entity.startswith("I-") and token.text != "," for token in between)


def _with_full_names(found: list[Sentence]) -> list[Sentence]:
    """Let "Quill" and "Ada" count as "Ada Quill", where they can mean no one else."""
    bearers: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for sentence in found:
        for mention in sentence.mentions:
            if " " in mention.term and sentence.entity(mention) == "PERSON":
                words = mention.term.split()
                bearers[words[0]][mention.term] = bearers[words[-1]][mention.term] = mention.key

    def in_full(mention: Mention) -> Mention:
        if mention.is_name and len(bearers.get(mention.term, ())) == 1:
            [(term, key)] = bearers[mention.term].items()
            return replace(mention, term=term, key=key)
        return mention

    return [replace(s, mentions=[in_full(mention) for mention in s.mentions]) for s in found]
