"""Counting which words share a sentence, for a background and an article alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Counts:
    """Sentences with both words, with the first, with the second, and in all."""

    both: int
    first: int
    second: int
    sentences: int


@dataclass(frozen=True)
class Cooccurrences:
    """Words are numbered; each pair that shares a sentence is listed once, first < second."""

    sentences: int
    words: Integers
    first: Integers
    second: Integers
    both: Integers


def count_pairs(sentences: Iterable[Sequence[str]], numbers: dict[str, int]) -> Cooccurrences:
    """Count words and pairs once a sentence. New words are added to `numbers`.

    Time and memory follow the pairs that occur, whatever the size of the vocabulary.
    """
    rows = [sorted({numbers.setdefault(word, len(numbers)) for word in s}) for s in sentences]
    lengths = np.fromiter(map(len, rows), np.int64, len(rows))
    flat = np.fromiter(chain.from_iterable(rows), np.int64)
    starts = np.cumsum(lengths) - lengths
    codes = [np.empty(0, np.int64)]
    for length in np.flatnonzero(np.bincount(lengths)):
        block = flat[starts[lengths == length, None] + np.arange(length)]
        left, right = np.triu_indices(int(length), 1)
        codes.append((block[:, left] << 32 | block[:, right]).ravel())
    pairs, both = np.unique(np.concatenate(codes), return_counts=True)
    words = np.bincount(flat, minlength=len(numbers))
    return Cooccurrences(len(rows), words, pairs >> 32, pairs & 0xFFFFFFFF, both)
