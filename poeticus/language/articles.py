"""The choice between "a" and "an", which follows sound and not spelling."""

import re

_VOWEL_LETTER_NAMES = "AEFHILMNORSX"
# Only these openings can sound other than they look; the rest need no dictionary.
_DOUBTFUL = re.compile(r"h[eo][inmru]|u|e[uw]|on[ce]|oui|x|y[^aeiou]")
_GUESSED_VOWEL = re.compile(r"(?!e[uw]|one\b|once|u[^aeiou][aeiou](?<!un[aeo])|uk)[aeiou]|hon|hour")


def indefinite_article(following: str) -> str:
    """
    >>> [indefinite_article(w) for w in ["LED", "18-year-old", "NATO", "hour", "union"]]
    ['an', 'an', 'a', 'an', 'a']
    """
    word = re.findall(r"[\d,]*\d|[^\W\d_]+|$", following)[0]
    return "an" if word and _opens_with_vowel(word) else "a"


def _opens_with_vowel(word: str) -> bool:
    if word[0].isdigit():
        digits = word.replace(",", "")
        is_year = len(word) == 4
        return word[0] == "8" or (word[:2] in ("11", "18") and (len(digits) % 3 == 2 or is_year))
    if len(word) == 1 or (word.rstrip("s").isupper() and _is_spelt_out(word.rstrip("s"))):
        return word[0].upper() in _VOWEL_LETTER_NAMES
    word = word.lower()
    if _DOUBTFUL.match(word):
        import pronouncing

        if phones := pronouncing.phones_for_word(word):
            return phones[0][0] in "AEIOU"
    return bool(_GUESSED_VOWEL.match(word)) or word[0] in "àáâäèéêëíîóôö"


def _is_spelt_out(capitals: str) -> bool:
    """Short or unpronounceable capitals are read letter by letter: LED and NSPCC, not NATO."""
    return len(capitals) <= 3 or not re.match(r"(?:S[CHKLMNPTW]|F[LR]|.)[AEIOU]", capitals)
