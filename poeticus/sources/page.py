"""The story on a web page, and what the rest of the page says about it."""

import re
import warnings

from lxml import etree
from lxml.html import HtmlElement

from poeticus.document import Document
from poeticus.sources import verdict
from poeticus.sources.furniture import is_furniture
from poeticus.sources.layout import is_fragment
from poeticus.sources.markup import HEADINGS, blocks, parsed, text_of
from poeticus.sources.text import one_line, plain, words

with warnings.catch_warnings():
    # Its downloader, which is never used here, warns on import that it has no SOCKS support.
    warnings.filterwarnings("ignore", message="SOCKS support")
    import trafilatura

LONGEST_ASIDE = 400  # characters; a larger element with such a class may wrap the story itself
LONGEST_TEASER = 70  # words
_ASIDE_CLASS = re.compile(
    r"caption|credit|byline|newsletter|advert|sr-only|visually-?hidden"
    r"|(?:^|[\s_-])ads?(?:$|[\s_-])",
    re.I,
)
# The outer one holds a word of the story, the inner one a card that shows under the pointer.
_HOVER = "span[contains(@class, 'tooltip') or contains(@class, 'rollover')]"
_SEPARATOR = re.compile(r" (?:[|·•»]|::) ")
_DASH = re.compile(r" [-–—] ")
_LOCKED = re.compile(r"""isAccessibleForFree["']?\s*(?::|content=)\s*["']?false""", re.I)
_ARTICLE_TYPE = re.compile(r"""(?:"@type"\s*:\s*"|schema\.org/)\w*(?:Article|Posting)\b""")


def from_html(markup: str, name: str) -> tuple[Document, str | None]:
    """A page's story, and a reason to refuse it if the page around it gives one."""
    tree = parsed(markup)
    etree.strip_elements(tree, "script", "style", "svg", "template", with_tail=False)
    visible = blocks(tree)
    verdict.require_size("\n".join(visible), name)
    title, teasers, links = headline(tree), _teasers(tree), _headline_links(tree)
    declared = _meta(tree, "og:type").lower() == "article" or bool(_ARTICLE_TYPE.search(markup))
    lines = _story(tree) or [line for line in visible if verdict.is_notice(line)]
    story = Document("\n".join(lines), title)
    if _is_front_page(lines, teasers, 0 if declared else links):
        return story, verdict.FRONT_PAGE
    return story, verdict.PAYWALL if _is_paywalled(story.text, markup, visible) else None


def headline(tree: HtmlElement) -> str:
    """The heading that agrees best with the page's title, or else that title less the site."""
    site = words(_meta(tree, "og:site_name"))
    labels = [_meta(tree, "og:title"), one_line(tree.findtext(".//title") or "")]
    titles = [_without_site(label, site) for label in labels if label]
    known = set(words(" ".join(titles)))
    mastheads = [site, *(words(label.removeprefix(_without_site(label, site))) for label in labels)]
    for query in "//h1", "//*[@itemprop='headline' or contains(@class, 'entry-title')]":
        found = [text_of(h) for h in tree.xpath(query) if not h.xpath(".//a[@href='/']")]
        found = [text for text in found if _is_story_heading(text, mastheads, titles)]
        if found:
            return max(found, key=lambda text: len(known.intersection(words(text))))
    return titles[0] if titles else ""


def _is_story_heading(text: str, mastheads: list[list[str]], titles: list[str]) -> bool:
    return text in titles or (len(text.split()) > 1 and words(text) not in mastheads)


def _without_site(label: str, site: list[str]) -> str:
    """
    >>> _without_site("Opinion | Floods – and what they cost us all - The Gazette", [])
    'Floods – and what they cost us all'
    """
    parts = [part for part in _SEPARATOR.split(label) if words(part) != site] or [""]
    title = next((part for part in parts if len(part.split()) > 3), max(parts, key=len))
    for dash in reversed(list(_DASH.finditer(title))):
        tail = title[dash.end() :]
        if words(tail) == site or (len(tail.split()) <= 4 and not tail.islower()):
            title = title[: dash.start()]
    return title


def _meta(tree: HtmlElement, name: str) -> str:
    return one_line(tree.xpath("string(//meta[@property=$n or @name=$n]/@content)", n=name))


def _story(tree: HtmlElement) -> list[str]:
    _prune(tree)
    found = trafilatura.bare_extraction(tree, favor_precision=True, include_comments=False)
    if not isinstance(found, trafilatura.settings.Document):
        return []
    etree.strip_elements(found.body, "head", with_tail=False)
    lines = [line for line in map(plain, blocks(found.body)) if not is_furniture(line)]
    # A page of nothing but fragments keeps them, so that its refusal can say what it is.
    return lines if verdict.is_list(lines) else _without_fragments(lines)


def _without_fragments(lines: list[str]) -> list[str]:
    return [
        line
        for line, below in zip(lines, [*lines[1:], ""], strict=False)
        if not is_fragment(line) or line.endswith((":", ",")) or below[:1].islower()
    ]


def _prune(tree: HtmlElement) -> None:
    """Remove captions, credits, adverts, and paragraphs that are only a link."""
    for element in tree.xpath("//body//*[@class] | //figcaption | //pre[code]"):
        named = _ASIDE_CLASS.search(element.get("class", "")) and _is_small(element)
        if named or element.tag in ("figcaption", "pre"):
            element.drop_tree()
    for card in tree.xpath(f"//p//{_HOVER}//{_HOVER}"):
        card.drop_tree()
    for element in list(tree.iter("p", "li")):
        linked = sum(len(link.text_content().strip()) for link in element.iter("a"))
        if linked and linked >= len(element.text_content().strip()):
            element.drop_tree()
    # Old pages are laid out in tables, whose cells trafilatura would run together.
    for table in tree.xpath("//table[.//p]"):
        for element in list(table.iter("table", "tbody", "tr", "td")):
            element.tag = "div"


def _is_small(element: HtmlElement) -> bool:
    return len(one_line(element.text_content())) <= LONGEST_ASIDE and len(element.findall("p")) < 3


def _leads_away(element: HtmlElement) -> bool:
    return bool(element.xpath("(.//a | ancestor::a)[@href and not(contains(@href, '#'))]"))


def _teasers(tree: HtmlElement) -> set[str]:
    """Paragraphs that briefly follow a heading that links to another page."""
    sections: list[tuple[bool, list[HtmlElement]]] = [(False, [])]
    for element in tree.iter(*HEADINGS, "p"):
        if element.tag == "p":
            sections[-1][1].append(element)
        else:
            sections.append((element.tag != "h1" and _leads_away(element), []))
    texts = ([plain(text_of(p)) for p in under] for linked, under in sections if linked)
    return {p for under in texts if len(" ".join(under).split()) <= LONGEST_TEASER for p in under}


def _headline_links(tree: HtmlElement) -> int:
    return sum(len(link.text_content().split()) >= 4 for link in tree.iter("a"))


def _is_paywalled(text: str, markup: str, visible: list[str]) -> bool:
    if not verdict.is_stub(text):
        return False
    breaks_off = text.endswith(("...", "…", "…]")) and "subscri" in " ".join(visible).lower()
    return breaks_off or bool(_LOCKED.search(markup)) or any(map(verdict.bars_the_way, visible))


def _is_front_page(lines: list[str], teasers: set[str], links: int) -> bool:
    length = len(" ".join(lines).split())
    teasing = [line for line in lines if line in teasers]
    if len(teasing) >= 3 and len(" ".join(teasing).split()) >= 0.75 * length:
        return True
    return (links >= 8 and length < verdict.FEWEST_WORDS) or length < min(links, 100)
