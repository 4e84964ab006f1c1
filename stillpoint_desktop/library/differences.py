"""What differs between two versions of a document."""

from collections import Counter
from typing import NamedTuple

from stillpoint_desktop.base.wording import shared_start
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.kinds import outline_of
from stillpoint_desktop.library.outlines import OutlineLine

_LONGEST, _LEAD = 160, 30


class Difference(NamedTuple):
    """`then` or `now` is empty where that version has no such thing."""

    section: str
    label: str
    then: str
    now: str
    is_secret: bool = False


def differences(then: Document, now: Document) -> list[Difference]:
    """Grouped by section. Long texts are cut down to where they part."""
    old, new = outline_of(then), outline_of(now)
    gone, come = _keyed(Counter(old) - Counter(new)), _keyed(Counter(new) - Counter(old))
    found = [_difference(gone.get(key), come.get(key), *key[:2]) for key in gone | come]
    sections = list(dict.fromkeys(line.section for line in (*new, *old)))
    return sorted(found, key=lambda each: sections.index(each.section))


def _keyed(lines: Counter[OutlineLine]) -> dict[tuple[str, str, int], OutlineLine]:
    seen: Counter[tuple[str, str]] = Counter()
    keyed = {}
    for line in lines.elements():
        seen[line.section, line.label] += 1
        keyed[line.section, line.label, seen[line.section, line.label]] = line
    return keyed


def _difference(
    old: OutlineLine | None, new: OutlineLine | None, section: str, label: str
) -> Difference:
    then, now = old.text if old else "", new.text if new else ""
    if old and new and then == now and old.identity != new.identity:
        now = "Another"
    is_long = max(len(then), len(now)) > _LONGEST
    start = max(0, shared_start((then, now)) - _LEAD) if is_long else 0
    is_secret = any(line.is_secret for line in (old, new) if line)
    return Difference(section, label, _excerpt(then, start), _excerpt(now, start), is_secret)


def _excerpt(text: str, start: int) -> str:
    end = start + _LONGEST
    return "…" * (start > 0) + text[start:end] + "…" * (len(text) > end)
