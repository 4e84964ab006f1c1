"""Putting together two people's changes to one text."""

from difflib import SequenceMatcher

_Edit = tuple[int, int, tuple[str, ...]]


def merged_text(base: str, mine: str, theirs: str) -> str | None:
    """None where both changed the same line."""
    if mine.startswith(base) and theirs.startswith(base):
        return base + joined(mine[len(base) :], theirs[len(base) :])
    lines = base.split("\n")
    merged: list[str] = []
    reached = 0
    for start, end, new in sorted(dict.fromkeys(_edits(lines, mine) + _edits(lines, theirs))):
        if start < reached:
            return None
        merged += (*lines[reached:start], *new)
        reached = end
    return "\n".join(merged + lines[reached:])


def joined(mine: str, theirs: str) -> str:
    """Mine, and then the lines that only theirs has."""
    if mine.startswith(theirs) or theirs.startswith(mine):
        return max(mine, theirs, key=len)
    known = {line.strip() for line in mine.split("\n")} - {""}
    more = "\n".join(line for line in theirs.split("\n") if line.strip() not in known).strip()
    return f"{mine.rstrip()}\n\n{more}" if more else mine


def _edits(lines: list[str], text: str) -> list[_Edit]:
    new = text.split("\n")
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return [(a, b, tuple(new[c:d])) for kind, a, b, c, d in steps if kind != "equal"]
