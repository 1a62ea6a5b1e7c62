"""Which templates suit a story.

A poem's title says what it is for. The house poems are headed by the events that their images
speak to (merger, truce, reunion), and any other verse is matched by its own titles.
"""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from poeticus.corpus.style import Style
from poeticus.language.keys import english_rule

# Long enough to keep "internet" from "interest", and short enough to join "resign" to its noun.
STEM = 6
BEST_MATCHES = 4


@lru_cache(maxsize=4)
def _cues(style: Style) -> dict[str, dict[str, float]]:
    """Each title's stems, weighted from 0 to 1 by how few titles share them."""
    keys = english_rule().keys
    stems = {id: {key[:STEM] for key in keys(title)} for id, title in style.titles.items()}
    shared = Counter(stem for own in stems.values() for stem in own)
    scale = math.log(len(stems) + 1)
    return {
        id: {stem: 1 - 0.7 * math.log(shared[stem]) / scale for stem in own}
        for id, own in stems.items()
    }


def aptness(style: Style, themes: Mapping[str, float]) -> dict[str, float]:
    """For each passage, how much of the story its title holds: 0 for nothing, about 3 at best."""
    story = {key[:STEM]: weight for key, weight in sorted(themes.items(), key=lambda t: t[1])}
    matches = {
        id: sorted(story[stem] * rarity for stem, rarity in cues.items() if stem in story)
        for id, cues in _cues(style).items()
    }
    return {id: sum(found[-BEST_MATCHES:]) for id, found in matches.items()}
