"""Slurs and obscenities, matched as whole words so that "Japan" and "Scunthorpe" pass.

A word with an innocent sense too ("chink", "dyke") is listed: a poem gives too little
context to show which sense is meant.
"""

import re

_SLURS = """
abo boong chinaman chinamen chink chinky coolie coon cripple dago darkey darkie darky dyke fag
faggot faggy golliwog gook gyp gyppo half-breed halfbreed half-caste heeb honky hymie injun jap
jewboy jewess jigaboo kaffir kike kraut lesbo midget mong mongoloid mulatto muzzie negress
negro nig nigga niggah nigger niggra niggur nigguh octoroon paki piccaninny pickaninny pikey
polack poof poofter quadroon raghead redskin retard retarded sambo sheeny shemale sodomite
spastic spaz spic spick squaw towelhead tranny wetback wog wop yid zipperhead beaner
camel-jockey porch-monkey jungle-bunny tar-baby slant-eye slant-eyed white-trash
"""
_OBSCENITIES = r"""
arsehole asshole bitch bullshit cocksucker cunt \w*fuck\w* shit shitty shithole slut twat wanker
whore
"""


def _forms(word: str) -> str:
    return re.sub("y$", "(?:y|ie)", word).replace("-", r"[-\s]+")


_UNFIT = re.compile(
    rf"(?<![^\W_])(?:{'|'.join(map(_forms, (_SLURS + _OBSCENITIES).split()))})"
    r"(?:s|(?<=[oh])es)?(?![^\W_])",
    re.IGNORECASE,
)
_CREED = re.compile(
    "muslim|islam|sunni|shia|shiite|jew|semit|zionis|christian|catholic|protestant|mormon|hindu"
    "|sikh|buddhis|arab|asian|hispanic|latin|gypsy|romani$|aborigin|native|indigenous|african-",
    re.IGNORECASE,
)


def is_unfit(text: str) -> bool:
    return _UNFIT.search(text) is not None


def is_creed(word: str) -> bool:
    """Whether an adjective names a faith or a race: fit in itself, but not in a chance image."""
    return _CREED.search(word) is not None


def masked(text: str) -> str:
    """The text with each unfit word reduced to its first letter and a dash."""
    return _UNFIT.sub(lambda word: f"{word[0][0]}——", text)
