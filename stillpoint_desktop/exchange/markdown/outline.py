"""A generated Markdown file as lines under headings, to be taken one by one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from stillpoint_desktop.base.text_tables import markdown_cells

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_PAIR = re.compile(r"(?:[-*+]\s+)?\*\*([^*]+?)(?::\*\*|\*\*:)(.*)")
_RULE = re.compile(r"[-|:\s]*")


@dataclass
class MarkdownLine:
    """A table's row has `cells` by their column's title, and "**Label:** text" has a `label`.

    `left_part` names what has no place, of a line that is taken only in part.
    """

    text: str
    label: str = ""
    cells: dict[str, str] = field(default_factory=dict)
    is_taken: bool = False
    left_part: str = ""

    @property
    def plain(self) -> str:
        if self.cells:
            (_, first), *others = self.cells.items()
            rest = "; ".join(f"{title} {cell}" for title, cell in others if cell)
            return ": ".join(filter(None, (first, rest)))
        return f"{self.label}: {self.text}".rstrip() if self.label else self.text

    def cell(self, *titles: str) -> str:
        """The first of these columns that the row has. Titles are in lower case."""
        cells = {title.casefold(): cell for title, cell in self.cells.items()}
        return next((cells[title] for title in titles if title in cells), "")


class Outline:
    def __init__(self, lines: list[str]) -> None:
        self.title = ""
        self._sections: list[tuple[str, list[MarkdownLine]]] = [("", [])]
        titles: list[str] = []
        for text in (" ".join(line.split()) for line in lines):
            if not text.startswith("|"):
                titles = []
                self._read(text)
            elif not titles:
                titles = markdown_cells(text)
            elif not _RULE.fullmatch(text):
                cells = markdown_cells(text)
                # A bar in a cell is not escaped, so whatever is over joins the last column.
                cells[len(titles) - 1 :] = [" | ".join(cells[len(titles) - 1 :])]
                row = dict(zip(titles, cells, strict=False))
                self._sections[-1][1].append(MarkdownLine(text, cells=row))

    def _read(self, text: str) -> None:
        if heading := _HEADING.fullmatch(text):
            if heading[1] == "#" and not self.title:
                self.title = heading[2]
            else:
                self._sections.append((heading[2], []))
        elif pair := _PAIR.fullmatch(text):
            self._sections[-1][1].append(MarkdownLine(pair[2].strip(), pair[1].strip()))
        elif not _RULE.fullmatch(text):
            self._sections[-1][1].append(MarkdownLine(text))

    def under(self, *headings: str) -> list[MarkdownLine]:
        """Headings are in lower case."""
        return [x for name, lines in self._sections if name.casefold() in headings for x in lines]

    def labelled(self, label: str) -> MarkdownLine:
        """The first line with this label, or an empty one."""
        lines = (line for _, lines in self._sections for line in lines)
        return next((x for x in lines if x.label.casefold() == label.casefold()), MarkdownLine(""))

    def take(self, label: str) -> str:
        line = self.labelled(label)
        line.is_taken = True
        return line.text

    def left_names(self) -> list[str]:
        """What `left_over` has, in brief: a heading if all under it is left, or else each line."""
        names = []
        for heading, lines in self._sections:
            left = [line for line in lines if not line.is_taken]
            own = [x.left_part or x.label or next(iter(x.cells.values()), "") for x in left]
            is_whole = len(left) == len(lines) and not any(x.left_part for x in left)
            if left and ((heading and is_whole) or not any(own)):
                own = [heading or left[0].text]
            names += own
        return list(dict.fromkeys(filter(None, names)))

    def left_over(self) -> Iterator[str]:
        """A paragraph for each heading with lines that were not taken."""
        for heading, lines in self._sections:
            if left := [line.plain for line in lines if not line.is_taken]:
                yield "\n".join(filter(None, (heading, *left)))
