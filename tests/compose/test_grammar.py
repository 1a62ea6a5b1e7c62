"""One phrase in one slot: what may stand there, and how it is written."""

from dataclasses import replace

import pytest

from poeticus.association.names import Name, NameKind
from poeticus.association.phrases import Phrase, StoryWord, name_phrase
from poeticus.compose.draft import Draft, Filler, Palette
from poeticus.compose.fit import fit, inflected
from poeticus.compose.surface import realise
from poeticus.corpus.find_slots import find_slots
from poeticus.corpus.passages import passages
from poeticus.corpus.slots import Determiner, Need
from poeticus.corpus.template import Template
from poeticus.corpus.verse import Verse
from poeticus.language import lexicon
from poeticus.language.lexicon import Kind


def phrase(text, tag="NN"):
    words = tuple(StoryWord(word, "barley", "") for word in text.split())
    return Phrase(words, lexicon.noun(text.split()[-1], tag), tag == "NNS")


def name(text, kind=NameKind.PLACE, definite=False):
    return name_phrase(Name(text, "barley", kind, definite, ""))


def parsed(text):
    [passage] = passages([Verse("", tuple(text.split("\n")))])
    return passage


def slot_of(passage, word):
    return next((s for s in find_slots(passage) if passage.tokens[s.head].text == word), None)


@pytest.fixture
def put(inspiration):
    """The text with one word's slot filled, or None if the filler may not stand there."""

    def fill(text, word, new, names=False):
        passage = parsed(text)
        slot = slot_of(passage, word)
        if isinstance(new, Phrase):
            if fit(new, slot.need, names) is None:
                return None
            filler = Filler(new.words, 0, frozenset(), new)
        else:
            filler = Filler((StoryWord("x", "barley", ""),), 0, frozenset(), forms=new.forms)
        template = Template(passage, {}, ((slot,),))
        lines, _ = realise(Draft(template, Palette(inspiration, names), {(slot,): filler}))
        return "\n".join(lines)

    return fill


@pytest.mark.parametrize(
    ("text", "word", "new", "result"),
    [
        ("I found a tax.", "tax", phrase("LED screen"), "I found an LED screen."),
        ("An election is near.", "election", phrase("union vote"), "A union vote is near."),
        ("I found a tax.", "tax", phrase("information"), None),
        ("The officials sleep.", "officials", phrase("woman"), "The women sleep."),
        ("The officials sleep.", "officials", phrase("women", "NNS"), "The women sleep."),
        ("The reports are wet.", "reports", phrase("information"), None),
        ("The cities are wet.", "cities", name("Los Angeles"), None),
        ("Taxes fall. We wait.", "Taxes", phrase("oil prices", "NNS"), "Oil prices fall. We wait."),
        ("It smells of money.", "money", phrase("ticket"), None),
        ("It smells of money.", "money", phrase("information"), "It smells of information."),
        ("The officials' hats fell.", "officials", phrase("woman"), "The women's hats fell."),
        ("The clerk lifts her cup.", "clerk", phrase("businessman"), None),
        ("The clerk lifts her cup.", "clerk", phrase("committee"), None),
        ("After the election we slept.", "election", phrase("laptop"), None),
        ("Snow falls on the tax.", "tax", phrase("refugees", "NNS"), None),
        ("It rains in the province.", "province", name("Hong Kong"), "It rains in Hong Kong."),
        ("It rains in the city.", "city", name("US", definite=True), "It rains in the US."),
        ("The clerk is asleep.", "clerk", name("Ada Rice", NameKind.PERSON), None),
        ("The council is asleep.", "council", name("Quill", NameKind.DOUBTFUL), None),
        ("Then Margaret sat down.", "Margaret", phrase("pilot"), "Then the pilot sat down."),
        ("An owl calls from the oak", "owl", phrase("pier"), "A pier calls from the oak"),
        ("The clock ticks on the shelf", "clock", phrase("pier"), "The pier ticks on the shelf"),
        ("Smoke rises from the fire.", "Smoke", phrase("island"), None),
        ("Then owl sits in the oak.", "owl", phrase("camera"), "Then the camera sits in the oak."),
        (
            "I sleep. So do the officials.",
            "officials",
            phrase("woman"),
            "I sleep. So do the women.",
        ),
        ("O tax return, you who wait.", "return", phrase("camera"), "O camera, you who wait."),
        ("They have sold the boat.", "sold", lexicon.verb("break"), "They have broken the boat."),
        ("They sold the boat.", "sold", lexicon.verb("break"), "They broke the boat."),
        ("She sells the boat.", "sells", lexicon.verb("carry"), "She carries the boat."),
        ("It is colder than rain.", "colder", lexicon.adjective("dry"), "It is drier than rain."),
        (
            "I watch the grey\nRain falling.",
            "Rain",
            phrase("snow"),
            "I watch the grey\nSnow falling.",
        ),
    ],
)
def test_substitution(put, text, word, new, result):
    assert put(text, word, new) == result


def test_names_enter_clauses_on_request(put):
    ada = name("Ada Rice", NameKind.PERSON)
    assert put("The clerk is asleep.", "clerk", ada, names=True) == "Ada Rice is asleep."


def test_a_plural_is_not_made_singular_where_that_is_another_word():
    assert inflected(phrase("troops", "NNS"), Need(Kind.GROUP, False, Determiner.COUNTING)) is None


def test_a_comparative_slot_gets_no_adjective_that_lacks_one(inspiration):
    [quality, *_] = inspiration.qualities
    offered = [replace(quality, adjective=lexicon.adjective(w)) for w in ("beautiful", "dry")]
    palette = Palette(replace(inspiration, qualities=offered), names=False)
    slot = slot_of(parsed("It is colder than rain."), "colder")
    assert [filler.forms["JJR"] for filler in palette.adjectives(slot)] == ["drier"]


def test_a_verb_slot_gets_only_verbs_of_its_frame(inspiration):
    slot = slot_of(parsed("The gulls sleep."), "sleep")
    offered = {f.forms["VB"] for f in Palette(inspiration, False).verbs(slot, None, loose=True)}
    assert offered
    assert all("intransitive" in lexicon.verb(verb).frames for verb in offered)
    assert "spoil" not in offered


def test_a_capital_at_a_line_start_does_not_make_a_name():
    tokens = parsed("I watch the grey\nRain falling on the wall.").tokens
    assert [t.tag for t in tokens if t.text == "Rain"] == ["NN"]
    assert sum(t.dep == "ROOT" for t in tokens) == 1


def test_contractions_are_never_slots_and_come_back_exactly(put):
    text = "'Tis mornin', and I can't sleep\n  --the tax won't  let me"
    passage = parsed(text)
    assert {passage.tokens[s.head].text for s in find_slots(passage)} <= {"sleep", "tax", "let"}
    assert put(text, "tax", phrase("fee")) == text.replace("tax", "fee")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("We went by train.", "train"),
        ("I heard the rumour that the ferry had lost its cargo.", "rumour"),
    ],
)
def test_idioms_are_not_slots(text, word):
    assert slot_of(parsed(text), word) is None
