"""What the panels of the Pillars sheet share."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.play.checks import MOST_MODIFIER
from stillpoint_desktop.games.pillars.play.results import Play
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.sheet.roll_button import RollButton
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import Grid, row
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


class ModifierField(QWidget):
    """The GM's bonus or penalty for a panel's rolls. It never passes to another character."""

    def __init__(self, panel: SheetPanel, name: str) -> None:
        super().__init__()
        self._model, self._owner = panel.model, ""
        self._field = NumberField(name, -MOST_MODIFIER, MOST_MODIFIER)
        self._field.setToolTip(tip("Added to the targets below, until you set it back to 0."))
        self._field.valueChanged.connect(lambda: panel.refresh())
        self.setLayout(row(label("Modifier", "small"), self._field))

    def value(self) -> int:
        if self._owner != self._model.character.id:
            self._owner = self._model.character.id
            self._field.show_value(0)
        return self._field.value()
