"""A template: a passage of verse, and the slots in it that a story's words may take."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from poeticus.corpus.find_slots import find_slots, is_persons_name
from poeticus.corpus.passages import Passage
from poeticus.corpus.slots import NounSlot, Slot, VerbSlot
from poeticus.language.keys import english_rule
from poeticus.language.unfit import is_unfit

# Slots below this much imagery hold the words of reports, and are the story's to take.
OPEN_BELOW = -0.8
# The share of a template's content words that a poem must replace.
HALF = 0.5
Group = tuple[Slot, ...]


@dataclass(frozen=True)
class Template:
    """`content` gives the index key of each noun, verb, adjective and adverb that has one.

    `refrains` groups the slots that hold the same word; one word fills a whole group.
    """

    passage: Passage
    content: dict[int, str]
    refrains: tuple[Group, ...]

    @property
    def id(self) -> str:
        return self.passage.id

    @cached_property
    def opened(self) -> tuple[Group, ...]:
        return tuple(filter(is_open, self.refrains))

    @cached_property
    def open_share(self) -> float:
        """How much of the content can go without touching an image."""
        slots = (slot for group in self.opened for slot in group)
        return self.content_in(slots) / len(self.content)

    @property
    def keeps_images(self) -> bool:
        """Whether the open slots alone are enough to make a poem."""
        return self.open_share >= HALF

    @cached_property
    def open_verbs(self) -> list[VerbSlot]:
        return [group[0] for group in self.opened if isinstance(group[0], VerbSlot)]

    def are_linked(self, a: int, b: int) -> bool:
        """Whether one token governs the other, directly or through a word such as "of"."""
        tokens = self.passage.tokens
        heads = [(tokens[at].head, tokens[tokens[at].head].head) for at in (a, b)]
        return b in heads[0] or a in heads[1]

    def content_in(self, slots: Iterable[Slot]) -> int:
        return sum(at in self.content for slot in slots for at in range(slot.first, slot.head + 1))

    def bracketed(self) -> str:
        """The text with its open slots in brackets, and in braces any others that it will need."""
        text, tokens = self.passage.text, self.passage.tokens
        slots = [(slot, is_open(group)) for group in self.refrains for slot in group]
        for slot, opened in sorted(slots, key=lambda pair: -pair[0].first):
            start, end = tokens[slot.first].start, tokens[slot.head].end
            if opened or not self.keeps_images:
                left, right = "[]" if opened else "{}"
                text = f"{text[:start]}{left}{text[start:end]}{right}{text[end:]}"
        return text


def is_open(group: Group) -> bool:
    return isinstance(group[0], NounSlot | VerbSlot) and min(s.imagery for s in group) < OPEN_BELOW


def make_template(passage: Passage) -> Template | None:
    """The passage as a template, or None if it cannot be one.

    It must be the size of a poem, close its quotations, hold no slur and no person's name that
    has to stay, and have half its content words in slots.
    """
    if not passage.is_poem_sized or is_unfit(passage.text) or not _is_closed(passage.text):
        return None
    tokens, rule = passage.tokens, english_rule()
    content = {
        at: keys[0]
        for at, token in enumerate(tokens)
        if token.tag[:2] in ("NN", "VB", "JJ", "RB") and (keys := rule.keys(token.text))
    }
    groups: dict[tuple[type, str], list[Slot]] = {}
    covered: set[int] = set()
    for slot in reversed(list(find_slots(passage))):
        if slot.head in content and slot.head not in covered:
            covered.update(range(slot.first, slot.head + 1))
            groups.setdefault((type(slot), slot.lemma), []).insert(0, slot)
    if any(is_persons_name(token) and at not in covered for at, token in enumerate(tokens)):
        return None
    if len(covered & content.keys()) < HALF * len(content) or len(groups) < 3:
        return None
    ordered = sorted(groups.values(), key=lambda group: group[0].first)
    return Template(passage, content, tuple(map(tuple, ordered)))


def _is_closed(text: str) -> bool:
    pairs = zip("“([", "”)]", strict=True)
    return text.count('"') % 2 == 0 and all(text.count(a) == text.count(b) for a, b in pairs)
