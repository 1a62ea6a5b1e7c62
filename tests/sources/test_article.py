import gzip
import io
import json
import lzma
import re
import subprocess
import sys
import textwrap
from collections import Counter
from dataclasses import replace
from statistics import harmonic_mean, mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poeticus.document import Document
from poeticus.errors import LanguageError, NoArticleError, SourceError
from poeticus.sources.article import checked, read_bytes, read_file, read_stream, read_url

TITLE = "Flood shuts Elmford’s harbour café"
STORY = [
    "The river rose over the quay at Elmford on Monday night and filled the harbour café with "
    "brown water. Its owner, Zoë Marsh, carried the chairs upstairs by torchlight.",
    "“We have lost £4,000 of flour and sugar,” she said. A record-breaking tide had met three "
    "days of rain from the hills.",
    "Engineers will inspect the sea wall when the water falls. The ferry stays at its mooring "
    "until Friday, and the school is shut.",
]
CLEAN = Document("\n".join(STORY), TITLE)
TEXT = "\n\n".join([TITLE, *STORY]) + "\n"
MENU = "".join(f"<li><a href='/{n}'>Another story from the coast, {n}</a></li>" for n in range(20))

COOKIES = [
    "We value your privacy.",
    "We and our partners use cookies and similar tools to remember your settings, measure our "
    "audience and show you adverts that suit you. Some are needed for the site to work.",
    "By clicking “Accept all” you agree to this. You can change your preferences or withdraw "
    "your consent at any time on the privacy page.",
]
PAYWALL = [*STORY[:2], "Subscribe now to continue reading. Already a subscriber? Sign in."]
MISSING = [
    "Sorry, the page you are looking for does not exist. It may have been moved or deleted, or "
    "the link that you followed may be out of date.",
    "Please check the address, try the search box at the top, or go back to our home page for "
    "all of the latest news from the coast.",
]
GATE = [
    "Checking your browser before you go on. This takes a few seconds and happens only once.",
    "Please enable JavaScript and cookies to continue. We need to review the security of your "
    "connection because many requests have come from your network in a short time today.",
]
RESULTS = [f"Elmford Rovers {n}, Harwick Town {n % 3}" for n in range(14)]


def page(lines, title=TITLE, head="", after=""):
    body = "\n".join(line if line.startswith("<") else f"<p>{line}</p>" for line in lines)
    return (
        f"<!DOCTYPE html><html><head><title>{title} | The Gazette</title>{head}</head><body>"
        f"<nav><ul>{MENU}</ul></nav><article><h1>{title}</h1>{body}</article>{after}</body></html>"
    )


def read(text, name="story"):
    return read_bytes(text.encode(), name)


