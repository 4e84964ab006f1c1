"""The Play tab's cards: harm and Quick, and the passing of time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.party import time_in_words
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import Rest
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import Grid, column, discard, holder
from stillpoint_desktop.ui.widgets.ornaments import SideHeaded
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.sources import quietly_marked
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark, cited_together
from stillpoint_desktop.ui.widgets.text import ElidedLabel, tip


class HarmAndQuick(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.amount = NumberField(
            "Amount of Hurt, Chill or healing", 1, MOST, kind="amount", is_scratch=True
        )
        keep_per_document(self, self.amount.value, self.amount.show_value)
        harms = [
            button("Hurt", partial(self._use_amount, "damage", kind="hurt")),
            button("Chill", partial(self._use_amount, "damage", kind="chill")),
            button("Heal", partial(self._use_amount, "heal")),
        ]
        self.out_of_tick = button("Out of Tick", partial(model.perform, "out-of-tick"))
        self.out_of_tick.setAccessibleName("Act Out of Tick")
        self.drink = button("", partial(model.ask, "drink"))
        self.salt = button("", partial(model.ask, "use-salt"))
        self.drink.setAccessibleName("Drink a dropglass")
        self.salt.setAccessibleName("Use salt")
        spends = [
            self.out_of_tick,
            button("Spend Quick…", partial(model.ask, "spend-quick")),
            self.drink,
            self.salt,
        ]
        harm = SideHeaded("Harm", Grid(64, [self.amount, *harms], gap=4))
        self.setLayout(column(harm, SideHeaded("Quick", Grid(112, spends, gap=4)), gap=0))

    def refresh(self) -> None:
        values, rules = self.model.values, self.model.rules
        self.drink.setText(f"Dropglass ×{values['dropglasses'].text}")
        self.drink.setToolTip(tip(rules.dropglasses.text))
        self.salt.setText(f"Salt ×{values['salt'].text}")
        self.salt.setToolTip(tip(rules.salt.text))
        self.out_of_tick.setToolTip(
            tip(f"{rules.out_of_tick.text} It costs {rules.out_of_tick.cost}.")
        )

    def _use_amount(self, action: str, **arguments: str) -> None:
        self.model.perform(action, amount=self.amount.value(), **arguments)


class March(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.clock = ElidedLabel(role="tiny", tone="muted")
        self.action = ChoiceField("Watch action")
        self.action.keep_per_document()
        self.action.setSizeAdjustPolicy(ChoiceField.SizeAdjustPolicy.AdjustToContents)
        self._watch = button("Pass a watch", self._pass_watch)
        self._rests: Sequence[tuple[str, Rest]] = ()
        self._buttons: list[QWidget] = []
        self._flow = Flow(self.action, self._watch, gap=4)
        self._mark = StandInMark("the march")
        march = SideHeaded("The march", holder(self._flow), mark=self._mark, note=self.clock)
        self.setLayout(column(march))

    def refresh(self) -> None:
        rules, state = self.model.rules, self.model.state
        self.clock.setText(time_in_words(state.party, state.rules))
        actions = ((key, each.name) for key, each in state.rules.watch_actions.items())
        self.action.set_choices([("", "No watch action"), *actions])
        self._watch.setToolTip(
            tip(
                f"A watch is {rules.march.hours_per_watch} hours, and gives "
                f"{rules.slowed.hush_per_watch} Hush to anyone {rules.slowed.name}."
            )
        )
        rests = [(quietly_marked(each.name, each.source), each) for each in rules.rests.values()]
        if rests != self._rests:
            self._rests = rests
            for old in self._buttons:
                discard(old)
            self._buttons = [self._rest_button(*each) for each in rests]
            for new in self._buttons:
                self._flow.addWidget(new)
        self._mark.show_for(
            *(Cited(each.name, each.source, f"rests.{key}") for key, each in rules.rests.items()),
            cited_together("The watch actions", state.rules.watch_actions, "watch_actions"),
        )

    def _rest_button(self, text: str, rest: Rest) -> QWidget:
        made = button(text, partial(self.model.ask, "rest", rest=rest.id))
        made.setAccessibleName(rest.name)
        made.setToolTip(tip(rest.text))
        return made

    def _pass_watch(self) -> None:
        action = self.action.choice()
        self.action.show_choice("")
        self.model.perform("pass-watch", **({"action": action} if action else {}))
