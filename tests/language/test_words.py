import pytest

from poeticus.language import lexicon
from poeticus.language.articles import indefinite_article
from poeticus.language.unfit import is_unfit, masked


@pytest.mark.parametrize(
    "phrase",
    """an LED; an 18-year-old; a NATO base; an hour; a union; a US base; an MP; an MP3; an heir;
    a European; a one-off; an onerous task; an umbrella; an unidentified man; a unicorn; an X-ray;
    a U-turn; an 8-hour day; a 110-metre race; an 11,000-seat hall; an honest man; a hotel;
    a DVD; an NSPCC appeal; a FIFA ban; an iPod; a eurozone bank; an e-mail; a year; an émigré;
    a Ukrainian; an usher""".split(";"),
)
def test_a_or_an(phrase):
    article, following = phrase.split(maxsplit=1)
    assert indefinite_article(following) == article


@pytest.mark.parametrize(
    ("form", "tag", "kind", "plural", "countable", "mass"),
    [
        ("women", "NNS", "person", "women", True, False),
        ("information", "NN", "message", None, False, True),
        ("factories", "NNS", "place", "factories", True, False),
        ("money", "NN", "money", None, False, True),
    ],
)
def test_nouns(form, tag, kind, plural, countable, mass):
    noun = lexicon.noun(form, tag)
    assert (noun.kind, noun.plural, noun.countable, noun.mass) == (kind, plural, countable, mass)


def test_the_tag_settles_which_verb_a_form_belongs_to():
    assert lexicon.verb("found", "VBD").lemma == "find"
    assert lexicon.verb("found", "VB").lemma == "found"


def test_verbs_know_their_frames():
    assert lexicon.verb("sleep").frames == ["intransitive"]
    assert lexicon.verb("reduce").frames == ["transitive"]
    assert lexicon.verb("rely").frames == []


def test_only_comparatives_in_real_use_exist():
    assert lexicon.adjective("cold").forms["JJR"] == "colder"
    assert "JJR" not in lexicon.adjective("beautiful").forms


def test_the_words_of_verse_outrank_those_of_reports():
    verse, reports = ("moth", "kettle", "dusk"), ("committee", "tax", "election")
    assert min(lexicon.noun(w).imagery for w in verse) > 0
    assert max(lexicon.noun(w).imagery for w in reports) < -1


@pytest.mark.parametrize("text", ["Japs", "the COOLIES' load", "half breed", "wop-like", "darkies"])
def test_slurs_are_unfit_in_any_form(text):
    assert is_unfit(text)


@pytest.mark.parametrize(
    "text", ["Japan", "god", "lesbian", "Scunthorpe", "spices", "raccoon", "Pakistan", "night"]
)
def test_ordinary_words_are_fit(text):
    assert not is_unfit(text)


def test_masking_keeps_the_rest():
    assert masked("He was called a wop in Japan.") == "He was called a w—— in Japan."
