"""What a word is like: its kind, its forms, the frames it takes and how much of an image it is.

The shipped tables are built by scripts/build_lexicon.py and read a word at a time.
"""

import json
import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any

from poeticus.paths import shipped_background


class Kind(StrEnum):
    PERSON = "person"
    GROUP = "group"
    PLACE = "place"
    THING = "thing"
    MESSAGE = "message"
    EVENT = "event"
    MONEY = "money"
    IDEA = "idea"
    FEELING = "feeling"
    CREATURE = "creature"
    NATURE = "nature"
    SUBSTANCE = "substance"
    BODY = "body"
    TIME = "time"
    MEASURE = "measure"


class Frame(StrEnum):
    TRANSITIVE = "transitive"
    INTRANSITIVE = "intransitive"


@dataclass(frozen=True)
class Noun:
    """`imagery` is above 0 for the words of verse (moth, dusk), below for those of reports.

    `relational` is the share of uses that lean on "of" (a *lack* of), and `prepositions` are
    those that the noun often follows. A `grave` noun can mean a crime, an illness or a death.
    """

    lemma: str
    imagery: float
    kind: Kind
    plural: str | None
    countable: bool
    mass: bool
    plural_share: float
    relational: float
    prepositions: list[str]
    gender: str | None
    acronym: bool
    grave: bool


@dataclass(frozen=True)
class Verb:
    """`forms` is keyed by tag; `frames` are those in which the verb needs nothing more."""

    lemma: str
    imagery: float
    forms: dict[str, str]
    frames: list[Frame]


@dataclass(frozen=True)
class Adjective:
    """`forms` has "JJR" and "JJS" only where they are in real use."""

    lemma: str
    imagery: float
    forms: dict[str, str]
    predicative: bool


@cache
def _database() -> sqlite3.Connection:
    address = f"{shipped_background('lexicon.db').as_uri()}?immutable=1"
    return sqlite3.connect(address, uri=True, check_same_thread=False, cached_statements=0)


def _entry(form: str, part: str, inflected: bool) -> dict[str, Any] | None:
    """A word's entry. Where a form has two readings ("found"), the tag's is preferred."""
    row = (
        _database()
        .execute(
            "select entry from forms join entries on entries.id = forms.id"
            " where form = ? and part = ? order by inflected = ? desc, uses desc limit 1",
            (form.lower(), part, inflected),
        )
        .fetchone()
    )
    return json.loads(row[0]) if row else None


@lru_cache(maxsize=20_000)
def noun(form: str, tag: str = "NN") -> Noun | None:
    entry = _entry(form, "noun", tag == "NNS")
    return Noun(**{**entry, "kind": Kind(entry["kind"])}) if entry else None


@lru_cache(maxsize=20_000)
def verb(form: str, tag: str = "VB") -> Verb | None:
    entry = _entry(form, "verb", tag not in ("VB", "VBP"))
    return Verb(**{**entry, "frames": [Frame(f) for f in entry["frames"]]}) if entry else None


@lru_cache(maxsize=20_000)
def adjective(form: str, tag: str = "JJ") -> Adjective | None:
    entry = _entry(form, "adjective", tag != "JJ")
    return Adjective(**entry) if entry else None


def is_common_word(form: str) -> bool:
    return bool(noun(form) or verb(form) or adjective(form))
