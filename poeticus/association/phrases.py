"""The phrases that an article itself forms: modifier and noun, verb and object, subject and verb.

Words that the article linked are grammatical together, so they move into a poem together.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from poeticus.association.names import Name, NameKind
from poeticus.association.newsroom import ACCUSING, WEAK, is_newsroom
from poeticus.association.terms import Mention, Sentence
from poeticus.language import lexicon
from poeticus.language.lexicon import Adjective, Frame, Kind, Noun, Verb
from poeticus.language.tokens import (
    COMMON_NOUNS,
    COMPLEMENTS,
    MODIFIERS,
    PROPER_NOUNS,
    Token,
    dependants,
    phrase_start,
)
from poeticus.language.unfit import is_creed, is_unfit

LONGEST_PHRASE = 3
LONGEST_TEXT = 30
_AGENT = re.compile(r"(?:[eo]r|ist|ian|ant|ee|m[ae]n|mate|hero)s?$")
UNKNOWN_NOUN = Noun("", 0.0, Kind.THING, None, False, False, 1.0, 0.0, [], None, False, False)


@dataclass(frozen=True)
class StoryWord:
    """A word or compound as a poem may use it, and the sentence it came from."""

    text: str
    term: str
    sentence: str


@dataclass(frozen=True)
class Phrase:
    """A noun with its modifiers. `noun` is the lexicon's entry, amended by this use of it."""

    words: tuple[StoryWord, ...]
    noun: Noun
    plural: bool
    has_adjective: bool = False
    name: Name | None = None

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(word.term for word in self.words)

    @property
    def head(self) -> StoryWord:
        return self.words[-1]


@dataclass(frozen=True)
class Action:
    """A verb, and the term that was its object or, in the intransitive frame, its subject."""

    word: StoryWord
    verb: Verb
    frame: Frame
    noun: str


@dataclass(frozen=True)
class Quality:
    """An adjective that can stand alone, and the term that it described."""

    word: StoryWord
    adjective: Adjective
    noun: str


def name_phrase(name: Name) -> Phrase:
    kinds = {NameKind.PERSON: Kind.PERSON, NameKind.PLACE: Kind.PLACE}
    noun = replace(UNKNOWN_NOUN, kind=kinds.get(name.kind, Kind.GROUP), prepositions=["in"])
    return Phrase((StoryWord(name.text, name.term, name.sentence),), noun, False, name=name)


def _story_word(sentence: Sentence, mention: Mention) -> StoryWord:
    text = sentence.written(mention)
    if not mention.is_name and text[1:].islower():
        text = text.lower()
    return StoryWord(text, mention.term, sentence.text)


def _is_telling(sentence: Sentence, mention: Mention) -> bool:
    return _is_usable(sentence, mention) and mention.term not in WEAK


def _is_usable(sentence: Sentence, mention: Mention) -> bool:
    plain = all(part.isalpha() for part in re.split("[- ]", sentence.written(mention)))
    return plain and not is_newsroom(mention.term)


def _noun(tokens: list[Token], at: int, children: Mapping[str, int]) -> Noun | None:
    token = tokens[at]
    if "-" in token.text and not lexicon.noun(token.text, token.tag):
        return None
    noun = lexicon.noun(token.text, token.tag)
    if noun is None:
        # An unknown noun is a new word; a known verb or adjective here is a tagging error.
        is_new = not lexicon.is_common_word(token.text) and (
            token.tag == "NNS" or "det" in children
        )
        kind = Kind.PERSON if _AGENT.search(token.text) else Kind.THING
        return replace(UNKNOWN_NOUN, kind=kind, countable=token.tag == "NNS") if is_new else None
    adjective = lexicon.adjective(token.text)
    if token.tag == "NN" and (token.lower != noun.lemma or (adjective and adjective.predicative)):
        return None
    if "det" in children and tokens[children["det"]].lower in ("a", "an"):
        noun = replace(noun, countable=noun.countable or not noun.mass)
    return None if noun.kind in (Kind.TIME, Kind.MEASURE) else noun


