"""`corpus add`, `fetch`, `list`, `show` and `remove`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from poeticus.cli.common import PipelineOption, report, say
from poeticus.errors import StyleError

if TYPE_CHECKING:
    from poeticus.corpus.style import Style

app = typer.Typer(no_args_is_help=True, help="Manage the verse that templates come from.")

Name = Annotated[str, typer.Argument(help="The style's name.")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace a style of this name.")]


def _counted(style: "Style") -> str:
    count = len(style.templates())
    return f"{style.name}: {count:,} template{'s' * (count != 1)}"


def _announce(style: "Style") -> None:
    say(f"Added {_counted(style)}. Use it with --style {style.name}.")


@app.command()
def add(
    name: Name,
    files: Annotated[
        list[Path], typer.Argument(help="Plain verse, Gutenberg books, word/TAG files or folders.")
    ],
    replace: Replace = False,
    pipeline: PipelineOption = None,
) -> None:
    """Make a style from your own files."""
    from poeticus.corpus.library import add_style, verse_texts

    _announce(add_style(name, verse_texts(files), pipeline=pipeline, replace=replace))


@app.command()
def fetch(
    name: Name,
    mirror: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="POETICUS_MIRROR", help="A Project Gutenberg mirror."),
    ] = None,
    replace: Replace = False,
    pipeline: PipelineOption = None,
) -> None:
    """Download a poet of the catalogue from Project Gutenberg."""
    from poeticus.corpus.catalogue import catalogue
    from poeticus.corpus.library import add_style, require_vacant, style_names
    from poeticus.paths import home
    from poeticus.sources.mirror import DEFAULT_MIRROR, fetch_books

    books = catalogue()
    if name.lower() not in books:
        raise StyleError(f'The catalogue has no "{name}". It has: {", ".join(books)}.')
    require_vacant(name, replace)
    titles = {book.ebook: book.title for book in books[name.lower()]}
    texts = []
    for number, text in fetch_books(list(titles), mirror or DEFAULT_MIRROR, cache=home() / "books"):
        if isinstance(text, str):
            say(f"{number}: {titles[number]}")
            texts.append((f"{titles[number]} (Project Gutenberg {number})", text))
        else:
            report(text)
    whole = len(texts) == len(titles)
    # A part of the books is better than no style, but must not replace a fuller one.
    if whole or (texts and name.lower() not in style_names()):
        _announce(add_style(name, texts, pipeline=pipeline, replace=replace))
    if not whole:
        raise StyleError(
            f"{len(titles) - len(texts)} of {len(titles)} books did not arrive. "
            "Run it again with --replace and another --mirror; no book is downloaded twice."
        )


@app.command("list")
def list_styles() -> None:
    """List the styles that are here, and those that can be fetched."""
    from poeticus.corpus.catalogue import catalogue
    from poeticus.corpus.library import load_style, style_names
    from poeticus.render.text import table

    rows = {name: f"not fetched: poeticus corpus fetch {name}" for name in catalogue()}
    here = {}
    for name in style_names():
        try:
            here[name] = f"{len(load_style(name).ids):,} passages"
        except StyleError as error:
            here[name] = str(error)
    typer.echo(table([*here.items(), *(row for row in rows.items() if row[0] not in here)]))


@app.command()
def show(name: Name) -> None:
    """Print a style's templates with their ids, and their open slots in brackets."""
    from poeticus.corpus.library import load_style

    style = load_style(name)
    typer.echo(f"{_counted(style)} from {', '.join(style.sources)}")
    for template in style.templates():
        typer.echo(f"\n\n{template.id}  {template.passage.poem}".rstrip() + "\n")
        typer.echo(template.bracketed())


@app.command()
def remove(name: Name) -> None:
    """Delete a style. The files that it was made from are left alone."""
    from poeticus.corpus.library import remove_style

    remove_style(name)
    say(f'Removed the style "{name}".')
