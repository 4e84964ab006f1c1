"""The Magic tab: Workings and Tendings, to use and to learn."""

from functools import partial
from typing import Any

from stillpoint_desktop.base.wording import percent
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import Held, HeldTending, HeldWorking
from stillpoint_desktop.games.stillpoint.details import magic_effects
from stillpoint_desktop.games.stillpoint.play.magic import backlash_chance
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.ui.stillpoint.deeds import Sheet, SheetPanel
from stillpoint_desktop.ui.stillpoint.holdings import Holdings
from stillpoint_desktop.ui.stillpoint.parts import Verb
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import label
from stillpoint_desktop.ui.widgets.trackers import Tracker


def _effects(magic: Working | Tending) -> str:
    cost, *others = magic_effects(magic)
    return " · ".join([cost.text, *(f"{each.label} {each.text}" for each in others)])


class Workings(Holdings):
    section, noun, held_type, entry_type = "workings", "Working", HeldWorking, Working
    fields = ("tier", "damage", "heals", "sheds_hush", "out_of_tick")
    empty = "You know no Workings, the magic that bends time."

    def __init__(self, model: Sheet) -> None:
        cast = Verb("Cast", partial(self._cast, out_of_tick=False))
        super().__init__(model, cast, Verb("Out of Tick", partial(self._cast, out_of_tick=True)))
        self.tier = NumberButton(title="Highest Tier")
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
                f"Backlash {percent(backlash_chance(model.rules))}: {rule.backlash_on} or under on "
                f"a {rule.backlash_die}. Out of Tick costs {rule.out_of_tick_cost} more Quick."
            )

    def offer(self, entry: Working) -> str:
        return f"Tier {entry.tier}: {entry.name}"

    def note(self, held: Held[Any], entry: Working) -> str:
        return _effects(entry)

    def verbs_for(self, entry: Working) -> tuple[str, ...]:
        return ("Out of Tick", "Cast") if entry.out_of_tick else ("Cast",)

    def _cast(self, place: int, *, out_of_tick: bool) -> None:
        self.deeds.cast(self.held[place].resolve(self.listed), out_of_tick=out_of_tick)


class Tendings(Holdings):
    section, noun, held_type, entry_type = "tendings", "Tending", HeldTending, Tending
    fields = ("cost", "heals", "sheds_hush")
    empty = "You know no Tendings, the magic that heals and shelters."

    def __init__(self, model: Sheet) -> None:
        super().__init__(model, Verb("Perform", self._perform))
        self.left = Tracker("Tendings left", "pips", "quick")
        self.left.changed.connect(partial(self.deeds.track, "tendings"))
        self.box.insertWidget(1, self.left)

    def refresh(self) -> None:
        super().refresh()
        values = self.model.values
        self.left.setVisible("tendings" in values)
        if "tendings" in values:
            most = values["tendings_max"].value
            self.left.show_amount(values["tendings"].value, most, "A rest brings them back")
            self.model.show_value(self.left.maximum, "tendings_max")

    def note(self, held: Held[Any], entry: Tending) -> str:
        return _effects(entry)

    def verbs_for(self, entry: Tending) -> tuple[str, ...]:
        return ("Perform",)

    def _perform(self, place: int) -> None:
        self.deeds.tend(self.held[place].resolve(self.listed))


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
