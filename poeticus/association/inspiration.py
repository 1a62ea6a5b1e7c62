"""The Inspiration: what an article gives to a poem."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from poeticus.association import predicates, selection
from poeticus.association.phrases import Phrase
from poeticus.association.predicates import Action, Quality
from poeticus.association.ranking import Association, Ranking, rank_pairs
from poeticus.association.terms import read_terms
from poeticus.association.worth import best_phrases, lead_weights, themes
from poeticus.document import Document
from poeticus.index.background import Background


@dataclass(frozen=True, eq=False)
class Inspiration:
    """An article's chosen pairs, and the words and phrases that they bring with them.

    `phrases` come with their worth, best first. `partners[a][b]` is the place of the pair in
    `ranking`, for every word that a poem may use.
    """

    document: Document = field(repr=False)
    associations: list[Association]
    salience: Mapping[str, float] = field(repr=False)
    themes: Mapping[str, float] = field(repr=False)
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
    gist = lead_weights(sentences, headline)
    best = best_phrases(sentences, ranking, salience, gist)
    terms = {*salience, *(term for phrase, _ in best for term in phrase.terms)}
    actions = {
        (action.verb.lemma, action.frame, action.noun): action
        for sentence in reversed(sentences)
        for action in predicates.actions(sentence)
        if action.word.term in salience or action.noun in salience
    }
    qualities = {
        (quality.word.term, quality.noun): quality
        for sentence in reversed(sentences)
        for quality in predicates.qualities(sentence)
        if quality.word.term in terms
    }
    partners = _partners(ranking, terms | {action.word.term for action in actions.values()})
    return Inspiration(
        document=document,
        associations=[ranking.association(rank) for rank in chosen],
        salience={term: salience.get(term, 0) + gist[term] for term in partners},
        themes=themes(sentences, headline),
        phrases=[(p, worth) for p, worth in best if partners.keys() >= set(p.terms)],
        actions=[action for action in actions.values() if action.word.term in partners],
        qualities=[quality for quality in qualities.values() if quality.word.term in partners],
        ranking=ranking,
        partners=partners,
        background=background.info.id,
        pipeline=pipeline,
    )


def _partners(ranking: Ranking, terms: set[str]) -> dict[str, dict[str, int]]:
    wanted = np.array([term in terms for term in ranking.terms], bool)
    first, second = ranking.document.first, ranking.document.second
    partners: dict[str, dict[str, int]] = {}
    for rank in np.flatnonzero(wanted[first] & wanted[second]).tolist():
        a, b = ranking.terms[first[rank]], ranking.terms[second[rank]]
        partners.setdefault(a, {})[b] = partners.setdefault(b, {})[a] = rank
    return partners
