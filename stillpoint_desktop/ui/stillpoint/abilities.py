"""The Play tab's magic and features, each one click away."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.stillpoint.details import magic_effects
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.ui.play.chips import Chips, feature_chips
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import Grid, card, column
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import heading, label, tip


class Abilities(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._known: dict[str, Working | Tending] = {}
        self._spells, self._left = Grid(176, gap=4), label(role="small")
        self._mark = StandInMark("Magic")
        self._magic = card(
            heading("Magic", self._left, mark=self._mark), self._spells, gap=2, margin=8
        )
        self._features = Chips(model.session, lambda: model.who)
        self.setLayout(column(self._magic, self._features, gap=6))

    def refresh(self) -> None:
        character, rules, values = self.model.character, self.model.rules, self.model.values
        known: dict[str, Working | Tending] = {
            **{held.id: held.resolve(rules.workings) for held in character.workings},
            **{held.id: held.resolve(rules.tendings) for held in character.tendings},
        }
        if known != self._known:
            self._known = known
            self._spells.set_widgets(self._button(*each) for each in known.items())
        self._mark.show_for(*known.values())
        self._magic.setVisible(bool(known))
        left = values.get("tendings")
        self._left.setText(f"{left.label}: {left.text}" if left else "")
        self._features.show_chips(list(feature_chips(self.model.combatant)))

    def _button(self, key: str, magic: Working | Tending) -> QWidget:
        cast = partial(self.model.perform, "cast", spell=key)
        made = button(shortened(magic.name, 20), cast)
        made.setAccessibleName(f"Cast {magic.name}")
        effects = " · ".join(each.text for each in magic_effects(magic, self.model.rules))
        made.setToolTip(tip(f"{magic.name}\n{effects}\n{magic.text}".strip()))
        return made
