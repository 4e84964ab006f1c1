"""The foot of the list: what is done to several at once, and who can be added."""

from collections.abc import Callable
from functools import partial

from pydantic import JsonValue
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QVBoxLayout, QWidget

from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.rules.questions import Answer
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.play.menus import Dialogs, add_entry, open_menu
from stillpoint_desktop.ui.shell.welcome import Emblem
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row
from stillpoint_desktop.ui.widgets.painting import CENTRE
from stillpoint_desktop.ui.widgets.text import label, tip

_EMPTY = "Add characters from the library, and anyone who plays on paper."
_WIDTH_WITH_WORDS = 780
_ADDERS = (
    ("Characters", "Add characters", "add-characters", "user-plus"),
    ("On paper", "Add a paper player", "add-paper-player", "pencil"),
    ("Foes", "Add foes", "add-foes", "swords"),
)


class GroupBar(PartyPanel):
    """It acts on the selected rows, or with none selected on the party."""

    def __init__(self, model: PartyModel, dialogs: Dialogs) -> None:
        super().__init__(model)
        self._whom = label("WHOLE PARTY", "caption")
        self._whom.setContentsMargins(4, 0, 4, 0)
        self._whom.setToolTip(tip("Tick rows to act on only those"))
        self._clear = button("Selected", partial(model.select, ()), icon="x")
        self._clear.setAccessibleName("Clear the selection")
        self._condition = button("Condition", self._give_condition)
        several = (
            button("Check", partial(self._ask, "group-save", kind="check")),
            button("Save", partial(self._ask, "group-save", kind="save")),
            button("Damage", partial(self._ask, "effect", does="damage")),
            self._condition,
        )
        for each in several:
            each.setAccessibleName(f"Group {each.text().lower()}")
        self._add = label("ADD ", "caption")
        self._adders: dict[str, QPushButton] = {}
        for title, name, action, icon in _ADDERS:
            made = button(title, _adding(model, dialogs, action), kind="quiet", icon=icon)
            made.setAccessibleName(name)
            made.setToolTip(tip(name))
            self._adders[title] = made
        acts = Flow(self._whom, self._clear, *several, gap=4)
        self._bar = holder(row(acts, self._add, *self._adders.values(), gap=0, grows=acts))
        self.setContentsMargins(0, 2, 0, 0)
        self.setLayout(column(self._bar))

    def refresh(self) -> None:
        count = len(self.model.selected)
        self._bar.setVisible(bool(self.model.cards))
        self._whom.setVisible(not count)
        self._clear.setVisible(bool(count))
        self._clear.setText(f"{count} selected")

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = self.width() >= px(_WIDTH_WITH_WORDS)
        self._add.setVisible(has_room)
        for title, each in self._adders.items():
            each.setText(title * has_room)

    def _ask(self, action: str, **chosen: str) -> None:
        """The form opens with what is `chosen` and selected, which can still be changed there."""
        model = self.model
        answers = {key: Answer(value=value) for key, value in chosen.items()}
        for key in model.cards if model.selected else ():
            answers[f"who.{key}"] = Answer(value=key in model.selected)
        model.session.perform(Request(model.who(), action, asks_first=True, answers=answers))

    def _give_condition(self) -> None:
        if self.model.selected:
            open_menu(self._condition, self._fill_conditions)
        else:
            self._ask("effect", does="condition")

    def _fill_conditions(self, menu: QMenu) -> None:
        model = self.model
        who: JsonValue = [card.id for card in model.in_order() if card.id in model.selected]
        for key, rule in model.state.combatant(min(model.selected)).known_conditions.items():
            arguments = {"who": who, "does": "condition", "on": key}
            request = Request(model.who(), "effect", arguments, {"go": Answer(value=True)})
            add_entry(menu, marked(rule.name, rule.source), partial(model.session.perform, request))
        does = "condition" if menu.actions() else "add"
        menu.addSeparator()
        add_entry(menu, "With a time or a save…", partial(self._ask, "effect", does=does))


class EmptyTable(QWidget):
    def __init__(self, model: PartyModel, dialogs: Dialogs) -> None:
        super().__init__()
        adders = [
            button(name, _adding(model, dialogs, action), kind="" if nth else "primary", icon=icon)
            for nth, (_, name, action, icon) in enumerate(_ADDERS)
        ]
        self.setLayout(blank_page(model, "Nobody is here yet", _EMPTY, *adders))


def blank_page(model: PartyModel, title: str, text: str, *buttons: QWidget) -> QVBoxLayout:
    """What a tab shows until something is put there."""
    words = label(title, "title", wrap=True), label(text, "reading", wrap=True)
    for each in words:
        each.setAlignment(CENTRE)
    emblem = Emblem(look_of(model.state.party.game))
    return column(emblem, *words, row(STRETCH, column(*buttons), STRETCH), gap=16, margin=48)


def _adding(model: PartyModel, dialogs: Dialogs, action: str) -> Callable[[], object]:
    return lambda: dialogs[action](model.who())
