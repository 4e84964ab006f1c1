"""Controls for what sets up a combatant's rolls. The runner keeps the values."""

from collections.abc import Callable

from pydantic import JsonValue
from PySide6.QtWidgets import QCheckBox, QWidget

from stillpoint_desktop.games.play.arguments import Argument, Choice, Number
from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.fields import NumberField


class SetUpControl:
    """The `widget` for one kept argument of an action, which can be laid out anywhere.

    Call `refresh` when the panel does. It lists secret options only if it is `for_gm`.
    """

    def __init__(
        self,
        session: Session,
        who: Callable[[], Who],
        action: str,
        name: str,
        *,
        wording: Callable[[Option], str] = lambda option: marked(option.label, option.source),
        for_gm: bool = False,
    ) -> None:
        self._runner, self._who, self._action = session.runner, who, action
        self._wording, self._for_gm = wording, for_gm
        arguments = action_named(self._runner.context(who()), action).arguments
        self._argument: Argument = next(each for each in arguments if each.name == name)
        self.value: JsonValue = None
        self.widget = self._make_widget()

    def refresh(self) -> None:
        who, argument, widget = self._who(), self._argument, self.widget
        value = self.value = self._runner.set_up_of(who, self._action).get(argument.name)
        if isinstance(widget, ChoiceField) and isinstance(argument, Choice):
            options = (option for option, _ in argument.options(self._runner.context(who)))
            shown = (each for each in options if self._for_gm or not each.is_secret)
            widget.set_choices((each.id, self._wording(each)) for each in shown)
            widget.show_choice(str(value))
        elif isinstance(widget, NumberField) and isinstance(value, int):
            widget.show_value(value)
        elif isinstance(widget, QCheckBox):
            widget.setChecked(bool(value))

    def _make_widget(self) -> QWidget:
        argument = self._argument
        if isinstance(argument, Choice):
            choices = ChoiceField(argument.label)
            choices.chosen.connect(self._keep)
            return choices
        if isinstance(argument, Number):
            field = NumberField(argument.label, argument.low, argument.high, is_scratch=True)
            field.valueChanged.connect(self._keep)
            return field
        box = check_box(argument.label, self._keep)
        box.setAccessibleName(argument.label)
        return box

    def _keep(self, value: str | int) -> None:
        self._runner.set_up(self._who(), self._argument.name, value)
