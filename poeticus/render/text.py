"""Plain text for people to read, and JSON lines for programs."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from poeticus.poem import Poem

if TYPE_CHECKING:
    from poeticus.association.ranking import Association


def json_line(record: Any) -> str:
    """Any of the package's frozen dataclasses as one line of JSON."""
    return json.dumps(asdict(record), ensure_ascii=False)


def table(rows: Iterable[Sequence[object]]) -> str:
    """Columns padded to line up."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def explanation(poem: Poem) -> str:
    """How to write the poem again, and where each of the article's words came from."""
    facts = [
        ("seed", poem.seed),
        ("template", f"{poem.template} of {poem.style}, {poem.replaced:.0%} replaced"),
        ("background", poem.background),
        ("version", poem.version),
    ]
    words = [word for word in (*poem.title_words, *poem.words) if word.pair]
    sentences = list(dict.fromkeys(word.sentence for word in words))
    rows = [
        (
            "title" if word.line is None else word.line + 1,
            word.text,
            word.replaces or "",
            " + ".join(word.pair or ()),
            f"{word.llr:.1f}",
            sentences.index(word.sentence) + 1,
        )
        for word in words
    ]
    return "\n\n".join(
        [
            table(facts),
            table([("line", "word", "replaces", "pair", "llr", "sentence"), *rows]),
            "All other words are the style's.",
            "\n".join(f"{number}. {text}" for number, text in enumerate(sentences, 1)),
        ]
    )


def association_table(associations: Iterable["Association"], min_count: int) -> str:
    """Counts are of sentences: with both words, with the first, with the second, and in all."""
    rows = [
        (
            " + ".join(pair.words),
            f"{pair.llr:.1f}",
            pair.model,
            *(
                f"{together(c.both, floor)} / {c.first} / {c.second} of {c.sentences}"
                for c, floor in ((pair.document, 1), (pair.background, min_count))
            ),
        )
        for pair in associations
    ]
    return table([("pair", "llr", "model", "article: both / first / second", "background"), *rows])


def together(both: int, min_count: int) -> str:
    """A pair that a pruned index lacks is only known to be below its threshold."""
    return str(both) if both or min_count == 1 else f"<{min_count}"
