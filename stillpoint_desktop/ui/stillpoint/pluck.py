"""The Pluck's card: the lift, its odds, and the scene's greed."""

from functools import partial

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.stillpoint.play.pluck import Lift, describe_odds, pluck_target
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.sheet.roll_button import RollButton
from stillpoint_desktop.ui.stillpoint.deeds import Sheet, SheetPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.layouts import STRETCH, card, column, row
from stillpoint_desktop.ui.widgets.text import heading, label, tip


class PluckCard(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.thing, self.tempo = ChoiceField("Object"), ChoiceField("Zone")
        self.thing.chosen.connect(self._reach)
        self.tempo.chosen.connect(self._reach)
        self.careful = check_box("", lambda _: self._reach())
        self.careful.setAccessibleName("A careful minute")
        self.careful.setToolTip(tip("It risks the Hush, at the Tickwarden’s call."))
        self.roll = RollButton("Pluck", self.deeds.pluck)
        self.roll.setMinimumWidth(px(140))
        self.greed, self.odds = label(role="small"), label(role="small", wrap=True)
        scene = button("New scene", self.deeds.new_scene, kind="quiet", icon="rotate-ccw")
        lift = row(self.thing, self.tempo, gap=6)
        lift.setStretch(0, 3)
        lift.setStretch(1, 2)
        top, go = heading("The Pluck", self.greed, scene), row(self.careful, STRETCH, self.roll)
        self.setLayout(column(card(top, lift, go, self.odds, STRETCH, gap=6)))

    def refresh(self) -> None:
        character, rules, lift = self.model.character, self.model.rules, self.deeds.lift
        self.thing.set_choices(
            (key, _with_change(each.name, each.adjustment))
            for key, each in rules.pluck_objects.items()
        )
        self.tempo.set_choices(
            (key, marked(_with_change(each.name, each.pluck_adjustment), each.source))
            for key, each in rules.tempos.items()
        )
        self.thing.show_choice(lift.thing)
        self.tempo.show_choice(lift.tempo)
        self.careful.setText(_with_change("A careful minute", rules.pluck.careful))
        earlier = character.plucks_this_scene
        self.greed.setText(
            f"Greed {signed(earlier * rules.pluck.greed)}" if earlier else "No greed"
        )
        self.greed.setToolTip(tip(f"{counted(earlier, 'Pluck')} in this scene so far"))
        self.roll.preview(partial(self.deeds.plucking(), character, rules))
        target = pluck_target(character, rules, lift)
        self.odds.setText(describe_odds(rules, target.value, self.deeds.how.edge))

    def _reach(self) -> None:
        self.deeds.reach_for(
            Lift(self.thing.choice(), self.tempo.choice(), self.careful.isChecked())
        )


def _with_change(name: str, change: int) -> str:
    return f"{name} {signed(change)}" if change else name
