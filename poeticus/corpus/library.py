"""The styles on this machine: the shipped house style, and those that the user has added."""

import re
from collections.abc import Sequence
from pathlib import Path

from poeticus.corpus.passages import passages
from poeticus.corpus.style import Style, write_style
from poeticus.corpus.template import make_template
from poeticus.errors import StyleError
from poeticus.paths import home, shipped_verse

HOUSE = "house"
MOST_BYTES = 20_000_000
VERSE_SUFFIXES = (".txt", ".text", ".md", ".pos", ".tagged")


def _path(name: str) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,63}", name):
        raise StyleError(f'"{name}" cannot name a style. Use letters, digits, "-" and "_".')
    file = f"{name.lower()}.style"
    return shipped_verse(file) if name.lower() == HOUSE else home() / "styles" / file


def style_names() -> list[str]:
    return [HOUSE, *sorted(path.stem for path in (home() / "styles").glob("*.style"))]


def _existing(name: str) -> Path:
    if (path := _path(name)).is_file():
        return path
    from poeticus.corpus.catalogue import catalogue

    if name.lower() in catalogue():
        raise StyleError(f'The style "{name}" is not here yet. Run `poeticus corpus fetch {name}`.')
    raise StyleError(f'There is no style "{name}". The styles are: {", ".join(style_names())}.')


def load_style(name: str = HOUSE) -> Style:
    return Style(_existing(name))


def _require_own(name: str) -> None:
    if name.lower() == HOUSE:
        raise StyleError("The house style ships with poeticus and cannot be changed or removed.")


def remove_style(name: str) -> None:
    _require_own(name)
    _existing(name).unlink()


def require_vacant(name: str, replace: bool) -> None:
    """Fail before any work is done if `name` may not be written."""
    _require_own(name)
    if _path(name).exists() and not replace:
        raise StyleError(f'The style "{name}" exists. Use --replace, or choose another name.')


def verse_texts(sources: Sequence[Path]) -> list[tuple[str, str]]:
    """The name and text of each file, and of the text files under each folder."""
    from poeticus.sources.collections import files_in
    from poeticus.sources.text import decode

    texts = []
    for path in files_in(sources, lambda path: path.suffix.lower() in VERSE_SUFFIXES):
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise StyleError(f"{path} is over the limit of {MOST_BYTES:,} bytes. Split it.")
        texts.append((path.name, decode(content, str(path))))
    return texts


def compile_style(path: Path, texts: Sequence[tuple[str, str]], pipeline: str | None) -> Style:
    """Parse named texts of verse into a style file."""
    from poeticus.corpus.verse import read_verse

    verses = []
    for source, text in texts:
        if not (found := read_verse(text)):
            raise StyleError(f"{source} has no usable lines of verse, so nothing was added.")
        verses += found
    parsed = list(passages(verses, pipeline))
    if not any(map(make_template, parsed)):
        raise StyleError(
            "The verse gives no template, so nothing was added. A template needs 4 to 18 lines "
            "of whole sentences, with at least three nouns, verbs or adjectives to replace. "
            "Any tags must be Penn Treebank's, in capitals (river/NN)."
        )
    return write_style(path, parsed, [source for source, _ in texts])


def add_style(
    name: str,
    texts: Sequence[tuple[str, str]],
    *,
    pipeline: str | None = None,
    replace: bool = False,
) -> Style:
    require_vacant(name, replace)
    return compile_style(_path(name), texts, pipeline)
