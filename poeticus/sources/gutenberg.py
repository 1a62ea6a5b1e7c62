"""A Project Gutenberg book without its header, credits and licence."""

import re

START = re.compile(r"^.*(?:\*\*\* ?START OF TH(?:E|IS) PROJECT|\*END\*THE SMALL PRINT).*$", re.M)
END = re.compile(r"^\W*END OF (?:TH(?:E|IS) )?PROJECT GUTENBERG", re.M | re.I)


def book_text(text: str) -> str:
    """The book itself; any other text comes back unchanged."""
    return END.split(START.split(text, maxsplit=1)[-1], maxsplit=1)[0]
