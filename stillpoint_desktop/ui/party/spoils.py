"""What the running scene still has to give, offered while there is no fight."""

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.loot import award_name, loot_rows
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import card, column, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel, tip


class Spoils(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self._title, self._words = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self._loot = button("Take the loot", lambda: model.perform("take-loot"))
        self._loot.setToolTip(tip("It goes to the party’s stash"))
        self._award = button("Give the award", lambda: model.perform("give-award"))
        words = column(self._title, self._words, gap=0)
        words.setContentsMargins(4, 0, 0, 0)
        self._card = card(row(words, self._loot, self._award, grows=words), margin=6)
        self.setLayout(column(self._card))

    def refresh(self) -> None:
        state = self.model.state
        scene = None if state.encounter.round else state.party.scene
        self._card.setVisible(bool(scene and (scene.has_loot_left or scene.has_award_left)))
        if scene:
            parts = [each.in_words for each in loot_rows(state, scene.loot) if scene.has_loot_left]
            parts += [f"{award_name(state)} +{scene.award} each"] * scene.has_award_left
            self._title.setText(scene.title)
            self._words.setText(listed(parts))
            self._loot.setVisible(scene.has_loot_left)
            self._award.setVisible(scene.has_award_left)
