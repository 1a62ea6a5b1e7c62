"""Filling one template with a story's words, and judging the result."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from poeticus.association.inspiration import Inspiration
from poeticus.association.names import NameKind
from poeticus.association.phrases import Phrase, StoryWord
from poeticus.compose.fit import fit
from poeticus.corpus.slots import AdjectiveSlot, Need, NounSlot, VerbSlot
from poeticus.corpus.template import HALF, Group, Template, is_open
from poeticus.language.keys import english_rule

FEWEST_STORY_WORDS = 5
STEM = 5
CHOICES = 14
CHANCE = 0.12
LINK = 0.3
SENTENCE = 0.1
LOOSE_WORD = 0.3


@dataclass(frozen=True)
class Filler:
    """What takes a slot: a phrase, or one verb or adjective with its forms by tag."""

    words: tuple[StoryWord, ...]
    score: float
    stems: frozenset[str]
    phrase: Phrase | None = None
    forms: dict[str, str] = field(default_factory=dict)

    @property
    def term(self) -> str:
        return self.phrase.head.term if self.phrase else self.words[0].term

    @property
    def is_long(self) -> bool:
        return bool(self.phrase and self.phrase.tail)


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """Enough of each word to catch its kin: a poem has "election" or "electors", not both."""
    return frozenset(key[:STEM] for word in text.split() for key in english_rule().keys(word))


class Palette:
    """An Inspiration's words, ranked once for each need that the templates have."""

    def __init__(self, inspiration: Inspiration, names: bool) -> None:
        self.inspiration, self.names = inspiration, names
        named = (phrase.name for phrase, _ in inspiration.phrases if names and phrase.name)
        self.people = {name.term for name in named if name.kind == NameKind.PERSON}
        self._ranked: dict[tuple[Need, ...], list[Filler]] = {}
        ranked = sorted(inspiration.actions, key=lambda a: inspiration.salience[a.word.term])
        # For each noun and frame, how much of the story its best verb carries.
        self.acted_on = {(a.noun, a.frame): inspiration.salience[a.word.term] for a in ranked}

    def phrases(self, needs: tuple[Need, ...]) -> list[Filler]:
        if needs not in self._ranked:
            fillers = []
            for phrase, worth in self.inspiration.phrases:
                fits = [s for need in needs if (s := fit(phrase, need, self.names)) is not None]
                if len(fits) == len(needs) and not (phrase.tail and needs[1:]):
                    fillers.append(
                        Filler(phrase.all_words, worth + min(fits), stems(phrase.text), phrase)
                    )
            self._ranked[needs] = sorted(fillers, key=lambda filler: -filler.score)
        return self._ranked[needs]

    def _word(self, word: StoryWord, score: float, forms: dict[str, str]) -> Filler:
        score += self.inspiration.salience.get(word.term, 0)
        return Filler((word,), score, stems(word.text), forms=forms)

    def verbs(self, slot: VerbSlot, noun: str | None, loose: bool) -> Iterator[Filler]:
        """The verbs that the article itself joins to `noun`; if `loose`, any of the frame."""
        for action in self.inspiration.actions:
            if action.frame == slot.frame and (loose or action.noun == noun):
                score = 1.2 if action.noun == noun else 0.0
                yield self._word(action.word, score, action.verb.forms)

    def adjectives(self, slot: AdjectiveSlot) -> Iterator[Filler]:
        for quality in self.inspiration.qualities:
            if slot.tag in quality.adjective.forms:
                yield self._word(quality.word, LOOSE_WORD, quality.adjective.forms)


