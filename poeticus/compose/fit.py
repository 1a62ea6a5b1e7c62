"""Whether a phrase can stand in a noun slot, and how well."""

from poeticus.association.phrases import Phrase
from poeticus.corpus.slots import Determiner, Need
from poeticus.language.lexicon import Kind

K = Kind
# Things, papers, deeds, sums and notions can stand for one another as metaphor.
_MATTERS = {K.THING: 0.6, K.MESSAGE: 0.6, K.EVENT: 0.55, K.MONEY: 0.6, K.IDEA: 0.5}
_NATURAL = {K.CREATURE: 0.5, K.NATURE: 0.55, K.SUBSTANCE: 0.55, K.BODY: 0.35, K.FEELING: 0.5}
# How well a noun of each kind suits a slot of each other kind. People stand only for people.
AFFINITY: dict[Kind, dict[Kind, float]] = {
    K.PERSON: {K.GROUP: 0.1},
    K.GROUP: {K.PERSON: 0.55},
    K.PLACE: {},
    K.THING: _MATTERS | _NATURAL | {K.EVENT: 0.2, K.IDEA: 0.2, K.MONEY: 0.4, K.PLACE: 0.3},
    K.MESSAGE: _MATTERS | _NATURAL,
    K.EVENT: _MATTERS | _NATURAL | {K.THING: 0.4},
    K.MONEY: _MATTERS | _NATURAL,
    K.IDEA: _MATTERS | _NATURAL | {K.EVENT: 0.7},
    K.FEELING: {K.IDEA: 0.6, K.EVENT: 0.4},
    K.CREATURE: {K.THING: 0.4, K.MESSAGE: 0.2, K.MONEY: 0.3},
    K.NATURE: {K.THING: 0.4, K.SUBSTANCE: 0.5, K.IDEA: 0.3, K.MONEY: 0.3, K.MESSAGE: 0.3},
    K.SUBSTANCE: {K.NATURE: 0.5, K.MONEY: 0.5, K.THING: 0.3, K.IDEA: 0.3},
    K.BODY: {K.THING: 0.2},
}
SAME_KIND = 0.85
ASKED_FOR = 0.8
TEMPORAL = ("after", "during", "before", "since", "until")
SPATIAL = ("in", "at", "on", "inside")


def inflected(phrase: Phrase, need: Need) -> str | None:
    """The phrase in the number that the slot needs, or None if it has no such form in use."""
    noun = phrase.noun
    if phrase.plural == need.plural or need.either_number:
        return phrase.text
    if need.plural:
        head = noun.plural if noun.plural_share > 0.3 else None
    else:
        head = noun.lemma if noun.plural_share < 0.4 and noun.plural else None
    if not head or noun.acronym or phrase.tail or " " in phrase.head.term:
        return None
    return " ".join([*phrase.text.split()[:-1], head])


def _is_grammatical(phrase: Phrase, need: Need) -> bool:
    noun = phrase.noun
    return (
        (need.determiner != Determiner.COUNTING or noun.countable)
        and (need.determiner != Determiner.MASS or (noun.mass and not phrase.plural))
        and (need.takes_adjective or not phrase.has_adjective)
        and (need.takes_tail or not phrase.tail)
        and (not need.gender or noun.gender in (None, need.gender))
    )


def _name_may_stand(phrase: Phrase, need: Need, names: bool) -> bool:
    """A name that may be a person's enters a clause only if `names` allows it."""
    if phrase.name is None:
        return True
    allowed = names or phrase.name.is_impersonal
    suits = phrase.noun.kind == need.kind and need.preposition not in ("at", "on")
    return allowed and suits and need.takes_name and not need.plural and not need.before_of


def fit(phrase: Phrase, need: Need, names: bool) -> float | None:
    """How well the phrase suits the slot, at most about 1; None if it may not stand there."""
    noun = phrase.noun
    score = SAME_KIND if noun.kind == need.kind else AFFINITY[need.kind].get(noun.kind)
    if score is None or not _is_grammatical(phrase, need):
        return None
    text = inflected(phrase, need)
    if text is None or not _name_may_stand(phrase, need, names):
        return None
    # A body of people is "it", never "she"; one person is not "it".
    if {noun.kind, need.kind} == {K.PERSON, K.GROUP} and (need.gender or not need.plural):
        return None
    if need.preposition in TEMPORAL and need.kind == K.EVENT and noun.kind != K.EVENT:
        return None
    if need.preposition in SPATIAL + TEMPORAL:
        score += 0.1 if need.preposition in noun.prepositions else -0.25
    if phrase.name and not phrase.name.is_impersonal:
        score += ASKED_FOR
    if need.before_of:
        score += min(noun.relational, 0.3) - 0.3
    return score - 0.35 * (text != phrase.text)
