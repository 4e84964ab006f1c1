"""Splitting a table of text into cells: at tabs, commas or semicolons, or as Markdown."""

import re
from unicodedata import normalize

from stillpoint_desktop.base.errors import UserError

Cells = list[list[str]]

_BAR = re.compile(r"(?<!\\)\|")
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:\s]+")
_NOT_A_ROW = re.compile(r"^(?:```\w*|sep=.)$", re.M)  # a code fence, or a hint for Excel
_EMPHASIS = re.compile(r"(\*\*|__|[*_`])(.+)\1")
_QUOTED = re.compile(r' *"((?:[^"]|"")*+)" *')


def split_table(text: str) -> Cells:
    """The rows that have something in them. They may differ in length."""
    text = re.sub(r"\r\n?", "\n", normalize("NFC", text).removeprefix("\ufeff"))
    text = _NOT_A_ROW.sub("", text)
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if any(map(_MARKDOWN_RULE.fullmatch, lines)) or all(line[0] == "|" for line in lines):
        barred = (line for line in lines if "|" in line and not _MARKDOWN_RULE.fullmatch(line))
        rows = [[_unmarked(cell) for cell in markdown_cells(line)] for line in barred]
        return [row for row in rows if any(row)]
    separator = _separator(text)
    rows = _separated(text, separator)
    if separator != "\t":
        _check_widths(rows, separator)
    return rows


def markdown_cells(row: str) -> list[str]:
    inner = row.removeprefix("|").removesuffix("|")
    return [cell.strip().replace("\\|", "|") for cell in _BAR.split(inner)]


def _unmarked(cell: str) -> str:
    whole = _EMPHASIS.fullmatch(cell)
    return re.sub(r"<br ?/?>", "\n", whole[2] if whole and whole[1] not in whole[2] else cell)


def _separator(text: str) -> str:
    """A tab, for a plain list too, where "Rope, 50 ft" is one name among others."""
    outside = re.sub(r"(?m)(?:^|(?<=[,;\t]))" + _QUOTED.pattern, "_", text)
    lines = [line for line in outside.split("\n") if line.strip()]
    for mark in "\t;,":
        if 2 * sum(mark in line for line in lines) > len(lines):
            return mark
    unspaced = re.search(r"(?<=\D)[;,](?=\S)|[;,](?=[^\s\d])", outside)
    return unspaced[0] if unspaced and "\t" not in outside else "\t"


def _separated(text: str, separator: str) -> Cells:
    """Not the csv module, which either refuses or strips the quotes of: "Old" sword."""
    cell_end = re.compile(rf"[{separator}\n]|\Z")
    rows: Cells = [[]]
    at = 0
    while at <= len(text):
        quoted = _QUOTED.match(text, at)
        if quoted and text[quoted.end() : quoted.end() + 1] in (separator, "\n", ""):
            cell, end = quoted[1].replace('""', '"'), quoted.end()
            is_open = "\t" in cell and "\n" in cell  # it ran on to an inch mark in a later row
        else:
            end = next(cell_end.finditer(text, at)).start()
            cell = text[at:end]
            is_open = cell.lstrip().startswith('"') and cell.count('"') == 1
        if is_open:
            line = text.count("\n", 0, at) + 1
            raise UserError(f'Line {line} opens a " that is not closed. Close it, or take it out.')
        rows[-1].append(cell.strip())
        if text[end : end + 1] == "\n":
            rows.append([])
        at = end + 1
    return [row for row in rows if any(row)]


def _check_widths(rows: Cells, separator: str) -> None:
    """A stray comma would move the rest of its row into the wrong columns."""
    width = next((len(row) for row in rows if len(row) > 1), 1)
    for row in rows:
        if any(row[width:]):
            raise UserError(
                f"The row of “{row[0][:40]}” has {len(row)} cells, and the first has {width}. "
                f'Put a cell that holds “{separator}” between two " marks.'
            )
