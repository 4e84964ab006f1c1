"""A question that shares points among several things."""

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.rules.questions import Question, SpreadQuestion
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import Part, column, divider, row
from stillpoint_desktop.ui.widgets.ornaments import Medallion
from stillpoint_desktop.ui.widgets.text import label, show_text


class SpreadEditor(Editor[SpreadQuestion]):
    """Shares that do not add up yet are kept too, though they do not count as an answer."""

    def build(self) -> None:
        question = self.question
        self.fields = {
            option.id: NumberField(option.label, question.low, question.high)
            for option in question.options
        }
        for field in self.fields.values():
            field.show_value(question.total // len(self.fields))
            field.valueChanged.connect(lambda: self.choose(self._shares()))
        self.arrange(below=(self._rows(),), trailing=tuple(self.chance_button()))
        self.setFocusProxy(next(iter(self.fields.values())))

    def _rows(self) -> Part:
        self._medallions = {key: Medallion(40) for key in self.fields}
        lines = column(gap=0)
        for each in self.question.options:
            words = column(
                label(each.label, "heading"), label(each.text, "small", wrap=True), gap=0
            )
            line = row(
                self._medallions[each.id], words, self.fields[each.id], margin=2, grows=words
            )
            lines.addWidget(divider())
            lines.addLayout(line)
        return lines

    def can_show(self, question: Question) -> bool:
        return question == self.question

    def show_answer(self) -> None:
        shares = self.value or self.unfit_value
        if isinstance(shares, dict):
            for key in self.fields.keys() & shares.keys():
                self.fields[key].show_value(shares[key])
        for key, medallion in self._medallions.items():
            medallion.show_face(text=self.fields[key].text())
        left = self.question.total - sum(self._shares().values())
        if left:
            words = f"{counted(abs(left), 'point')} {'left to place' if left > 0 else 'too many'}"
            show_text(self.outcome, words, "accent" if left > 0 else "bad")

    def _shares(self) -> dict[str, int]:
        return {key: field.value() for key, field in self.fields.items()}
