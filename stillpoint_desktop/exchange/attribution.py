"""Words for paper and Markdown that say which sources they rest on."""

from collections.abc import Sequence

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.sources import SOURCE_NAMES, STAND_IN_MARK, Source

_UNSAID = ("book", "stand-in")


def attributed(text: str, *sources: Source) -> str:
    """Words with whatever they rest on besides the book."""
    others = [SOURCE_NAMES[s].lower() for s in SOURCE_NAMES if s in sources and s not in _UNSAID]
    text += f" ({', '.join(others)})" if others else ""
    return f"{text} {STAND_IN_MARK}" if "stand-in" in sources else text


def reminder(lead: str, text: str, *entries: Entry, leaving: str = "") -> tuple[str, str]:
    return lead, attributed(text, *sources_of(*entries, leaving=leaving))


def sources_of(*entries: Entry, leaving: str = "") -> list[Source]:
    """`leaving` is a field of the entries that is not shown."""
    fields = [s for entry in entries for key, s in entry.sources.items() if key != leaving]
    return [*(entry.source for entry in entries), *fields]


def sum_of(explained: Explained) -> str:
    terms: list[str] = []
    for term in explained.terms:
        amount = signed(term.amount) if terms or explained.is_modifier else number(term.amount)
        colon = ":" if term.label[-1:].isdigit() else ""
        terms.append(attributed(f"{term.label}{colon} {amount}", term.source))
    return " · ".join(terms)


def source_words(sources: Sequence[Source]) -> str:
    """Spelled out, since scissors take the footnote away."""
    names = [name for source, name in SOURCE_NAMES.items() if source in sources]
    return ", ".join(names) + f" {STAND_IN_MARK}" * ("stand-in" in sources)
