"""The foot of the editor: work that is not yet in force, and what stands in its way."""

from PySide6.QtWidgets import QFrame

from stillpoint_desktop.base.wording import capitalized, counted, listed
from stillpoint_desktop.library.house_rules.checking import Fault, readable
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.moves import ApplyDialog
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import ElidedLabel, restyle

_FAULTS_SHOWN = 2


class PendingBar(QFrame):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._title, self._words = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self._faults = LinesList("Faults", self._describe)
        self._faults.opened.connect(lambda fault: model.place_requested.emit(fault.address))
        self._sift = button("Drop what cannot be read", self._drop_unreadable, kind="quiet")
        self._discard = button("Discard", self._drop_pending, kind="quiet")
        self._apply = button("Review and apply…", self.review, kind="primary")
        words = column(self._title, self._words, gap=0)
        top = row(words, self._sift, self._discard, self._apply, grows=words)
        self.setLayout(column(top, self._faults, margin=12))
        model.changed.connect(self._refresh)

    def can_apply(self) -> bool:
        return self._model.house.pending is not None and not self._model.faults

    def review(self) -> None:
        if self.can_apply():
            with self._model.session.reporting():
                ApplyDialog(self, self._model).open()

    def _refresh(self) -> None:
        model, faults = self._model, self._model.faults
        self.setVisible(bool(model.house.pending or faults))
        restyle(self, "surface", "alert" if faults else "pending")
        title = f"{counted(len(faults), 'fault')} to mend" if faults else "Changes not yet in force"
        if faults and title != self._title.text():
            announce(self, title)
        self._title.setText(title)
        kept = "Your work is kept, but is not in force."
        self._words.setText(kept if faults else listed(self._pending_topics()))
        self._faults.source.show_records(faults)
        self._faults.setVisible(bool(faults))
        rows = min(len(faults), _FAULTS_SHOWN + 0.5)
        self._faults.setFixedHeight(int(max(0, self._faults.sizeHintForRow(0)) * rows))
        self._sift.setVisible(bool(faults) and readable(model.game, model.working) != model.working)
        self._discard.setVisible(model.house.pending is not None)
        self._apply.setEnabled(self.can_apply())

    def _pending_topics(self) -> list[str]:
        now, then = self._model.house.rule_set, self._model.working
        topics = self._model.root.children.items()
        changed = [p.title for key, p in topics if now.changes.get(key) != then.changes.get(key)]
        return ["Extras"] * (now.extras != then.extras) + changed

    def _describe(self, fault: Fault) -> TwoLines:
        cause = capitalized(fault.cause)
        return TwoLines(cause, fault.where(self._model.root), "triangle-alert", "wounds")

    def _drop_pending(self) -> None:
        self._model.edit("Discard the changes", self._model.house.rule_set)

    def _drop_unreadable(self) -> None:
        model = self._model
        model.edit("Drop what cannot be read", readable(model.game, model.working))
