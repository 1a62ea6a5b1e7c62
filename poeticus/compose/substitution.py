"""The template method: draft in many templates, and keep the best."""

from collections.abc import Callable, Collection, Iterable
from random import Random

from poeticus.association.inspiration import Inspiration
from poeticus.compose.draft import FEWEST_STORY_WORDS, Draft, Palette, draft
from poeticus.compose.occasion import aptness
from poeticus.compose.surface import realise
from poeticus.compose.title import make_title
from poeticus.corpus.style import Style
from poeticus.corpus.template import Template
from poeticus.errors import CompositionError, StyleError
from poeticus.language.unfit import is_unfit, masked
from poeticus.poem import Poem, Source
from poeticus.version import VERSION

# More templates would fit a little better, but the few easiest would win again and again.
CLEAN_TEMPLATES = 14
MOST_TEMPLATES = 80
DRAFTS_EACH = 3
APT = 0.6
CHANCE = 0.25
SET_ASIDE = 0.45
LAST_RESORT = -5.0


def write(
    inspiration: Inspiration,
    style: Style,
    seed: int,
    *,
    template: str | None = None,
    exclude: Collection[str] = (),
    names: bool = False,
) -> Poem:
    """The best draft. Each template has its own generator, so pinning it gives the same poem."""
    document = inspiration.document

    def generator(purpose: str) -> Random:
        return Random(f"{seed} {document.digest} {purpose}")

    ids = [_pinned(style, template)] if template else [id for id in style.ids if id not in exclude]
    apt = _standing(aptness(style, inspiration.themes), generator("templates"))
    ids.sort(key=apt.__getitem__, reverse=True)
    drafts = _drafts(filter(None, map(style.template, ids)), Palette(inspiration, names), generator)
    drafts.sort(key=lambda d: (d.is_clean(), d.score() + APT * apt[d.template.id]), reverse=True)
    for best in drafts:
        lines, words = realise(best)
        title, title_words = make_title(inspiration, best.terms(), generator("title"))
        # Harmless words can meet to make a slur.
        if not is_unfit("\n".join([title, *lines])):
            return Poem(
                title=title,
                lines=lines,
                seed=seed,
                method="template",
                form="free",
                source=Source(masked(document.title), document.url, document.digest),
                words=words,
                title_words=title_words,
                template=best.template.id,
                replaced=round(best.replaced(), 2),
                style=style.name,
                style_digest=style.digest,
                excluded=tuple(sorted(exclude)),
                names=names,
                background=inspiration.background,
                pipeline=inspiration.pipeline,
                version=VERSION,
            )
    raise CompositionError(_why_not(style, template, exclude))


def _standing(aptness: dict[str, float], rng: Random) -> dict[str, float]:
    """Each seed sets some templates aside, or the aptest would serve an article every time."""
    return {
        id: apt + rng.gauss(0, CHANCE) if rng.random() > SET_ASIDE else LAST_RESORT
        for id, apt in aptness.items()
    }


def _drafts(
    templates: Iterable[Template], palette: Palette, generator: Callable[[str], Random]
) -> list[Draft]:
    """Each template's best draft, until enough are clean or enough have been made."""
    drafts: list[Draft] = []
    clean = 0
    for template in templates:
        rng = generator(template.id)
        attempts = (draft(template, palette, rng) for _ in range(DRAFTS_EACH))
        if made := list(filter(None, attempts)):
            drafts.append(max(made, key=Draft.merit))
            clean += drafts[-1].is_clean()
            if clean == CLEAN_TEMPLATES or len(drafts) == MOST_TEMPLATES:
                break
    return drafts


def _pinned(style: Style, id: str) -> str:
    if id not in style.ids or not style.template(id):
        raise StyleError(
            f'The style "{style.name}" has no template "{id}". '
            f"`poeticus corpus show {style.name}` lists them."
        )
    return id


def _why_not(style: Style, template: str | None, exclude: Collection[str]) -> str:
    needs = (
        f"A poem takes at least {FEWEST_STORY_WORDS} of its words, each in a slot that suits it."
    )
    if template:
        return f"The article cannot fill template {template}. {needs} Try another template."
    if exclude:
        return (
            f'No template of "{style.name}" is left for this article after {len(exclude)}. '
            "Ask for fewer poems, or use a larger corpus."
        )
    return (
        f'The article has too few usable words for any template of "{style.name}". {needs} '
        "Try a longer article or a larger corpus. (Words in capitals count as names.)"
    )
