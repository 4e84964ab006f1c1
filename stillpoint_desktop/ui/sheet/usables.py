"""The items that can be used, with what they do and the uses that are left."""

from typing import Any

from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.ui.sheet.entry_list import EntryList, ListedEntry, Verb
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.widgets.layouts import column, holder, section
from stillpoint_desktop.ui.widgets.text import heading


class UsableItems(Panel[Any, Any]):
    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model)
        self.list = EntryList("", Verb("Use", lambda key: model.perform("use", feature=key)))
        self.list.uses_changed.connect(model.change_uses)
        self._all = holder(section(heading("Items to use", mark=self.list.tag), self.list))
        self.setLayout(column(self._all))

    def refresh(self) -> None:
        me, words = self.model.combatant, self.model.rules.vocabulary()
        lines = [
            ListedEntry(
                rule, "", ". ".join(effects_in_words(rule, words)), ("Use",), key, me.uses_left(key)
            )
            for key, rule in me.item_rules().items()
            if rule.can_be_used
        ]
        self.list.show_lines(lines)
        self._all.setVisible(bool(lines))
