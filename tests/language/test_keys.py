import pytest
from hypothesis import given
from hypothesis import strategies as st

from poeticus.language.keys import KeyRule, english_rule
from poeticus.language.sentences import sentence_spans, sentences


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("The women had swum.", ["woman", "swim"]),
        ("Hong Kong's prime ministers", ["hong kong", "prime minister"]),
        ("HONG KONG", ["hong kong"]),
        ("Her prime, minister, is past", ["prime", "minister", "past"]),
        ("They can’t, and the sailor’s won't", ["sailor"]),
        ("In 2014 an 18-year-old won £5m", ["18-year-old", "win"]),
        ("The US and the U.S. told us", ["united states", "united states", "tell"]),
        ("_Very_ cold--café", ["cold", "café"]),
    ],
)
def test_keys(text, keys):
    assert english_rule().keys(text) == keys


def test_a_rule_survives_storage():
    assert KeyRule.from_bytes(english_rule().to_bytes()) == english_rule()


def test_a_long_sentence_is_counted_in_parts_and_loses_no_word():
    words = list(range(130))
    parts = english_rule().windows(words)
    assert [len(part) for part in parts] == [60, 60, 10]
    assert [word for part in parts for word in part] == words


@given(st.text())
def test_keys_are_located_in_order_without_overlap(text):
    bounds = [edge for start, end, _ in english_rule().locate(text) for edge in (start, end)]
    assert bounds == sorted(bounds)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Owls hunt. Dr. Lee sleeps.", 2),
        ("owls hunt. mice hide.", 2),
        ('"Wait!" she said. "Why?" He left.', 3),
        ("J. R. Hart paid 3.5 pounds to Elm Inc. in the U.S. capital.", 1),
        ("It cost No. 5 its place. £40 was lost.", 2),
        ("A heading\nThen a line", 2),
    ],
)
def test_sentences(text, count):
    assert len(sentences(text)) == count


@given(st.text('aB .!?"\n'))
def test_sentences_cover_the_text(text):
    assert "".join(text[start:end] for start, end in sentence_spans(text)) == text
