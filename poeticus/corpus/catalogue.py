"""The Project Gutenberg books that make up each style that can be fetched."""

import csv
from dataclasses import dataclass

from poeticus.paths import shipped_verse


@dataclass(frozen=True)
class Book:
    ebook: int
    author: str
    title: str


def catalogue() -> dict[str, list[Book]]:
    """The books of each style, in the catalogue's order."""
    styles: dict[str, list[Book]] = {}
    rows = shipped_verse("catalogue.tsv").read_text(encoding="utf-8").splitlines()
    for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
        book = Book(int(row["ebook"]), row["author"], row["title"])
        styles.setdefault(row["style"], []).append(book)
    return styles
