"""The Features tab."""

from typing import Any

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.callings import calling_of, features_lacked
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.rule_refs import Held
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.sheet.entry_list import Verb
from stillpoint_desktop.ui.stillpoint.holdings import Holdings
from stillpoint_desktop.ui.stillpoint.parts import Sheet
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill, row
from stillpoint_desktop.ui.widgets.text import label


class Features(Holdings):
    section, noun, entry_type = "features", "feature", Feature
    empty = "None yet. Add those from your own book, with what they do."

    def __init__(self, model: Sheet) -> None:
        super().__init__(model, Verb("Use", lambda key: model.perform("use", feature=key)))
        self.list.uses_changed.connect(model.change_uses)
        self.regulator = check_box("", lambda _: model.perform("regulator"))
        self.regulator.setAccessibleName("Regulator")
        self.box.addWidget(self.regulator)
        self._lacked = column(gap=4)
        self.box.insertLayout(1, self._lacked)

    def refresh(self) -> None:
        super().refresh()
        lacked = features_lacked(self.model.character, self.model.rules)
        refill(self._lacked, [self._offer_of(each) for each in lacked])
        count = self.model.rules.stutter.regulator_count
        self.regulator.setText(f"Regulator: always acts on count {count}")
        self.regulator.setChecked(self.model.character.is_regulator)

    def _offer_of(self, feature: Feature) -> QWidget:
        name = marked(feature.name, feature.source)
        gives = f"Your Calling also gives {name} at level {feature.level}."
        text = label(gives, "small", wrap=True)
        take = button("Take it", lambda: self._take(feature.id), kind="quiet", icon="plus")
        take.setAccessibleName(f"Take {feature.name}")
        return holder(row(text, take, grows=text))

    def _take(self, key: str) -> None:
        self.adder.setFocus()  # the button that had it is about to go
        self._on_choice(key)

    def offer(self, entry: Feature) -> str:
        is_open = entry.calling in ("", calling_of(self.model.character, self.model.rules).id)
        return f"{entry.name}, level {entry.level}" if is_open else ""

    def note(self, held: Held[Any], entry: Feature) -> str:
        return ". ".join(effects_in_words(entry, self.model.rules.vocabulary()))

    def verbs_for(self, entry: Feature) -> tuple[str, ...]:
        """One whose effects always hold has nothing to use."""
        return ("Use",) if entry.can_be_used or not entry.effects else ()


TAB: Tab = (Features,)
