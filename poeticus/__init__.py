"""Poems from news stories.

poet = Poet()
print(poet.write(poet.read("story.txt"), seed=7))
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from poeticus.version import VERSION

if TYPE_CHECKING:
    from poeticus.association.inspiration import Inspiration
    from poeticus.association.ranking import Association
    from poeticus.document import Document
    from poeticus.errors import PoeticusError
    from poeticus.poem import Poem
    from poeticus.poet import Poet

__version__ = VERSION
__all__ = ["Association", "Document", "Inspiration", "Poem", "Poet", "PoeticusError"]

_HOMES = {
    "Association": "association.ranking",
    "Document": "document",
    "Inspiration": "association.inspiration",
    "Poem": "poem",
    "Poet": "poet",
    "PoeticusError": "errors",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `poeticus --help` loads nothing heavy."""
    if name not in _HOMES:
        raise AttributeError(f"module 'poeticus' has no attribute {name!r}")
    return getattr(import_module(f"poeticus.{_HOMES[name]}"), name)
