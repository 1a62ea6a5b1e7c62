"""Finding the words of a passage that another could safely replace."""

from collections.abc import Iterator, Sequence

from poeticus.corpus.noun_slots import name_slot, noun_slot
from poeticus.corpus.passages import Passage
from poeticus.corpus.slots import AdjectiveSlot, Slot, VerbSlot
from poeticus.language import lexicon
from poeticus.language.lexicon import Frame
from poeticus.language.tokens import (
    COMMON_NOUNS,
    COMPLEMENTS,
    MODIFIERS,
    PROPER_NOUNS,
    Token,
    dependants,
)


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
            slot = name_slot(passage, at, children[at])
        elif token.tag in COMMON_NOUNS:
            slot = noun_slot(passage, at, children)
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


def _verb_slot(tokens: Sequence[Token], at: int, own: dict[str, int]) -> VerbSlot | None:
    token = tokens[at]
    verb = lexicon.verb(token.text, token.tag)
    if not verb or own.keys() & COMPLEMENTS or token.dep in ("aux", "auxpass"):
        return None
    if (
        any(t.tag in ("RB", "RP") and t.head == at for t in tokens[at + 1 : at + 2])
        and "dobj" in own
    ):
        return None  # "brings home the bait"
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
