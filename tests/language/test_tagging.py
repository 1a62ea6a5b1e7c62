import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from poeticus.errors import PipelineError
from poeticus.language.tagging import load_pipeline, parse
from poeticus.paths import shipped_background
from scripts.evaluate_pipeline import tag_accuracy

TEACHER_ACCURACY = 0.9285  # en_core_web_sm 3.8.0, by the same function


def test_the_pipeline_finds_links_people_and_places():
    [tokens] = parse(["Margaret Olsen sold the wooden boats in Norway."])
    links = {(t.text, t.dep, tokens[t.head].text) for t in tokens}
    assert links >= {("wooden", "amod", "boats"), ("boats", "dobj", "sold")}
    assert ("Olsen", "nsubj", "sold") in links
    assert [t.entity for t in tokens if t.entity] == ["B-PERSON", "I-PERSON", "B-GPE"]


def test_a_hyphenated_word_is_one_token():
    [tokens] = parse(["The record-breaking\n  storm passed."])
    assert [t.text for t in tokens] == ["The", "record-breaking", "storm", "passed", "."]
    assert tokens[tokens[1].head].text == "storm"


@given(st.text("ab I-.'\n,é", max_size=40))
def test_tokens_hold_every_character_but_white_space(text):
    [tokens] = parse([text])
    assert "".join(t.text for t in tokens) == "".join(text.split())
    assert all(text[t.start : t.end] == t.text and 0 <= t.head < len(tokens) for t in tokens)


def test_a_named_pipeline_is_used_by_the_same_code():
    text = ["Gulls follow the ferry."]
    assert list(parse(text, str(shipped_background("pipeline")))) == list(parse(text))


def test_a_missing_pipeline_is_named():
    with pytest.raises(PipelineError, match=r"en_core_web_none.*not installed"):
        load_pipeline("en_core_web_none")


def test_a_pipeline_without_the_needed_parts_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(PipelineError, match="tagger or parser or ner"):
        load_pipeline(str(tmp_path))


def test_tags_are_within_a_point_of_the_teachers(data):
    assert tag_accuracy(load_pipeline(), data) >= TEACHER_ACCURACY - 0.01
