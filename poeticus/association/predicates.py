"""What an article says of its nouns: the verbs and adjectives that it links to them."""

from collections.abc import Iterator
from dataclasses import dataclass

from poeticus.association.newsroom import ACCUSING, WEAK
from poeticus.association.phrases import StoryWord, is_telling, word_of
from poeticus.association.terms import Sentence
from poeticus.language import lexicon
from poeticus.language.lexicon import Adjective, Frame, Verb
from poeticus.language.tokens import COMPLEMENTS, dependants

UNWANTED = WEAK | ACCUSING
PARTICLES = frozenset("out up off down away back into apart aside home".split())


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
        if not verb or not is_telling(sentence, mention) or own.keys() & COMPLEMENTS:
            continue
        after = sentence.tokens[own["dobj"] + 1 :][:1] if "dobj" in own else []
        if any(word.lower in PARTICLES for word in after):
            continue  # "dug the sheep out" is not "dug the sheep".
        patient = own.get("dobj", own.get("nsubjpass"))
        frame = Frame.INTRANSITIVE if patient is None else Frame.TRANSITIVE
        noun = _partner(sentence, own.get("nsubj") if patient is None else patient)
        if (
            frame in verb.frames
            and verb.lemma not in UNWANTED
            and (patient is not None or "nsubj" in own)
        ):
            yield Action(word_of(sentence, mention), verb, frame, noun)


def qualities(sentence: Sentence) -> Iterator[Quality]:
    for mention in sentence.mentions:
        token = sentence.tokens[mention.last]
        if token.tag.startswith("JJ") and not mention.is_name and is_telling(sentence, mention):
            adjective = lexicon.adjective(token.text, token.tag)
            if adjective and adjective.predicative:
                word = word_of(sentence, mention)
                yield Quality(word, adjective, _partner(sentence, token.head))
