"""Choosing a varied few of the ranked pairs, and weighing the words that they hold."""

from collections import Counter
from collections.abc import Sequence, Set

import numpy as np

from poeticus.association.newsroom import WEAK, is_newsroom
from poeticus.association.ranking import Ranking
from poeticus.association.terms import Sentence

PAIRS = 90
SHORTLIST = 5000
# Each pair that a word is already in scales its next by this, so no word becomes the hub.
DIMINISHING = 0.6
LINK_BONUS = 1.8
HEADLINE_BONUS = 1.5
LEAD_BONUS = 1.25
PART_WEIGHTS = {"NN": 1.0, "JJ": 0.75, "VB": 0.7}
NAME_WEIGHT = 0.7
WEAK_WEIGHT = 0.4


def term_weights(sentences: Sequence[Sentence], headline: Set[str]) -> dict[str, float]:
    """How fit each term is for a poem, before any pair is looked at; 0 for not at all."""
    weights: dict[str, float] = {}
    for number, sentence in enumerate(sentences):
        for mention in sentence.mentions:
            weight = PART_WEIGHTS.get(sentence.tokens[mention.last].tag[:2], 0.0)
            weight *= NAME_WEIGHT if mention.is_name else 1
            weight *= HEADLINE_BONUS if mention.key in headline else 1
            weight *= LEAD_BONUS if number < 2 else 1
            weight *= 0 if is_newsroom(mention.term) else WEAK_WEIGHT if mention.term in WEAK else 1
            weights[mention.term] = max(weight, weights.get(mention.term, 0))
    return weights


def linked_terms(sentences: Sequence[Sentence]) -> set[frozenset[str]]:
    """Pairs of terms where one depends on the other, directly or through a preposition."""
    links = set()
    for sentence in sentences:
        terms = {at: m.term for m in sentence.mentions for at in range(m.first, m.last + 1)}
        for at, term in terms.items():
            token = sentence.tokens[at]
            head = sentence.tokens[token.head].head if token.dep == "pobj" else token.head
            if head in terms:
                links.add(frozenset((term, terms[head])))
    return links


def choose_pairs(
    ranking: Ranking, weights: dict[str, float], links: set[frozenset[str]]
) -> dict[int, float]:
    """Ranks of the chosen pairs with their gains, taken greedily with diminishing returns.

    The ratio alone rewards any partner of a rare name, so it is scaled by how tightly the pair
    is bound in the article (Dice's coefficient) and by its syntactic link.
    """
    counts, terms = ranking.document, ranking.terms
    fitness = np.array([weights[term] for term in terms])
    dice = 2 * counts.both / (counts.words[counts.first] + counts.words[counts.second])
    merit = ranking.scores.round(8) * dice**0.25 * fitness[counts.first] * fitness[counts.second]
    shortlist = np.argsort(-merit, kind="stable")[:SHORTLIST]
    first, second, gains = counts.first[shortlist], counts.second[shortlist], merit[shortlist]
    linked = [frozenset((terms[a], terms[b])) in links for a, b in zip(first, second, strict=True)]
    gains *= np.where(linked, LINK_BONUS, 1)
    chosen: dict[int, float] = {}
    while len(chosen) < PAIRS and gains.any():
        best = gains.argmax()
        chosen[int(shortlist[best])] = float(gains[best])
        gains[best] = 0
        for word in (first[best], second[best]):
            gains[(first == word) | (second == word)] *= DIMINISHING
    return chosen


def salience(
    ranking: Ranking, chosen: dict[int, float], weights: dict[str, float]
) -> dict[str, float]:
    """How much of the story each chosen word carries, from 0 to 1."""
    totals: Counter[str] = Counter()
    for rank in chosen:
        pair = ranking.association(rank)
        for word, uses in zip(pair.words, (pair.document.first, pair.document.second), strict=True):
            totals[word] += round(100 * (chosen[rank] * weights[word] * uses**0.5))
    top = max(totals.values(), default=0) or 1
    return {word: (total / top) ** 0.4 for word, total in totals.items()}
