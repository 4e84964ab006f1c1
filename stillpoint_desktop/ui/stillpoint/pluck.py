"""The Pluck's card: the lift, its odds, and the scene's greed."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.stillpoint.party import greed_of, tempo_of
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import Grid, column, holder, row
from stillpoint_desktop.ui.widgets.ornaments import SideHeaded
from stillpoint_desktop.ui.widgets.sources import quiet
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark, cited_together
from stillpoint_desktop.ui.widgets.text import label, tip


class PluckCard(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.thing = model.set_up_control("pluck", "object")
        self.careful = model.set_up_control("pluck", "careful")
        self.careful.widget.setToolTip(tip("It risks the Hush, at the Tickwarden’s call."))
        self.tempo = ChoiceField("Zone")
        self.tempo.chosen.connect(lambda key: model.perform("set-tempo", tempo=key))
        self.roll = model.roll_button("Pluck", "Pluck", "pluck")
        self.roll.leads = True
        self.greed, self.odds = label(role="small"), label(role="small", wrap=True)
        scene = button(
            "New scene", partial(model.perform, "new-scene"), kind="icon", icon="rotate-ccw"
        )
        self._mark = StandInMark("the Pluck")
        how = holder(row(self.tempo, self.careful.widget, gap=6, grows=self.tempo))
        go = holder(row(self.greed, scene, self.roll, gap=4, grows=self.roll))
        parts = Grid(240, [self.thing.widget, how, self.odds, go], gap=4)
        self.setLayout(column(SideHeaded("The Pluck", parts, mark=self._mark)))

    def refresh(self) -> None:
        rules, state = self.model.rules, self.model.state
        for control in (self.thing, self.careful, self.roll):
            control.refresh()
        self.tempo.set_choices(
            (key, marked(_with_change(each.name, each.pluck_adjustment), each.source))
            for key, each in state.rules.tempos.items()
        )
        tempo = tempo_of(state.party, state.rules)
        self.tempo.show_choice(tempo.id if tempo else "")
        careful = _with_change("Careful", rules.pluck.careful)
        cast("QCheckBox", self.careful.widget).setText(careful)
        earlier = state.party.plucks_this_scene
        self.greed.setText(
            f"Greed {signed(greed_of(state.party, rules))}" if earlier else "No greed"
        )
        self.greed.setToolTip(tip(f"{counted(earlier, 'Pluck')} in this scene so far"))
        odds = quiet(self.roll.question.hint) if self.roll.question else ""
        whole = (each.replace(" ", "\N{NO-BREAK SPACE}") for each in odds.split(" · "))
        self.odds.setText("\N{NO-BREAK SPACE}· ".join(whole))
        self._mark.show_for(
            self.roll.target,
            Cited("What each margin gives", rules.pluck_results.source, "pluck_results"),
            cited_together("The kinds of object", rules.pluck_objects, "pluck_objects"),
            cited_together("The zones", state.rules.tempos, "tempos"),
        )


def _with_change(name: str, change: int) -> str:
    return f"{name} {signed(change)}" if change else name