def wrapped(width, between="\n\n", **options):
    return between.join([TITLE, *(textwrap.fill(line, width, **options) for line in STORY)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("suffix", [".txt", ".md", ".html"])
def test_each_format_in_each_encoding_from_a_file_or_a_stream(tmp_path, encoding, suffix):
    text = {".txt": TEXT, ".md": f"# {TEXT}", ".html": page(STORY)}[suffix]
    path = tmp_path / f"story{suffix}"
    path.write_text(text, encoding, newline="\r\n")
    assert read_file(path) == read_stream(io.BytesIO(path.read_bytes())) == CLEAN


LAYOUTS = {
    "one paragraph a line": TEXT.replace("\n\n", "\n"),
    "extra blank lines": "\n\n" + TEXT.replace("\n", "\n \n"),
    "wrapped, no blank lines": wrapped(72, "\n"),
    "wrapped and indented": wrapped(72, "\n", initial_indent="    "),
    "wrapped, title close above": wrapped(72).replace("\n\n", "\n", 1),
    "double-spaced": wrapped(60).replace("\n", "\n\n"),
    "non-breaking spaces": TEXT.replace(" the ", "\xa0the\u202f"),
    "soft hyphens": TEXT.replace("harbour", "har\xadbour"),
    "zero widths": TEXT.replace("river", "\u200bri\u2060ver"),
    "terminal escapes": TEXT.replace("harbour", "\x1b[1mharbour\x1b[0m\x07"),
    "byline": TEXT.replace("\n\n", "\nBy Ann Lee\n\n", 1),
    "twice over": TEXT + "\n" + TEXT,
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_layout_changes_nothing(text):
    assert read(text, "story.txt") == checked(Document(text)) == CLEAN


@given(st.integers(40, 140), st.sampled_from(["\n", "\r\n", "\r"]))
def test_wrapping_at_any_width_changes_nothing(width, newline):
    assert read(wrapped(width).replace("\n", newline)) == CLEAN


def test_a_bulletin_in_capitals_is_prose():
    text = CLEAN.text.upper().replace(".", " AT 9 OR 10.")
    assert read(text) == Document(text)


def test_a_text_with_no_title_line_keeps_its_first_sentence():
    text = "The town woke to sirens.\n" + CLEAN.text
    assert read(text) == Document(text)


@pytest.mark.parametrize(
    "top",
    [
        f"# {TITLE}",
        f"{TITLE}\n=====",
        f'---\nlayout: post\ntitle: "{TITLE}"\ntags: [weather]\n---\n# Local news',
        f"+++\ntitle = '{TITLE}'\n+++",
    ],
)
@pytest.mark.parametrize("name", ["story.md", "standard input"])
def test_markdown_leaves_only_its_prose(top, name):
    parts = [
        top,
        "![A flooded street](street.png)<!-- crop this -->",
        STORY[0].replace("river", "[river](/rivers 'Rivers')").replace("brown", "**brown**"),
        "```python\nprint('tide tables')\n```",
        "## Losses",
        "> " + STORY[1].replace("£", "&pound;").replace("tide", "<em>tide</em>[^1]"),
        "| Day | Height |\n|---|---|\n| Monday | high |",
        "- " + STORY[2],
        "[^1]: From the almanac.",
    ]
    assert read("\n\n".join(parts), name) == CLEAN


@pytest.mark.parametrize(
    "insert",
    [
        "Advertisement",
        "Story continues below advertisement.",
        "<div class='ad-slot'><p>Buy two mattresses and get a pillow free.</p></div>",
        "<figure><img src='a.jpg'><figcaption>Swans swim past.</figcaption></figure>",
        "<p><a href='/next'>Is your street at risk?</a></p>",
        "Photo: Ann Lee/Gazette.",
        "By Ann Lee, Coast Reporter",
        "Read more: Why do rivers flood?",
        "Sign up for our morning newsletter.",
        "Follow us on Twitter and Facebook.",
        "We use cookies to improve your visit.",
        "© 2020 The Gazette. All rights reserved.",
        STORY[0],
    ],
)
def test_a_story_split_by_inserts_has_all_its_parts_and_nothing_else(insert):
    assert read(page([STORY[0], insert, STORY[1], insert, STORY[2]])) == CLEAN


@pytest.mark.parametrize(
    "sentence",
    [
        "By Monday Elmford was under water.",
        "Advertising revenue fell at the café.",
        "Photos by Ann Lee showed swans in the street.",
        "Residents can sign up for the council’s newsletter.",
        "More rain is due.",
        "“We use cookies to bring the children in,” the baker said.",
    ],
)
def test_sentences_that_resemble_inserts_stay(sentence):
    assert read(page([*STORY, sentence])).text == f"{CLEAN.text}\n{sentence}"


def test_a_story_that_a_page_holds_twice_is_read_once():
    assert read(page([*STORY, " ".join(STORY)])) == CLEAN


@pytest.mark.parametrize(
    "top",
    [
        f"<title>{TITLE} - The Gazette</title>",
        f"<title>The Gazette | {TITLE}</title>",
        f"<title>{TITLE} | The Gazette</title><h1>The Gazette</h1>",
        f"<title>The Gazette</title><h1><a href='/'>The Gazette</a></h1><h1>{TITLE}</h1>",
    ],
)
def test_the_title_is_without_the_sites_name(top):
    assert read(top + "".join(f"<p>{line}</p>" for line in STORY)) == CLEAN


def test_a_gzipped_legacy_page_reads_the_same_ten_times(serve):
    body = gzip.compress(page(STORY).encode("cp1252"))
    url = serve(lambda _: (200, {"Content-Encoding": "gzip", "Content-Type": "text/html"}, body))
    assert {read_url(url) for _ in range(10)} == {replace(CLEAN, url=url)}


@pytest.mark.parametrize("label", ["text/plain", "text/html", "application/octet-stream"])
def test_text_is_read_however_it_is_labelled(serve, label):
    url = serve(lambda _: (200, {"Content-Type": label}, TEXT.encode()))
    assert read_url(url) == replace(CLEAN, url=url)


@pytest.mark.parametrize("form", [page, "\n\n".join], ids=["page", "text"])
@pytest.mark.parametrize(
    "lines, reason",
    [
        (COOKIES, "cookies"),
        (PAYWALL, "paywall"),
        (MISSING, "error page"),
        (["403 Forbidden", "You don't have permission to view this."], "error page"),
        (GATE, "JavaScript"),
        (RESULTS, "list of results"),
        ([f"{row}." for row in RESULTS], "list of results"),
    ],
)
def test_what_is_no_article_is_refused_with_the_reason(form, lines, reason):
    with pytest.raises(NoArticleError, match=f"^No article found in story: .*{reason}"):
        read(form(lines))


TEASERS = [
    f"<div><h2><a href='/{n}'>More news from the coast</a></h2><p>{line}</p></div>"
    for n, line in enumerate(STORY)
]
LOCK = '<script type="application/ld+json">{"isAccessibleForFree": false}</script>'
PROMPT = "<div class='paywall'>To keep reading, subscribe today.</div>"
BANNER = f"<div id='cookie-banner' class='consent'><p>{' '.join(COOKIES)}</p></div>"
REFUSED = {
    "teasers": (page(TEASERS, "Latest news"), "front page"),
    "locked": (page(STORY[:2], head=LOCK), "paywall"),
    "prompt": (page(STORY[:2], after=PROMPT), "paywall"),
    "trails off": (page([STORY[0], STORY[1] + ".."], after="<a>Subscribe</a>"), "paywall"),
    "banner": (page([], after=BANNER), "cookies"),
    "script": ("<html><body><div id='app'></div><script>go()</script></body></html>", "no text"),
    "feed": ("<?xml version='1.0'?><rss><channel/></rss>", "feed"),
    "empty": ("", "no text"),
    "blank": (" \n\n", "no text"),
    "short": (STORY[0], "too short"),
}


@pytest.mark.parametrize("text, reason", REFUSED.values(), ids=REFUSED)
def test_other_refusals(text, reason):
    with pytest.raises(NoArticleError, match=reason):
        read(text)


def test_a_banner_does_not_spoil_the_story_behind_it():
    assert read(page(STORY, after=BANNER)) == CLEAN


@pytest.mark.parametrize("form", [page, "\n\n".join], ids=["page", "text"])
@pytest.mark.parametrize(
    "story",
    [
        "Websites must let visitors reject cookies as easily as they accept them, under new "
        "privacy rules. You have seen the banners: “We use cookies. By clicking here you agree.” "
        "Most people give consent without reading, and the data goes to hundreds of partners. "
        "Fines begin in May.",
        "The Gazette is taking down its paywall after ten years. Readers who met the words "
        "'Subscribe to continue reading' mostly left, and subscribers fell by half. Nobody will "
        "need to sign in or register from Monday, and every subscription will be refunded in full.",
        "A server error shut the tax office’s website for nine hours on Sunday. Visitors saw a "
        "404 page not found message, and later an access denied warning that told them to enable "
        "JavaScript. Officials blamed an expired certificate and put the deadline back by a week.",
    ],
    ids=["cookies", "paywalls", "errors"],
)
def test_news_about_notices_is_news(form, story):
    assert read(form([story])).text == story


FOREIGN = {
    "French": "La rivière a débordé lundi soir et a inondé le café du port. Les habitants ont "
    "porté les chaises à l’étage, et l’école restera fermée jusqu’à vendredi.",
    "Finnish": "Joki tulvi maanantai-iltana ja täytti sataman kahvilan vedellä. Asukkaat "
    "kantoivat tuolit yläkertaan, ja koulu pysyy suljettuna perjantaihin asti.",
    "Dutch": "De rivier is maandag buiten haar oevers getreden en het café was onder water. De "
    "eigenaar had geen idee of de school in het dorp vrijdag weer open is.",
    "Russian": "В понедельник вечером река вышла из берегов и затопила кафе в порту. Жители "
    "перенесли стулья наверх, а школа будет закрыта до пятницы.",
}


@pytest.mark.parametrize("form", [page, "\n\n".join], ids=["page", "text"])
@pytest.mark.parametrize("language", FOREIGN)
def test_another_language_is_named(form, language):
    with pytest.raises(LanguageError, match=f"^story is in {language}\\."):
        read(form([FOREIGN[language]]))


def test_a_foreign_quotation_does_not_make_a_story_foreign():
    assert read(f"{TEXT}\n“{FOREIGN['French']}”").title == TITLE


def test_unreadable_files_are_named(tmp_path):
    (tmp_path / "a.rtf").write_text("{\\rtf1\\ansi " + TEXT + "}", "utf-8")
    for name, cause in ("gone.txt", "Cannot read .*gone.txt"), ("", "Cannot"), ("a.rtf", "word"):
        with pytest.raises(SourceError, match=cause):
            read_file(tmp_path / name)


def test_a_long_document_is_read_whole():
    lines = [f"The tide rose over step {n} of the old stair." for n in range(10_000)]
    assert read("\n".join(lines)) == Document("\n".join(lines))


@pytest.mark.parametrize("top", ["", "# Tides\n", "<html><p>"], ids=["text", "markdown", "page"])
def test_the_word_limit(top):
    with pytest.raises(SourceError, match="over 250,000 words"):
        read(top + "tide " * 250_001)


def test_a_stream_is_not_read_past_the_size_limit():
    stream = io.BytesIO(b"tide " * 2_200_000)
    with pytest.raises(SourceError, match="standard input is over the size limit"):
        read_stream(stream)
    assert stream.tell() == 10_000_001


PIECES = [
    *STORY,
    TITLE,
    "Advertisement",
    "and so",
    "- ",
    "Who knew?",
    "\x1b[",
    "\xad",
    "By Ann Lee",
]


@given(st.lists(st.sampled_from([*PIECES, " ", "\n", "\n\n"]), max_size=20))
def test_checking_twice_changes_nothing(pieces):
    once = checked(Document("".join(pieces) + "\n" + CLEAN.text, url="notes"))
    assert checked(once) == once
    assert once.url == "notes"


@given(st.binary() | st.text('<>/p#*[]()!-\n a&;"').map(str.encode), st.sampled_from("amh"))
def test_any_bytes_give_a_document_or_a_message(data, kind):
    name = {"a": "a", "m": "a.md", "h": "a.html"}[kind]
    try:
        document = read_bytes(data + TEXT.encode(), name)
    except SourceError as error:
        assert name in str(error)
    else:
        assert checked(document) == document


@pytest.mark.parametrize(
    "text, unwanted",
    [(TEXT, "httpx lxml markdown_it py3langid spacy trafilatura"), (page(STORY), "iso639 spacy")],
    ids=["text", "page"],
)
def test_reading_is_silent_and_imports_only_what_it_needs(text, unwanted):
    code = (
        "import sys; from poeticus.sources.article import read_stream;"
        "read_stream(sys.stdin.buffer); print(*set(sys.argv[1:]) & set(sys.modules), end='')"
    )
    command = [sys.executable, "-c", code, *unwanted.split()]
    run = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    assert run.stdout + run.stderr == b""


@pytest.fixture
def saved(serve, data):
    """The address of a server of saved real pages."""
    headers = {"Content-Encoding": "gzip", "Content-Type": "text/html"}
    return serve(lambda request: (200, headers, (data / "news" / request.path[1:]).read_bytes()))


def shingles(text):
    words = re.findall(r"\w+", text)
    return Counter(zip(words, words[1:], words[2:], words[3:], strict=False))


def test_real_pages_are_extracted_well(saved, data):
    scores = []
    for name, truth in json.loads((data / "news/pages/truth.json").read_bytes()).items():
        document = read_url(f"{saved}/pages/{name}")
        assert document.title and "|" not in document.title
        found, wanted = shingles(document.text), shingles(truth["articleBody"])
        shared = (found & wanted).total()
        scores.append((shared / found.total(), shared / wanted.total()))
    precision, recall = map(mean, zip(*scores, strict=True))
    f1 = harmonic_mean([precision, recall])
    print(f"{len(scores)} pages: precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")
    assert precision >= 0.98 and f1 >= 0.96


@pytest.mark.parametrize(
    "name, reason",
    [
        ("de-cp1252-automobilwoche", "German"),
        ("de-latin1-kyffhaeuser", "German"),
        ("fi-yle", "Finnish"),
        ("fr-lemonde", "French"),
        ("pl-cp1250-rp", "Polish"),
        ("zh-gb2312-xinhuanet", "Chinese"),
        ("en-frontpage-cnn", "front page"),
        ("en-paywall-wsj", "a paywall"),
    ],
)
def test_real_odd_pages_are_refused(saved, name, reason):
    with pytest.raises(SourceError, match=reason):
        read_url(f"{saved}/odd-pages/{name}.html.gz")


@pytest.mark.parametrize(
    "name, least",
    [("liveblog-corkbeo", 2000), ("metarefresh-ap", 900), ("scoretable-catchitkansas", 90)],
)
def test_real_odd_pages_with_prose_are_read(saved, name, least):
    document = read_url(f"{saved}/odd-pages/en-{name}.html.gz")
    assert len(document.text.split()) >= least
    assert not re.search(r"\||Privacy Policy|Never miss", document.text)


def test_real_texts_are_accepted(data):
    with lzma.open(data / "news/bbc.jsonl.xz") as file:
        for story in map(json.loads, file):
            document = read(f"{story['title']}\n\n{story['text']}", story["id"])
            assert document.title.split() == story["title"].split()


def test_a_wrapped_story_is_whole_when_names_open_its_lines():
    text = (
        "The ferry left the quay at dawn with forty sheep. Its pilot steered for\n"
        "Elmford through thick fog and a heavy swell. The sheep were landed at\n"
        "Quill Point, where the farmers had waited all night. Their dogs ran to\n"
        "Norwood with the flock before noon."
    )
    assert read_bytes(text.encode(), "a.txt") == Document(" ".join(text.split()))
