"""An article, once read."""

import hashlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    """A story's text, one paragraph a line, with its headline and address if it has them."""

    text: str
    title: str = ""
    url: str | None = None

    @property
    def digest(self) -> str:
        """A hash of the words alone, so that layout and address do not change the poem."""
        return hashlib.sha256(" ".join(self.text.split()).encode()).hexdigest()