def _may_modify(
    sentence: Sentence, mention: Mention, noun: Noun, names: Mapping[str, Name]
) -> bool:
    token = sentence.tokens[mention.last]
    if not _is_telling(sentence, mention) or token.entity[2:] in ("DATE", "CARDINAL", "ORDINAL"):
        return False
    if mention.is_name:
        # A nationality or a faith on people would have the poem generalise about them.
        name = names.get(mention.term)
        is_place = name is not None and name.kind == NameKind.PLACE
        is_nation = token.entity.endswith("NORP") and token.tag == "JJ" and not is_creed(token.text)
        impersonal = noun.kind not in (Kind.PERSON, Kind.GROUP) and not noun.grave
        return impersonal and (is_place or is_nation)
    if token.tag in ("VBN", "VBG"):
        # Anywhere else, a participle may be a verb, or half of "best performing".
        return sentence.tokens[mention.first - 1].tag in ("DT", "IN", "PRP$", "POS", "CD")
    # The lexicon has to bear the tagger out, unless the word is new to it.
    entry = lexicon.noun(token.text, token.tag)
    if token.tag == "NNS":
        # With no determiner, "figures show" is likelier a clause than a phrase.
        determined = sentence.tokens[mention.first - 1].tag in ("DT", "PRP$", "POS", "JJ", "IN")
        return determined and entry is not None and entry.plural_share > 0.4
    known = entry or lexicon.adjective(token.text)
    is_new = not lexicon.is_common_word(token.text) and not token.text.endswith("ly")
    return token.tag in ("JJ", "NN") and (bool(known) or is_new)


def _is_whole(sentence: Sentence, run: Sequence[Mention]) -> bool:
    """Not a broken piece, as "line phones" is of "fixed line phones"."""
    tokens, first = sentence.tokens, run[0].first
    if len(run) == 1 or first == 0:
        return True
    before = tokens[first - 1]
    if before.dep not in MODIFIERS and before.tag not in ("CD", "HYPH"):
        return True
    if before.head != run[-1].last or before.entity[2:] == "ORDINAL":
        return False
    is_aside = before.tag in PROPER_NOUNS or before.text[0].isupper() or before.lower in WEAK
    return is_aside or (before.tag == "JJ" and tokens[first].tag == "JJ")


def _in_this_use(noun: Noun, words: Sequence[StoryWord]) -> Noun:
    """A chess player is a person, but a DVD player is not."""
    modifier = lexicon.noun(words[-2].term) if len(words) > 1 else None
    is_device = modifier and modifier.kind in (Kind.THING, Kind.MESSAGE, Kind.GROUP)
    return replace(noun, kind=Kind.THING) if is_device and noun.lemma == "player" else noun


def noun_phrases(sentence: Sentence, names: Mapping[str, Name]) -> Iterator[Phrase]:
    """Each common noun alone, and with each sound run of its modifiers."""
    tokens, children = sentence.tokens, dependants(sentence.tokens)
    ending_at = {mention.last: mention for mention in sentence.mentions}
    for head in sentence.mentions:
        token = tokens[head.last]
        if head.is_name or token.tag not in COMMON_NOUNS or token.dep in MODIFIERS:
            continue
        noun = _noun(tokens, head.last, children[head.last])
        if not noun or not _is_usable(sentence, head):
            continue
        run, start = [head], phrase_start(tokens, head.last)
        while len(run) <= LONGEST_PHRASE:
            words = tuple(_story_word(sentence, mention) for mention in run)
            has_adjective = tokens[run[0].first].dep == "amod" and len(run) > 1
            phrase = Phrase(words, _in_this_use(noun, words), token.tag == "NNS", has_adjective)
            if len(phrase.text) > LONGEST_TEXT or is_unfit(phrase.text):
                break
            before = run[0].first - 1
            if _is_whole(sentence, run):
                yield phrase
            modifier = ending_at.get(before) if before >= start else None
            if not modifier or not _may_modify(sentence, modifier, noun, names):
                break
            run.insert(0, modifier)


def _partner(sentence: Sentence, at: int | None) -> str:
    return next((m.term for m in sentence.mentions if m.last == at), "")


def actions(sentence: Sentence) -> Iterator[Action]:
    """Verbs used in a frame that needs no more than a subject, or a subject and an object."""
    children = dependants(sentence.tokens)
    for mention in sentence.mentions:
        token, own = sentence.tokens[mention.last], children[mention.last]
        if not token.tag.startswith("VB") or mention.is_name or mention.first != mention.last:
            continue
        verb = lexicon.verb(token.text, token.tag)
        if not verb or not _is_telling(sentence, mention) or own.keys() & COMPLEMENTS:
            continue
        patient = own.get("dobj", own.get("nsubjpass"))
        frame = Frame.INTRANSITIVE if patient is None else Frame.TRANSITIVE
        noun = _partner(sentence, own.get("nsubj") if patient is None else patient)
        if (
            frame in verb.frames
            and verb.lemma not in WEAK | ACCUSING
            and (patient is not None or "nsubj" in own)
        ):
            yield Action(_story_word(sentence, mention), verb, frame, noun)


def qualities(sentence: Sentence) -> Iterator[Quality]:
    for mention in sentence.mentions:
        token = sentence.tokens[mention.last]
        if token.tag.startswith("JJ") and not mention.is_name and _is_telling(sentence, mention):
            adjective = lexicon.adjective(token.text, token.tag)
            if adjective and adjective.predicative:
                word = _story_word(sentence, mention)
                yield Quality(word, adjective, _partner(sentence, token.head))
