"""What holds for every poem."""

import gzip
import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poeticus import Document, Poet, PoeticusError
from poeticus.corpus.library import add_style
from poeticus.errors import CompositionError, LanguageError, NoArticleError, StyleError
from poeticus.language.keys import english_rule
from poeticus.language.unfit import is_unfit

SURNAMES = """Rice flew to Cairo on Monday to defend the grain treaty. Bush had signed it at a
ranch, over the protests of wheat farmers. Condoleezza Rice told the farmers that grain prices would
recover. President George Bush blamed the harvest failure on a long drought. Rice toured the empty
silos in Cairo with port officials. Bush promised irrigation loans and cheaper diesel. The farmers
burned a tractor outside the embassy, and Rice cancelled the evening banquet."""
VERSE = """The inspector folds the tax return.
The committee waits by the harbour office.
Under the annual report
the railway workers count the election results."""


def check(poem, style, story):
    """The promises, checked on the text of the poem and not on its own record."""
    keys = english_rule().keys
    text = " ".join(poem.lines)
    taken = [word for word in poem.words if word.origin == "article"]
    assert poem.title
    assert sum(map(bool, poem.lines)) >= 4
    assert len({word.text.lower() for word in taken}) >= 5
    assert all(word.text in poem.lines[word.line] for word in poem.words)
    assert re.findall(r"\w", "".join(word.text for word in poem.words)) == re.findall(
        r"\w", re.sub(r"(?<=\w)['’]s\b", lambda m: m[0] * _is_kept(m, poem), text)
    )
    assert all(w.llr > 0 and w.sentence.replace("——", "")[:12] in story for w in taken)
    before = Counter(style.template(poem.template).content.values())
    after = Counter(key for word in re.findall(r"[\w'’-]+", text) for key in keys(word))
    assert 2 * (before - after).total() >= before.total()
    assert not is_unfit(str(poem))


def _is_kept(possessive, poem):
    owner = re.findall(r"\w+$", possessive.string[: possessive.start()])[0]
    return any(word.text.endswith(owner + possessive[0]) for word in poem.words)


@settings(max_examples=30)
@given(st.integers())
def test_every_seed_keeps_the_promises(poet, inspiration, seed):
    check(poet.write(inspiration, seed=seed), poet.style, inspiration.document.text)


def test_no_word_of_the_story_is_used_twice(poet, inspiration):
    for seed in range(20):
        poem = poet.write(inspiration, seed=seed)
        if all(len(group) == 1 for group in poet.style.template(poem.template).refrains):
            taken = english_rule().keys(", ".join(w.text for w in poem.words if w.pair))
            assert len(set(taken)) == len(taken)


def test_seeds_differ_and_pinning_the_template_replays_the_poem(poet, inspiration):
    poems = [poet.write(inspiration, seed=seed) for seed in range(8)]
    assert len({poem.lines for poem in poems}) >= 6
    for poem in poems:
        assert poet.write(inspiration, seed=poem.seed, template=poem.template) == poem


def test_a_poem_without_a_seed_records_the_one_it_drew(poet, inspiration):
    poem = poet.write(inspiration)
    assert poet.write(inspiration, seed=poem.seed) == poem


def test_the_same_page_ten_times_gives_ten_identical_poems(poet, serve, example):
    page = "".join(f"<p>{line}</p>" for line in example.read_text().splitlines()[1:] if line)
    url = serve(lambda _: f"<html><body><article>{page}</article></body></html>".encode())
    assert len({poet.write(poet.read(url), seed=3) for _ in range(10)}) == 1


def test_a_verb_lands_with_the_object_that_the_article_gave_it(inspiration):
    verse = "They approve the tax returns.\nThe railway workers\nsleep under\nthe annual report."
    add_style("linked", [("a", verse)])
    poet = Poet(style="linked")
    pairs = {(action.verb.lemma, action.noun) for action in inspiration.actions}
    for seed in range(5):
        first = [w.text for w in poet.write(inspiration, seed=seed).words if w.line == 0]
        assert (first[1], *english_rule().keys(first[-1])) in pairs


def test_surnames_that_are_also_nouns_stay_out_of_the_lines(poet):
    inspiration = poet.read(Document(SURNAMES))
    lines = " ".join(" ".join(poet.write(inspiration, seed=s).lines) for s in range(40))
    assert not re.search(r"\b(Rice|Bush|George|Condoleezza)\b", lines)
    common = {w.term for p, _ in inspiration.phrases if not p.name for w in p.words}
    assert not common & {"rice", "bush"}
    named = [poet.write(inspiration, seed=seed, names=True) for seed in range(40)]
    assert any(re.search("Rice|Bush", " ".join(poem.lines)) for poem in named)


