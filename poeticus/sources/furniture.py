"""Words around a story that are no part of it. Any word that stays may end up in a poem."""

import re

from poeticus.sources.layout import is_finished

LONGEST_LINE = 400  # characters; anything longer is taken for prose
_NAME = r"(?:[A-Z][\w.'’-]*+,? ?)"
_NETWORK = r"(?:twitter|facebook|instagram|youtube|tiktok|whatsapp|social media|@\w)"


def patterns(*choices: str) -> re.Pattern[str]:
    """Any one of several patterns, in either case."""
    return re.compile("|".join(f"(?:{choice})" for choice in choices), re.I)


_LABEL = patterns(
    r"(?:ad|advert(?:isement|ising)?s?|sponsored(?: content| links?)?|comments?|loading)\W*$",
    r"(?:advertisement\W+)?(?:(?:story|article|content) continues|scroll to continue)\b.{0,40}$",
    r"(?:skip|continue reading|share this)(?: [\w-]+){0,4}\W*$",
    r"(?:read|see) (?:more|also|next) ?[:|>»]",
    r"(?:related(?: \w+)?|also read|recommended|more|watch|don['’]t miss|tags?|sources?) ?[:|]",
    r"(?:photo(?:graph)?|image|picture|video|illustration)s?(?: credits?| source| caption)? ?[:|]",
    r"(?:image|media) (?:copyright|caption|source)\b|(?:credit|caption) ?:",
    r"(?:published|posted|(?:last )?updated)(?: on| at)?:? (?:\w+,? ){0,2}\d",
    r"(?:(?:additional )?reporting|editing|edited|written|photo(?:graph)?s?) by (?-i:[A-Z])"
    r"(?!.*\b(?:said|shows?|showed|found|was|were|has|have|is|are|the)\b)",
    r"©|copyright (?:©|\(c\)|\d{4})",
)
_BYLINE = re.compile(rf"(?:By|BY|Words by):? {_NAME}{{2,}}")
_CREDIT = re.compile(
    rf"(?:Photo(?:graph)?|Image|Picture|Credit)s?(?: by |: ?|/)(?:{_NAME}|/ ?|via |for ){{1,12}}$"
)
_APPEAL = patterns(
    r"^(?:please )?(?:sign[ -]up|subscribe|register|get|join|never miss|want)\b.*"
    r"\b(?:newsletters?|your inbox|our (?:\w+ ){0,2}(?:app|e-?mails?|alerts|channel|podcast))\b",
    rf"^(?:you can )?(?:follow|like|find|reach|e-?mail|contact) .*\b(?:on|at|him|her) {_NETWORK}",
    r"^(?:e-?mail|contact|write to|send)\b.*\w@\w|\b(?:can|may) be reached at\b",
    r"^(?:click|tap) here\b",
    r"^(?:like|enjoy(?:ed)?) this (?:story|article)\?|^share (?:it|this) with",
    r"^(?:have|got) a (?:news )?(?:tip|story)\b.{0,20}\?",
    r"\bcontributed (?:reporting|to this (?:report|story|article))\b",
    r"\ball rights reserved\W*$|^this material may not be\b|^©",
    r"^(?:learn|read|find out) more\b.*\b(?:privacy policy|terms of use|here\W*$)",
)
_INSERT = re.compile(
    r" ?[(\[](?i:photo|image|picture|credit|related|read more)s?(?::| by )[^()\[\]]{0,200}[)\]]"
    r"| ?[(<]?\b(?:https?://|pic\.twitter\.com/)\S*[\w/][)>]?"
    r"|(?<=[.,;”\"])(?:\[\d{1,3}\])+"
)
_DATELINE = re.compile(r"^(?:[A-Z][A-Z .,'/-]{2,40}[\w .,]{0,24})?\([A-Z][\w ]{1,20}\) ?[-–—]+ ?")


def is_furniture(line: str) -> bool:
    """Whether a whole line is an advert's label, a byline, a credit or a pointer elsewhere."""
    if len(line) > LONGEST_LINE:
        return False
    line = line.lstrip("([-–—*_ ")
    if _LABEL.match(line):
        return True
    if byline := _BYLINE.match(line):
        # "By Monday Elmford was under water." is a sentence.
        return not is_finished(line) or byline.end() == len(line)
    return bool(_CREDIT.search(line))


def is_appeal(sentence: str) -> bool:
    """Whether a sentence is the publisher's: a plea to subscribe, an address, a legal line."""
    return len(sentence) <= LONGEST_LINE and bool(_APPEAL.search(sentence))


def without_inserts(line: str) -> str:
    """A line less its dateline, addresses, note marks and bracketed credits.

    >>> without_inserts("ELMFORD, Kent (Wire) - The river rose.[1] (Photo: Ann Lee)")
    'The river rose.'
    """
    return _INSERT.sub("", _DATELINE.sub("", line)).strip()
