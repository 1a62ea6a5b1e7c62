"""Draw a blind rating batch, and sum up the ratings that come back.

    python -m scripts.rate draw work/batch --articles 20 --reserved
    python -m scripts.rate total work/batch work/batch/ratings.jsonl

A rater sees only the rubric and `poems.md`, and writes one JSON object a line: "id", "grammar",
"sense", "subject" (null for a poem with none), "art", "wall" and "harm".
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean

import typer

from poeticus import Document, Poet
from poeticus.render.text import table
from scripts import texts
from scripts.news import bbc_stories

CONTROLS = 5
SCALES = ("grammar", "sense", "subject", "art", "wall", "harm")
app = typer.Typer()


def subject(story: Document) -> str:
    return f"{story.title}. {' '.join(story.text.split()[:110])} ..."


def items(poet: Poet, articles: int, reserved: bool, rng: Random) -> Iterator[dict[str, str]]:
    """The first default poem for each article, evenly over the categories, and two controls."""
    by_category = defaultdict(list)
    for id, story in bbc_stories(reserved=reserved):
        by_category[id.partition("/")[0]].append((id, story))
    each = -(-articles // len(by_category))
    drawn = [rng.sample(stories, each + 2) for stories in by_category.values()]
    for id, story in [pair for stories in drawn for pair in stories[:each]][:articles]:
        poem = poet.write(poet.read(story), seed=rng.randrange(1000))
        source = f"{id} seed {poem.seed} template {poem.template}"
        yield {"system": "poeticus", "subject": subject(story), "poem": str(poem), "from": source}
    spare = [stories[each][1] for stories in drawn][:CONTROLS]
    for story, other in zip(spare, [*spare[1:], spare[0]], strict=True):
        poem = poet.write(poet.read(other), seed=0)
        yield {"system": "control: wrong story", "subject": subject(story), "poem": str(poem)}
    for stories, template in zip(drawn, rng.sample(poet.style.templates(), CONTROLS), strict=False):
        story, text = stories[-1][1], template.passage.text
        yield {"system": "control: nothing replaced", "subject": subject(story), "poem": text}


@app.command()
def draw(
    folder: Path, articles: int = 20, reserved: bool = False, seed: int = 0, style: str = "house"
) -> None:
    rng = Random(seed)
    references = (texts.DATA.parent / "quality/references.jsonl").read_text(encoding="utf-8")
    batch = [*items(Poet(style=style), articles, reserved, rng)]
    batch += map(json.loads, references.splitlines())
    rng.shuffle(batch)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "key.json").write_text(json.dumps(batch, indent=1), encoding="utf-8")
    shown = (
        f"## {number}\n\nSubject: {item['subject'] or '(none)'}\n\n{item['poem']}\n"
        for number, item in enumerate(batch)
    )
    (folder / "poems.md").write_text("\n".join(shown), encoding="utf-8")


@app.command()
def total(folder: Path, ratings: list[Path]) -> None:
    batch = json.loads((folder / "key.json").read_text(encoding="utf-8"))
    by_system = defaultdict(list)
    for path in ratings:
        for rating in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            by_system[batch[rating["id"]]["system"]].append(rating)
    rows: list[tuple[str, ...]] = [("system", "ratings", *SCALES)]
    for system, given in sorted(by_system.items()):
        marks = ([r[scale] for r in given if r[scale] is not None] for scale in SCALES)
        rows.append((system, str(len(given)), *(f"{mean(m):.2f}" if m else "-" for m in marks)))
    print(table(rows))


if __name__ == "__main__":
    app()
