"""The open character's named rolls."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from stillpoint_desktop.dice.notation import read_roll
from stillpoint_desktop.dice.reading import quoted
from stillpoint_desktop.games.documents import SavedRoll
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.roller import Roller
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import Grid, column, row
from stillpoint_desktop.ui.widgets.popup import Popup
from stillpoint_desktop.ui.widgets.text import label, tip


class SavedRolls(Grid):
    def __init__(self, session: Session, roller: Roller) -> None:
        super().__init__(112, gap=4)
        self._session, self._roller = session, roller
        self._shown: tuple[SavedRoll, ...] = ()
        self.save = button("Save this roll", self.ask_for_name, kind="icon", icon="bookmark-plus")

    def refresh(self) -> None:
        character = self._roller.character
        saved = character.saved_rolls if character else ()
        self.save.setEnabled(character is not None)
        self.setHidden(not saved)
        if saved != self._shown:
            self._shown = saved
            self.set_widgets(self._button_for(each) for each in saved)

    def ask_for_name(self) -> None:
        dice = self._roller.expression.text().strip()
        with self._session.reporting():
            labels = ", ".join(read_roll(dice).labels)
            hint = labels or "Such as Sneak attack"
            popup, name = Popup(self.save), LineField("Name of the roll", hint)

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
        others = [each for each in self._shown if each != saved]
        made.addAction("Remove").triggered.connect(
            lambda: self._store(f"Remove {saved.name}", others)
        )
        return made

    def _store(self, step: str, saved: list[SavedRoll]) -> None:
        if character := self._roller.character:
            with self._session.reporting():
                self._session.workspace.apply(step, [character.but(saved_rolls=tuple(saved))])
