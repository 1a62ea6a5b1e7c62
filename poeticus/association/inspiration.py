"""The Inspiration: what an article gives to a poem."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field

import numpy as np

from poeticus.association import phrases, selection
from poeticus.association.names import find_names
from poeticus.association.newsroom import WEAK
from poeticus.association.phrases import Action, Phrase, Quality
from poeticus.association.ranking import Association, Ranking, rank_pairs
from poeticus.association.terms import Sentence, read_terms
from poeticus.document import Document
from poeticus.index.background import Background
from poeticus.language.lexicon import Kind

PHRASES = 120
HEADLINE = 0.15
LEAD = 0.4
LEAD_DECAY = 0.8
CONCRETE = {Kind.THING, Kind.CREATURE, Kind.NATURE, Kind.SUBSTANCE, Kind.BODY, Kind.PLACE}


@dataclass(frozen=True, eq=False)
class Inspiration:
    """An article's chosen pairs, and the words and phrases that they bring with them.

    `phrases` come with their worth, best first. `partners[a][b]` is the place of the pair in
    `ranking`, for every word that a poem may use.
    """

    document: Document = field(repr=False)
    associations: list[Association]
    salience: Mapping[str, float] = field(repr=False)
    phrases: Sequence[tuple[Phrase, float]] = field(repr=False)
    actions: Sequence[Action] = field(repr=False)
    qualities: Sequence[Quality] = field(repr=False)
    ranking: Ranking = field(repr=False)
    partners: Mapping[str, Mapping[str, int]] = field(repr=False)
    background: str
    pipeline: str | None

    def pair(self, term: str, *circles: Iterable[str]) -> Association:
        """The word's best pair in the first circle of words that has one, or its best of all."""
        ranks = self.partners[term]
        found = (
            [ranks[other] for other in circle if other in ranks] for circle in (*circles, ranks)
        )
        return self.ranking.association(min(next(filter(None, found))))


def inspire(document: Document, background: Background, pipeline: str | None = None) -> Inspiration:
    sentences = read_terms(document, background.rule, pipeline)
    ranking = rank_pairs(sentences, background)
    headline = set(background.rule.keys(document.title))
    weights = selection.term_weights(sentences, headline)
    chosen = selection.choose_pairs(ranking, weights, selection.linked_terms(sentences))
    salience = selection.salience(ranking, chosen, weights)
    best = _best_phrases(sentences, salience, headline)
    terms = {*salience, *(term for phrase, _ in best for term in phrase.terms)}
    actions = {
        (action.verb.lemma, action.frame, action.noun): action
        for sentence in reversed(sentences)
        for action in phrases.actions(sentence)
        if action.word.term in salience or action.noun in salience
    }
    qualities = {
        (quality.word.term, quality.noun): quality
        for sentence in reversed(sentences)
        for quality in phrases.qualities(sentence)
        if quality.word.term in terms
    }
    partners = _partners(ranking, terms | {action.word.term for action in actions.values()})
    return Inspiration(
        document=document,
        associations=[ranking.association(rank) for rank in chosen],
        salience=salience,
        phrases=[(p, worth) for p, worth in best if partners.keys() >= set(p.terms)],
        actions=[action for action in actions.values() if action.word.term in partners],
        qualities=[quality for quality in qualities.values() if quality.word.term in partners],
        ranking=ranking,
        partners=partners,
        background=background.info.id,
        pipeline=pipeline,
    )


def _best_phrases(
    sentences: Sequence[Sentence], salience: Mapping[str, float], headline: Set[str]
) -> list[tuple[Phrase, float]]:
    names = find_names(sentences)
    found = [phrase for sentence in sentences for phrase in phrases.noun_phrases(sentence, names)]
    found += map(phrases.name_phrase, names.values())
    uses = Counter(phrase.terms for phrase in found)
    distinct: dict[str, Phrase] = {}
    for phrase in found:
        if not salience.keys().isdisjoint(phrase.terms):
            distinct.setdefault(phrase.text, phrase)
    numbers = {sentence.text: number for number, sentence in enumerate(sentences)}
    headlined = {m.term for sentence in sentences for m in sentence.mentions if m.key in headline}
    valued = [
        (
            phrase,
            _worth(phrase, uses[phrase.terms], salience)
            # News puts what matters first, and digresses towards the end.
            + LEAD * LEAD_DECAY ** numbers[phrase.head.sentence]
            + HEADLINE * (not headlined.isdisjoint(phrase.terms)),
        )
        for phrase in distinct.values()
    ]
    return sorted(valued, key=lambda pair: -pair[1])[:PHRASES]


def _worth(phrase: Phrase, uses: int, salience: Mapping[str, float]) -> float:
    """Salient, particular and concrete is best; a noun that wants an "of" stands badly alone."""
    weights = sorted((salience.get(term, 0.0) for term in phrase.terms), reverse=True)
    worth = 0.85 * weights[0] + 0.4 * sum(weights[1:2]) + 0.15 * math.log(min(uses, 4))
    worth += (0, 0.35, 0.25)[len(phrase.text.split()[:3]) - 1] * (not phrase.name)
    worth += 0.15 * (phrase.noun.kind in CONCRETE)
    vagueness = phrase.noun.relational + 1.2 * (phrase.head.term in WEAK)
    worth -= (0.8 if len(weights) == 1 else 0.4) * vagueness
    return worth - 0.25 * (not phrase.noun.lemma and not phrase.name and uses == 1)


def _partners(ranking: Ranking, terms: set[str]) -> dict[str, dict[str, int]]:
    wanted = np.array([term in terms for term in ranking.terms], bool)
    first, second = ranking.document.first, ranking.document.second
    partners: dict[str, dict[str, int]] = {}
    for rank in np.flatnonzero(wanted[first] & wanted[second]).tolist():
        a, b = ranking.terms[first[rank]], ranking.terms[second[rank]]
        partners.setdefault(a, {})[b] = partners.setdefault(b, {})[a] = rank
    return partners
