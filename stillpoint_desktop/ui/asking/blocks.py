"""The blocks of a form: a question on its line, tick boxes, and a table of people."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QGridLayout, QLabel, QWidget

from stillpoint_desktop.base.wording import number, percent, shortened, signed
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import Answer, Question, RollQuestion
from stillpoint_desktop.ui.asking.answers import Control, DieControl
from stillpoint_desktop.ui.asking.grouping import Names, column_of, without_name
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.explanation import in_words
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    column,
    holder,
    refill,
    row,
)
from stillpoint_desktop.ui.widgets.links import RuleLinks
from stillpoint_desktop.ui.widgets.painting import painting
from stillpoint_desktop.ui.widgets.text import (
    ElidedLabel,
    breakable,
    caption,
    label,
    show_text,
    tip,
)

ControlFor = Callable[[Asked], Control[Any]]

_LABEL_WIDTH, _LONGEST_BESIDE = 124, 34
_ROW_GAP = 6
_LONGEST_TICK = 22
_MOST_IN_ONE_COLUMN = 7


def _odds(question: Question) -> str:
    if not isinstance(question, RollQuestion):
        return ""
    parts = [f"{question.target.label} {question.target.text}"] if question.target else []
    if question.chance is not None:
        parts.append(percent(question.chance))
    return " · ".join(parts)


def _terms(question: Question) -> list[tuple[str, str]]:
    """Of its target, each with the path of its rule."""
    terms = question.target.terms if isinstance(question, RollQuestion) and question.target else ()
    return [
        (f"{breakable(term.label)} {(signed if at else number)(term.amount)}", term.entry)
        for at, term in enumerate(terms)
        if term.amount or not at
    ]


class QuestionRow(QWidget):
    """A roll that waits also has its target, term by term."""

    def __init__(self, control: Control[Any]) -> None:
        super().__init__()
        self.control = control
        self._title = label(role="strong", wrap=True)
        self._outcome = label(role="strong", wrap=True)
        self._hint = label(role="small", wrap=True)
        self._terms = RuleLinks("small")
        self._words = holder(column(self._title, self._outcome, gap=0))
        self._top = row(self._words, control)
        self.setLayout(column(self._top, self._terms, self._hint, gap=4))

    def show_asked(self, asked: Asked, heading: str) -> None:
        question, is_die = asked.question, isinstance(self.control, DieControl)
        is_titled = is_die or question.label != heading
        show_text(self._title, breakable(question.label) * is_titled)
        waits = asked.answer is None
        tone = "accent" if asked.tone == "plain" else asked.tone
        show_text(self._outcome, _odds(question) if waits else asked.outcome, tone)
        show_text(self._hint, question.hint * (waits or not is_die))
        self._terms.show_links(terms := _terms(question) if waits else [])
        self._terms.setVisible(bool(terms))
        is_under = self.control.is_wide or (len(question.label) > _LONGEST_BESIDE and not is_die)
        directions = QBoxLayout.Direction
        self._top.setDirection(directions.TopToBottom if is_under else directions.LeftToRight)
        self._top.setStretch(0, is_die)
        self._top.setStretch(1, not (is_die or is_under))
        self._words.setVisible(is_titled)
        if not (is_under or is_die):
            self._words.setFixedWidth(px(_LABEL_WIDTH))
            self._title.setMinimumHeight(px(22) + 10)
            self._top.setAlignment(self._words, Qt.AlignmentFlag.AlignTop)


class TickBoxes(QWidget):
    """Those that are people have a button to tick all or none."""

    def __init__(self, answer_all: Callable[[dict[str, Answer]], object]) -> None:
        super().__init__()
        self.boxes: dict[str, QCheckBox] = {}
        self._answer_all = answer_all
        self._labels: dict[str, str] = {}
        self._box = column(gap=0)
        self.setLayout(self._box)

    def show_asked(self, all_asked: list[Asked], names: Names) -> None:
        labels = {each.question.key: each.question.label for each in all_asked}
        if labels != self._labels:
            self._labels, self.boxes = labels, {}
            are_people = all(key.rpartition(".")[2] in names for key in labels)
            parts = self._people() if are_people else self._others()
            refill(self._box, parts)
        for asked in all_asked:
            self.boxes[asked.question.key].setChecked(bool(asked.answer and asked.answer.value))

    def _people(self) -> list[QWidget]:
        every, none = (
            button(title, partial(self._tick, list(self._labels), is_on), kind="quiet")
            for title, is_on in (("Everyone", True), ("Nobody", False))
        )
        boxes = Grid(168, map(self._tick_box, self._labels), gap=0)
        return [holder(row(caption("Who"), STRETCH, every, none, gap=0)), boxes]

    def _others(self) -> list[QWidget]:
        short = [key for key, words in self._labels.items() if len(words) <= _LONGEST_TICK]
        parts: list[QWidget] = [Grid(136, map(self._tick_box, short), gap=0)] if short else []
        for key, words in self._labels.items():
            if key not in short:
                box, about = self._tick_box(key), label(breakable(words), wrap=True)
                box.setText("")
                box.setMinimumWidth(32)
                parts.append(holder(row(box, about, gap=0, grows=about)))
        return parts

    def _tick_box(self, key: str) -> QCheckBox:
        words = self._labels[key]
        box = self.boxes[key] = check_box(
            shortened(words, _LONGEST_TICK), partial(self._tick, [key])
        )
        box.setAccessibleName(words)
        box.setToolTip(tip(words * (len(words) > _LONGEST_TICK)))
        return box

    def _tick(self, keys: list[str], is_on: bool) -> None:
        self._answer_all({key: players_choice(is_on) for key in keys})


class People(QWidget):
    """A row for each person and a column for each thing asked. A long single column is halved."""

    def __init__(self, control_for: ControlFor) -> None:
        super().__init__()
        self.titles: list[str] = []
        self.is_halved = False
        self._control_for = control_for
        self._labels: dict[str, QLabel] = {}
        self._notes: dict[str, QLabel] = {}
        self._cells: dict[str, QWidget] = {}
        self._placed: dict[QWidget, tuple[int, int]] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(_ROW_GAP)

    def show_asked(self, all_asked: list[Asked], names: Names) -> None:
        rows = list(dict.fromkeys(each.question.asked_of for each in all_asked))
        titles = _column_titles(all_asked, names)
        self.titles, columns = list(titles.values()), list(titles)
        self.is_halved = len(columns) == 1 and len(rows) > _MOST_IN_ONE_COLUMN
        height = ceil(len(rows) / 2) if self.is_halved else len(rows)
        places: dict[QWidget, tuple[int, int]] = {}
        if len(columns) > 1:
            for across, (key, title) in enumerate(titles.items(), 1):
                places[self._heading(key, title)] = (0, across)
        notes: dict[str, list[str]] = {who: [] for who in rows}
        for asked in all_asked:
            question = asked.question
            half, down = divmod(rows.index(question.asked_of), height)
            across = 3 * half + 1 + columns.index(column_of(question))
            places[self._name(question.asked_of, names)] = (down + 1, 3 * half)
            places[control := self._control_for(asked)] = (down + 1, across)
            if isinstance(control, DieControl) and control not in self._placed:
                control.shrink_button()
            target = question.target if isinstance(question, RollQuestion) else None
            control.setToolTip(
                tip(f"{in_words(target) if target else ''}\n{question.hint}".strip())
            )
            notes[question.asked_of] += _note(asked, titles[column_of(question)], names)
        tones = {each.question.asked_of: each.tone for each in all_asked if each.outcome}
        for who, words in notes.items():
            show_text(self._notes[who], " · ".join(filter(None, words)), tones.get(who, ""))
        self._arrange(places)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A hairline leads the eye from each name to its fields."""
        with painting(self) as painter:
            for down in {down for down, _ in self._placed.values()} - {0}:
                in_row = (widget for widget, place in self._placed.items() if place[0] == down)
                under = max(each.geometry().bottom() for each in in_row) + _ROW_GAP // 2
                painter.fillRect(0, under, self.width(), 1, colour("line"))

    def _arrange(self, places: dict[QWidget, tuple[int, int]]) -> None:
        for widget in self._placed.keys() - places.keys():
            if not isinstance(widget, Control):  # those are the form's to discard
                widget.hide()
        for widget, place in places.items():
            if self._placed.get(widget) != place:
                self._grid.removeWidget(widget)
                self._grid.addWidget(widget, *place)
                widget.show()
        self._placed = places
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(3, self.is_halved)
        self._grid.setColumnMinimumWidth(2, 16 * self.is_halved)

    def _heading(self, key: str, title: str) -> QLabel:
        if key not in self._labels:
            self._labels[key] = label(role="caption", wrap=True)
        self._labels[key].setText(title.upper())
        return self._labels[key]

    def _name(self, who: str, names: Names) -> QWidget:
        if who not in self._notes:
            name, self._notes[who] = ElidedLabel(names[who], "strong"), ElidedLabel(role="small")
            self._cells[who] = holder(column(name, self._notes[who], gap=0))
            self._cells[who].setMinimumWidth(px(72))
        return self._cells[who]


def _column_titles(all_asked: list[Asked], names: Names) -> dict[str, str]:
    """Each is what most of its questions are called."""
    counts: dict[str, Counter[str]] = {}
    for question in (each.question for each in all_asked):
        counts.setdefault(column_of(question), Counter())[without_name(question, names)] += 1
    return {key: count.most_common(1)[0][0] for key, count in counts.items()}


def _note(asked: Asked, title: str, names: Names) -> list[str]:
    """What sets this person's question apart from the column's."""
    question = asked.question
    words = [asked.outcome]
    if isinstance(question, RollQuestion) and question.target and question.chance is not None:
        words.append(f"Target {question.target.text}")
        words.append(percent(question.chance) * (asked.answer is None))
    return [*words, without_name(question, names).removeprefix(title).strip(" ,()")]
