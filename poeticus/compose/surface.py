"""A draft as text: inflection, articles, possessives and capitals, and each word's origin."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from poeticus.association.inspiration import Inspiration
from poeticus.association.phrases import StoryWord
from poeticus.compose.draft import Draft, Filler
from poeticus.compose.fit import inflected
from poeticus.corpus.passages import Passage
from poeticus.corpus.slots import AdjectiveSlot, Determiner, NounSlot, Slot, VerbSlot
from poeticus.language.articles import indefinite_article
from poeticus.language.unfit import masked
from poeticus.poem import Word

_WORD = re.compile(r"(?:[A-Z]\.){2,}|['’]?[^\W_]+(?:['’-][^\W_]+)*['’]?")
_OPENING = re.compile(r"""(?:^|\n|[.!?:…]["'”’)]* | ["“‘(])["'“‘(—]*$""")


@dataclass(frozen=True)
class Edit:
    """Characters `start` to `end` of the template become `text`, which holds `words`."""

    start: int
    end: int
    text: str
    words: Sequence[StoryWord] = ()


def _cased_like(original: str, text: str) -> str:
    return text[0].upper() + text[1:] if original[0].isupper() else text


def _written(slot: Slot, filler: Filler, earlier: bool) -> tuple[str, Sequence[StoryWord]]:
    if isinstance(slot, VerbSlot | AdjectiveSlot):
        return filler.forms[slot.tag], filler.words
    assert isinstance(slot, NounSlot) and filler.phrase
    text = inflected(filler.phrase, slot.need)
    assert text
    # Where the template's refrain comes back as the bare noun, so does the story's.
    words = filler.words[-1:] if earlier and slot.first == slot.head else filler.words
    return " ".join(text.split()[-sum(len(word.text.split()) for word in words) :]), words


def _edits(passage: Passage, slot: Slot, filler: Filler, earlier: bool) -> Iterator[Edit]:
    tokens, first = passage.tokens, passage.tokens[slot.first]
    before = tokens[slot.first - 1] if slot.first else None
    text, words = _written(slot, filler, earlier)
    name = filler.phrase.name if filler.phrase else None
    lacks_article = isinstance(slot, NounSlot) and slot.need.determiner == Determiner.MISSING
    if lacks_article and (not name or name.definite):
        text = f"the {text}"
    elif name and before and not lacks_article and not name.definite:
        # The name stands where "the" did, and any line break after "the" moves ahead of it.
        gap = passage.text[before.end : first.start]
        yield Edit(before.start, first.start, gap.strip(" "))
    elif before and before.lower in ("a", "an"):
        yield Edit(before.start, before.end, _cased_like(before.text, indefinite_article(text)))
    if _OPENING.search(passage.text[: first.start]) and not _is_name_within_sentence(passage, slot):
        text = _cased_like(first.text, text)
    yield Edit(first.start, tokens[slot.head].end, text, words)
    for after in tokens[slot.head + 1 : slot.head + 2]:
        if after.tag == "POS":
            plural = isinstance(slot, NounSlot) and slot.need.plural
            ending = "" if plural and text.endswith("s") else "s"
            yield Edit(after.start, after.end, after.text[0] + ending)


def _is_name_within_sentence(passage: Passage, slot: Slot) -> bool:
    """A name that opens a line in lower-case verse passes no capital on."""
    preceding = passage.text[: passage.tokens[slot.first].start].rstrip()
    runs_on = bool(preceding) and preceding[-1] not in ".!?"
    lower_case = any(line[:1].islower() for line in passage.text.split("\n"))
    return isinstance(slot, NounSlot) and slot.is_name and runs_on and lower_case


def story_word(
    text: str,
    line: int | None,
    word: StoryWord,
    company: Sequence[Iterable[str]],
    inspiration: Inspiration,
    replaces: str | None = None,
) -> Word:
    pair = inspiration.pair(word.term, *company)
    llr = round(pair.llr, 2)
    return Word(text, line, "article", pair.words, llr, masked(word.sentence), replaces)


def style_words(text: str, line: int | None) -> list[Word]:
    """The words of kept text, whose first line is number `line`."""
    return [
        Word(word, None if line is None else line + number, "style")
        for number, part in enumerate(text.split("\n"))
        for word in _WORD.findall(part)
    ]


def realise(draft: Draft) -> tuple[tuple[str, ...], tuple[Word, ...]]:
    """The poem's lines and words. Whatever was not replaced comes back exactly."""
    passage, inspiration, terms = draft.template.passage, draft.palette.inspiration, draft.terms()
    edits = [
        edit
        for group, filler in draft.fillers.items()
        for slot in group
        for edit in _edits(passage, slot, filler, earlier=slot is not group[0])
    ]
    text, done = "", 0
    placed: list[tuple[int, int, Word]] = []
    for edit in sorted(edits, key=lambda edit: edit.start):
        text += passage.text[done : edit.start] + edit.text
        done, end = edit.end, len(text)
        pieces, own = edit.text.split(" "), [word.term for word in edit.words]
        for word in reversed(edit.words):
            written = " ".join(reversed([pieces.pop() for _ in word.text.split()]))
            replaces = passage.text[edit.start : edit.end]
            explained = story_word(
                written, text.count("\n"), word, (own, terms), inspiration, replaces
            )
            placed.append((end - len(written), end, explained))
            end -= len(written) + 1
    text += passage.text[done:]
    return tuple(line.rstrip() for line in text.split("\n")), tuple(_all_words(text, placed))


def _all_words(text: str, placed: list[tuple[int, int, Word]]) -> Iterator[Word]:
    done = 0
    for start, end, word in sorted(placed, key=lambda place: place[0]):
        yield from style_words(text[done:start], text.count("\n", 0, done))
        yield word
        done = end + 2 * (text[end : end + 2] in ("'s", "’s"))
    yield from style_words(text[done:], text.count("\n", 0, done))
