"""The attacker's weapon, target and circumstances, in room for one line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.play.arguments import Flag
from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.ui.play.set_up import SetUpControl
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import labelled
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.text import label, tip


def _target_words(option: Option) -> str:
    return f"→ {option.label}" + " (hidden)" * option.is_secret


class AttackSetUp:
    """One circumstance has its place in the line. Several open from a button that names them."""

    def __init__(self, session: Session, attacker: Callable[[], Who]) -> None:
        self._runner, self._attacker = session.runner, attacker
        control = partial(SetUpControl, session, attacker, "attack", for_gm=True)
        self.weapon = control("weapon", wording=lambda option: option.text)
        self.target = control("target", wording=_target_words)
        arguments = action_named(self._runner.context(attacker()), "attack").arguments
        self._others = {
            each: control(each.name)
            for each in arguments
            if each.kept and each.name not in ("weapon", "target")
        }
        self._opener = button("Set up")
        self.circumstances = self._menu() if len(self._others) > 1 else self._line()

    def refresh(self) -> None:
        for each in (self.weapon, self.target, *self._others.values()):
            each.refresh()
        values = self._runner.set_up_of(self._attacker(), "attack")
        in_use = [each for each in self._others if each.counts_with(values)]
        for argument, control in self._others.items():
            control.widget.setEnabled(argument in in_use)
        words = [
            each.label if isinstance(each, Flag) else f"{each.label} {signed(value)}"
            for each in in_use
            if (value := values.get(each.name)) and isinstance(value, int)
        ]
        self._opener.setText(f"{len(words)} set" if words[1:] else "".join(words) or "Set up")
        self._opener.setAccessibleDescription(", ".join(words))
        self._opener.setToolTip(tip(", ".join(words or (each.label for each in self._others))))

    def _line(self) -> QWidget:
        pairs = ((label(each.label, "small"), c.widget) for each, c in self._others.items())
        return holder(row(*(part for pair in pairs for part in pair), gap=4))

    def _menu(self) -> QWidget:
        """Each control is an entry, so that the arrow keys go through them."""
        menu = QMenu(self._opener)
        for each in sorted(self._others, key=lambda each: not isinstance(each, Flag)):
            control = self._others[each].widget
            shown = control if isinstance(each, Flag) else labelled(each.label, control)
            line, entry = holder(column(shown, margin=4)), QWidgetAction(menu)
            line.setFocusProxy(control)
            entry.setDefaultWidget(line)
            menu.addAction(entry)
        self._opener.setMenu(menu)
        self._opener.setAccessibleName("Set up the attack")
        return self._opener
