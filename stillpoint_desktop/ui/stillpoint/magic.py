"""The Magic tab: Workings and Tendings, to use and to learn."""

from typing import Any

from stillpoint_desktop.base.wording import percent
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.details import magic_effects
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.rule_refs import Held
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.sheet.entry_list import Verb
from stillpoint_desktop.ui.stillpoint.holdings import Holdings
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import label

_OUT_OF_TICK = {"out-of-tick": True}


def _effects(magic: Working | Tending, rules: StillpointRules) -> str:
    return " · ".join(each.text for each in magic_effects(magic, rules))


class Workings(Holdings):
    section, noun, entry_type = "workings", "Working", Working
    fields = ("tier", "out_of_tick")
    empty = "You know no Workings, the magic that bends time."

    def __init__(self, model: Sheet) -> None:
        super().__init__(
            model,
            Verb("Cast", lambda key: model.perform("cast", spell=key)),
            Verb("Out of Tick", lambda key: model.perform("cast", spell=key, **_OUT_OF_TICK)),
        )
        self.tier = NumberButton(title="Highest Tier")
        self.tier.stands_alone = True
        self.risk = label(role="small", wrap=True)
        self.about = holder(row(self.tier, self.risk, gap=12, grows=self.risk))
        self.box.insertWidget(1, self.about)

    def refresh(self) -> None:
        super().refresh()
        model, rule = self.model, self.model.rules.casting
        self.about.setVisible("tier_max" in model.values)
        if "tier_max" in model.values:
            model.show_value(self.tier, "tier_max")
            self.risk.setText(
                f"Backlash{self._odds()}: {rule.backlash_on} or under on "
                f"a {rule.backlash_die}. Out of Tick costs {rule.out_of_tick_cost} more Quick."
            )

    def rank(self, entry: Working) -> int:
        return entry.tier

    def offer(self, entry: Working) -> str:
        return f"Tier {entry.tier}: {entry.name}"

    def note(self, held: Held[Any], entry: Working) -> str:
        return _effects(entry, self.model.rules)

    def verbs_for(self, entry: Working) -> tuple[str, ...]:
        return ("Out of Tick", "Cast") if entry.out_of_tick else ("Cast",)

    def _odds(self) -> str:
        """They are the same for every Working."""
        casts = (self.model.request("cast", spell=held.id) for held in self.held)
        roll = next(map(self.model.session.runner.preview, casts), None)
        return f" {percent(1 - roll.chance)}" if roll and roll.chance is not None else ""


class Tendings(Holdings):
    section, noun, entry_type = "tendings", "Tending", Tending
    fields = ("cost",)
    empty = "You know no Tendings, the magic that heals and shelters."

    def __init__(self, model: Sheet) -> None:
        super().__init__(model, Verb("Perform", lambda key: model.perform("cast", spell=key)))
        self.left = model.tracker_card("tendings")
        self.left.maximum.stands_alone = True
        self.box.insertWidget(1, self.left)

    def refresh(self) -> None:
        super().refresh()
        values = self.model.values
        self.left.setVisible("tendings" in values)
        if "tendings" in values:
            most = values["tendings_max"].value
            self.left.show_amount(values["tendings"].value, most, "A rest brings them back")
            self.model.show_value(self.left.maximum, "tendings_max")

    def rank(self, entry: Tending) -> int:
        return entry.cost

    def note(self, held: Held[Any], entry: Tending) -> str:
        return _effects(entry, self.model.rules)

    def verbs_for(self, entry: Tending) -> tuple[str, ...]:
        return ("Perform",)


class Magic(SheetPanel):
    """A Calling's own kind of magic comes first."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._parts = {"workings": Workings(model), "tendings": Tendings(model)}
        self._box = column(*self._parts.values(), gap=16)
        self.setLayout(self._box)

    def refresh(self) -> None:
        kind = calling_of(self.model.character, self.model.rules).magic
        first = self._parts.get(kind, self._parts["workings"])
        if self._box.indexOf(first):
            self._box.removeWidget(first)
            self._box.insertWidget(0, first)


TAB: Tab = (Magic,)
