"""Where sentences end: one rule for backgrounds, articles and verse."""

import re

ABBREVIATIONS = frozenset(
    """mr mrs ms messrs dr prof st mt ft sr jr rev hon gen col maj capt lt sgt cpl adm gov sen rep
    pres supt det insp vs vol fig approx dept ave blvd jan feb aug sept oct nov dec calif fla
    """.split()
)
# Stops, any closing quotes, a space, and then something that can open a sentence.
_BOUNDARY = re.compile(r"""(?<![.!?…])([.!?…]++)["'”’)\]_]*+(?=\s++["'“‘(\[_]*+(\w))""")
_LAST_WORD = re.compile(r"[\w'’]*$")


def _abbreviates(before: str, following: str) -> bool:
    word = _LAST_WORD.findall(before)[0]
    initial = len(word) == 1 and word.isalpha() and word != "I"
    return initial or word.lower() in ABBREVIATIONS or (word == "No" and following.isdigit())


def sentence_spans(paragraph: str) -> list[tuple[int, int]]:
    """Start and end offsets of sentences; together they cover the paragraph."""
    ends = [
        match.end()
        for match in _BOUNDARY.finditer(paragraph)
        if not match[2].islower()
        and not (
            match[0] == "."
            and _abbreviates(paragraph[max(0, match.start() - 8) : match.start()], match[2])
        )
    ]
    return list(zip([0, *ends], [*ends, len(paragraph)], strict=True))


def sentences(text: str) -> list[str]:
    """The sentences of a text that has one paragraph a line.

    >>> sentences("Owls hunt. Dr. Lee sleeps.")
    ['Owls hunt.', 'Dr. Lee sleeps.']
    """
    found = (line[a:b].strip() for line in text.splitlines() for a, b in sentence_spans(line))
    return [sentence for sentence in found if sentence]
