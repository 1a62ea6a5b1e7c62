"""The facade: read a story, write a poem."""

import secrets
from collections.abc import Collection
from pathlib import Path

from poeticus.association.inspiration import Inspiration, inspire
from poeticus.association.ranking import Ranking, rank_pairs
from poeticus.association.terms import read_terms
from poeticus.compose import substitution
from poeticus.corpus.library import HOUSE, load_style
from poeticus.document import Document
from poeticus.errors import CompositionError, SourceError
from poeticus.index.background import Background
from poeticus.poem import Poem
from poeticus.sources.article import checked, is_url, read_file, read_url

Story = str | Path | Document


def _document(story: Story) -> Document:
    if isinstance(story, Document):
        return checked(story)
    if isinstance(story, str) and is_url(story.strip()):
        return read_url(story.strip())
    if isinstance(story, str) and ("\n" in story or story.count(" ") > 30):
        raise SourceError("A string is read as a URL or a path. Pass text as Document(text).")
    return read_file(Path(story).expanduser())


class Poet:
    """Writes poems against one background, in one style. Keep it: the first poem loads the data.

    `background` is an index file, `style` the name of a corpus, and `pipeline` an installed
    spaCy pipeline; the defaults all ship with the package.
    """

    def __init__(
        self,
        background: str | Path | None = None,
        style: str = HOUSE,
        pipeline: str | None = None,
    ) -> None:
        self.background = Background(background)
        self.style = load_style(style)
        self.pipeline = pipeline

    def read(self, story: Story) -> Inspiration:
        """What is new in a story, which is a URL, a path or a Document."""
        return inspire(_document(story), self.background, self.pipeline)

    def rank(self, story: Story) -> Ranking:
        """All of a story's associations by their ratio alone, as in the paper."""
        sentences = read_terms(_document(story), self.background.rule, self.pipeline)
        return rank_pairs(sentences, self.background)

    def write(
        self,
        inspiration: Inspiration,
        *,
        method: str = "template",
        form: str = "free",
        seed: int | None = None,
        template: str | None = None,
        exclude: Collection[str] = (),
        names: bool = False,
    ) -> Poem:
        """One poem. `template` pins a template by its id, and `exclude` rules some out.

        `names` lets people's names into clauses, where they may seem to say something untrue.
        """
        if (method, form) != ("template", "free"):
            raise CompositionError(
                f'The method "{method}" with the form "{form}" is not available. '
                'Use the method "template" and the form "free".'
            )
        exclude = [exclude] if isinstance(exclude, str) else exclude
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        return substitution.write(
            inspiration, self.style, seed, template=template, exclude=exclude, names=names
        )
