"""A poem, with the origin of every word and all that is needed to write it again."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Word:
    """`line` indexes the poem's lines, and is None in the title.

    An article's word has the pair that brought it, that pair's score, and its own sentence.
    """

    text: str
    line: int | None
    origin: Literal["article", "related", "style", "model"]
    pair: tuple[str, str] | None = None
    llr: float | None = None
    sentence: str | None = None
    replaces: str | None = None


@dataclass(frozen=True)
class Source:
    title: str
    url: str | None
    digest: str


@dataclass(frozen=True)
class Poem:
    """An empty line is a stanza break. `replaced` is the share of the template's content words."""

    title: str
    lines: tuple[str, ...]
    seed: int
    method: str
    form: str
    source: Source
    words: tuple[Word, ...]
    title_words: tuple[Word, ...]
    template: str
    replaced: float
    style: str
    style_digest: str
    excluded: tuple[str, ...]
    names: bool
    background: str
    pipeline: str | None
    version: str

    def __str__(self) -> str:
        return "\n".join([self.title, "", *self.lines])
