"""Writing Markdown in which users' text stays text, under CommonMark and GitHub's additions."""

import re

_ANYWHERE = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_AT_THE_START = re.compile(r"^(\d*)((?<!\d)[-+=:]|(?<=\d)[.)])")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_LINE_BREAK = "  \n"


def inline(text: str) -> str:
    """Text on one line, fit for a heading, a list item, a table's cell or emphasis."""
    return _escaped(" ".join(text.split()))


def block(text: str, indent: str = "") -> str:
    """Text with its lines and paragraphs. `indent` goes before each line after the first."""
    lines = "\n".join(_indented(line.rstrip()) for line in text.splitlines()).strip("\n")
    paragraphs = (each.replace("\n", _LINE_BREAK + indent) for each in re.split(r"\n{2,}", lines))
    return f"\n\n{indent}".join(paragraphs)


def _indented(line: str) -> str:
    # Markdown drops leading spaces, or takes them for code.
    words = line.lstrip()
    return "&nbsp;" * len(line[: len(line) - len(words)].expandtabs(4)) + _escaped(words)


def _escaped(line: str) -> str:
    line = _ANYWHERE.sub(r"\\\g<0>", _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", line))
    return _AT_THE_START.sub(r"\1\\\2", line)
