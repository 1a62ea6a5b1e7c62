"""The word/TAG files of Barbieri's thesis (2013), with Penn Treebank tokens and tags."""

import re
from collections.abc import Sequence

from poeticus.corpus.verse_lines import is_rule

Token = tuple[str, str]

TAGS = frozenset(
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH "
    "VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB . , : `` '' \" ( ) $ # -LRB- -RRB- "
    "ADD AFX HYPH NFP XX".split()
)
UNKNOWN = "XX"
SPELLINGS = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "``": '"',
    "''": '"',
    "`": "'",
    "--": "—",
}
OPENERS = frozenset("([{“‘$£€#—")
CLOSER = re.compile(r"[.,;:!?…%)\]}”’—]+|n['’]t|['’](?:s|m|d|re|ve|ll)", re.I)
# The Treebank's tokeniser splits these words in two.
HALVES = frozenset(
    tuple(word.split("|"))
    for word in "can|not gon|na wan|na got|ta lem|me gim|me 't|is 't|was d'|ye y'|all".split()
)


def is_tagged(text: str) -> bool:
    """Whether most words carry a tag, leaving aside separators and marked titles."""
    lines = (line for line in text.splitlines() if not (is_rule(line) or line.startswith("# ")))
    tagged = [_parse(word) is not None for line in lines for word in line.split()]
    return 2 * sum(tagged) > len(tagged)


def is_untagged_line(line: str) -> bool:
    return not any(map(_parse, line.split()))


def detokenise(lines: Sequence[str]) -> tuple[tuple[str, ...], tuple[Token, ...]]:
    """Ordinary lines, and their tokens as those lines spell them.

    >>> detokenise(["I/PRP ca/MD n't/RB ./."])
    (("I can't.",), (('I', 'PRP'), ('ca', 'MD'), ("n't", 'RB'), ('.', '.')))
    """
    texts = []
    tokens: list[Token] = []
    quoted = False
    for line in lines:
        pieces = []
        previous, joins_next = "", True
        for word, tag in (_parse(each) or (each, UNKNOWN) for each in line.split()):
            opens, closes = _sides(word, tag, quoted)
            spelt = SPELLINGS.get(word, word.replace("\\/", "/").replace("\\*", "*"))
            joined = joins_next or closes or (previous.lower(), word.lower()) in HALVES
            pieces.append(spelt if joined else f" {spelt}")
            tokens.append((spelt, tag))
            previous, joins_next = word, opens
            quoted = opens if spelt == '"' else quoted
        texts.append("".join(pieces))
    return tuple(texts), tuple(tokens)


def _parse(token: str) -> Token | None:
    for separator in "/_":
        word, _, tag = token.rpartition(separator)
        if word and tag in TAGS:
            return word, tag
    return None


def _sides(word: str, tag: str, quoted: bool) -> tuple[bool, bool]:
    """Whether a token clings to the next one, and whether to the last."""
    if word == '"':
        # Some taggers give every straight quote the closing tag.
        opens = tag == "``" or not quoted
        return opens, not opens
    if word in ("``", "`", "''", "'"):
        opens = word.startswith("`") or tag == "``"
        return opens, not opens
    if tag == "HYPH":
        return True, True
    spelt = SPELLINGS.get(word, word)
    return spelt in OPENERS, tag == "POS" or bool(CLOSER.fullmatch(spelt))
