"""What the panels of the Pillars sheet share."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, row
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable

Sheet = CharacterModel[PillarsCharacter, PillarsRules]
SheetPanel = Panel[PillarsCharacter, PillarsRules]
_AT_ONCE, _A_FEW, _PAUSE_MS = 20, 2, 5

RowT = TypeVar("RowT", bound=Skill | Spell)
KeyT = TypeVar("KeyT", bound=Hashable)


class RowName(NamedTuple):
    """What a skill's or a spell's card is built from. Its numbers are read at each refresh."""

    key: str
    title: str
    entry: str

    @classmethod
    def of(cls, held: Skill | Spell) -> "RowName":
        return cls(held.key, held.title, held.entry)


class SheetCard(QFrame):
    """One of a panel's `SheetCards`."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("surface", "ruled")

    def refresh(self) -> None:
        raise NotImplementedError


class SheetCards(Grid, Generic[KeyT]):
    """A card for each key, which lasts as long as its key does.

    A screenful is built at once, and any more a few at a time while the window is idle.
    """

    def __init__(self, cell_width: int, make: Callable[[KeyT], SheetCard], gap: int = 8) -> None:
        super().__init__(cell_width, gap=gap)
        self._make = make
        self._cards: dict[KeyT, SheetCard] = {}
        self._wanted: list[KeyT] = []
        self._idle = QTimer(self)
        self._idle.setSingleShot(True)
        self._idle.setInterval(_PAUSE_MS)
        self._idle.timeout.connect(self._build_a_few)

    def show_keys(self, keys: Iterable[KeyT]) -> None:
        self._wanted = list(dict.fromkeys(keys))
        for key in self._wanted:
            if key in self._cards:
                self._cards[key].refresh()
        self._build(_AT_ONCE)

    def showEvent(self, event: QShowEvent) -> None:
        if len(self._cards) < len(self._wanted):
            self._idle.start()

    def _build_a_few(self) -> None:
        if self.isVisible():  # a hidden panel’s keys may be out of date
            self._build(_A_FEW)

    def _build(self, most: int) -> None:
        if self._wanted == list(self._cards):
            return
        missing = (key for key in self._wanted if key not in self._cards)
        new = {key: self._make(key) for key in islice(missing, most)}
        for card in new.values():
            card.refresh()
        built = self._cards | new
        self._cards = {key: built[key] for key in self._wanted if key in built}
        self.set_widgets(self._cards.values())
        if len(self._cards) < len(self._wanted):
            self._idle.start()


class RowEditor(QWidget, Generic[RowT]):
    """A table that takes the place of a panel's cards while `switch` is on."""

    def __init__(
        self,
        panel: SheetPanel,
        noun: str,
        columns: Sequence[Column[RowT]],
        remove: Callable[[PillarsCharacter, str], PillarsCharacter],
    ) -> None:
        super().__init__()

        def remove_row(index: int | None) -> None:
            if index is not None:
                key = self.table.source.records[index].key
                panel.model.edit(f"Remove a {noun}", lambda character: remove(character, key))

        self.table = RecordsTable(f"{noun.title()}s", columns, f"No {noun}s yet")
        self.table.remove_requested.connect(remove_row)
        self.switch = button("Edit", panel.refresh, kind="quiet", icon="pencil")
        self.switch.setAccessibleName(f"Edit {noun}s")
        self.switch.setCheckable(True)
        keep_per_document(self, self.switch.isChecked, lambda _: self.switch.click())
        remover = button(f"Remove {noun}", lambda: remove_row(self.table.current_row()))
        self.setLayout(column(self.table, row(STRETCH, remover)))
