"""Markup into paragraphs: any element tree, and Markdown by way of one."""

import re
from collections.abc import Iterator

from lxml import etree, html

from poeticus.document import Document
from poeticus.sources.layout import rejoined

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# HTML's tags, then trafilatura's names for them.
_BREAKS = {*"p div li dd dt blockquote tr br section article".split(), "item", "row", "quote", "lb"}
_UNSPOKEN = ("pre", "script", "style", "table", "figure", "figcaption", "s", "del")
_FRONT_MATTER = re.compile(
    r"\A\s*+(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=]|#)(.*?)\n(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
_TITLE_FIELD = re.compile(
    r"""^title ?[:=][ \t]*+(?:[>|][-+]?)?\s*+(["']?)(.*(?:\n[ \t]+.*)*)""", re.M | re.I
)
_FOOTNOTE = re.compile(r"^\[\^[\w-]+\]:.*|\[\^[\w-]+\]|\[![A-Z]+\]", re.M)


def text_of(element: html.HtmlElement) -> str:
    """All the words of an element, on one line."""
    return " ".join(blocks(element))


def blocks(root: html.HtmlElement) -> list[str]:
    """The text of each paragraph, list item and table row."""
    lines = (rejoined(block) for block in "".join(_pieces(root)).split("\0"))
    return [line for line in lines if line]


def _pieces(root: html.HtmlElement) -> Iterator[str]:
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in _BREAKS:
            yield "\0"  # No tree can hold this character.
        elif element.tag in ("cell", "td", "th"):
            yield " "
        if event == "start":
            yield element.text or ""
        elif element is not root:
            yield element.tail or ""


def parsed(markup: str) -> html.HtmlElement:
    """The tree of a page or of a piece of one."""
    # As bytes in a stated encoding, so that a stale declaration in the page cannot mislead.
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    tree = etree.fromstring(markup.encode(), parser)
    return html.Element("html") if tree is None else tree


def from_markdown(text: str) -> Document:
    """The prose of a Markdown text, titled by its front matter or its first heading."""
    from markdown_it import MarkdownIt

    title = ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if field := _TITLE_FIELD.search(front[2]):
            title = field[2].strip().removesuffix(field[1]).replace('\\"', '"')
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tree = parsed(reader.render(_FOOTNOTE.sub("", text)))
    title = title or next(map(text_of, tree.iter(*HEADINGS)), "")
    etree.strip_elements(tree, *HEADINGS, *_UNSPOKEN, with_tail=False)
    return Document("\n".join(blocks(tree)), title)
