"""Telling people from places. A name is a place only on good evidence, and doubt counts against."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from poeticus.association.terms import Mention, Sentence

HONORIFICS = frozenset(
    "mr mrs ms miss dr sir dame lord lady president senator sen minister secretary governor gov "
    "judge professor prof coach captain general chancellor mayor king queen prince princess".split()
)
LOCATIVES = frozenset("in near across throughout outside around".split())
PERSONAL_VERBS = frozenset("said says told added died wrote scored".split())
TITLE_WORTHY = frozenset("PERSON ORG GPE LOC FAC PRODUCT EVENT".split())


class NameKind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    DOUBTFUL = "doubtful"


@dataclass(frozen=True)
class Name:
    """`text` is the fullest spelling; `definite` says that it goes with "the"."""

    text: str
    term: str
    kind: NameKind
    definite: bool
    sentence: str


def find_names(sentences: Sequence[Sentence]) -> dict[str, Name]:
    """The article's names by term, leaving out mere capitals: dates, nationalities, job titles."""
    mentions: defaultdict[str, list[tuple[Sentence, Mention]]] = defaultdict(list)
    personal: set[str] = set()
    for sentence in sentences:
        for mention in sentence.mentions:
            if mention.is_name:
                mentions[mention.term].append((sentence, mention))
                if _looks_personal(sentence, mention):
                    personal.update([mention.term, *mention.term.split()])
    names = {}
    for term, uses in mentions.items():
        label = Counter(s.entity(m) for s, m in uses).most_common(1)[0][0]
        if label not in TITLE_WORTHY:
            continue
        if term in personal:
            kind = NameKind.PERSON if label == "PERSON" else NameKind.DOUBTFUL
        elif label in ("GPE", "LOC") and any(_is_located(s, m) for s, m in uses):
            kind = NameKind.PLACE
        else:
            kind = NameKind.DOUBTFUL
        heads = [(s, m) for s, m in uses if s.tokens[m.last].dep not in ("compound", "nmod")]
        definite = 2 * sum(_before(s, m.first) == "the" for s, m in heads) > len(heads)
        if heads:
            sentence, fullest = max(uses, key=lambda use: len(use[0].written(use[1])))
            names[term] = Name(sentence.written(fullest), term, kind, definite, sentence.text)
    return names


def _before(sentence: Sentence, at: int) -> str:
    return sentence.tokens[at - 1].lower.rstrip(".") if at > 0 else ""


def _looks_personal(sentence: Sentence, mention: Mention) -> bool:
    last = sentence.tokens[mention.last]
    return (
        sentence.entity(mention) == "PERSON"
        or _before(sentence, mention.first) in HONORIFICS
        or (last.dep == "nsubj" and sentence.tokens[last.head].lower in PERSONAL_VERBS)
    )


def _is_located(sentence: Sentence, mention: Mention) -> bool:
    start = mention.first - (_before(sentence, mention.first) == "the")
    return sentence.tokens[mention.last].dep == "pobj" and _before(sentence, start) in LOCATIVES
