"""What is always in view: Grit, Quick, Hush, the Attributes, and how the next roll is made."""

from typing import cast

from PySide6.QtWidgets import QCheckBox

from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import hush_stage, states_of
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.values import is_down, is_slowed, is_still
from stillpoint_desktop.ui.play.chips import Chip
from stillpoint_desktop.ui.play.ticks import Ticks
from stillpoint_desktop.ui.sheet.conditions import SheetChips
from stillpoint_desktop.ui.sheet.header import Plight, VitalsPanel
from stillpoint_desktop.ui.sheet.score_card import ScoreCard
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.layouts import Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.sources import quietly_marked
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark, cited_together
from stillpoint_desktop.ui.widgets.text import caption, heading, tip


def plight_of(model: Sheet) -> Plight:
    values, rules = model.values, model.rules
    frost = values["hush"].value / max(1, values["hush_max"].value)
    if is_still(values):
        return Plight(rules.still.name, "hush", 1)
    return Plight(rules.down.name if is_down(values) else "", frost=frost)


class Scores(SheetPanel):
    """The Attributes with their rolls, and how the next roll is made."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        names = ("difficulty", "advantage", "disadvantage", "quicken")
        self._controls = [model.set_up_control("check", name) for name in names]
        difficulty, *ticks = (each.widget for each in self._controls)
        difficulty.setToolTip(tip("The difficulty of your next check or save"))
        self.quicken = cast("QCheckBox", ticks[-1])
        self.cards = {key: ScoreCard(model, key, check="Check", save="Save") for key in ATTRIBUTES}
        self._mark, next_roll = StandInMark("the Attributes"), caption("Next roll")
        next_roll.setContentsMargins(2, 8, 0, 0)
        self.setLayout(
            column(
                heading("Attributes", mark=self._mark),
                Grid(160, self.cards.values()),
                next_roll,
                Grid(120, [difficulty, *ticks], gap=0),
                gap=2,
            )
        )

    def refresh(self) -> None:
        for control in self._controls:
            control.refresh()
        for key, card in self.cards.items():
            card.show_score(self.model.values[key].label, self.model.rules.attributes[key].text)
        rule = self.model.rules.quicken
        self.quicken.setText(quietly_marked("Quicken", rule.source_of("cost")))
        self.quicken.setToolTip(tip(f"{rule.text} It costs {rule.cost}."))
        self._mark.show_for(
            *(self.model.values[f"{key}_{part}"] for key in ATTRIBUTES for part in ("mod", "save")),
            Cited("What Quickening a roll costs", rule.source_of("cost"), "quicken"),
            cited_together("The difficulties", self.model.rules.difficulties, "difficulties"),
        )


class Vitals(VitalsPanel[StillpointCharacter, StillpointRules]):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.numbers = {
            "guard": NumberButton(title="Guard"),
            "prowess": NumberButton(title="Prowess"),
            "slots_used": NumberButton(title="Slots"),
            "slots_max": NumberButton("strong", prefix="/ "),
        }
        guard, prowess, *slots = self.numbers.values()
        self.spare = [prowess, holder(row(*slots, gap=0))]
        self.states = SheetChips(model, guard, *self.spare)
        self.ticks = Ticks(model.session, lambda: model.who)
        self.setLayout(
            column(Grid(128, self.trackers.values(), gap=16), self.states, self.ticks, gap=0)
        )

    def refresh(self) -> None:
        model = self.model
        values, rules = model.values, model.rules
        notes = self._notes()
        for key, tracker in self.trackers.items():
            note, tone = notes.get(key, ("", "muted"))
            tracker.show_amount(values[key].value, values[f"{key}_max"].value, note, tone)
            model.show_value(tracker.maximum, f"{key}_max")
        for key, number in self.numbers.items():
            model.show_value(number, key)
        following = states_of(rules, values).items()
        numbers = (*(each.maximum for each in self.trackers.values()), *self.numbers.values())
        self.states.refresh(
            (*(each.explained for each in numbers), hush_stage(rules, values)),
            (Chip("state", path, e.name) for path, e in following if "." not in path),
        )
        self.ticks.refresh()

    def _notes(self) -> dict[str, tuple[str, str]]:
        values, rules = self.model.values, self.model.rules
        lost = values["grit_max"].value - values["grit"].value
        grit = (f"{lost} Hurt" if lost > 0 else "Unhurt", "muted")
        stage = hush_stage(rules, values)
        cold = "Creeping in" if values["hush"].value else "Warm"
        hush = (quietly_marked(stage.name, stage.source), "hush") if stage else (cold, "muted")
        return {
            "grit": (rules.down.name, "bad") if is_down(values) else grit,
            "quick": (rules.slowed.name, "bad") if is_slowed(values) else ("Live time", "muted"),
            "hush": (rules.still.name, "bad") if is_still(values) else hush,
        }
