"""The command line: a thin skin on the library. Commands import what is heavy when they run."""

import gc
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from poeticus.cli import associations, background, corpus, poems
from poeticus.cli.common import report
from poeticus.errors import PoeticusError
from poeticus.version import VERSION

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("from-url", help="Write a poem for each article on the web.")(poems.from_url)
app.command("from-file", help="Write a poem for each text, Markdown or HTML file.")(poems.from_file)
app.command()(associations.associations)
app.add_typer(background.app, name="background")
app.add_typer(corpus.app, name="corpus")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"poeticus {VERSION}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Turn a news story into a poem."""


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # Importing spaCy makes many objects and little garbage; scanning them is a tenth of a run.
    gc.set_threshold(100_000)
    try:
        app(prog_name="poeticus")
    except (PoeticusError, OSError) as error:
        report(error)
        sys.exit(1)
    finally:
        gc.freeze()
