import json
import os
import subprocess
import sys

import pytest

from poeticus.corpus.catalogue import catalogue
from poeticus.sources.mirror import book_paths

VERSE = """The inspector folds the tax return,
The committee waits by the harbour office,
And under the annual report
The railway workers count the election results.
"""
BOOK = f"""*** START OF THE PROJECT GUTENBERG EBOOK VERSES ***

HARBOUR

{VERSE}
{VERSE.replace("inspector", "manager")}
*** END OF THE PROJECT GUTENBERG EBOOK VERSES ***
"""


def process(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_a_url_a_file_and_standard_input_give_the_librarys_poem(run, serve, example, poet):
    expected = (0, f"{poet.write(poet.read(example), seed=7)}\n", "")
    url = serve(lambda _: example.read_bytes())
    assert run("from-url", url, "--seed", 7) == expected
    assert run("from-file", example, "--seed", 7) == expected
    assert run("from-file", "-", "--seed", 7, stdin=example.read_bytes()) == expected


def test_the_same_seed_gives_the_same_poems_in_any_process(run, example):
    arguments = ("from-file", example, "--seed", 7, "-n", 5, "--format", "json")
    expected = objects(run(*arguments)[1])
    for hashing in ("1", "2"):
        assert (
            objects(process("-m", "poeticus", *arguments, PYTHONHASHSEED=hashing).stdout)
            == expected
        )


def test_json_has_the_documented_keys_and_a_batch_shares_no_template(run, example):
    poems = objects(run("from-file", example, "-n", 6, "--format", "json")[1])
    assert len({poem["template"] for poem in poems}) == 6
    assert poems[5]["excluded"] == sorted(poem["template"] for poem in poems[:5])
    poem = poems[0]
    assert poem.keys() >= {"title", "lines", "seed", "method", "form", "source", "words"}
    assert poem["source"]["title"] == "Volunteers carry a seed bank out of the flood"
    assert {word["origin"] for word in poem["words"]} == {"article", "style"}


def test_explain_shows_the_seed_template_and_each_words_origin(run, example, poet, inspiration):
    poem = poet.write(inspiration, seed=12345)
    output = run("from-file", example, "--seed", 12345, "--explain")[1]
    assert "12345" in output
    assert poem.template in output
    for word in poem.words:
        if word.origin == "article":
            assert all(
                x in output for x in (" + ".join(word.pair), f"{word.llr:.1f}", word.sentence)
            )


def test_one_failure_is_named_and_the_rest_are_done(run, example, tmp_path):
    status, output, errors = run("from-file", tmp_path / "gone.txt", example, "--format", "json")
    assert (status, len(objects(output))) == (1, 1)
    assert "gone.txt" in errors


def test_output_is_written_only_when_there_is_a_poem(run, example, tmp_path):
    target = tmp_path / "poem.txt"
    assert run("from-file", example, "--seed", 1, "-o", target) == (0, "", "")
    poem = target.read_text(encoding="utf-8")
    assert poem == run("from-file", example, "--seed", 1)[1]
    assert run("from-file", tmp_path / "gone.txt", "-o", target)[0] == 1
    assert "one of the articles" in run("from-file", target, "-o", target)[2]
    assert target.read_text(encoding="utf-8") == poem


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--style", "none"], 'no style "none"'),
        (["--template", "none"], 'no template "none"'),
        (["--background", "none.db"], "no index at none.db"),
        (["--pipeline", "none"], '"none" is not installed'),
        (["-o", "no/such/folder/poem.txt"], "No such file or directory"),
    ],
)
def test_bad_options_get_a_message_and_no_poem(run, example, options, cause):
    status, output, errors = run("from-file", example, *options)
    assert (status, output) == (1, "")
    assert cause in errors


def test_a_built_background_is_described_queried_and_used(run, example, tmp_path):
    source, index = tmp_path / "a.txt", tmp_path / "a.db"
    source.write_text("Seeds like banks. Seeds fill the bank. Salt spoils seeds. Owls hunt.")
    assert run("background", "build", source, "-o", index, "--min-count", 2)[:2] == (0, "")
    [info] = objects(run("background", "info", index, "--format", "json")[1])
    assert (info["sentences"], info["pairs"], info["min_count"]) == (4, 1, 2)
    counts = {"both": 2, "first": 3, "second": 2, "sentences": 4}
    chosen = ("--background", index, "--format", "json")
    assert objects(run("background", "pair", "seeds", "bank", *chosen)[1]) == [counts]
    assert "<2" in run("background", "pair", "salt", "seed", "--background", index)[1]
    pairs = objects(run("associations", example, "--top", 5000, *chosen)[1])
    assert pairs[0].keys() == {"words", "llr", "model", "document", "background"}
    assert {pair["background"]["sentences"] for pair in pairs} == {4}
    assert run("from-file", example, "--background", index)[0] == 0


def test_associations_are_shown_with_their_counts(run, example):
    rows = run("associations", example, "--top", 3)[1].splitlines()
    [best] = objects(run("associations", example, "--top", 1, "--format", "json")[1])
    assert len(rows) == 4
    assert rows[1].startswith(" + ".join(best["words"]))
    assert "{both} / {first} / {second} of {sentences}".format(**best["document"]) in rows[1]


def test_a_corpus_is_added_shown_used_and_removed(run, example, tmp_path):
    (verse := tmp_path / "verse.txt").write_text(VERSE)
    assert run("corpus", "add", "mine", verse)[0] == 0
    assert "mine" in run("corpus", "list")[1]
    assert "The [inspector] folds the [tax return]," in run("corpus", "show", "mine")[1]
    assert " folds the " in run("from-file", example, "--style", "mine")[1]
    assert run("corpus", "remove", "mine")[0] == 0
    assert "mine" not in run("corpus", "list")[1]
    assert verse.exists()


def test_fetch_reports_a_missing_book_and_keeps_the_rest(run, serve):
    *present, absent = (book.ebook for book in catalogue()["frost"])
    paths = {f"/{book_paths(number)[0]}" for number in present}
    mirror = serve(lambda request: BOOK.encode() if request.path in paths else (404, {}, b""))
    status, _, errors = run("corpus", "fetch", "frost", "--mirror", mirror)
    assert status == 1
    assert str(absent) in errors
    assert "[inspector]" in run("corpus", "show", "frost")[1]
    paths.add(f"/{book_paths(absent)[1]}")
    assert run("corpus", "fetch", "frost", "--mirror", mirror)[0] == 1
    assert run("corpus", "fetch", "frost", "--mirror", mirror, "--replace")[0] == 0


def test_real_imagists_come_from_a_mirror_and_give_poems(run, serve, data, example):
    books = {f"/{p.name}": p for p in (data / "gutenberg/poetry").glob("*.txt")}

    def answer(request):
        book = books.get(request.path[request.path.rindex("/") :])
        return book.read_bytes() if book else (404, {}, b"")

    assert run("corpus", "fetch", "imagists", "--mirror", serve(answer))[0] == 0
    shown = run("corpus", "show", "imagists")[1].split("\n", 1)[1]
    assert shown.count("\n\n\n") > 500
    assert "gutenberg" not in shown.lower()
    poems = run("from-file", example, "--style", "imagists", "-n", 10, "--format", "json")[1]
    assert len(objects(poems)) == 10


def test_help_imports_nothing_heavy():
    imports = process("-X", "importtime", "-m", "poeticus", "--help").stderr.decode()
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"spacy", "numpy", "scipy", "httpx", "trafilatura", "sqlite_utils"}
