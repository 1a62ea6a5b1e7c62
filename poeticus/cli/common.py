"""Options and habits that the commands share."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from poeticus.errors import SourceError

if TYPE_CHECKING:
    from poeticus.document import Document


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", help="json prints one object a line.")]
BackgroundOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A background index. [default: the starter index]"),
]
PipelineOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="An installed spaCy pipeline. [default: the shipped one]"),
]


def say(message: str) -> None:
    typer.echo(message, err=True)


def report(error: Exception) -> None:
    if isinstance(error, OSError) and error.filename:
        say(f"Error: {error.filename}: {error.strerror}.")
    else:
        say(f"Error: {error}")


def standard_input() -> "Document":
    from poeticus.sources.article import read_stream

    if sys.stdin is None:
        raise SourceError("Standard input is closed. Pipe an article in, or name a file.")
    return read_stream(sys.stdin.buffer)
