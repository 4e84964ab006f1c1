"""Page sizes, and the one that is usual where the user lives."""

import locale
import os
import re
import sys
from typing import Literal

PageSize = Literal["a4", "letter"]

PAGE_POINTS: dict[PageSize, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}

# From the paperSize data of Unicode's CLDR.
_LETTER_TERRITORIES = frozenset("BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905
_LONGEST_LOCALE_NAME = 85


def page_size_for_territory(code: str) -> PageSize:
    """The page size of a two-letter territory code, such as "US"."""
    return "letter" if code.upper() in _LETTER_TERRITORIES else "a4"


def local_page_size() -> PageSize:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), None) or _system_locale()
    territory = re.search(r"[_-]([A-Z]{2})\b", name)
    return page_size_for_territory(territory[1] if territory else "")


def _system_locale() -> str:
    """Python would give Windows' spelt-out name, as in "English_Canada", which has no code."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(_LONGEST_LOCALE_NAME)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    return locale.setlocale(locale.LC_CTYPE)
