"""The Play tab's magic and features, each one click away."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.stillpoint.details import describe_magic
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.ui.play.chips import Chips, feature_chips
from stillpoint_desktop.ui.sheet.tiles import ActionTile
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.layouts import Grid, column, holder, section
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import heading, label, tip

_LONGEST_EFFECT = 160
_MOST_IN_FULL, _TALL = 6, 900


class Abilities(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._known: dict[str, Working | Tending] = {}
        self._tiles: list[ActionTile] = []
        self._spells, self._left = Grid(188, gap=4), label(role="small")
        self._mark = StandInMark("Magic")
        self._magic = holder(
            column(heading("Magic", self._left, mark=self._mark), self._spells, gap=0)
        )
        self._features = Chips(model.session, lambda: model.who)
        self.setLayout(section(self._features, self._magic, gap=2, above=4))

    def refresh(self) -> None:
        character, rules, values = self.model.character, self.model.rules, self.model.values
        known: dict[str, Working | Tending] = {
            **{held.id: held.resolve(rules.workings) for held in character.workings},
            **{held.id: held.resolve(rules.tendings) for held in character.tendings},
        }
        if known != self._known:
            self._known = known
            by_cost = sorted(known.items(), key=lambda each: each[1].cost)
            self._tiles = [self._tile(*each) for each in by_cost]
            self._spells.set_widgets(self._tiles)
            self._fold()
        self._mark.show_for(*known.values())
        self._magic.setVisible(bool(known))
        left = values.get("tendings")
        self._left.setText(f"{left.label}: {left.text}" if left else "")
        self._features.show_chips(list(feature_chips(self.model.combatant)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _fold(self) -> None:
        """In a low window a long list gives each effect one line, so that the tab still fits."""
        is_brief = len(self._tiles) > _MOST_IN_FULL and self.window().height() < px(_TALL)
        for tile in self._tiles:
            tile.fold(is_brief)

    def _tile(self, key: str, magic: Working | Tending) -> ActionTile:
        cast = partial(self.model.perform, "cast", spell=key)
        made = ActionTile(shortened(magic.name, 40), cast, f"{magic.cost} Quick")
        made.setAccessibleName(f"Cast {magic.name}")
        does = ". ".join(effects_in_words(magic, self.model.rules.vocabulary()))
        made.show_effect(shortened(does or magic.text, _LONGEST_EFFECT))
        made.setToolTip(tip(f"{magic.name}\n{describe_magic(magic, self.model.rules)}"))
        return made
