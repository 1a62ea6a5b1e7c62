"""Which of an article's phrases would tell most in a poem."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence, Set

from poeticus.association.names import find_names
from poeticus.association.newsroom import WEAK
from poeticus.association.phrases import Phrase, name_phrase, noun_phrases
from poeticus.association.ranking import Ranking
from poeticus.association.terms import Sentence
from poeticus.language.lexicon import Kind

PHRASES = 120
HEADLINE = 0.25
LEAD = 0.6
LEAD_DECAY = 0.8
CONCRETE = {Kind.THING, Kind.CREATURE, Kind.NATURE, Kind.SUBSTANCE, Kind.BODY, Kind.PLACE}
# By the number of terms: one says little, two are particular, and more begin to clog a line.
LENGTH = (0.0, 0.35, 0.3, 0.15)
# A noun in more than this share of the background's sentences could be from any story.
COMMONPLACE = 0.002


def _earliness(sentence: int) -> float:
    """News puts what matters first, and digresses towards the end."""
    return LEAD * LEAD_DECAY**sentence


def lead_weights(sentences: Sequence[Sentence], headline: Set[str]) -> dict[str, float]:
    """How near each term is to the top of the story."""
    return {
        mention.term: _earliness(number) + HEADLINE * (mention.key in headline)
        for number, sentence in reversed(list(enumerate(sentences)))
        for mention in sentence.mentions
    }


def themes(sentences: Sequence[Sentence], headline: Set[str]) -> dict[str, float]:
    """What the story is about, by key: the words of its headline and lead, and those it repeats."""
    keys = [[m.key for m in sentence.mentions if not m.is_name] for sentence in sentences]
    uses = Counter(key for own in keys for key in own)
    first = {key: number for number, own in reversed(list(enumerate(keys))) for key in own}
    named = {m.key for sentence in sentences for m in sentence.mentions} - uses.keys()
    weights = {
        key: 1.3 * _earliness(first[key]) + 0.25 * math.log(min(n, 8)) for key, n in uses.items()
    }
    return weights | {key: 0.7 + 0.7 * weights.get(key, 0.3) for key in sorted(headline - named)}


def best_phrases(
    sentences: Sequence[Sentence],
    ranking: Ranking,
    salience: Mapping[str, float],
    lead: Mapping[str, float],
) -> list[tuple[Phrase, float]]:
    """The phrases and names that hold a chosen word, each with its worth, best first."""
    names = find_names(sentences)
    found = [phrase for sentence in sentences for phrase in noun_phrases(sentence, names)]
    found += (name_phrase(name) for name in names.values() if name.stands_alone)
    uses = Counter(phrase.terms for phrase in found)
    numbers = {sentence.text: number for number, sentence in enumerate(sentences)}
    usual = ranking.background.words / ranking.background.sentences
    common = {term for term, share in zip(ranking.terms, usual, strict=True) if share > COMMONPLACE}
    valued: dict[str, tuple[Phrase, float]] = {}
    for phrase in found:
        if phrase.text not in valued and not salience.keys().isdisjoint(phrase.terms):
            worth = _worth(phrase, uses[phrase.terms], salience)
            worth += 0.5 * _earliness(numbers[phrase.head.sentence])
            worth += 0.6 * max(lead[term] for term in phrase.terms)
            bland = not phrase.name and len(phrase.terms) == 1 and phrase.head.term in common
            valued[phrase.text] = phrase, worth - 0.25 * bland
    return sorted(valued.values(), key=lambda pair: -pair[1])[:PHRASES]


def _worth(phrase: Phrase, uses: int, salience: Mapping[str, float]) -> float:
    """Salient, particular and concrete is best; a noun that wants an "of" stands badly alone."""
    weights = sorted((salience.get(term, 0.0) for term in phrase.terms), reverse=True)
    worth = 0.75 * weights[0] + 0.35 * sum(weights[1:2]) + 0.15 * math.log(min(uses, 4))
    worth += LENGTH[min(len(weights) + (" " in phrase.head.term), len(LENGTH)) - 1]
    worth += 0.15 * (phrase.noun.kind in CONCRETE)
    vagueness = phrase.noun.relational * (not phrase.tail) + 1.2 * (phrase.head.term in WEAK)
    worth -= (0.8 if len(weights) == 1 else 0.4) * vagueness
    return worth - 0.25 * (not phrase.noun.lemma and not phrase.name and uses == 1)
