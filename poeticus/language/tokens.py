"""A parsed word, free of spaCy so that stored verse can be read without it."""

from collections.abc import Sequence
from typing import NamedTuple

COMMON_NOUNS = ("NN", "NNS")
PROPER_NOUNS = ("NNP", "NNPS")
MODIFIERS = ("amod", "compound", "nmod")
# Dependants that belong to one verb's frame and would not suit another verb.
COMPLEMENTS = frozenset({"xcomp", "ccomp", "acomp", "oprd", "dative", "prt", "attr"})


class Token(NamedTuple):
    """`tag` is a Penn Treebank tag; `head` indexes the same list; `start` is a text offset."""

    start: int
    text: str
    tag: str
    dep: str
    head: int
    entity: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def lower(self) -> str:
        return self.text.lower().replace("’", "'")


def dependants(tokens: Sequence[Token]) -> list[dict[str, int]]:
    """For each token, the index of its last dependant of each kind."""
    found: list[dict[str, int]] = [{} for _ in tokens]
    for at, token in enumerate(tokens):
        if token.head != at:
            found[token.head][token.dep] = at
    return found


def phrase_start(tokens: Sequence[Token], head: int) -> int:
    """Where the unbroken run of adjectives and nouns that modify a noun begins."""
    start = head
    while start > 0:
        token = tokens[start - 1]
        if token.dep not in MODIFIERS or not start <= token.head <= head:
            break
        start -= 1
    return start
