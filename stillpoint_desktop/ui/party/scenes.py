"""The Scenes tab: a party's prepared scenes, and the one that is picked."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from stillpoint_desktop.base.model import new_row_id
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.rules.rule_refs import row_with_id, without_row
from stillpoint_desktop.ui.party.group_bar import blank_page
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.party.scene_card import SceneCard
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines

_LIST_WIDTH, _LIST_HEIGHT, _CARD_WIDTH = 196, 104, 380
_EMPTY = (
    "Prepare a scene with its foes, notes, loot and award, and start it with one click. "
    "Until then it stays out of the fight, the log and the players’ sight."
)


def _describe(scene: Scene) -> TwoLines:
    foes = sum(each.count for each in scene.foes)
    words = (counted(foes, "foe") if foes else "No foes") + " · played" * scene.is_played
    icon = "check" if scene.is_played else "swords" if foes else "scroll-text"
    return TwoLines(scene.title, words, icon)


class Scenes(PartyPanel):
    started = Signal()

    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self._picked = ""
        self._list: LinesList[Scene] = LinesList("Prepared scenes", _describe)
        self._list.picked.connect(lambda scene: self._pick(scene.id))
        self._card = SceneCard(self.model)
        self._card.start.clicked.connect(self._on_start)
        first = button("Prepare a new scene", self._new, kind="primary", icon="plus")
        self._empty = holder(blank_page(self.model, "No scenes yet", _EMPTY, first))
        new = button("New scene", self._new, icon="plus")
        new.setAccessibleName("Prepare a new scene")
        copy = button("Duplicate the scene", self._duplicate, kind="icon", icon="files")
        drop = button("Delete the scene", self._delete, kind="icon", icon="trash-2")
        tools = row(new, copy, drop, gap=0, grows=new)
        self._side = holder(column(tools, self._list, gap=4))
        area = scrolling(column(self._empty, self._card, STRETCH))
        self._box = row(self._side, area, gap=16, grows=area)
        self.setLayout(self._box)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """On a narrow page the list goes above the scene."""
        is_wide, ways = self.width() >= px(_LIST_WIDTH + _CARD_WIDTH), QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        room = (px(_LIST_WIDTH), self.height()) if is_wide else (self.width(), px(_LIST_HEIGHT))
        self._side.setMaximumSize(*room)

    def refresh(self) -> None:
        scenes: tuple[Scene, ...] = self.model.state.party.scenes
        first = scenes[0] if scenes else None
        scene = next((each for each in scenes if each.id == self._picked), first)
        self._picked = scene.id if scene else ""
        self._list.source.show_records(scenes)
        self._list.select(lambda each: each is scene)
        self._empty.setVisible(not scene)
        for part in (self._side, self._card):
            part.setVisible(bool(scene))
        if scene:
            self._card.show_scene(scene)

    def _pick(self, key: str) -> None:
        self._picked = key
        self.refresh()

    def _on_start(self) -> None:
        if self.model.state.party.running_scene == self._picked:
            self.started.emit()

    def _new(self) -> None:
        party = self.model.state.party
        self._add(party_rules_of(party.game).scene_type(name=f"Scene {len(party.scenes) + 1}"))

    def _duplicate(self) -> None:
        scene = row_with_id(self.model.state.party.scenes, self._picked)
        self._add(scene.but(id=new_row_id(), is_played=False))

    def _add(self, scene: Scene) -> None:
        self._picked = scene.id
        self.model.edit("Prepare a scene", lambda party: party.with_scene(scene))
        self._card.name.setFocus()
        self._card.name.selectAll()

    def _delete(self) -> None:
        key = self._picked
        self.model.edit("Delete a scene", lambda p: p.but(scenes=without_row(p.scenes, key)))
