"""What a word's index key is: one rule for backgrounds and articles, needing no context."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeVar

import zstandard

from poeticus.paths import shipped_background

T = TypeVar("T")

# Indexes store the rule's tables but not this code. Any change to how text is cut into words
# needs a new version, with the old one kept for the indexes that name it.
RULE_VERSION = 1
LONGEST_COMPOUND = 3
_WORD = re.compile(r"(?:[A-Z]\.){2,}|[^\W_]+(?:['’-][^\W_]+)*")
_CLITIC = re.compile(r"'(?:s|d|m|ll|re|ve)$")


class Keyed(NamedTuple):
    """A key, and where in the sentence its word or compound stands."""

    start: int
    end: int
    key: str


def spelling(word: str) -> str:
    """A word in lower case, less the "'s" or "'ll" that leans on it."""
    word = word.lower()
    return word if word.isalpha() else _CLITIC.sub("", word.replace("’", "'").replace(".", ""))


@dataclass(frozen=True)
class KeyRule:
    """A lemma table, a frozen list of compounds, stop words and a cap on sentence length."""

    language: str
    lemmas: Mapping[str, str]
    compounds: Mapping[str, str]
    stop_words: frozenset[str]
    cap: int

    @cached_property
    def _openers(self) -> frozenset[str]:
        return frozenset(compound.partition(" ")[0] for compound in self.compounds)

    def locate(self, sentence: str) -> Iterator[Keyed]:
        """The sentence's keys in order: the longest compound at each place, or else the lemma."""
        words = list(_WORD.finditer(sentence))
        done = 0
        for at, word in enumerate(words):
            start, end = word.span()
            if start < done:
                continue
            form = spelling(word[0])
            if form in self._openers:
                for last in reversed(words[at + 1 : at + LONGEST_COMPOUND]):
                    if key := self.compounds.get(spelling(sentence[start : last.end()])):
                        done = last.end()
                        yield Keyed(start, done, key)
                        break
            if start >= done and (key := self._lemma(word[0], form)):
                yield Keyed(start, end, key)

    def _lemma(self, written: str, form: str) -> str | None:
        # The table is tried as written first, so that "US" is not "us".
        key = self.lemmas.get(written) or self.lemmas.get(form, form)
        is_number = key[0].isdigit() and not ("-" in key and key[-1].isalpha())
        is_empty = key in self.stop_words or len(key) < 2 or key.endswith("n't")
        return None if is_number or is_empty else key

    def keys(self, sentence: str) -> list[str]:
        """
        >>> english_rule().keys("The prime ministers were leaving Hong Kong's harbour in 1997.")
        ['prime minister', 'leave', 'hong kong', 'harbour']
        """
        return [found.key for found in self.locate(" ".join(sentence.split()))]

    def windows(self, words: Sequence[T]) -> list[Sequence[T]]:
        """A sentence as it is counted: in parts if it is over the cap, not at all if empty."""
        return [words[start : start + self.cap] for start in range(0, len(words), self.cap)]

    def to_bytes(self) -> bytes:
        fields = {
            "language": self.language,
            "lemmas": self.lemmas,
            "compounds": self.compounds,
            "stop_words": sorted(self.stop_words),
            "cap": self.cap,
        }
        return zstandard.compress(json.dumps(fields, sort_keys=True).encode(), 9)

    @staticmethod
    @lru_cache(maxsize=2)
    def from_bytes(stored: bytes) -> "KeyRule":
        """Remembered, since an index usually holds the very rule that ships."""
        fields = json.loads(zstandard.decompress(stored))
        return KeyRule(**{**fields, "stop_words": frozenset(fields["stop_words"])})


@cache
def english_rule() -> KeyRule:
    """The rule that new indexes are built with."""
    return KeyRule.from_bytes(shipped_background("english-keys.zst").read_bytes())
