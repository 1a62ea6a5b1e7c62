"""Label the Wikipedia and Gutenberg texts with an official spaCy model.

    python -m scripts.annotate en_core_web_sm work/labelled

The result trains the shipped pipeline and supplies the lexicon's counts.
"""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import spacy
import typer
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from poeticus.language.sentences import sentences
from scripts import texts

SHARD = 4000
ATTRIBUTES = ["TAG", "HEAD", "DEP", "ENT_IOB", "ENT_TYPE"]


def passages(data: Path, rng: random.Random) -> list[tuple[str, str]]:
    """Shuffled (text, genre) pairs of one or two sentences."""
    genres = {"wikipedia": texts.wikipedia, "novel": texts.novels, "verse": texts.stanzas}
    found = []
    for genre, read in genres.items():
        for paragraph in read(data):
            parts = sentences(paragraph)
            for start in range(0, len(parts), 2):
                text = " ".join(parts[start : start + 2])
                # Wikipedia would swamp the first person, questions and commands of the others.
                if len(text) < 600 and (genre != "wikipedia" or rng.random() < 0.55):
                    found.append((roughen(text, rng), genre))
    rng.shuffle(found)
    return found


def roughen(text: str, rng: random.Random) -> str:
    """Now and then, the same words as a hasty typist or a headline would have them."""
    roll = rng.random()
    if roll < 0.04:
        return text.lower()
    if roll < 0.08:
        return text.rstrip(".")
    if roll < 0.09:
        return " ".join(text.split()[:6]).title()
    return text.replace("--", " — ") if roll < 0.6 else text


def labelled(folder: Path, vocab: Vocab) -> Iterator[Doc]:
    """The saved passages; `doc.user_data["genre"]` says where each is from."""
    for shard in sorted(folder.glob("*.spacy")):
        yield from DocBin(store_user_data=True).from_disk(shard).get_docs(vocab)


def main(teacher: str, output: Path, data: Path = texts.DATA) -> None:
    nlp = spacy.load(teacher, exclude=["lemmatizer", "attribute_ruler"])
    output.mkdir(parents=True, exist_ok=True)
    chosen = passages(data, random.Random(0))
    docs = nlp.pipe(chosen, as_tuples=True, batch_size=64)
    for start in range(0, len(chosen), SHARD):
        shard = DocBin(ATTRIBUTES, store_user_data=True)
        for doc, genre in islice(docs, SHARD):
            doc.user_data["genre"] = genre
            shard.add(doc)
        shard.to_disk(output / f"{start // SHARD:03}.spacy")
        print(f"{start + len(shard)} of {len(chosen)} passages", flush=True)


if __name__ == "__main__":
    typer.run(main)
