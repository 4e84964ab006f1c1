"""What the panels of the Pillars sheet share."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.play.checks import MOST_MODIFIER
from stillpoint_desktop.games.pillars.play.results import Play
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.sheet.roll_button import RollButton
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, row
from stillpoint_desktop.ui.widgets.records import Column, RecordT
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import label, tip

Sheet = CharacterModel[PillarsCharacter, PillarsRules]
SheetPanel = Panel[PillarsCharacter, PillarsRules]
KeyT = TypeVar("KeyT", bound=Hashable)


class Card(QFrame):
    """One of a panel's `Cards`."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("surface", "card")

    def refresh(self) -> None:
        raise NotImplementedError


class Cards(Grid, Generic[KeyT]):
    """A card for each key, which lasts as long as its key does."""

    def __init__(self, cell_width: int, make: Callable[[KeyT], Card], gap: int = 8) -> None:
        super().__init__(cell_width, gap=gap)
        self._make = make
        self._cards: dict[KeyT, Card] = {}

    def show_keys(self, keys: Iterable[KeyT]) -> None:
        wanted = list(dict.fromkeys(keys))
        if wanted != list(self._cards):
            self._cards = {key: self._cards.get(key) or self._make(key) for key in wanted}
            self.set_widgets(self._cards.values())
        for card in self._cards.values():
            card.refresh()


class ActionButton(RollButton):
    """A roll button for whatever action `make` gives at the moment."""

    def __init__(self, model: Sheet, title: str, name: str, make: Callable[[], Play]) -> None:
        super().__init__(title, lambda: model.perform(name, make()), name)
        self._model, self._make = model, make

    def refresh(self) -> None:
        model = self._model
        self.preview(lambda ask: self._make()(model.character, model.rules, ask))


class RowEditor(QWidget, Generic[RecordT]):
    """A table that takes the place of a panel's cards while `switch` is on."""

    def __init__(
        self,
        panel: SheetPanel,
        noun: str,
        columns: Sequence[Column[RecordT]],
        remove: Callable[[PillarsCharacter, int], PillarsCharacter],
    ) -> None:
        super().__init__()

        def remove_row(index: int | None) -> None:
            if index is not None:
                panel.model.edit(f"Remove a {noun}", lambda character: remove(character, index))

        self.table = RecordsTable(f"{noun.title()}s", columns, f"No {noun}s yet")
        self.table.remove_requested.connect(remove_row)
        self.switch = button("Edit", panel.refresh, kind="quiet", icon="pencil")
        self.switch.setAccessibleName(f"Edit {noun}s")
        self.switch.setCheckable(True)
        remover = button(f"Remove {noun}", lambda: remove_row(self.table.current_row()))
        self.setLayout(column(self.table, row(STRETCH, remover)))


class ModifierField(QWidget):
    """The GM's bonus or penalty for a panel's rolls. It never passes to another character."""

    def __init__(self, panel: SheetPanel, name: str) -> None:
        super().__init__()
        self._model, self._owner = panel.model, ""
        self._field = NumberField(name, -MOST_MODIFIER, MOST_MODIFIER, is_scratch=True)
        self._field.setToolTip(tip("Added to the targets below, until you set it back to 0."))
        self._field.valueChanged.connect(lambda: panel.refresh())
        self.setLayout(row(label("Modifier", "small"), self._field))

    def value(self) -> int:
        if self._owner != self._model.character.id:
            self._owner = self._model.character.id
            self._field.show_value(0)
        return int(self._field.value())
