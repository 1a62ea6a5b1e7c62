import json
from collections import Counter

import pytest

from poeticus.corpus.library import add_style, compile_style, load_style, verse_texts
from poeticus.corpus.passages import cut
from poeticus.errors import StyleError
from poeticus.paths import shipped_verse

VERSE = """The inspector folds the tax return.
The committee waits by the harbour office.

Under the annual report
a moth is drying its wings."""


def test_the_house_style_is_made_from_the_house_verse(tmp_path):
    """If this fails, run `python -m scripts.build_house`."""
    fresh = compile_style(tmp_path / "house.style", verse_texts([shipped_verse("house")]), None)
    assert fresh.titles == load_style().titles


def test_every_house_poem_takes_a_story_and_keeps_its_images():
    house = load_style()
    assert len(house.templates()) == len(house.ids) >= 300
    assert [t.id for t in house.templates() if t.open_share < 0.5] == []


def test_house_poems_do_not_end_alike():
    endings = Counter(" ".join(t.passage.text.split()[-4:]) for t in load_style().templates())
    assert endings.most_common(1)[0][1] == 1


def test_the_words_of_reports_are_open_and_images_are_not():
    [template] = add_style("mine", [("a.txt", VERSE)]).templates()
    assert template.bracketed().endswith("Under the [annual report]\na moth is drying its wings.")


def test_a_long_poem_is_cut_at_sentence_ends_and_loses_no_line():
    lines = [f"line {n} runs on{'.' if n % 3 == 2 else ''}" for n in range(45)]
    parts = cut(lines)
    assert "\n".join(parts).split("\n") == lines
    assert all(part.endswith(".") and 4 <= part.count("\n") + 1 <= 18 for part in parts)


def test_a_tagged_file_keeps_its_own_tags():
    lines = [
        "The/DT inspectors/NNS ca/MD n't/RB sleep/VB ./.",
        "The/DT committee/NN waits/VBZ ./.",
        "The/DT reports/NNS drip/VBP",
        "on/IN the/DT tax/FW returns/NNS ./.",
    ]
    [template] = add_style("tagged", [("a", "\n".join(lines))]).templates()
    assert template.passage.text.startswith("The inspectors can't sleep.\n")
    assert [t.tag for t in template.passage.tokens if t.text == "tax"] == ["FW"]


def test_a_style_is_replaced_only_on_request_and_by_a_whole_one():
    before = add_style("Mine", [("a.txt", VERSE)]).digest
    with pytest.raises(StyleError, match="--replace"):
        add_style("mine", [("b.txt", VERSE.replace("moth", "wasp"))])
    with pytest.raises(StyleError, match=r"empty\.txt has no usable lines"):
        add_style("mine", [("a.txt", VERSE), ("empty.txt", "")], replace=True)
    with pytest.raises(StyleError, match="gives no template"):
        add_style("mine", [("short.txt", "Snow falls.")], replace=True)
    assert load_style("MINE").digest == before


@pytest.mark.parametrize(
    ("name", "cause"), [("../up", "cannot name"), ("", "cannot name"), ("House", "ships with")]
)
def test_unfit_names_are_refused(name, cause):
    with pytest.raises(StyleError, match=cause):
        add_style(name, [("a.txt", VERSE)], replace=True)


def test_a_missing_style_says_how_to_get_one():
    with pytest.raises(StyleError, match="corpus fetch imagists"):
        load_style("imagists")
    with pytest.raises(StyleError, match="The styles are: house"):
        load_style("none")


def test_damaged_and_newer_files_are_refused():
    path = add_style("mine", [("a.txt", VERSE)]).path
    header, row = path.read_text(encoding="utf-8").splitlines()
    path.write_text(header)
    with pytest.raises(StyleError, match="cut short"):
        load_style("mine")
    path.write_text(f"{json.dumps({'format': 2})}\n{row}", encoding="utf-8")
    with pytest.raises(StyleError, match="newer poeticus"):
        load_style("mine")
