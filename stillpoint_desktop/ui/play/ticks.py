"""A tick for each effect that needs judgement. Clearing it leaves the effect out of one roll."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from stillpoint_desktop.games.play.effects.rolls import WITHOUT, ticks_of
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.rules.questions import Tick
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill, row
from stillpoint_desktop.ui.widgets.text import label


class Ticks(QWidget):
    def __init__(self, session: Session, who: Callable[[], Who]) -> None:
        super().__init__()
        self._runner, self._who = session.runner, who
        self._labels: dict[str, str] = {}
        self._boxes: dict[str, QCheckBox] = {}
        self._box = column(gap=0)
        self.setLayout(self._box)
        self.hide()

    def refresh(self) -> None:
        """For any roll of theirs."""
        who = self._who()
        state = self._runner.state(who)
        ticks: list[Tick] = list(ticks_of(state, state.combatant(who.id)))
        if not state.is_lone and (attack := self._runner.preview(Request(who, "attack"))):
            ticks += attack.ticks  # with what lies on the target
        self.show_ticks(ticks)

    def show_ticks(self, ticks: Iterable[Tick]) -> None:
        labels = {tick.id: tick.label for tick in ticks}
        if labels != self._labels:
            self._labels, self._boxes = labels, {}
            refill(self._box, [self._line(*each) for each in labels.items()])
            self.setVisible(bool(labels))
        cleared = self._cleared()
        for key, box in self._boxes.items():
            box.setChecked(key not in cleared)

    def _line(self, key: str, words: str) -> QWidget:
        name, _, effect = words.partition(": ")
        box = self._boxes[key] = check_box(name, partial(self._keep, key))
        box.setAccessibleName(f"Count {name} in the next roll")
        box.setAccessibleDescription(effect)
        about = label(effect, "small", wrap=True)
        return holder(row(box, about, grows=about))

    def _cleared(self) -> set[str]:
        kept = self._runner.all_set_up(self._who()).get(WITHOUT.name)
        return set(map(str, kept)) & self._labels.keys() if isinstance(kept, list) else set()

    def _keep(self, key: str, is_ticked: bool) -> None:
        cleared = self._cleared() - {key} if is_ticked else self._cleared() | {key}
        self._runner.set_up(self._who(), WITHOUT.name, [*sorted(cleared)])
