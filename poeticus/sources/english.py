"""Whether a text is in English, and if not, what it is in."""

from poeticus.sources.text import words

# Common in English and rare elsewhere: not "a", "in", "is", "was" or "to".
FUNCTION_WORDS = frozenset(
    """the and of that with from this it he she they his their its you were are been has have had
    would could which who when what there not but by at for after about than said
    """.split()
)
PLAIN_SHARE = 0.15
SAMPLE = 20_000  # characters
FEWEST_LETTERS = 60
SMALLEST_ALPHABET = 12
# Headlines and lists of names are taken for Nigerian Pidgin, or for no language at all.
_NOT_FOREIGN = ("en", "pcm", "zxx")


def is_plainly_english(text: str) -> bool:
    """Whether function words settle the matter, which spares loading a model."""
    found = words(text)
    common = [word for word in found if word in FUNCTION_WORDS]
    # Chinese has no spaces to count words by.
    return len(set(common)) >= 3 and len(common) >= PLAIN_SHARE * max(len(found), len(text) / 7)


def foreign_language(text: str) -> str | None:
    """The English name of a text's language, unless that is English or too little to tell."""
    sample = text[:SAMPLE]
    if is_plainly_english(sample):
        return None
    letters = list(filter(str.isalpha, sample))
    if len(letters) < FEWEST_LETTERS or len(set(letters)) < SMALLEST_ALPHABET:
        return None
    import py3langid
    from iso639 import Lang

    code = py3langid.classify(sample)[0]
    return None if code in _NOT_FOREIGN else Lang(code).name.partition(" (")[0]
