import csv

from poeticus.corpus.catalogue import Book, catalogue


def test_styles_list_their_books():
    styles = catalogue()
    assert Book(28665, "Hilda Doolittle", "Sea Garden") in styles["imagists"]
    assert [book.ebook for book in styles["frost"]] == [3021, 3026, 29345]


def test_names_are_lower_case_and_no_book_is_listed_twice():
    styles = catalogue()
    numbers = [book.ebook for books in styles.values() for book in books]
    assert all(name.isalpha() and name.islower() for name in styles)
    assert len(set(numbers)) == len(numbers)


def test_the_facts_are_those_of_the_books(data):
    lines = (data / "gutenberg/poetry/catalogue.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t")
    real = {Book(int(row["ebook"]), row["author"], row["title"]) for row in rows}
    assert {book for books in catalogue().values() for book in books} == real
