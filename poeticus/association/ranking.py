"""An article's word pairs, ranked by how new they are against the background."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from poeticus.association import llr
from poeticus.association.terms import Sentence
from poeticus.index.background import Background
from poeticus.index.counting import Cooccurrences, Counts, count_pairs


@dataclass(frozen=True)
class Association:
    words: tuple[str, str]
    llr: float
    model: Literal["mixture", "independence"]
    document: Counts
    background: Counts


@dataclass(frozen=True, eq=False)
class Ranking:
    """Pairs as arrays, best first, since a long document has hundreds of thousands."""

    terms: list[str]
    scores: llr.Scores
    document: Cooccurrences
    background: Cooccurrences

    def __len__(self) -> int:
        return len(self.scores)

    def __iter__(self) -> Iterator[Association]:
        return map(self.association, range(len(self)))

    def association(self, rank: int) -> Association:
        a, b = self.document.first[rank], self.document.second[rank]
        document, background = (
            Counts(int(c.both[rank]), int(c.words[a]), int(c.words[b]), c.sentences)
            for c in (self.document, self.background)
        )
        return Association(
            (self.terms[a], self.terms[b]),
            float(self.scores[rank]),
            "mixture" if background.both else "independence",
            document,
            background,
        )


def rank_pairs(sentences: Sequence[Sentence], background: Background) -> Ranking:
    """Every pair that shares a sentence more often than the null model expects."""
    keys = {m.term: m.key for sentence in sentences for m in sentence.mentions}
    numbers: dict[str, int] = {}
    windows = (w for s in sentences for w in background.rule.windows([m.term for m in s.mentions]))
    here = count_pairs(windows, numbers)
    asked = [keys[term] for term in numbers]
    words, both = background.counts(asked, here.first, here.second)
    # "Anna Rice" and "rice" share a key, but the background knows nothing of them as a pair.
    heads = np.unique(asked, return_inverse=True)[1]
    both[heads[here.first] == heads[here.second]] = 0
    there = Cooccurrences(background.info.sentences, words, here.first, here.second, both)

    counts, usual = (
        llr.contingency(c.both, c.words[c.first], c.words[c.second], c.sentences)
        for c in (here, there)
    )
    expected = llr.null_model(counts, usual)
    scores = llr.log_likelihood_ratio(counts, expected)
    kept = np.flatnonzero(llr.is_exceptionally_frequent(counts, expected))
    # Rounded, so that ties fall the same way whatever the last bit of a logarithm.
    order = kept[np.argsort(-scores[kept].round(8), kind="stable")]
    document, elsewhere = (
        Cooccurrences(c.sentences, c.words, c.first[order], c.second[order], c.both[order])
        for c in (here, there)
    )
    return Ranking(list(numbers), scores[order], document, elsewhere)
