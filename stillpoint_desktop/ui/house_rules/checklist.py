"""Match my book: the stand-ins still to compare, and the switch for the extras."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.stand_ins import Topic, checklist
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.layouts import card, column, holder, row
from stillpoint_desktop.ui.widgets.text import label, restyle


class Checklist(QWidget):
    title = "Match my book"
    about = (
        "Where our copy of the rulebook has a gap, we supplied a stand-in. Open each topic and "
        "enter what your book says, or confirm it if it is already right. What matters most is "
        "at the top."
    )

    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._count = label(role="strong", wrap=True)
        self._bar = QProgressBar()
        self._bar.setAccessibleName("Stand-ins settled")
        self._bar.setTextVisible(False)
        self._bar.setFixedHeight(8)
        self._extras = check_box("Use our extras", self._switch_extras)
        topics = checklist(model.game, model.root, extras=True)
        self._lines = {t.place.address: _TopicLine(model, t) for t in topics}
        essentials = [self._lines[t.place.address] for t in topics if t.is_essential]
        extras = [self._lines[t.place.address] for t in topics if not t.is_essential]
        explanation = label(
            "Content from outside the book, so that the game plays as it comes. Switch it off to "
            "enter your book’s own. Any extra that you have changed or confirmed stays.",
            "prose",
            wrap=True,
        )
        box = column(self._count, self._bar, card(*essentials), gap=12)
        if any(layer.is_extra for layer in model.game.layers):
            box.addWidget(label("Extras", "heading"))
            box.addWidget(card(holder(column(self._extras, explanation, gap=0)), *extras))
        self.setLayout(box)

    def summary(self) -> str:
        left = sum(topic.left for topic in self._topics())
        return f"{counted(left, 'stand-in')} left" if left else "No stand-ins left"

    def refresh(self) -> None:
        topics = {topic.place.address: topic for topic in self._topics()}
        total = sum(topic.total for topic in topics.values())
        self._bar.setRange(0, max(1, total))
        self._bar.setValue(total - sum(topic.left for topic in topics.values()))
        self._count.setText(f"{self.summary()}, of {total}")
        self._extras.setChecked(self._model.working.extras)
        for address, line in self._lines.items():
            line.setVisible(address in topics)
            if address in topics:
                line.show_topic(topics[address])

    def _topics(self) -> list[Topic]:
        model = self._model
        return checklist(model.game, model.root, extras=model.working.extras)

    def _switch_extras(self, is_on: bool) -> None:
        model = self._model
        switched = editing.switch_extras(model.game, model.working, is_on)
        model.edit(f"Switch the extras {'on' if is_on else 'off'}", switched)


class _TopicLine(QWidget):
    def __init__(self, model: RulesModel, topic: Topic) -> None:
        super().__init__()
        self._topic, place = topic, topic.place
        self._left = label(role="small")
        self._confirm = button("Confirm", lambda: model.confirm(self._topic.place), kind="quiet")
        self._confirm.setAccessibleName(f"Confirm {place.title}")
        go = button(
            "Open", partial(model.place_requested.emit, place.address), kind="quiet", icon="pencil"
        )
        go.setAccessibleName(f"Open {place.title}")
        words = column(
            label(place.title, "strong", wrap=True), label(place.about, "prose", wrap=True), gap=0
        )
        self.setLayout(row(words, self._left, self._confirm, go, grows=words))

    def show_topic(self, topic: Topic) -> None:
        self._topic = topic
        self._left.setText(f"{topic.left} left" if topic.left else "Settled")
        restyle(self._left, "tone", "hush" if topic.left else "good")
        self._confirm.setVisible(bool(topic.left))
