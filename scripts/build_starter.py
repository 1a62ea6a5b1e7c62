"""Build the starter index from the Wikipedia and Gutenberg data.

python -m scripts.build_starter
"""

import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from poeticus.index.build import build_index
from poeticus.sources.collections import documents, source_files
from scripts import texts

SOURCES = ["Wikipedia Selection for Schools (Wikispeedia)", "24 Project Gutenberg books"]


def main(data: Path = texts.DATA, output: Path = texts.SHIPPED / "starter.db") -> None:
    with TemporaryDirectory() as books, tarfile.open(data / "gutenberg/prose/prose.tar.xz") as tar:
        tar.extractall(books, filter="data")
        files = source_files([data / "wikipedia/text/wikispeedia.jsonl.xz", Path(books)])
        print(build_index(documents(files), output, min_count=2, sources=SOURCES))


if __name__ == "__main__":
    typer.run(main)
