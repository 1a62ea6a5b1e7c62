"""The noun phrases that an article itself forms.

Words that the article linked are grammatical together, so they move into a poem together.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from poeticus.association.names import Name, NameKind
from poeticus.association.newsroom import ATROCIOUS, WEAK, is_newsroom
from poeticus.association.terms import Mention, Sentence
from poeticus.language import lexicon
from poeticus.language.lexicon import Kind, Noun
from poeticus.language.tokens import (
    COMMON_NOUNS,
    MODIFIERS,
    PROPER_NOUNS,
    Token,
    dependants,
    phrase_start,
)
from poeticus.language.unfit import is_creed, is_unfit

LONGEST_PHRASE = 3
LONGEST_TEXT = 30
COMPLETING = ("of", "for", "on", "against", "over")
_PLURAL_INITIALS = re.compile(r"[A-Z]{2,}s$")
_AGENT = re.compile(r"(?:[eo]r|ist|ian|ant|ee|m[ae]n|mate|hero)s?$")
UNKNOWN_NOUN = Noun("", 0.0, Kind.THING, None, False, False, 1.0, 0.0, [], None, False, False)


@dataclass(frozen=True)
class StoryWord:
    """A word or compound as a poem may use it, and the sentence it came from."""

    text: str
    term: str
    sentence: str


Words = tuple[StoryWord, ...]
Span = tuple[int, int]


@dataclass(frozen=True)
class Phrase:
    """A noun after its modifiers, and perhaps a `tail` that completes it: "ban on hunting".

    `noun` is the lexicon's entry, amended by this use of it.
    """

    words: Words
    noun: Noun
    plural: bool
    has_adjective: bool = False
    name: Name | None = None
    tail: Words = ()

    @property
    def all_words(self) -> Words:
        return self.words + self.tail

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.all_words)

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word.term for word in self.all_words))

    @property
    def head(self) -> StoryWord:
        return self.words[-1]


def name_phrase(name: Name) -> Phrase:
    kinds = {NameKind.PERSON: Kind.PERSON, NameKind.PLACE: Kind.PLACE}
    noun = replace(UNKNOWN_NOUN, kind=kinds.get(name.kind, Kind.GROUP), prepositions=["in"])
    return Phrase((StoryWord(name.text, name.term, name.sentence),), noun, False, name=name)


def word_of(sentence: Sentence, mention: Mention) -> StoryWord:
    text = sentence.written(mention)
    if not mention.is_name and text[1:].islower():
        text = text.lower()
    return StoryWord(text, mention.term, sentence.text)


def is_telling(sentence: Sentence, mention: Mention) -> bool:
    return _is_usable(sentence, mention) and mention.term not in WEAK


def _is_usable(sentence: Sentence, mention: Mention) -> bool:
    plain = all(part.isalpha() for part in re.split("[- ]", sentence.written(mention)))
    return plain and not is_newsroom(mention.term) and ATROCIOUS.isdisjoint(mention.term.split())


def _noun(tokens: list[Token], at: int, children: Mapping[str, int]) -> Noun | None:
    token = tokens[at]
    noun = lexicon.noun(token.text, token.tag)
    if noun is None:
        if "-" in token.text:
            return None
        # An unknown noun is a new word; a known verb or adjective here is a tagging error.
        is_new = not lexicon.is_common_word(token.text) and (
            token.tag == "NNS" or "det" in children
        )
        kind = Kind.PERSON if _AGENT.search(token.text) else Kind.THING
        return replace(UNKNOWN_NOUN, kind=kind, countable=token.tag == "NNS") if is_new else None
    adjective = lexicon.adjective(token.text)
    describes = adjective and (adjective.predicative or "JJR" in adjective.forms)
    if token.tag == "NN" and (
        token.lower != noun.lemma or describes or _PLURAL_INITIALS.match(token.text)
    ):
        return None
    if "det" in children and tokens[children["det"]].lower in ("a", "an"):
        noun = replace(noun, countable=noun.countable or not noun.mass)
    return None if noun.kind in (Kind.TIME, Kind.MEASURE) else noun


def _may_modify(
    sentence: Sentence, mention: Mention, noun: Noun, names: Mapping[str, Name]
) -> bool:
    token = sentence.tokens[mention.last]
    if not is_telling(sentence, mention) or token.entity[2:] in ("DATE", "CARDINAL", "ORDINAL"):
        return False
    if mention.is_name:
        # A nationality or a faith on people would have the poem generalise about them.
        name = names.get(mention.term)
        is_nation = token.entity.endswith("NORP") and token.tag == "JJ" and not is_creed(token.text)
        impersonal = noun.kind not in (Kind.PERSON, Kind.GROUP) and not noun.grave
        return impersonal and (is_nation or bool(name and name.is_impersonal))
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
    if before.lower in ("next", "last", "first", "second", "third", "full", "high", "low"):
        return tokens[first].tag == "JJ"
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


def _simple_phrases(sentence: Sentence, names: Mapping[str, Name]) -> Iterator[tuple[Span, Phrase]]:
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
            words = tuple(word_of(sentence, mention) for mention in run)
            has_adjective = tokens[run[0].first].dep == "amod" and len(run) > 1
            phrase = Phrase(words, _in_this_use(noun, words), token.tag == "NNS", has_adjective)
            if len(phrase.text) > LONGEST_TEXT or is_unfit(phrase.text):
                break
            before = run[0].first - 1
            if _is_whole(sentence, run):
                yield (run[0].first, head.last), phrase
            modifier = ending_at.get(before) if before >= start else None
            if not modifier or not _may_modify(sentence, modifier, noun, names):
                break
            run.insert(0, modifier)


def noun_phrases(sentence: Sentence, names: Mapping[str, Name]) -> Iterator[Phrase]:
    """Each common noun with each sound run of its modifiers, and with what completes it."""
    spans = dict(_simple_phrases(sentence, names))
    completions = {
        (m.first, m.last): Phrase((word_of(sentence, m),), UNKNOWN_NOUN, False, name=names[m.term])
        for m in sentence.mentions
        if m.is_name and m.term in names and names[m.term].is_impersonal
    } | {span: phrase for span, phrase in spans.items() if phrase.head.term not in WEAK}
    for (_, last), phrase in spans.items():
        yield phrase
        completed = replace(phrase, tail=_tail(sentence, last, completions))
        if completed.tail and len(completed.text) <= LONGEST_TEXT + 6:
            yield completed


def _tail(sentence: Sentence, head: int, completions: Mapping[Span, Phrase]) -> Words:
    """The "on hunting" of "ban on hunting", if it is whole and plainly belongs to that noun."""
    tokens, link = sentence.tokens, head + 1
    if link + 1 >= len(tokens) or tokens[link].head != head:
        return ()
    first = link + 1 + (tokens[link + 1].lower in ("the", "a", "an"))
    for last in range(first, min(first + 4, len(tokens) - 1)):
        found, following = completions.get((first, last)), tokens[last + 1]
        if found and tokens[last].head == link:
            placed = tokens[link].lower == "in" and found.name is not None
            runs_on = following.tag in ("POS", "CC", "VBG", "TO") or following.lower == "of"
            if (placed or tokens[link].lower in COMPLETING) and not runs_on:
                glue = (replace(found.head, text=token.lower) for token in tokens[link:first])
                return (*glue, *found.words)
    return ()
