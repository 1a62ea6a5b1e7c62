"""Whether a text is an article: not a notice, a stub or a list.

A notice speaks to its reader in the site's own voice. News about cookies, paywalls or errors has
the same words, but in the third person or inside quotation marks.
"""

import re
from dataclasses import dataclass

from poeticus.errors import NoArticleError, SourceError
from poeticus.language.sentences import sentences
from poeticus.sources.furniture import LONGEST_LINE, patterns
from poeticus.sources.layout import is_fragment

FEWEST_WORDS = 40
MOST_WORDS = 250_000
LONGEST_STUB = 150  # words
LONGEST_NOTICE = 1000  # words

_SAVE_IT = "Open it in a browser, save the story as text, and read that file."
EMPTY = "it has no text to read. If it is a page that needs JavaScript, save it from a browser."
LIST = "it is a list of results or headlines, not sentences. Give a report written in prose."
FRONT_PAGE = "it is a front page or an index of stories. Give the address of one story."
PAYWALL = f"a paywall or a sign-in hides all but its opening. {_SAVE_IT}"
COOKIES = f"it only asks for consent to cookies. {_SAVE_IT}"
ERROR = "it is an error page. Check the address, or try again later."
GATE = f"it is an error page that turns programs away or asks for JavaScript. {_SAVE_IT}"


@dataclass(frozen=True)
class _Notice:
    reason: str
    formula: re.Pattern[str]  # a stock phrase, of which the notice has at least one
    topic: re.Pattern[str]  # what its other sentences speak of


_PAY = r"(?:subscri\w+|sign[ -]?(?:in|up)|log[ -]?in|register|members?(?:hip)?|account)"
_BARRIER = patterns(
    rf"^(?:please |you (?:must|need to) )?(?:{_PAY}|become|create|start|join|upgrade)\b.{{0,60}}"
    r"\bto (?:(?:continue|keep|finish) reading|continue\W*$|read (?:on|the (?:full|rest)|this)"
    r"|(?:unlock|view|access) (?:this|the (?:full|rest)))",
    rf"^(?:to |want to )?(?:(?:continue|keep) reading|read (?:on|the (?:full|rest)))\b.*\b{_PAY}",
    r"^(?:the rest of )?this (?:\w+ )?(?:article|story|content|post) is (?:\w+ ){0,3}"
    r"(?:for|to) (?:\w+ ){0,2}(?:subscribers|members)",
    r"^you(?:['’]ve| have) (?:now )?(?:reached|read|used)\b.{0,40}\b(?:limit|free)\b",
)
_NOTICES = (
    _Notice(
        COOKIES,
        patterns(
            r"\b(?:we|our (?:\w+ )?partners|this (?:web)?site)\b.{0,60}\b(?:uses?|stores?|sets?)\b"
            r".{0,50}\b(?:cookies|information on (?:a|your) device)",
            r"^we (?:value|respect|care about) your privacy",
            r"^by (?:clicking|continuing|using|selecting)\b.*\byou (?:agree|consent|accept)",
            r"^(?:please )?(?:accept|allow|reject|manage) (?:\w+ ){0,2}cookies\b",
            r"\byour consent\b.*\bcookies|\bour (?:use of cookies|cookies? (?:policy|settings))",
        ),
        patterns(r"cookie|consent|privacy|personal(?:i[sz]| data)|partners|preferences|settings"),
    ),
    _Notice(
        PAYWALL,
        patterns(
            _BARRIER.pattern,
            r"^already (?:a (?:subscriber|member)|have an account|subscribed)\?",
            r"^subscribe (?:now|today|for)\b",
        ),
        patterns(rf"\b{_PAY}|unlimited|cancel|free trial|journalism"),
    ),
    _Notice(
        ERROR,
        patterns(
            r"^(?:(?:http|error|oops|sorry|[45]\d\d)\W*)*(?:(?:page |file |article )?not found"
            r"|forbidden|access denied|(?:internal )?server error|bad gateway|gateway time-?out"
            r"|service (?:temporarily )?unavailable|something went wrong|too many requests"
            r"|error [45]\d\d|[45]\d\d(?: error)?)(?:\W*[45]\d\d)?\W*$",
            r"\b(?:page|article|story|content|url) (?:that )?you(?:['’]re| are| were| have)? "
            r"(?:looking for|requested|asked for|tr(?:ying|ied) to)",
            r"\bwe (?:can['’]?t|cannot|could(?:n['’]t| not)) (?:seem to )?"
            r"find (?:that|the|this) page",
            r"^(?:sorry\W+)?(?:this|that|the requested) (?:page|url|resource)\b.{0,60}"
            r"(?:\bnot\b|n['’]t|no longer|cannot|unavailable)",
            r"^you (?:do not|don['’]t) have permission to\b|^the server encountered an\b",
            r"\b(?:we are|we['’]re|our \w+ is|this \w+ is) .{0,30}\b(?:down for|undergoing) .{0,12}"
            r"maintenance",
        ),
        patterns(r"page|error|server|link|address|search|try again|sorry|apolog|\bback\b"),
    ),
    _Notice(
        GATE,
        patterns(
            r"^(?:please |you (?:need to|must) )?(?:enable|turn on) (?:javascript|js|cookies)\b",
            r"^checking (?:your browser|if the site)|\bjavascript is (?:disabled|required)",
            r"\b(?:verify(?:ing)?|confirm|prove|know) (?:that )?you(?: are|['’]re) "
            r"(?:a human|human|not a robot)|\bunusual (?:traffic|activity) from your\b",
            r"^(?:sorry, )?you have been blocked|\bdisable (?:your|any) ad ?blocker",
        ),
        patterns(r"browser|javascript|robot|security|block|request|network|site"),
    ),
)
_VOICE = patterns(r"\b(?:we|our|you|your|please)\b|^(?:click|select|try|get|go|cancel|choose)\b")
_REPORTED = patterns(r"\b(?:said|says|told|according to)\b")
# A quotation that runs over several paragraphs is closed only in the last.
_QUOTED = re.compile(r"""["“][^"”\n]*+["”]?|(?<!\w)['‘](?:[^'’\n]|['’](?=\w))*+['’]?""")


