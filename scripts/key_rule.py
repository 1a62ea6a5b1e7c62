"""The English key rule's tables: which lemma each form counts under, and the compounds."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from spacy.lang.en.stop_words import STOP_WORDS

from poeticus.language.keys import LONGEST_COMPOUND, KeyRule
from poeticus.language.lexicon import Adjective, Noun, Verb
from scripts import texts
from scripts.usage import Usage
from scripts.wordnet import WordNet

SENTENCE_CAP = 60
MEANINGFUL = "amount bottom call empty front full keep move name part serious show side top"
EMPTY = "mr mrs ms dr shall ought thou thee thy thine hath doth tis twas oh yes o'er"
STOPS = frozenset(STOP_WORDS - set(MEANINGFUL.split()) | set(EMPTY.split()))
ALIASES = {"US": "united states", "U.S.": "united states", "USA": "united states"}


@dataclass(frozen=True)
class Reading:
    """One thing that a spelling can be a form of, and how often it was."""

    form: str
    entry: Noun | Verb | Adjective
    uses: int


def lemma_table(readings: list[Reading], usage: Usage) -> dict[str, str]:
    """With no context to go on, a form counts under the lemma of most of its uses."""
    votes: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for reading in readings:
        votes[reading.form][reading.entry.lemma] += reading.uses + 0.5
    for form, lemmas in votes.items():
        lemmas[form] += 0.1 * usage.traits.get((form, "NNP"), Counter())["uses"]
    best = {form: max(lemmas, key=lemmas.__getitem__) for form, lemmas in votes.items()}
    return {form: lemma for form, lemma in best.items() if form != lemma and form not in STOPS}


def compound_table(
    lemmas: dict[str, str], wordnet: WordNet, usage: Usage, data: Path
) -> dict[str, str]:
    """Dictionary compounds and names of places and bodies whose words keep close company."""
    names = {
        text.lower().removeprefix("the ")
        for (text, label), count in usage.names.items()
        if label in ("GPE", "LOC", "ORG") and count >= 5
    }
    places, common = wordnet.place_names(), set(wordnet.noun_kinds())
    seen: Counter[str] = Counter()
    compounds = {}
    for paragraph in chain(texts.wikipedia(data), texts.novels(data)):
        words = re.findall(r"[^\W\d_]+|\S", paragraph.lower())
        seen.update(lemmas.get(word, word) for word in words)
        for size in range(2, LONGEST_COMPOUND + 1):
            for gram in zip(*(words[at:] for at in range(size)), strict=False):
                if gram[0] in STOPS or gram[-1] in STOPS:
                    continue
                form = " ".join(gram)
                singular = _singular(form, lemmas)
                key = singular if singular in common and form not in places else form
                if (key in places or key in names or key in common) and "".join(gram).isalpha():
                    compounds[form] = key
                    seen[key] += 1

    def is_bound(key: str) -> bool:
        share = seen[key] / max(1, min(seen[lemmas.get(word, word)] for word in key.split()))
        return seen[key] >= 2 if key in places else seen[key] >= 8 and share >= 0.12

    return {form: key for form, key in compounds.items() if is_bound(key)}


def _singular(form: str, lemmas: dict[str, str]) -> str:
    opening, _, last = form.rpartition(" ")
    return f"{opening} {lemmas.get(last, last)}" if last.endswith(("s", "men")) else form


def key_rule(readings: list[Reading], wordnet: WordNet, usage: Usage, data: Path) -> KeyRule:
    lemmas = lemma_table(readings, usage)
    compounds = compound_table(lemmas, wordnet, usage, data)
    return KeyRule("en", lemmas | ALIASES, compounds, STOPS, SENTENCE_CAP)
