"""Where a rule comes from. The product always tells these apart."""

from typing import Literal

Source = Literal["book", "author", "ruling", "stand-in", "house"]

STAND_IN_MARK = "◇"

SOURCE_NAMES: dict[Source, str] = {
    "book": "Book",
    "author": "Author",
    "ruling": "Ruling",
    "stand-in": "Stand-in",
    "house": "House",
}

SOURCE_MEANINGS: dict[Source, str] = {
    "book": "The rulebook states it.",
    "author": "It comes from the author’s fuller handbook or code.",
    "ruling": "The rulebook is unclear, and this is our reading.",
    "stand-in": "Our copy of the rulebook lacks it, so we supplied it.",
    "house": "Your table entered it.",
}


def marked(text: str, source: Source | None) -> str:
    return f"{text}\N{NO-BREAK SPACE}{STAND_IN_MARK}" if source == "stand-in" else text


def unmarked(text: str) -> str:
    return text.replace(marked("", "stand-in"), "")
