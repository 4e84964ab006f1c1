"""The Play tab's cards: harm and Quick, the passing of time, and supplies."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.play.march import describe_watches
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import Rest
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.stillpoint.attacks import Attacks
from stillpoint_desktop.ui.stillpoint.deeds import Sheet, SheetPanel
from stillpoint_desktop.ui.stillpoint.pluck import PluckCard
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, card, column, row
from stillpoint_desktop.ui.widgets.text import heading, label, tip
from stillpoint_desktop.ui.widgets.trackers import Tracker

_SUPPLIES = {"dropglasses": "Dropglasses", "salt": "Salt", "coin": "Still-coin", "ticks": "Ticks"}


def play_cards(model: Sheet) -> QWidget:
    return Grid(380, [Attacks(model), HarmAndQuick(model), PluckCard(model), March(model)])


class HarmAndQuick(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        deeds = self.deeds
        self.amount = NumberField(
            "Amount of Hurt, Chill or healing", 1, MOST, kind="amount", is_scratch=True
        )
        harms = [
            button(text, partial(self._harm, act))
            for text, act in (("Hurt", deeds.hurt), ("Chill", deeds.chill), ("Heal", deeds.heal))
        ]
        self.out_of_tick = button("Act Out of Tick", deeds.out_of_tick)
        self.drink, self.salt = button("", deeds.drink), button("", deeds.use_salt)
        self.drink.setAccessibleName("Drink a dropglass")
        self.salt.setAccessibleName("Use salt")
        spends = [
            self.out_of_tick,
            button("Spend Quick…", deeds.spend_quick),
            self.drink,
            self.salt,
        ]
        top = heading("Harm and Quick")
        self.setLayout(
            column(
                card(top, row(self.amount, *harms, gap=6), Grid(150, spends, gap=6), STRETCH, gap=6)
            )
        )

    def refresh(self) -> None:
        values, rules = self.model.values, self.model.rules
        self.drink.setText(f"Drink a dropglass ({values['dropglasses'].text})")
        self.drink.setToolTip(tip(rules.dropglasses.text))
        self.salt.setText(f"Use salt ({values['salt'].text})")
        self.salt.setToolTip(tip(rules.salt.text))
        self.out_of_tick.setToolTip(
            tip(f"{rules.out_of_tick.text} It costs {rules.out_of_tick.cost}.")
        )

    def _harm(self, act: Callable[[int], None]) -> None:
        self.amount.use_amount(act)


class March(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.clock = label(role="small")
        self.action = ChoiceField("Watch action")
        watch = button("Pass a watch", self._pass_watch)
        self._rests: Sequence[Rest] = ()
        self._buttons = Grid(150, gap=6)
        self._about = label(role="small", wrap=True)
        passing = row(self.action, watch, gap=6, grows=self.action)
        top = heading("The march", self.clock)
        self.setLayout(column(card(top, passing, self._buttons, self._about, STRETCH, gap=6)))

    def refresh(self) -> None:
        rules = self.model.rules
        self.clock.setText(describe_watches(rules, self.model.character.watches_passed))
        actions = ((key, each.name) for key, each in rules.watch_actions.items())
        self.action.set_choices([("", "No watch action"), *actions])
        self._about.setText(
            f"A watch is {rules.march.hours_per_watch} hours, and gives "
            f"{rules.slowed.hush_per_watch} Hush to anyone {rules.slowed.name}. "
            "A rest proposes what you regain, and you can change it."
        )
        if (rests := list(rules.rests.values())) != self._rests:
            self._rests = rests
            self._buttons.set_widgets(map(self._rest_button, rests))

    def _rest_button(self, rest: Rest) -> QWidget:
        made = button(marked(rest.name, rest.source), partial(self.deeds.rest, rest))
        made.setAccessibleName(rest.name)
        made.setToolTip(tip(rest.text))
        return made

    def _pass_watch(self) -> None:
        action = self.action.choice()
        self.action.show_choice("")
        self.deeds.pass_watch(action)


class Supplies(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.trackers = {key: Tracker(name) for key, name in _SUPPLIES.items()}
        for key, tracker in self.trackers.items():
            tracker.changed.connect(partial(self.deeds.track, key))
        self.setLayout(column(Grid(132, self.trackers.values())))

    def refresh(self) -> None:
        for key, tracker in self.trackers.items():
            tracker.show_amount(self.model.values[key].value)