@dataclass
class Draft:
    template: Template
    palette: Palette
    fillers: dict[Group, Filler] = field(default_factory=dict)

    def terms(self) -> set[str]:
        return {word.term for filler in self.fillers.values() for word in filler.words}

    def replaced(self) -> float:
        """The share of the template's content words that have gone."""
        slots = (slot for group in self.fillers for slot in group)
        return self.template.content_in(slots) / len(self.template.content)

    def is_complete(self) -> bool:
        return self.replaced() >= HALF and len(self.terms()) >= FEWEST_STORY_WORDS

    def fill(self, group: Group, rng: Random, loose: bool) -> None:
        """Put one of the best words that the poem does not yet hold into the slots, if any fit."""
        used = self._used_stems()
        # One phrase with a tail tells the story; more would bury the template's own syntax.
        room = not any(filler.is_long for filler in self.fillers.values())
        choices = []
        for filler in self._fillers(group, loose):
            if used.isdisjoint(filler.stems) and (room or not filler.is_long):
                choices.append(filler)
                if len(choices) == CHOICES:
                    break
        if choices:
            self.fillers[group] = max(
                choices, key=lambda f: f.score + self._company(group, f) + rng.gauss(0, CHANCE)
            )

    def _used_stems(self) -> set[str]:
        """The words of the template and of the poem so far: none repeats, and none comes back."""
        own = {key[:STEM] for key in self.template.content.values()}
        return own.union(*(filler.stems for filler in self.fillers.values()))

    def _fillers(self, group: Group, loose: bool) -> Sequence[Filler]:
        slot = group[0]
        if isinstance(slot, NounSlot):
            return self.palette.phrases(tuple(s.need for s in group if isinstance(s, NounSlot)))
        if isinstance(slot, VerbSlot):
            if any(isinstance(s, VerbSlot) and s.frame != slot.frame for s in group):
                return []
            found = self.palette.verbs(slot, self._term_at(slot.noun), loose)
        else:
            assert isinstance(slot, AdjectiveSlot)
            tags = {s.tag for s in group if isinstance(s, AdjectiveSlot)}
            found = (f for f in self.palette.adjectives(slot) if tags <= f.forms.keys())
        return sorted(found, key=lambda filler: -filler.score)

    def _term_at(self, head: int | None) -> str | None:
        held = (f for group, f in self.fillers.items() if any(s.head == head for s in group))
        return next((filler.term for filler in held), None)

    def _company(self, group: Group, filler: Filler) -> float:
        """The reward for landing where the article's associations lead."""
        term, head = filler.term, group[0].head
        for slot in self.template.open_verbs:
            if slot.noun == head and (term, slot.frame) in self.palette.acted_on:
                return LINK * (1 + self.palette.acted_on[term, slot.frame])
        partners = self.palette.inspiration.partners[term]
        rewards = (
            LINK if self.template.are_linked(head, other[0].head) else SENTENCE
            for other, placed in self.fillers.items()
            if placed.term in partners
        )
        return max(rewards, default=0.0)

    def score(self) -> float:
        """Well-fitting, salient words; the template's images kept and its own story gone."""
        fits = [f.score + self._company(group, f) for group, f in self.fillers.items()]
        salience = self.palette.inspiration.salience
        carried = sorted((salience.get(term, 0) for term in self.terms()), reverse=True)
        images_lost = sum(0.3 + 0.1 * max(0, group[0].imagery) for group in self._images_lost())
        return (
            0.6 * sum(fits) / len(fits)
            + 0.4 * min(fits)
            + 0.15 * math.fsum(carried[:9])
            - images_lost
            - 0.15 * len(self._left_open())
        )

    def _images_lost(self) -> list[Group]:
        return [group for group in self.fillers if not is_open(group)]

    def _left_open(self) -> list[Group]:
        return [group for group in self.template.opened if group not in self.fillers]

    def is_clean(self) -> bool:
        """None of the template's own facts is left, no image went that could have stayed, and
        if people's names were asked for, there is one.
        """
        stale = any(isinstance(group[0], NounSlot) for group in self._left_open())
        needless = bool(self._images_lost()) and self.template.keeps_images
        unnamed = bool(self.palette.people) and self.palette.people.isdisjoint(self.terms())
        return not (stale or needless or unnamed)

    def merit(self) -> tuple[bool, float]:
        return self.is_clean(), self.score()


def draft(template: Template, palette: Palette, rng: Random) -> Draft | None:
    """Fill the open slots, then the least vivid of the rest until half the words are new."""
    made = Draft(template, palette)
    opened = list(template.opened)
    # The first slot is usually the poem's chief object, so it has first choice.
    opened[1:] = rng.sample(opened[1:], len(opened[1:]))
    # Nouns first, since a verb follows the noun that the article gave it.
    for group in sorted(opened, key=lambda group: isinstance(group[0], VerbSlot)):
        made.fill(group, rng, loose=False)
    rest = [group for group in template.refrains if group not in made.fillers]
    if any(isinstance(group[0], NounSlot) and group[0].is_name for group in rest):
        return None
    for group in sorted(rest, key=lambda g: g[0].imagery + 2 * (not isinstance(g[0], NounSlot))):
        if made.is_complete():
            break
        made.fill(group, rng, loose=True)
    return made if made.is_complete() else None
