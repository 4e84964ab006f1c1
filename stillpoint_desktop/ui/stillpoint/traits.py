"""Conditions and features."""

from typing import Any

from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import Held, HeldCondition, HeldFeature
from stillpoint_desktop.games.stillpoint.details import describe_bonuses, states_of
from stillpoint_desktop.games.stillpoint.play.trackers import add_condition, end_condition
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.ui.stillpoint.deeds import Sheet
from stillpoint_desktop.ui.stillpoint.holdings import Holdings
from stillpoint_desktop.ui.stillpoint.parts import Line
from stillpoint_desktop.ui.widgets.choosers import check_box


class Conditions(Holdings):
    section, noun, held_type, entry_type = "conditions", "condition", HeldCondition, Entry
    empty = "Nothing ails you."

    def lines(self) -> list[Line]:
        states = states_of(self.model.rules, self.model.values)
        return [*super().lines(), *(Line(entry, path) for path, entry in states.items())]

    def add(self, held: Held[Any]) -> None:
        gained = add_condition(self.model.character, held.fallback)
        self.deeds.apply(f"Add {held.fallback.name}", gained)

    def remove(self, place: int) -> None:
        ended = end_condition(self.model.character, self.model.rules, place)
        self.deeds.apply("End a condition", ended)


class Features(Holdings):
    section, noun, held_type, entry_type = "features", "feature", HeldFeature, Feature
    fields = ("acts_first",)
    empty = "None yet. Add those from your own book, with any bonuses that they give."

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.regulator = check_box("", self._regulate)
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
        return (
            describe_bonuses(held, entry, self.model.values)
            if isinstance(held, HeldFeature)
            else ""
        )

    def _regulate(self, is_regulator: bool) -> None:
        self.model.edit("Mark as a Regulator", lambda c: c.but(is_regulator=is_regulator))
