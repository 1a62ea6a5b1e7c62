"""`background build`, `info` and `pair`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from poeticus.cli.common import BackgroundOption, Format, FormatOption, say

app = typer.Typer(no_args_is_help=True, help="Build and inspect background indexes.")


@app.command()
def build(
    sources: Annotated[
        list[Path], typer.Argument(help="Text, JSON Lines or Gutenberg books, or folders of them.")
    ],
    output: Annotated[Path, typer.Option("-o", "--output", help="The index to write.")],
    min_count: Annotated[int, typer.Option(min=1, help="Leave out rarer pairs.")] = 1,
) -> None:
    """Count which words share sentences, into a SQLite file."""
    from poeticus.index.build import build_index
    from poeticus.sources.collections import documents, source_files

    texts = documents(source_files(sources))
    names = [source.resolve().name for source in sources]
    with typer.progressbar(
        texts, label="Documents", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as shown:
        info = build_index(shown, output, min_count=min_count, sources=names)
    say(f"{output}: {info.sentences:,} sentences, {info.words:,} words, {info.pairs:,} pairs.")


@app.command()
def info(
    file: Annotated[Path | None, typer.Argument(help="[default: the starter index]")] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Describe an index."""
    from poeticus.index.background import Background
    from poeticus.render.text import json_line, table

    facts = Background(file).info
    rows = {**asdict(facts), "sources": ", ".join(facts.sources)}.items()
    typer.echo(json_line(facts) if format == Format.JSON else table(rows))


@app.command()
def pair(
    first: Annotated[str, typer.Argument(metavar="WORD")],
    second: Annotated[str, typer.Argument(metavar="WORD")],
    background: BackgroundOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Count the sentences that hold two words."""
    from poeticus.index.background import Background
    from poeticus.render.text import json_line, table, together

    index = Background(background)
    counts, floor = index.pair(first, second), index.info.min_count
    if format == Format.JSON:
        typer.echo(json_line(counts))
        if not counts.both and floor > 1:
            say(f"This index leaves out rare pairs: 0 means below its threshold of {floor}.")
        return
    rows = [
        ("both", together(counts.both, floor)),
        (index.key(first), counts.first),
        (index.key(second), counts.second),
        ("sentences", counts.sentences),
    ]
    typer.echo(table(rows))
