"""An action's questions as one compact form."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.ui.asking.answers import Control, NumberControl, TextControl, control_kind
from stillpoint_desktop.ui.asking.blocks import People, QuestionRow, TickBoxes
from stillpoint_desktop.ui.asking.grouping import Group, Names, groups_of
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.widgets.layouts import column, discard


class ActionForm(QWidget):
    """`answered` carries answers by key."""

    answered = Signal(object)
    entered = Signal()

    def __init__(self, style: FormStyle) -> None:
        super().__init__()
        self.controls: dict[str, Control[Any]] = {}
        self._style = style
        self._earlier: dict[str, Control[Any]] = {}
        self._blocks: dict[tuple[str, str], QWidget] = {}
        self._box = column(gap=12)
        self.setLayout(self._box)

    @property
    def people(self) -> People | None:
        return next((each for each in self._blocks.values() if isinstance(each, People)), None)

    @property
    def block_count(self) -> int:
        return len(self._blocks)

    def show_asked(self, all_asked: Sequence[Asked], names: Names, heading: str) -> None:
        self._earlier, self.controls = self.controls, {}
        old, self._blocks = self._blocks, {}
        for position, group in enumerate(groups_of(all_asked, names)):
            block = self._block(group, old.get((group.kind, group.key)), names, heading)
            self._blocks[group.kind, group.key] = block
            if self._box.indexOf(block) != position:
                self._box.removeWidget(block)
                self._box.insertWidget(position, block)
                block.show()
        for key, control in self._earlier.items():
            if self.controls.get(key) is not control:
                control.blockSignals(True)  # a field that loses the focus would answer again
                discard(control)
        for block in old.values():
            if block not in self._blocks.values():
                self._box.removeWidget(block)
                discard(block)

    def first_open(self) -> Control[Any] | None:
        return next((each for each in self.controls.values() if each.answer is None), None)

    def first_number(self) -> NumberControl | TextControl | None:
        """A Modifier is seldom what was meant, if there is another."""
        if isinstance(amount := self.controls.get("amount"), TextControl):  # it takes dice too
            return amount
        numbers = (each for each in self.controls.values() if isinstance(each, NumberControl))
        return min(numbers, key=lambda each: each.question.key == "modifier", default=None)

    def count_after_text(self) -> Control[Any] | None:
        """A number that typed words have just brought up is next, though it has a default."""
        for (key, control), (next_key, following) in pairwise(self.controls.items()):
            is_new = key in self._earlier and next_key not in self._earlier
            if is_new and isinstance(control, TextControl) and isinstance(following, NumberControl):
                return following
        return None

    def _block(self, group: Group, old: QWidget | None, names: Names, heading: str) -> QWidget:
        if group.kind == "line":
            control = self._control_for(group.asked[0])
            line = (
                old
                if isinstance(old, QuestionRow) and old.control is control
                else QuestionRow(control)
            )
            line.show_asked(group.asked[0], heading)
            return line
        block: People | TickBoxes
        if isinstance(old, People | TickBoxes):
            block = old
        elif group.kind == "people":
            block = People(self._control_for)
        else:
            block = TickBoxes(self.answered.emit)
        block.show_asked(group.asked, names)
        return block

    def _control_for(self, asked: Asked) -> Control[Any]:
        control = self._earlier.get(asked.question.key)
        if not (control and control.can_show(asked)):
            control = control_kind(asked)(asked, self._style)
            control.answered.connect(lambda key, answer: self.answered.emit({key: answer}))
            control.entered.connect(self.entered)
        control.show_asked(asked)
        self.controls[asked.question.key] = control
        return control
