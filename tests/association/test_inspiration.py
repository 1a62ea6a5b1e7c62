import tracemalloc
from collections import Counter
from itertools import product
from random import Random

import pytest

from poeticus import Document
from poeticus.association.names import find_names
from poeticus.association.ranking import rank_pairs
from poeticus.association.terms import read_terms
from poeticus.index.background import Background
from poeticus.index.build import build_index
from poeticus.index.counting import Counts, count_pairs
from poeticus.language.keys import english_rule

HUB = """Orla Quillfeather opened a salt mine in Hong Kong on Tuesday, Reuters reported.
Quillfeather said the prime minister had praised the copper lamps.
Quillfeather sold her fishing boats to buy the salt mine, Reuters said on Tuesday.
The prime minister met Quillfeather in Hong Kong and toured the flooded tunnels.
Miners told Quillfeather that the copper lamps flicker in the flooded tunnels.
Quillfeather promised warm boots, hot soup and higher wages, a spokesman said on Tuesday."""


def terms(text):
    return read_terms(Document(text), english_rule())


def test_counts_and_models_follow_the_background(tmp_path):
    build_index(["Owls hunt. Owls sleep. Moths sleep. Rivers flow."], tmp_path / "small.db")
    story = terms("The owl sleeps. An owl slept. The owl eats a moth. A river flows.")
    found = {pair.words: pair for pair in rank_pairs(story, Background(tmp_path / "small.db"))}
    known, new = found["owl", "sleep"], found["owl", "moth"]
    assert (known.model, new.model) == ("mixture", "independence")
    assert (known.document, known.background) == (Counts(2, 3, 2, 4), Counts(1, 2, 2, 4))
    assert (new.document, new.background) == (Counts(1, 3, 1, 4), Counts(0, 2, 1, 4))
    # 2·(2·ln(4/3) + ln 1 + ln 1), from the pooled table 3, 2, 1, 2.
    assert known.llr == pytest.approx(1.150728)
    assert ("river", "flow") not in found  # Just as common in the background.


def test_names_and_compounds_are_one_word(poet):
    ranking = poet.rank(Document(HUB))
    assert {"hong kong", "prime minister", "orla quillfeather"} <= set(ranking.terms)
    assert not {"hong", "kong", "minister", "orla", "quillfeather"} & set(ranking.terms)
    scores = [pair.llr for pair in ranking]
    assert scores == pytest.approx(sorted(scores, reverse=True))


def test_a_name_is_scored_by_its_head_word(poet):
    story = terms("Orla Fisher painted the harbour. Nobody paid.")
    pair = next(p for p in rank_pairs(story, poet.background) if "harbour" in p.words)
    assert pair.words == ("orla fisher", "harbour")
    assert pair.background == poet.background.pair("fisher", "harbour")


def test_the_inspiration_has_no_hub_and_no_newsroom_words(poet):
    def uses(pairs):
        return Counter(word for pair in list(pairs)[:16] for word in pair.words)

    raw, chosen = poet.rank(Document(HUB)), poet.read(Document(HUB)).associations
    assert uses(raw)["orla quillfeather"] >= 10
    assert max(uses(chosen).values()) <= 5
    words = {word for pair in chosen for word in pair.words}
    assert not words & {"say", "said", "tell", "tuesday", "reuters", "report", "spokesman"}


def test_the_articles_own_phrases_and_verbs_are_kept(inspiration):
    assert {"seed bank", "glass jars", "sea wall"} <= {p.text for p, _ in inspiration.phrases}
    assert ("spoil", "transitive", "label") in {
        (action.verb.lemma, action.frame, action.noun) for action in inspiration.actions
    }


@pytest.mark.parametrize(
    ("text", "term", "is_place"),
    [
        ("The ferry sank in Norway last year.", "norway", True),
        ("Voters have lost faith in Bush. Mr Bush denied it.", "bush", False),
        ("They put their trust in Jordan. Jordan said nothing.", "jordan", False),
        ("George Washington arrived. Nobody believed in Washington.", "washington", False),
    ],
)
def test_a_name_is_a_place_only_beyond_doubt(text, term, is_place):
    places = [name.term for name in find_names(terms(text)).values() if name.kind == "place"]
    assert (term in places) == is_place


def test_pairs_take_memory_by_their_number_and_not_by_the_vocabulary_squared():
    words = ["".join(letters) for letters in product("bcdfghjklmnpqrs", repeat=4)]
    Random(0).shuffle(words)
    tracemalloc.start()
    counted = count_pairs((words[at : at + 5] for at in range(0, len(words), 5)), {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(counted.both) == 2 * len(words)
    assert peak < 400 * len(counted.both) < len(words) ** 2 / 50


def test_phrases_do_not_carry_faiths_accusations_or_broken_pieces(poet):
    story = """The Jewish charity sold its Norwegian ships to pay the Muslim workers. The treasurer
    falsified the accounts and painted the Catholic school. The Norwegian sailors had bought third
    generation phones for the voyage. The Norwegian ships now lie in the harbour, where the Muslim
    workers repair the engines and the treasurer counts the money. The suicide bombers fled."""
    inspiration = poet.read(Document(story))
    phrases = {phrase.text for phrase, _ in inspiration.phrases}
    assert {"Norwegian ships", "workers", "sailors"} <= phrases
    assert not phrases & {"Muslim workers", "Catholic school", "Norwegian sailors"}
    assert not phrases & {"generation phones", "suicide bombers", "bombers"}
    assert "falsify" not in {action.verb.lemma for action in inspiration.actions}


def test_text_without_stops_is_parsed_in_pieces_and_loses_no_word():
    pieces = terms("the owl hunts and " * 200 + "x" * 5000)
    assert max(len(piece.tokens) for piece in pieces) == 250
    assert sum(len(piece.tokens) for piece in pieces) == 800


def test_a_surname_is_not_paired_with_its_own_noun_in_the_background(poet):
    pairs = rank_pairs(terms("Anna Rice cooks the rice. Nobody eats."), poet.background)
    [pair] = (pair for pair in pairs if pair.words == ("anna rice", "rice"))
    assert (pair.model, pair.background.both) == ("independence", 0)


def test_a_noun_brings_what_completes_it_and_a_firm_is_an_ordinary_word(poet):
    story = """Ministers have announced a ban on plastic nets in the northern lakes. The Harbour
    Bank opposed the ban on plastic nets, because its loans paid for the boats. Fishermen painted
    a banner and blocked the canal. The Harbour Bank has since closed its lakeside branch."""
    phrases = {phrase.text: phrase for phrase, _ in poet.read(Document(story)).phrases}
    assert phrases["ban on plastic nets"].head.term == "ban"
    assert phrases["Harbour Bank"].name.is_impersonal
