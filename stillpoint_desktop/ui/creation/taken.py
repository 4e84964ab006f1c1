"""What a basket holds, each with the control that fits its amount."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.rules.questions import BasketQuestion
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import Segments
from stillpoint_desktop.ui.widgets.layouts import column, refill, row
from stillpoint_desktop.ui.widgets.ornaments import rule_off
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import breakable, label

MOST_RANKS = 8
_ALL_ROWS = 10_000
SetAmount = Callable[[str, int], None]


@frozen
class TakenLine:
    key: str
    name: str
    details: str
    amount: int


class CountedLines(RecordsTable[TakenLine]):
    """For gear and skills, whose amounts are stepped or typed."""

    def __init__(
        self, question: BasketQuestion, set_amount: SetAmount, *, has_details: bool
    ) -> None:
        def edit(position: int, amount: int) -> None:
            set_amount(self.source.records[position].key, amount)

        def about(line: TakenLine) -> str:
            return f"{line.name}\n{line.details}".strip()

        title, most = question.amount_label, question.most
        columns: list[Column[TakenLine]] = [
            Column("Name", lambda line: line.name, hint=about),
            Column(title, lambda line: line.amount, edit, "stepper", 88, high=most),
        ]
        if has_details and any(option.facts for option in question.options):
            columns.insert(1, Column("Figures", lambda line: line.details))
        super().__init__(
            f"{question.label}: taken", columns, "Nothing from the list yet", _ALL_ROWS
        )
        self.setProperty("surface", "clear")
        self.remove_requested.connect(lambda position: edit(position, 0))

    def show_lines(self, lines: Sequence[TakenLine]) -> None:
        self.show_records(lines)


class _KnownLine(QWidget):
    def __init__(self, line: TakenLine, question: BasketQuestion, set_amount: SetAmount) -> None:
        super().__init__()
        words = column(label(breakable(line.name), "strong", wrap=True), gap=0)
        if line.details:
            words.addWidget(label(line.details, "small", wrap=True))
        forget = button(
            f"Remove {line.name}", partial(set_amount, line.key, 0), kind="icon", icon="x"
        )
        ranks = [(str(rank), str(rank)) for rank in range(1, question.most + 1)]
        self.rank = Segments(f"{question.amount_label} of {line.name}", ranks)
        self.rank.chosen.connect(lambda rank: set_amount(line.key, int(rank)))
        box = row(words, self.rank, forget, gap=4, grows=words)
        box.setContentsMargins(0, 4, 0, 5)
        self.setLayout(box)
        self.rank.setVisible(len(ranks) > 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        rule_off(self)


class KnownLines(QWidget):
    """For magic, which is known or not, and may have one of a few ranks."""

    def __init__(self, question: BasketQuestion, set_amount: SetAmount) -> None:
        super().__init__()
        self._make = partial(_KnownLine, question=question, set_amount=set_amount)
        self._lines: dict[str, _KnownLine] = {}
        self._box = column(gap=0)
        self._empty = label("None yet.", "prose")
        self._head = label(question.amount_label, "small")
        self._head.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._head.setIndent(px(120))
        self._has_ranks = question.most > 1
        self.setLayout(column(self._head, self._box, self._empty, gap=0))

    def show_lines(self, lines: Sequence[TakenLine]) -> None:
        if [line.key for line in lines] != list(self._lines):
            self._lines = {line.key: self._make(line) for line in lines}
            refill(self._box, self._lines.values())
        for line in lines:
            self._lines[line.key].rank.show_choice(str(line.amount))
        self._head.setVisible(self._has_ranks and bool(lines))
        self._empty.setHidden(bool(lines))
