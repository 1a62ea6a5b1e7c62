"""What each replaceable place in a passage asks of the words that fill it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from poeticus.corpus.passages import Passage
from poeticus.language import lexicon
from poeticus.language.lexicon import Frame, Kind, Noun
from poeticus.language.tokens import (
    COMMON_NOUNS,
    COMPLEMENTS,
    MODIFIERS,
    PROPER_NOUNS,
    Token,
    dependants,
    phrase_start,
)

COUNTING = frozenset("a an another each every one either neither".split())
MEASURING = frozenset("much little some more less enough all".split())
NUMBERLESS = frozenset("the my your our his her their no".split())
SINGULAR_PRONOUNS = frozenset("it its itself he him his she her himself herself one".split())
PLURAL_PRONOUNS = frozenset("they them their theirs themselves each both these those ones".split())
GENDERED = {"he": {"he", "him", "his", "himself"}, "she": {"she", "her", "hers", "herself"}}
IDIOMATIC = frozenset(
    "way thing kind sort lot rest end part place front back top bottom side middle one other "
    "none nothing something anything everything someone somebody nobody home course fact".split()
)
# Modifiers that belong to the sentence and not to the noun, so they stay when it goes.
POINTERS = frozenset("other own same few many last first next only whole dear".split())
# The thing that a poem compares with is its image, whatever the word.
SIMILE_IMAGERY = 3.0


class Determiner(Enum):
    ANY = auto()
    COUNTING = auto()  # a ___, three ___
    MASS = auto()  # a bare singular, much ___
    MISSING = auto()  # where a name stood: a common noun has to bring its own "the"


@dataclass(frozen=True)
class Need:
    """The grammar and kind of a noun slot. Slots with equal needs take the same phrases."""

    kind: Kind
    plural: bool
    determiner: Determiner = Determiner.ANY
    either_number: bool = False
    preposition: str = ""
    gender: str | None = None
    takes_adjective: bool = True
    takes_name: bool = False
    before_of: bool = False


@dataclass(frozen=True, eq=False)
class Slot:
    """Tokens `first` to `head`. `imagery` says how much the poem loses if they go."""

    first: int
    head: int
    lemma: str
    imagery: float


@dataclass(frozen=True, eq=False)
class NounSlot(Slot):
    """A noun with its modifiers. A name must be replaced, lest the poem speak of that person."""

    need: Need
    is_name: bool = False


@dataclass(frozen=True, eq=False)
class VerbSlot(Slot):
    """`noun` is the head of its object or, in the intransitive frame, of its subject."""

    tag: str
    frame: Frame
    noun: int | None


@dataclass(frozen=True, eq=False)
class AdjectiveSlot(Slot):
    tag: str


def is_persons_name(token: Token) -> bool:
    """A name that is not plainly a place, a date or a capitalised common noun ("Death")."""
    if token.tag not in PROPER_NOUNS or token.entity[2:] in ("GPE", "LOC", "DATE", "NORP"):
        return False
    if len(token.text.rstrip(".")) == 1 or token.text.islower():
        return False
    return token.entity.endswith("PERSON") or not lexicon.is_common_word(token.text)


def find_slots(passage: Passage) -> Iterator[Slot]:
    tokens, children = passage.tokens, dependants(passage.tokens)
    for at, token in enumerate(tokens):
        slot: Slot | None = None
        if token.dep in MODIFIERS or not _stands_free(passage, at):
            continue
        if is_persons_name(token):
            slot = _name_slot(passage, at, children[at])
        elif token.tag in COMMON_NOUNS:
            slot = _noun_slot(passage, at, children)
        elif token.tag.startswith("VB"):
            slot = _verb_slot(tokens, at, children[at])
        elif token.tag.startswith("JJ"):
            slot = _adjective_slot(tokens, at, children[at])
        if slot:
            yield slot


def _stands_free(passage: Passage, at: int) -> bool:
    """Not a piece of a contraction or an elision: the "ca" of "can't", or "mornin'"."""
    token, following = passage.tokens[at], passage.tokens[at + 1 : at + 2]
    if passage.text[token.start - 1 : token.start].isalnum() or not token.text[-1].isalpha():
        return False
    glued = [t for t in following if t.start == token.end and t.lower[0] in "'n-"]
    return not glued or (glued[0].tag == "POS" and glued[0].lower[0] == "'")


def _first_on_line(passage: Passage, head: int) -> int:
    """Where the slot starts: it stops at a line break, which the poem keeps."""
    tokens, first = passage.tokens, phrase_start(passage.tokens, head)
    while first < head and (
        "\n" in passage.text[tokens[first].start : tokens[head].start]
        or tokens[first].lower in COUNTING | MEASURING | POINTERS
        or tokens[first].tag in ("JJR", "JJS")
        or (first > 0 and tokens[first - 1].head == first and tokens[first - 1].dep == "advmod")
    ):
        first += 1
    return first


def _name_slot(passage: Passage, at: int, own: dict[str, int]) -> NounSlot | None:
    if own.keys() & {"det", "poss"}:
        return None
    gender = _gender(passage.tokens, at)
    need = Need(Kind.PERSON, False, Determiner.MISSING, gender=gender, takes_name=True)
    return NounSlot(_first_on_line(passage, at), at, passage.tokens[at].lower, -9, need, True)


def _noun_slot(passage: Passage, at: int, children: list[dict[str, int]]) -> NounSlot | None:
    tokens, token, own = passage.tokens, passage.tokens[at], children[at]
    noun = lexicon.noun(token.text, token.tag)
    if not noun or noun.kind in (Kind.TIME, Kind.MEASURE) or noun.lemma in IDIOMATIC:
        return None
    # "the promise to return" and "the rumour that it sank" need that very noun.
    if "acl" in own and children[own["acl"]].keys() & {"aux", "mark"}:
        return None
    first, plural = _first_on_line(passage, at), token.tag == "NNS" or token.lower != noun.lemma
    determiner = _determiner(tokens, first, at, children)
    role = _role(tokens, at)
    directly_after = first > 0 and tokens[first - 1].lower == determiner
    singled_out = first > 0 and tokens[first - 1].lower in POINTERS - {"own", "same", "dear"}
    need = Determiner.ANY
    if determiner in COUNTING or singled_out or (plural and determiner not in {*NUMBERLESS, ""}):
        need = Determiner.COUNTING
    elif not plural and (determiner in MEASURING or (not determiner and noun.mass)):
        need = Determiner.MASS
    elif not plural and not determiner and role.dep in ("pobj", "dobj"):
        return None  # An idiom: "by train", "lose heart".
    preposition = tokens[role.head].lower if role.dep == "pobj" else ""
    return NounSlot(
        first,
        at,
        noun.lemma,
        _imagery(tokens[first:at], noun) + SIMILE_IMAGERY * (preposition in ("like", "as")),
        Need(
            noun.kind,
            plural,
            need,
            determiner in NUMBERLESS
            and not singled_out
            and _number_is_free(tokens, at, plural, own),
            preposition,
            _gender(tokens, at) if noun.kind == Kind.PERSON else None,
            takes_adjective=directly_after or not determiner,
            takes_name=directly_after and determiner == "the" and "relcl" not in own,
            before_of=[t.lower for t in tokens[at + 1 : at + 2]] == ["of"],
        ),
    )


def _imagery(modifiers: Sequence[Token], noun: Noun) -> float:
    """A modifier from the language of reports takes its noun with it: "the county prison"."""
    entries = (lexicon.noun(t.text, t.tag) or lexicon.adjective(t.text) for t in modifiers)
    return noun.imagery + 0.5 * sum(min(0, entry.imagery) for entry in entries if entry)


def _role(tokens: Sequence[Token], at: int) -> Token:
    """The first of a list of nouns, whose role in the sentence they all share."""
    while tokens[at].dep == "conj" and tokens[tokens[at].head].tag.startswith("NN"):
        at = tokens[at].head
    return tokens[at]


def _determiner(
    tokens: Sequence[Token], first: int, at: int, children: list[dict[str, int]]
) -> str:
    """The word that determines the noun, with "the" for any possessor; "" if it is bare."""
    before = tokens[first - 1] if first else None
    if before and before.tag in ("DT", "PRP$", "CD") and before.head >= first - 1:
        return before.lower
    if before and before.lower in MEASURING | COUNTING | {"few", "many"}:
        return before.lower
    for dep in ("nummod", "det"):
        if dep in children[at]:
            return tokens[children[at][dep]].lower
    return "the" if "poss" in children[at] else ""


def _number_is_free(tokens: Sequence[Token], at: int, plural: bool, own: dict[str, int]) -> bool:
    """Whether no verb agrees with the noun and no pronoun may point back to it."""
    pronouns = PLURAL_PRONOUNS if plural else SINGULAR_PRONOUNS
    role = _role(tokens, at)
    return (
        role.dep in ("dobj", "pobj")
        and tokens[role.head].lower not in ("of", "between", "among", "as")
        and not own.keys() & {"relcl", "appos", "predet"}
        and not any(token.lower in pronouns for token in tokens[at:])
    )


def _gender(tokens: Sequence[Token], at: int) -> str | None:
    later = (gender for t in tokens[at:] for gender, words in GENDERED.items() if t.lower in words)
    return next(later, None)


def _verb_slot(tokens: Sequence[Token], at: int, own: dict[str, int]) -> VerbSlot | None:
    token = tokens[at]
    verb = lexicon.verb(token.text, token.tag)
    if not verb or own.keys() & COMPLEMENTS or token.dep in ("aux", "auxpass"):
        return None
    tag = token.tag
    if tag in ("VBD", "VBN"):
        helped = own.keys() & {"aux", "auxpass"}
        if not helped and "nsubj" not in own and verb.forms["VBD"] == verb.forms["VBN"]:
            return None  # Nothing shows whether "wrote" or "written" belongs here.
        tag = "VBN" if helped else "VBD" if "nsubj" in own else tag
    if token.lower != verb.forms[tag] and tag not in ("VBD", "VBN"):
        return None
    patient = own.get("dobj", own.get("nsubjpass"))
    if patient is not None:
        return VerbSlot(at, at, verb.lemma, verb.imagery, tag, Frame.TRANSITIVE, patient)
    if Frame.INTRANSITIVE in verb.frames and token.dep != "relcl" and tag != "VBN":
        return VerbSlot(at, at, verb.lemma, verb.imagery, tag, Frame.INTRANSITIVE, own.get("nsubj"))
    return None


def _adjective_slot(tokens: Sequence[Token], at: int, own: dict[str, int]) -> AdjectiveSlot | None:
    token = tokens[at]
    adjective = lexicon.adjective(token.text, token.tag)
    governs = "prep" in own and tokens[own["prep"]].lower not in ("than", "as")
    if not adjective or governs or own.keys() & COMPLEMENTS:
        return None
    return AdjectiveSlot(at, at, adjective.lemma, adjective.imagery, token.tag)