def refusal(name: str, reason: str) -> NoArticleError:
    return NoArticleError(f"No article found in {name}: {reason}")


def require_size(text: str, name: str) -> None:
    if len(text.split(maxsplit=MOST_WORDS)) > MOST_WORDS:
        raise SourceError(f"{name} has over {MOST_WORDS:,} words. Give one part of it at a time.")


def is_notice(text: str) -> bool:
    """Whether a paragraph is mostly a notice."""
    if len(text) > 2 * LONGEST_LINE:
        return False
    own = _own_sentences(text)
    found = (notice for notice in _NOTICES if any(map(notice.formula.search, own)))
    return any(2 * _words_in(notice, own) > len(text.split()) for notice in found)


def bars_the_way(text: str) -> bool:
    """Whether a text asks its reader to pay or sign in before reading on."""
    return len(text) <= LONGEST_LINE and any(map(_BARRIER.search, _own_sentences(text)))


def is_stub(text: str) -> bool:
    """Whether a text is short enough to be only the opening of a story."""
    return len(text.split()) < LONGEST_STUB


def is_row(line: str) -> bool:
    """Whether a line is a row of figures, such as "Elmford 2, Harwick 1"."""
    tokens = line.split()
    figures = sum(any(map(str.isdigit, token)) for token in tokens)
    lower_case = sum(token[0].islower() for token in tokens)
    return figures >= max(2, len(tokens) / 4) and figures > 2 * lower_case


def is_list(lines: list[str]) -> bool:
    """Whether rows and fragments are nearly all there is."""
    prose = [line for line in lines if not is_fragment(line) and not is_row(line)]
    rest = sum(map(len, lines)) - (size := sum(map(len, prose)))
    listed = len(lines) - len(prose) >= 5 or (rest > 200 and any(map(is_row, lines)))
    return listed and size < min(rest, 200)


def notice_reason(text: str, title: str) -> str | None:
    """The kind of notice that a text is, if it is one."""
    length = len(text.split())
    if length > LONGEST_NOTICE:
        return None
    if is_stub(text) and any(map(bars_the_way, text.splitlines())):
        return PAYWALL
    own = _own_sentences(text)
    for notice in _NOTICES:
        if any(map(notice.formula.search, [*_own_sentences(title), *own])):
            spoken = _words_in(notice, own)
            if length - spoken < FEWEST_WORDS or (
                2 * spoken > length and not _REPORTED.search(text)
            ):
                return notice.reason
    return None


def _words_in(notice: _Notice, own: list[str]) -> int:
    """How many words are in sentences that belong to a notice."""
    return sum(
        len(s.split())
        for s in own
        if notice.formula.search(s) or (_VOICE.search(s) and notice.topic.search(s))
    )


def _own_sentences(text: str) -> list[str]:
    found = sentences(_QUOTED.sub(" ", text))
    return [s[:LONGEST_LINE] for s in found if not _REPORTED.search(s)]
