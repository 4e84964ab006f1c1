"""The attacker's target and circumstances, in room for one line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.play.arguments import Flag
from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.ui.play.set_up import SetUpControl
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.popup import Popup
from stillpoint_desktop.ui.widgets.text import label, tip


def _target_words(option: Option) -> str:
    return f"→ {option.label}" + " (hidden)" * option.is_secret


def _beside(title: str, control: QWidget) -> QWidget:
    return holder(row(label(title, "small"), control, gap=4))


class AttackSetUp:
    """One circumstance has its place in the line. Several open from a button that names them."""

    def __init__(self, session: Session, attacker: Callable[[], Who]) -> None:
        self._runner, self._attacker = session.runner, attacker
        control = partial(SetUpControl, session, attacker, "attack", for_gm=True)
        self.target = control("target", wording=_target_words)
        if isinstance(choices := self.target.widget, QComboBox):
            choices.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        ctx = self._runner.context(attacker())
        arguments = action_named(ctx, "attack").arguments
        self._others = {
            each: control(each.name)
            for each in arguments
            if each.kept and each.name not in ("weapon", "target") and each.question(ctx)
        }
        self._opener = button("Set up", self._open, kind="quiet")
        self._opener.setAccessibleName("Set up the attack")
        self._popup: Popup | None = None
        self._boxes = {
            each: c.widget if isinstance(each, Flag) else _beside(each.label, c.widget)
            for each, c in self._others.items()
        }
        self.circumstances = (
            self._opener if len(self._boxes) > 1 else holder(row(*self._boxes.values()))
        )
        if self.circumstances is self._opener:
            self._panel = holder(column(*self._boxes.values()))
            self._panel.setParent(self._opener)
            self._panel.hide()

    def refresh(self) -> None:
        for each in (self.target, *self._others.values()):
            each.refresh()
        values = self._runner.set_up_of(self._attacker(), "attack")
        in_use = [each for each in self._others if each.counts_with(values)]
        for argument, box in self._boxes.items():
            box.setVisible(argument in in_use)
        words = [
            each.label if isinstance(each, Flag) else f"{each.label} {signed(value)}"
            for each in in_use
            if (value := values.get(each.name)) and isinstance(value, int)
        ]
        self._opener.setText(f"{len(words)} set" if words[1:] else "".join(words) or "Set up")
        self._opener.setAccessibleDescription(", ".join(words))
        self._opener.setToolTip(tip(", ".join(words or (each.label for each in self._others))))

    def _open(self) -> None:
        if self._popup is None:
            self._popup = Popup(self._opener)
            self._popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
            self._popup.setLayout(column(self._panel, margin=12))
            self._panel.show()
        self._popup.corner = self._opener.mapToGlobal(self._opener.rect().bottomLeft())
        self._popup.open()
        self._popup.focusNextChild()
