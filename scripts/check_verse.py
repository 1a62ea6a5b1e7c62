"""Show how a file of house verse takes substitution.

    python -m scripts.check_verse templates_corpus/house/yard.txt --fill 1

A house poem passes if its open slots (in brackets) hold at least half of its content words, so
that its images never have to go. `--fill N` also writes it from the N articles, of a
random 200, that its heading suits best.
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

from poeticus import Poet, PoeticusError
from poeticus.compose.occasion import aptness
from poeticus.corpus.library import compile_style, verse_texts
from poeticus.corpus.slots import NounSlot
from poeticus.corpus.template import Template
from scripts.news import bbc_stories

STORIES = 200


def summary(template: Template) -> str:
    opened = template.opened
    inside = {at for group in opened for s in group for at in range(s.first, s.head + 1)}
    kinds = [g[0].need.kind if isinstance(g[0], NounSlot) else "verb" for g in opened]
    kept = [key for at, key in template.content.items() if at not in inside]
    verdict = "ok" if template.keeps_images else "TOO FEW OPEN"
    return f"{verdict} {template.open_share:.0%}; slots: {' '.join(kinds)}; kept: {' '.join(kept)}"


def main(file: Path, fill: int = 0, failing: bool = False) -> None:
    poet, rng = Poet(), Random()
    with TemporaryDirectory() as folder:
        style = poet.style = compile_style(Path(folder, "new.style"), verse_texts([file]), None)
    drawn = rng.sample(bbc_stories(reserved=False), STORIES if fill else 0)
    stories = [poet.read(story) for _, story in drawn]
    suits = {story: aptness(style, story.themes) for story in stories}
    for id in style.ids:
        template = style.template(id)
        if template is None:
            print(
                f"--- NO TEMPLATE (a name, a slur, length or few slots)\n{style.passage(id).text}"
            )
        elif not failing or not template.keeps_images:
            print(f"--- {summary(template)}\n{template.bracketed()}")
            for story in sorted(stories, key=lambda story: -suits[story][id])[:fill]:
                try:
                    lines = poet.write(story, template=id).lines
                except PoeticusError:
                    lines = ("(this article cannot fill it)",)
                print(f" > {story.document.title}: {' / '.join(lines)}")


if __name__ == "__main__":
    typer.run(main)
