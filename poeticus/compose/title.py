"""A poem's title: the story's chief phrase, with its chief name.

A title has no verb, so a name in it asserts nothing.
"""

from collections.abc import Collection
from random import Random

from poeticus.association.inspiration import Inspiration
from poeticus.association.newsroom import GRAVE
from poeticus.association.phrases import Phrase
from poeticus.compose.draft import stems
from poeticus.compose.surface import story_word, style_words
from poeticus.document import Document
from poeticus.language import lexicon
from poeticus.language.keys import english_rule
from poeticus.language.lexicon import Kind
from poeticus.poem import Word

CHANCE = 0.08
HEADLINE = 0.35
# A name must carry this much of the story, unless the headline has it.
PROMINENT = 1.2
MINOR = frozenset("a an the and of for on in over against".split())
OPENING = 300
LONGEST_NAME = 26
STRONG = 0.55


def _capitalised(text: str) -> str:
    return " ".join(
        word if word in MINOR or not word.islower() else word[0].upper() + word[1:]
        for word in text.split()
    )


def _may_join(subject: Phrase, named: Phrase) -> bool:
    """Beside a name, a grave word reads as a charge ("Quill and the Fraud"), so it stays away."""
    entries = (lexicon.noun(word) for word in subject.text.split())
    grave = subject.noun.grave or any(entry and entry.grave for entry in entries)
    return (
        stems(named.text).isdisjoint(stems(subject.text))
        and not subject.tail
        and (len(subject.words) > 1 or subject.noun.countable)
        and (named.noun.kind == Kind.PLACE or not (grave or subject.noun.kind == Kind.PERSON))
    )


def _is_grave(story: Document) -> bool:
    """Whether the story opens with a death or a crime, which no one should head a fable about."""
    return not GRAVE.isdisjoint(english_rule().keys(f"{story.title}. {story.text[:OPENING]}"))


def _parts(inspiration: Inspiration, rng: Random) -> list[Phrase | str]:
    headline = stems(inspiration.document.title)
    claims = [
        (worth + HEADLINE * len(headline & stems(phrase.text)) + rng.gauss(0, CHANCE), phrase)
        for phrase, worth in inspiration.phrases
    ]
    claims.sort(key=lambda claim: -claim[0])
    subjects = [(claim, phrase) for claim, phrase in claims if not phrase.name]
    if not subjects:
        return [claims[0][1]]
    strong = [subject for claim, subject in subjects if claim >= STRONG * subjects[0][0]]
    grave = _is_grave(inspiration.document)
    for claim, named in claims:
        if not named.name or len(named.text) > LONGEST_NAME:
            continue
        prominent = claim > PROMINENT or headline & stems(named.text)
        if prominent and (named.name.is_impersonal or not grave):
            for subject in (subject for subject in strong if _may_join(subject, named)):
                article = "the " if named.name.definite else ""
                if named.noun.kind == Kind.PLACE:
                    return [subject, f" in {article}", named]
                return [article.capitalize(), named, " and the ", subject]
    subject = subjects[0][1]
    return [subject] if subject.noun.mass and not subject.plural else ["The ", subject]


def make_title(
    inspiration: Inspiration, terms: Collection[str], rng: Random
) -> tuple[str, tuple[Word, ...]]:
    parts = _parts(inspiration, rng)
    words: list[Word] = []
    for part in parts:
        if isinstance(part, str):
            words += style_words(part, None)
        else:
            company = (part.terms, terms)
            words += [
                story_word(_capitalised(w.text), None, w, company, inspiration)
                for w in part.all_words
            ]
    title = "".join(part if isinstance(part, str) else _capitalised(part.text) for part in parts)
    return title, tuple(words)
