"""Reading what a noun's place in a passage asks: its number, determiner and kind."""

from collections.abc import Sequence

from poeticus.corpus.passages import Passage
from poeticus.corpus.slots import Determiner, Need, NounSlot
from poeticus.language import lexicon
from poeticus.language.lexicon import Kind, Noun
from poeticus.language.tokens import (
    Token,
    phrase_start,
)

COUNTING = frozenset("a an another each every one either neither".split())
MEASURING = frozenset("much little some more less enough all".split())
NUMBERLESS = frozenset("the my your our his her their no".split())
SINGULAR_PRONOUNS = frozenset("it its itself he him his she her himself herself one".split())
PLURAL_PRONOUNS = frozenset("they them their theirs themselves each both these those ones".split())
AGREEING = frozenset("is are was were has have does do".split())
GENDERED = {"he": {"he", "him", "his", "himself"}, "she": {"she", "her", "hers", "herself"}}
IDIOMATIC = frozenset(
    "way thing kind sort lot rest end part place front back top bottom side middle one other "
    "none nothing something anything everything someone somebody nobody home course fact".split()
)
# Modifiers that belong to the sentence and not to the noun, so they stay when it goes.
POINTERS = frozenset("other own same few many last first next only whole dear".split())
# The thing that a poem compares with is its image, whatever the word.
SIMILE_IMAGERY = 3.0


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


def name_slot(passage: Passage, at: int, own: dict[str, int]) -> NounSlot | None:
    if own.keys() & {"det", "poss"}:
        return None
    gender = _gender(passage.tokens, at)
    need = Need(Kind.PERSON, False, Determiner.MISSING, gender=gender, takes_name=True)
    return NounSlot(_first_on_line(passage, at), at, passage.tokens[at].lower, -9, need, True)


def noun_slot(passage: Passage, at: int, children: list[dict[str, int]]) -> NounSlot | None:
    tokens, token, own = passage.tokens, passage.tokens[at], children[at]
    noun = lexicon.noun(token.text, token.tag)
    if not noun or noun.kind in (Kind.TIME, Kind.MEASURE) or noun.lemma in IDIOMATIC:
        return None
    # "the promise to return" and "the rumour that it sank" need that very noun.
    if "acl" in own and children[own["acl"]].keys() & {"aux", "mark"}:
        return None
    first, plural = _first_on_line(passage, at), token.tag == "NNS" or token.lower != noun.lemma
    determiner = _determiner(tokens, first, at, children)
    if first > 0 and tokens[first - 1].head == at and tokens[first - 1].tag.startswith("NN"):
        return None  # Unpunctuated lines have been read as one phrase: "the path⏎Smoke rises".
    role = _role(tokens, at)
    directly_after = first > 0 and tokens[first - 1].lower == determiner
    singled_out = first > 0 and tokens[first - 1].lower in POINTERS - {"own", "same", "dear"}
    addressed = first > 0 and tokens[first - 1].lower in ("o", "oh", "dear")
    part = "vocative" if addressed else role.dep
    need = Determiner.COUNTING if singled_out else _demand(determiner, plural, noun, part)
    if need is None or (
        need == Determiner.MISSING and first > 0 and tokens[first - 1].tag[0] in "JC"
    ):
        return None
    following = "".join(t.lower for t in tokens[at + 1 : at + 2])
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
            takes_tail=following != "of" and "case" not in own and "relcl" not in own,
            before_of=following == "of",
        ),
    )


def _demand(determiner: str, plural: bool, noun: Noun, role: str) -> Determiner | None:
    """What the determiner asks of a new noun; None in an idiom ("by train") or a misreading."""
    if plural:
        if determiner in COUNTING:
            return None
        return Determiner.ANY if determiner in {*NUMBERLESS, ""} else Determiner.COUNTING
    if determiner in COUNTING:
        return Determiner.COUNTING
    if determiner in MEASURING or (not determiner and noun.mass):
        return Determiner.MASS
    if not determiner and role in ("nsubj", "nsubjpass", "poss"):
        return Determiner.MISSING
    return None if not determiner and role in ("pobj", "dobj") else Determiner.ANY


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
    verb_follows = any(
        t.lower in AGREEING or t.tag in ("VBZ", "VBP") for t in tokens[at + 1 : at + 2]
    )
    return (
        role.dep in ("dobj", "pobj")
        and not verb_follows
        # In "so do the clerks", what looks like an object is the subject.
        and tokens[role.head].lower not in AGREEING
        and tokens[role.head].lower not in ("of", "between", "among", "as")
        and not own.keys() & {"relcl", "appos", "predet"}
        and not any(token.lower in pronouns for token in tokens[at:])
    )


def _gender(tokens: Sequence[Token], at: int) -> str | None:
    later = (gender for t in tokens[at:] for gender, words in GENDERED.items() if t.lower in words)
    return next(later, None)
