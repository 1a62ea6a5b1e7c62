"""What each replaceable place in a passage asks of the words that fill it."""

from dataclasses import dataclass
from enum import Enum, auto

from poeticus.language.lexicon import Frame, Kind


class Determiner(Enum):
    ANY = auto()
    COUNTING = auto()  # a ___, three ___
    MASS = auto()  # a bare singular, much ___
    MISSING = auto()  # a name or a bare subject: the new noun brings its own "the"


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
    takes_tail: bool = False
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