def test_a_title_does_not_set_a_name_beside_a_crime(poet):
    story = """Martha Quill denied the fraud at a hearing. Ms Quill said the fraud began before she
    joined the bank. Prosecutors blame Ms Quill for the fraud, which emptied the pension accounts
    of retired teachers. The jury heard that the fraud paid for a yacht, a vineyard and racing
    cars. Ms Quill showed the judge her tax records and a diary. The fraud trial resumes soon."""
    inspiration = poet.read(Document(story, "Quill denies fraud"))
    titles = {poet.write(inspiration, seed=seed).title for seed in range(10)}
    assert any("Fraud" in title for title in titles)
    assert not any("Quill" in title and "Fraud" in title for title in titles)


def test_the_dead_do_not_head_a_poem(poet):
    story = """Oliver Wood, a boy of nine, died in a house fire on Sunday. Firefighters found Oliver
    Wood in an upstairs bedroom. Neighbours left flowers and a football shirt at the garden gate.
    Oliver Wood had won the school chess prize. Investigators are examining a faulty heater."""
    inspiration = poet.read(Document(story))
    assert not any("Wood" in str(poet.write(inspiration, seed=seed)) for seed in range(10))


def test_slurs_reach_no_poem_from_an_article_or_a_corpus(example):
    add_style("old", [("a", f"{VERSE}\n* * *\n{VERSE.replace('inspector', 'coolie')}")])
    poet = Poet(style="old")
    assert (len(poet.style.ids), len(poet.style.templates())) == (2, 1)
    story = example.read_text().replace("olunteers", "olunteers and wops").replace("jars", "japs")
    inspiration = poet.read(Document(story))
    assert not is_unfit(str(inspiration.associations))
    assert not any(is_unfit(repr(poet.write(inspiration, seed=seed))) for seed in range(10))


def test_what_cannot_be_written_is_explained(poet, inspiration):
    with pytest.raises(StyleError, match='no template "none"'):
        poet.write(inspiration, template="none")
    with pytest.raises(CompositionError, match="is left"):
        poet.write(inspiration, exclude=poet.style.ids)
    with pytest.raises(PoeticusError, match='"sonnet" is not available'):
        poet.write(inspiration, form="sonnet")
    bare = " ".join(f"It was not what they had said it would be in {n}." for n in range(1990, 1999))
    with pytest.raises(CompositionError, match="too few usable words"):
        poet.write(poet.read(Document(bare)))


def test_every_real_page_gives_a_poem(poet, serve, data):
    pages = data / "news/pages"
    headers = {"Content-Encoding": "gzip", "Content-Type": "text/html"}
    url = serve(lambda request: (200, headers, (pages / request.path[1:]).read_bytes()))
    names = json.loads((pages / "truth.json").read_text(encoding="utf-8"))
    assert len(names) == 60
    for name in names:
        inspiration = poet.read(f"{url}/{name}")
        check(poet.write(inspiration, seed=1), poet.style, inspiration.document.text)


@pytest.mark.parametrize(
    ("page", "refusal"),
    [
        ("en-liveblog-corkbeo", None),
        ("en-metarefresh-ap", None),
        ("en-paywall-wsj", NoArticleError),
        ("en-frontpage-cnn", NoArticleError),
        ("en-scoretable-catchitkansas", None),
        ("fi-yle", LanguageError),
    ],
)
def test_an_odd_page_gives_a_poem_or_a_refusal(poet, serve, data, page, refusal):
    url = serve(lambda _: gzip.decompress((data / f"news/odd-pages/{page}.html.gz").read_bytes()))
    if refusal:
        with pytest.raises(refusal):
            poet.read(url)
    else:
        inspiration = poet.read(url)
        check(poet.write(inspiration, seed=1), poet.style, inspiration.document.text)


def test_a_template_is_preferred_for_the_occasion_that_its_title_names(inspiration):
    titles = {"flood, rescue, storm": "folds", "election, ballot, vote": "irons", "Moths": "licks"}
    poems = (f"# {title}\n\n{VERSE.replace('folds', verb)}" for title, verb in titles.items())
    add_style("occasions", [("a", "\n\n".join(poems))])
    poet = Poet(style="occasions")
    used = Counter(poet.style.titles[poet.write(inspiration, seed=s).template] for s in range(100))
    assert used["flood, rescue, storm"] > 50
    assert len(used) == 3
