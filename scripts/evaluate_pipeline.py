"""Tag accuracy on the English Web Treebank's dev part, with its own tokens.

python -m scripts.evaluate_pipeline background/pipeline en_core_web_sm
"""

import lzma
from pathlib import Path

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc

from scripts import texts


def tag_accuracy(nlp: Language, data: Path = texts.DATA) -> float:
    treebank = lzma.decompress((data / "gold/en_ewt-ud-dev.conllu.xz").read_bytes()).decode()
    gold = [
        [row for row in (line.split("\t") for line in block.splitlines()) if row[0].isdigit()]
        for block in treebank.strip().split("\n\n")
    ]
    docs = nlp.pipe(Doc(nlp.vocab, words=[row[1] for row in rows]) for rows in gold)
    right = [
        token.tag_ == row[4]
        for doc, rows in zip(docs, gold, strict=True)
        for token, row in zip(doc, rows, strict=True)
    ]
    return sum(right) / len(right)


def main(pipelines: list[str], data: Path = texts.DATA) -> None:
    for name in pipelines:
        print(f"{tag_accuracy(spacy.load(name), data):.2%}  {name}")


if __name__ == "__main__":
    typer.run(main)
