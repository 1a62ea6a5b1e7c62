"""`from-url` and `from-file`, which differ only in how a source is opened."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from poeticus.cli.common import (
    BackgroundOption,
    Format,
    FormatOption,
    PipelineOption,
    report,
    standard_input,
)
from poeticus.errors import CompositionError, SourceError

if TYPE_CHECKING:
    from poeticus.document import Document


class Method(StrEnum):
    TEMPLATE = "template"


class Form(StrEnum):
    FREE = "free"


def _open_url(url: str) -> "Document":
    from poeticus.sources.article import read_url

    return read_url(url)


def _open_file(path: str) -> "Document":
    from poeticus.sources.article import is_url, read_file

    if is_url(path):
        raise SourceError("That is a web address. Use `poeticus from-url`.")
    return standard_input() if path == "-" else read_file(Path(path))


def _command(
    open_source: Callable[[str], "Document"], metavar: str, about: str
) -> Callable[..., None]:
    def command(
        sources: Annotated[list[str], typer.Argument(metavar=metavar, help=about)],
        style: Annotated[str, typer.Option(metavar="NAME", help="The verse corpus.")] = "house",
        template: Annotated[str | None, typer.Option(metavar="ID", help="Pin a template.")] = None,
        seed: Annotated[int | None, typer.Option(help="The same seed gives the same poem.")] = None,
        count: Annotated[int, typer.Option("-n", "--count", min=1, help="Poems an article.")] = 1,
        explain: Annotated[
            bool, typer.Option("--explain", help="Show each word's origin.")
        ] = False,
        names: Annotated[bool, typer.Option("--names", help="Let people into clauses.")] = False,
        method: Annotated[Method, typer.Option(help="How to write.")] = Method.TEMPLATE,
        form: Annotated[Form, typer.Option(help="The poem's form.")] = Form.FREE,
        background: BackgroundOption = None,
        pipeline: PipelineOption = None,
        format: FormatOption = Format.TEXT,
        output: Annotated[Path | None, typer.Option("-o", "--output", help="Write here.")] = None,
    ) -> None:
        from poeticus.poet import Poet
        from poeticus.render.text import explanation, json_line

        if output and output.exists() and any(_same_file(output, s) for s in sources):
            raise SourceError(f"{output} is one of the articles. Choose another output file.")
        poet, failures = Poet(background, style, pipeline), []

        def texts() -> Iterator[str]:
            for source in sources:
                try:
                    inspiration = poet.read(open_source(source))
                    used: list[str] = []
                    for number in range(count):
                        poem = poet.write(
                            inspiration,
                            method=method,
                            form=form,
                            seed=None if seed is None else seed + number,
                            template=template,
                            exclude=used,
                            names=names,
                        )
                        used += [] if template else [poem.template]
                        if format == Format.JSON:
                            yield json_line(poem)
                        else:
                            yield f"{poem}\n\n{explanation(poem)}" if explain else str(poem)
                except (SourceError, CompositionError) as error:
                    unnamed = isinstance(error, CompositionError)
                    report(CompositionError(f"{source}: {error}") if unnamed else error)
                    failures.append(source)

        _emit(texts(), "" if format == Format.JSON else "\n\n", output)
        raise typer.Exit(1 if failures else 0)

    return command


def _same_file(output: Path, source: str) -> bool:
    return output.resolve() == Path(source).resolve()


def _emit(texts: Iterator[str], gap: str, output: Path | None) -> None:
    """Print each text as it comes. A file is not touched until all its poems are ready."""
    parted = (gap * bool(number) + text for number, text in enumerate(texts))
    if not output:
        for text in parted:
            typer.echo(text)
    elif whole := "".join(f"{text}\n" for text in parted):
        output.write_text(whole, encoding="utf-8")


from_url = _command(_open_url, "URL", "Addresses of news stories.")
from_file = _command(_open_file, "PATH", "Files; - is standard input.")
