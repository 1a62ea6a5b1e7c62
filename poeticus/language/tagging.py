"""Tags, syntactic links and names, from the shipped spaCy pipeline or any other."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from poeticus.errors import PipelineError
from poeticus.language.sentences import sentence_spans
from poeticus.language.tokens import Token
from poeticus.paths import shipped_background

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_HYPHENATED = re.compile(r"\b[^\W_]++(?:-[^\W_]++)+")
# A label that each part must know, which also shows that it uses the English tag sets.
_NEEDED = {"tagger": "NNS", "parser": "amod", "ner": "PERSON"}


@cache
def load_pipeline(name: str | None = None) -> "Language":
    """An installed pipeline or a pipeline's folder; with no name, the shipped one."""
    import spacy

    # The shipped tokenizer is spaCy's default, which loading builds anyway.
    unused = ["lemmatizer", "attribute_ruler"] if name else ["tokenizer"]
    try:
        nlp = spacy.load(name or shipped_background("pipeline"), exclude=unused)
    except (OSError, ValueError, AttributeError, TypeError) as error:
        raise PipelineError(
            f'The spaCy pipeline "{name}" is not installed or cannot be loaded. Install it, '
            "or leave out --pipeline to use the shipped one."
        ) from error
    labels = {label for known in nlp.pipe_labels.values() for label in known}
    if missing := [part for part, label in _NEEDED.items() if label not in labels]:
        raise PipelineError(
            f'The spaCy pipeline "{name}" has no English {" or ".join(missing)}. '
            "Choose one with a tagger, a parser and ner, such as en_core_web_sm."
        )
    return nlp


def parse(texts: Sequence[str], pipeline: str | None = None) -> Iterator[list[Token]]:
    """Each text's tokens. Line ends count as spaces, and a hyphenated word is one token."""
    nlp = load_pipeline(pipeline)
    prepared = (_unparsed(nlp, text) for text in texts)
    for text, (doc, starts) in zip(
        texts, nlp.pipe(prepared, as_tuples=True, batch_size=64), strict=True
    ):
        yield _tokens(text, doc, starts)


def _unparsed(nlp: "Language", text: str) -> tuple["Doc", list[int]]:
    """A Doc with no tokens of white space, and its tokens' offsets in the text."""
    from spacy.tokens import Doc

    words = [word for word in nlp.make_doc(text) if not word.is_space]
    doc = Doc(
        nlp.vocab,
        words=[word.text for word in words],
        spaces=[text[word.idx + len(word) : word.idx + len(word) + 1].isspace() for word in words],
    )
    starts = [word.idx for word in words]
    for _, end in sentence_spans(text)[:-1]:
        doc[bisect_right(starts, end - 1)].is_sent_start = True
    return doc, starts


def _tokens(text: str, doc: "Doc", starts: list[int]) -> list[Token]:
    inside = {
        at for word in _HYPHENATED.finditer(text) for at in range(word.start() + 1, word.end())
    }
    firsts = [at for at, start in enumerate(starts) if start not in inside]
    tokens = []
    for first, stop in zip(firsts, [*firsts[1:], len(doc)], strict=False):
        root = doc[first] if stop == first + 1 else doc[first:stop].root
        word = text[starts[first] : starts[stop - 1] + len(doc[stop - 1])]
        head = bisect_right(firsts, root.head.i) - 1
        entity = f"{doc[first].ent_iob_}-{root.ent_type_}" if root.ent_type_ else ""
        tokens.append(Token(starts[first], word, root.tag_, root.dep_, head, entity))
    return tokens
