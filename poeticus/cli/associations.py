"""`associations`."""

from itertools import islice
from typing import Annotated

import typer

from poeticus.cli.common import (
    BackgroundOption,
    Format,
    FormatOption,
    PipelineOption,
    standard_input,
)


def associations(
    source: Annotated[str, typer.Argument(metavar="URL|PATH", help="- is standard input.")],
    top: Annotated[int, typer.Option(min=1, help="How many pairs to show.")] = 20,
    chosen: Annotated[
        bool, typer.Option("--chosen", help="Show the varied pairs that poems draw on instead.")
    ] = False,
    background: BackgroundOption = None,
    pipeline: PipelineOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Rank the word pairs that are new in an article."""
    from poeticus.poet import Poet
    from poeticus.render.text import association_table, json_line

    poet = Poet(background, pipeline=pipeline)
    story = standard_input() if source == "-" else source
    pairs = islice(poet.read(story).associations if chosen else poet.rank(story), top)
    if format == Format.JSON:
        for pair in pairs:
            typer.echo(json_line(pair))
    else:
        typer.echo(association_table(pairs, poet.background.info.min_count))
