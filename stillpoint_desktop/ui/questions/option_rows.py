"""Options as the rows of a table in a book."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QWidget

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.rules.questions import Fact, Option
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.ornaments import Medallion, has_emblem, rule_off
from stillpoint_desktop.ui.widgets.painting import draw_focus_ring, draw_plate, painting, text_width
from stillpoint_desktop.ui.widgets.sources import SourceTag, quiet, quietly_marked, usual_source
from stillpoint_desktop.ui.widgets.stand_ins import Cited
from stillpoint_desktop.ui.widgets.text import label, tip

_BRIEF, _WHOLE_WIDTH = 24, 10_000
_LEAST_COLUMNS, _COLUMN_WORDS = 3, 24
_EMBLEM, _DOT, _MARK = 52, 28, 14


def _words(fact: Fact) -> str:
    return " ".join(filter(None, [fact.text, fact.number.text if fact.number else ""]))


def _is_stand_in(fact: Fact) -> bool:
    return fact.source == "stand-in" or bool(fact.number and fact.number.has_stand_in)


def fact_words(fact: Fact) -> str:
    return marked(_words(fact), "stand-in") if _is_stand_in(fact) else _words(fact)


def option_words(option: Option) -> str:
    facts = (f"{fact.label} {fact_words(fact)}" for fact in option.facts)
    return " · ".join(filter(None, [option.text, *facts, option.closed]))


def rolled_on(option: Option) -> str:
    return "–".join(map(str, dict.fromkeys(option.rolled_on))) if option.rolled_on else ""


def stand_ins_among(options: Sequence[Option]) -> Iterator[Cited]:
    """For the one mark of a table's heading."""
    for option in options:
        yield Cited(option.label, option.source)
        if supplied := listed(fact.label for fact in option.facts if _is_stand_in(fact)):
            yield Cited(f"{option.label}: {supplied}", "stand-in")


class OptionTable:
    """What the rows of these options share: emblems, and a column for each fact that all have."""

    def __init__(self, options: Sequence[Option], *, takes_several: bool = False) -> None:
        self._options = options
        self.takes_several = takes_several
        self.usual = usual_source(option.source or "book" for option in options)
        self.dice_width = max(text_width(rolled_on(option), "small") for option in options)
        self.has_emblems = 2 * sum(has_emblem(option.id) for option in options) > len(options) > 4
        brief = [[f.label for f in o.facts if len(_words(f)) <= _COLUMN_WORDS] for o in options]
        shared = [title for title in brief[0] if all(title in each for each in brief)]
        self.columns = shared if len(shared) >= _LEAST_COLUMNS else []

    @property
    def row_width(self) -> int:
        """The least, where rows can stand side by side."""
        longest = max(len(option_words(option)) for option in self._options)
        if self.columns:
            return _WHOLE_WIDTH
        if len(self._options) <= 3 and longest < 90:
            return 204
        return 300 if longest > 60 else 240 if longest else 170

    def head(self) -> QWidget:
        titles = [label(title, "small", wrap=True) for title in self.columns]
        return holder(self.line(QWidget(), titles))

    def line(self, words: QWidget, cells: Sequence[QLabel]) -> QHBoxLayout:
        box = row(gap=4)
        box.setContentsMargins(6 if self.has_emblems else px(_DOT), 4, 8, 4)
        for part in (words, *cells):
            policy = part.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            part.setSizePolicy(policy)
            box.addWidget(part, 8 if part is words else 1)
        for cell in cells:
            cell.setMinimumWidth(px(60))
            cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return box


class OptionRow(DrawnButton):
    def __init__(self, option: Option, table: OptionTable) -> None:
        super().__init__()
        self.option, self._table = option, table
        self.setCheckable(True)
        self.setEnabled(not option.closed)
        self.setAccessibleName(option.label)
        self.setAccessibleDescription(option_words(option))
        self.setToolTip(tip(option_words(option)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(32)
        facts = {fact.label: fact for fact in option.facts}
        cells = [
            label(quiet(fact_words(facts[title])), "small", tone=facts[title].tone, wrap=True)
            for title in table.columns
        ]
        words = row(gap=10)
        if table.has_emblems:
            words.addWidget(Medallion(_EMBLEM, option.id, option.label[:1]))
        words.addLayout(self._wording(table), 1)
        self.setLayout(table.line(holder(words), cells))

    def _wording(self, table: OptionTable) -> QHBoxLayout:
        option = self.option
        name = quietly_marked(option.label, option.source)
        role, tone = "heading" if table.has_emblems else "strong", "muted" * bool(option.closed)
        title = label(name, role, tone=tone, wrap=True)
        top, lines = row(title, grows=title), []
        rest = [fact for fact in option.facts if fact.label not in table.columns]
        if len(rest) == 1 and table.columns:
            title.setWordWrap(False)
            top.setStretch(0, 0)
            top.addWidget(label(_in_full(rest.pop()), "small", wrap=True), 1)
        elif len(rest) == 1 and not option.text and len(_in_full(rest[0])) <= _BRIEF:
            top.addWidget(label(_in_full(rest.pop()), "small"))
        if option.source not in (None, "stand-in", table.usual):
            top.addWidget(SourceTag(option.source))
        if option.text:
            lines.append(label(option.text, "prose", wrap=True))
        if said := "\n".join(filter(None, [*map(_in_full, rest), option.closed])):
            lines.append(label(said, "small", wrap=True))
        body = column(top, *lines, gap=0)
        # Names in a line of options stand level, whatever is under them.
        is_hung = bool(lines) and not table.has_emblems
        body.setAlignment(Qt.AlignmentFlag.AlignTop if is_hung else Qt.AlignmentFlag.AlignVCenter)
        box = row(body, gap=6, grows=body)
        if option.rolled_on:
            dice = label(rolled_on(option), "small", tone="accent")
            dice.setFixedWidth(table.dice_width)
            box.insertWidget(0, dice)
        return box

    def nextCheckState(self) -> None:
        """The answer decides what is checked, not the click."""

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_row(self)
        if self._table.has_emblems or not self.isEnabled():
            return
        mark = QRectF(px(_DOT - _MARK) / 2, (self.height() - px(_MARK)) / 2, px(_MARK), px(_MARK))
        tint = colour(accent_name(self) if self.isChecked() else "edge")
        radius = 3 if self._table.takes_several else mark.width() / 2
        with painting(self) as painter:
            draw_plate(painter, mark, None, tint, 1.3, radius)
            if self.isChecked():
                draw_plate(painter, mark.adjusted(3, 3, -3, -3), tint, radius=radius - 2)


def draw_row(line: DrawnButton) -> None:
    """A row that can be chosen is ruled off, and has a plate only when chosen or pointed at."""
    rule_off(line)
    accent = accent_name(line)
    with painting(line) as painter:
        if line.isChecked():
            draw_plate(painter, line.rect(), colour(accent, 0.1), colour(accent), 1.5, 6)
        elif line.isEnabled() and line.underMouse():
            draw_plate(painter, line.rect(), colour("raised"), radius=6)
        if line.hasFocus():
            draw_focus_ring(painter, line.rect())


def _in_full(fact: Fact) -> str:
    return ": ".join(filter(None, (fact.label, quiet(fact_words(fact)))))
