"""How each word is used in the labelled texts: the counts behind the lexicon and the key rule."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from spacy.tokens import Token
from spacy.vocab import Vocab

from poeticus.language.tokens import COMPLEMENTS
from scripts.annotate import labelled


@dataclass
class Usage:
    """`traits` is keyed by (form, tag); `names` holds place and organisation names."""

    traits: defaultdict[tuple[str, str], Counter[str]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    genres: Counter[str] = field(default_factory=Counter)
    names: Counter[tuple[str, str]] = field(default_factory=Counter)


def _noun_traits(token: Token, children: dict[str, Token]) -> list[str]:
    if token.dep_ not in ("nsubj", "nsubjpass", "dobj", "pobj", "attr"):
        return []
    traits = ["head"]
    if "det" in children and children["det"].text.lower() in (
        "a",
        "an",
        "another",
        "each",
        "every",
    ):
        traits.append("counted")
    # Bare after a preposition proves little: "by train", "kind of house".
    if token.dep_ != "pobj":
        traits.append("argument")
        if not children.keys() & {"det", "poss", "nummod", "conj"}:
            traits.append("bare")
    else:
        traits.append(f"after {token.head.text.lower()}")
    if any(child.text.lower() == "of" for child in token.rights):
        traits.append("of")
    return traits


def _verb_traits(token: Token, children: dict[str, Token]) -> list[str]:
    if token.dep_ in ("amod", "aux", "auxpass"):
        return []
    complete = not children.keys() & {*COMPLEMENTS, "prep"}
    if "dobj" in children:
        return ["head", "transitive"] if complete else ["head"]
    if "auxpass" not in children and "nsubj" in children and token.dep_ != "relcl":
        return ["head", "intransitive"] if complete else ["head"]
    return []


def count_usage(folder: Path) -> Usage:
    usage = Usage()
    for doc in labelled(folder, Vocab()):
        genre = doc.user_data["genre"]
        usage.genres[genre] += len(doc)
        usage.names.update((e.text, e.label_) for e in doc.ents if 2 <= len(e) <= 3)
        for token in doc:
            tag = token.tag_
            traits = ["uses", genre]
            if tag in ("NN", "NNS") or tag.startswith("VB"):
                children = {child.dep_: child for child in token.children}
                traits += (_noun_traits if tag[0] == "N" else _verb_traits)(token, children)
            elif token.dep_ == "acomp":
                traits.append("predicative")
            usage.traits[token.text.lower(), tag].update(traits)
    return usage
