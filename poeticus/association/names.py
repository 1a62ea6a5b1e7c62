"""Telling people from places and organisations. Any doubt counts as a person."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from poeticus.association.terms import Mention, Sentence
from poeticus.language.tokens import MODIFIERS

HONORIFICS = frozenset(
    "mr mrs ms miss dr sir dame lord lady president senator sen minister secretary governor gov "
    "judge professor prof coach captain general chancellor mayor king queen prince princess".split()
)
LOCATIVES = frozenset("in near across throughout outside around".split())
PERSONAL_VERBS = frozenset("said says told added died wrote scored".split())
# These introduce a name ("the oil firm X") or end one ("the X Party").
BODIES = frozenset(
    """firm company giant maker carmaker manufacturer retailer airline airlines insurer operator
    group bank club party union agency association council committee commission department
    ministry corporation university institute federation exchange fund charity""".split()
)
TITLE_WORTHY = frozenset("PERSON ORG GPE LOC FAC PRODUCT EVENT".split())
Use = tuple[Sentence, Mention]


class NameKind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    ORGANISATION = "organisation"
    DOUBTFUL = "doubtful"


@dataclass(frozen=True)
class Name:
    """`text` is the fullest spelling; `definite` says that it goes with "the"."""

    text: str
    term: str
    kind: NameKind
    definite: bool
    sentence: str
    stands_alone: bool = True

    @property
    def is_impersonal(self) -> bool:
        """Whether it is beyond doubt no person's name, and so an ordinary word."""
        return self.kind in (NameKind.PLACE, NameKind.ORGANISATION)


def find_names(sentences: Sequence[Sentence]) -> dict[str, Name]:
    """The article's names by term, leaving out mere capitals: dates, nationalities, job titles."""
    mentions: defaultdict[str, list[Use]] = defaultdict(list)
    personal: set[str] = set()
    for sentence in sentences:
        for mention in sentence.mentions:
            if mention.is_name:
                mentions[mention.term].append((sentence, mention))
                titled = _before(sentence, mention.first) in HONORIFICS
                if titled or sentence.entity(mention) == "PERSON":
                    personal.update([mention.term, *mention.term.split()])
    names = {}
    for term, uses in mentions.items():
        label = Counter(s.entity(m) for s, m in uses).most_common(1)[0][0]
        if label in TITLE_WORTHY:
            heads = [(s, m) for s, m in uses if s.tokens[m.last].dep not in MODIFIERS]
            definite = 2 * sum(_before(s, m.first) == "the" for s, m in heads) > len(heads)
            sentence, fullest = max(uses, key=lambda use: len(use[0].written(use[1])))
            kind = _kind(label, uses, term in personal)
            text = sentence.written(fullest)
            names[term] = Name(text, term, kind, definite, sentence.text, bool(heads))
    return names


def _kind(label: str, uses: Sequence[Use], is_personal: bool) -> NameKind:
    if is_personal:
        return NameKind.PERSON if label == "PERSON" else NameKind.DOUBTFUL
    if label in ("GPE", "LOC") and any(map(_is_located, uses)) and not any(map(_speaks, uses)):
        return NameKind.PLACE
    if label in ("ORG", "GPE") and any(map(_is_body, uses)):
        return NameKind.ORGANISATION
    return NameKind.DOUBTFUL


def _before(sentence: Sentence, at: int) -> str:
    return sentence.tokens[at - 1].lower.rstrip(".") if at > 0 else ""


def _speaks(use: Use) -> bool:
    sentence, mention = use
    last = sentence.tokens[mention.last]
    return last.dep == "nsubj" and sentence.tokens[last.head].lower in PERSONAL_VERBS


def _is_located(use: Use) -> bool:
    sentence, mention = use
    start = mention.first - (_before(sentence, mention.first) == "the")
    return sentence.tokens[mention.last].dep == "pobj" and _before(sentence, start) in LOCATIVES


def _is_body(use: Use) -> bool:
    """Initials alone prove nothing (JFK, AOC), but initials after "the" do."""
    sentence, mention = use
    before, last = _before(sentence, mention.first), sentence.tokens[mention.last]
    initials = before == "the" and last.text.isupper() and last.dep not in MODIFIERS
    introduced = before in BODIES and sentence.tokens[mention.first - 1].head >= mention.first
    return initials or introduced or (mention.first < mention.last and last.lower in BODIES)
