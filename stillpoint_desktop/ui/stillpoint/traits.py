"""Conditions and features."""

from typing import Any

from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import HeldFeature
from stillpoint_desktop.games.stillpoint.details import states_of
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.rule_refs import Held
from stillpoint_desktop.ui.sheet.conditions import ConditionsPanel
from stillpoint_desktop.ui.sheet.entry_list import Line, Verb
from stillpoint_desktop.ui.stillpoint.holdings import Holdings
from stillpoint_desktop.ui.stillpoint.parts import Sheet
from stillpoint_desktop.ui.widgets.choosers import check_box


class Conditions(ConditionsPanel):
    """With the states that follow from the numbers."""

    def lines(self) -> list[Line]:
        states = states_of(self.model.rules, self.model.values)
        return [*super().lines(), *(Line(entry, path) for path, entry in states.items())]


class Features(Holdings):
    section, noun, held_type, entry_type = "features", "feature", HeldFeature, Feature
    empty = "None yet. Add those from your own book, with what they do."

    def __init__(self, model: Sheet) -> None:
        super().__init__(model, Verb("Use", lambda key: model.perform("use", feature=key)))
        self.list.uses_changed.connect(model.change_uses)
        self.regulator = check_box("", lambda _: model.perform("regulator"))
        self.regulator.setAccessibleName("Regulator")
        self.box.addWidget(self.regulator)

    def refresh(self) -> None:
        super().refresh()
        count = self.model.rules.stutter.regulator_count
        self.regulator.setText(f"Regulator: always acts on count {count}")
        self.regulator.setChecked(self.model.character.is_regulator)

    def offer(self, entry: Feature) -> str:
        is_open = entry.calling in ("", calling_of(self.model.character, self.model.rules).id)
        return f"{entry.name}, level {entry.level}" if is_open else ""

    def note(self, held: Held[Any], entry: Feature) -> str:
        return ". ".join(effects_in_words(entry, self.model.rules.vocabulary()))

    def verbs_for(self, entry: Feature) -> tuple[str, ...]:
        """One whose effects always hold has nothing to use."""
        return ("Use",) if entry.can_be_used or not entry.effects else ()
