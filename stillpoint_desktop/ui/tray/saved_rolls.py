"""The open character's named rolls."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from stillpoint_desktop.dice.notation import read_roll
from stillpoint_desktop.dice.reading import quoted
from stillpoint_desktop.games.documents import SavedRoll
from stillpoint_desktop.ui.play.menus import add_entry, menu_filled_on_show
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.roller import Roller
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import Grid, column, row
from stillpoint_desktop.ui.widgets.popup import Popup
from stillpoint_desktop.ui.widgets.text import label, tip

_MOST_BUTTONS = 6  # more would push the log out of view


class SavedRolls(Grid):
    def __init__(self, session: Session, roller: Roller) -> None:
        super().__init__(112, gap=4)
        self._session, self._roller = session, roller
        self._shown: tuple[SavedRoll, ...] = ()
        roller.save.clicked.connect(self.ask_for_name)

    def refresh(self) -> None:
        character = self._roller.character
        saved = character.saved_rolls if character else ()
        self._roller.save.setEnabled(character is not None)
        self.setHidden(not saved)
        if saved != self._shown:
            self._shown = saved
            buttons = [self._button_for(each) for each in saved]
            if len(saved) > _MOST_BUTTONS:
                more = button(f"{len(saved) - _MOST_BUTTONS + 1} more", kind="quiet")
                more.setMenu(menu_filled_on_show(more, self._fill_menu))
                buttons[_MOST_BUTTONS - 1 :] = [more]
            self.set_widgets(buttons)

    def ask_for_name(self) -> None:
        dice = self._roller.expression.text().strip()
        with self._session.reporting():
            labels = ", ".join(read_roll(dice).labels)
            hint = labels or "Such as Sneak attack"
            popup, name = Popup(self._roller.save), LineField("Name of the roll", hint)

            def keep() -> None:
                popup.close()
                added = SavedRoll(name=name.text().strip() or labels or dice, dice=dice)
                others = [each for each in self._shown if each.name != added.name]
                self._store(f"Save {added.name}", [*others, added])

            name.returnPressed.connect(keep)
            entry = row(name, button("Save", keep, kind="primary"))
            popup.setLayout(column(label(f"Save {quoted(dice)} as", "strong"), entry, margin=12))
            popup.open()
            name.setFocus()

    def _button_for(self, saved: SavedRoll) -> QPushButton:
        made = button(saved.name, partial(self._roller.roll_saved, saved.name, saved.dice))
        made.setToolTip(tip(f"{saved.name}: {saved.dice}\nRight-click to remove it."))
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        made.addAction("Remove").triggered.connect(lambda: self._remove(saved))
        return made

    def _fill_menu(self, menu: QMenu) -> None:
        rest = self._shown[_MOST_BUTTONS - 1 :]
        for saved in rest:
            add_entry(menu, saved.name, partial(self._roller.roll_saved, saved.name, saved.dice))
        menu.addSeparator()
        removing = menu.addMenu("Remove")
        for saved in rest:
            add_entry(removing, saved.name, partial(self._remove, saved))

    def _remove(self, saved: SavedRoll) -> None:
        self._store(f"Remove {saved.name}", [each for each in self._shown if each != saved])

    def _store(self, step: str, saved: list[SavedRoll]) -> None:
        if character := self._roller.character:
            with self._session.reporting():
                self._session.workspace.apply(step, [character.but(saved_rolls=tuple(saved))])
