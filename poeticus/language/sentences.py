"""Where sentences end: one rule for backgrounds, articles and verse."""

import re

ABBREVIATIONS = frozenset(
    """mr mrs ms messrs dr prof st mt ft sr jr rev hon gen col maj capt lt sgt cpl adm gov sen rep
    pres supt det insp vs vol fig approx dept ave blvd jan feb aug sept oct nov dec calif fla
    """.split()
)
# These end a sentence as often as not, so the next word's capital decides.
CLOSING_ABBREVIATIONS = frozenset(
    "etc inc ltd co corp bros al viz cf ca pp lb lbs oz sq mi km kg in min no est esp var".split()
)
# Stops, any closing quotes, a space, and then something that can open a sentence.
_BOUNDARY = re.compile(r"""(?<![.!?…])[.!?…]++["'”’)\]_]*+(?=\s++["'“‘(\[_£$€]*+(\w))""")
_LAST_WORD = re.compile(r"[\w'’]*$")


def _ends_sentence(stop: re.Match[str]) -> bool:
    following = stop[1]
    if stop[0] != ".":
        return not following.islower()
    word = _LAST_WORD.findall(stop.string[max(0, stop.start() - 8) : stop.start()])[0]
    is_initial = len(word) == 1 and word.isalpha() and word != "I"
    if is_initial or word.lower() in ABBREVIATIONS:
        return False
    return following.isupper() or word.lower() not in CLOSING_ABBREVIATIONS


def sentence_spans(paragraph: str) -> list[tuple[int, int]]:
    """Start and end offsets of sentences; together they cover the paragraph."""
    ends = [stop.end() for stop in _BOUNDARY.finditer(paragraph) if _ends_sentence(stop)]
    return list(zip([0, *ends], [*ends, len(paragraph)], strict=True))


def sentences(text: str) -> list[str]:
    """The sentences of a text that has one paragraph a line.

    >>> sentences("Owls hunt. Dr. Lee sleeps.")
    ['Owls hunt.', 'Dr. Lee sleeps.']
    """
    found = (line[a:b].strip() for line in text.splitlines() for a, b in sentence_spans(line))
    return [sentence for sentence in found if sentence]
