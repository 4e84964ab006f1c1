"""What is always in view: Grit, Quick, Hush, the Attributes, and how the next roll is made."""

from functools import partial

from PySide6.QtWidgets import QFrame

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.stillpoint.details import conditions_of, hush_stage, states_of
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.values import is_down, is_slowed, is_still
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.sheet.roll_button import RollButton
from stillpoint_desktop.ui.stillpoint.deeds import Deeds, Sheet, SheetPanel
from stillpoint_desktop.ui.stillpoint.parts import StateLinks
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import ElidedLabel, caption, tip
from stillpoint_desktop.ui.widgets.trackers import Tracker


class AttributeCard(QFrame):
    def __init__(self, model: Sheet, deeds: Deeds, key: str) -> None:
        super().__init__()
        self._model, self._deeds, self._key = model, deeds, key
        self.setProperty("surface", "card")
        self._title = ElidedLabel(role="caption")
        self._score, self._modifier = NumberButton("number"), NumberButton("strong")
        self._rolls = {
            is_save: RollButton(
                kind, partial(deeds.check, key, is_save), f"{key.upper()} {kind.lower()}"
            )
            for is_save, kind in ((False, "Check"), (True, "Save"))
        }
        top = row(self._title, self._score, self._modifier, gap=0, grows=self._title)
        top.setContentsMargins(6, 0, 0, 0)
        self.setLayout(column(top, *self._rolls.values(), gap=4, margin=6))

    def refresh(self) -> None:
        model = self._model
        name = model.values[self._key].label
        self._title.setText(name)
        self._title.setToolTip(tip(model.rules.attributes[self._key].text))
        model.show_value(self._score, self._key)
        model.show_value(self._modifier, f"{self._key}_mod")
        for is_save, roll in self._rolls.items():
            roll.setAccessibleName(f"{name} {'save' if is_save else 'check'}")
            roll.preview(
                partial(self._deeds.checking(self._key, is_save), model.character, model.rules)
            )


class NextRoll(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        set_up = self.deeds.set_up
        self.difficulty = ChoiceField("Difficulty")
        self.difficulty.setToolTip(tip("The difficulty of your next check or save"))
        self.difficulty.chosen.connect(lambda key: set_up(difficulty=key))
        self.advantage = check_box("Advantage", lambda on: set_up(advantages=int(on)))
        self.disadvantage = check_box("Disadvantage", lambda on: set_up(disadvantages=int(on)))
        self.quicken = check_box("Quicken", lambda on: set_up(quickens=on))
        self.quicken.setAccessibleName("Quicken")
        first = holder(row(caption("Next roll"), self.difficulty, grows=self.difficulty))
        boxes = holder(row(self.advantage, self.disadvantage, self.quicken, STRETCH))
        self.setLayout(column(Grid(380, [first, boxes])))

    def refresh(self) -> None:
        rules, how = self.model.rules, self.deeds.how
        choices = {
            key: marked(f"{each.name} {signed(each.adjustment)}", each.source_of("adjustment"))
            for key, each in rules.difficulties.items()
        }
        plain = next((key for key, each in rules.difficulties.items() if not each.adjustment), "")
        self.difficulty.set_choices((choices if plain else {"": "No change"} | choices).items())
        self.difficulty.show_choice(how.difficulty if how.difficulty in choices else plain)
        self.advantage.setChecked(bool(how.advantages))
        self.disadvantage.setChecked(bool(how.disadvantages))
        self.quicken.setChecked(how.quickens)
        rule = rules.quicken
        self.quicken.setText(marked("Quicken", rule.source_of("cost")))
        self.quicken.setToolTip(tip(f"{rule.text} It costs {rule.cost}."))


class Vitals(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.trackers = {
            "grit": Tracker("Grit", "bar", "wounds"),
            "quick": Tracker("Quick", "pips", "quick"),
            "hush": Tracker("Hush", "boxes", "hush"),
        }
        for key, tracker in self.trackers.items():
            tracker.changed.connect(partial(self.deeds.track, key))
        self.numbers = {
            "guard": NumberButton(title="Guard"),
            "prowess": NumberButton(title="Prowess"),
            "slots_used": NumberButton(title="Slots"),
            "slots_max": NumberButton("strong", prefix="/ "),
        }
        guard, prowess, *slots = self.numbers.values()
        self.states = StateLinks()
        line = row(guard, prowess, row(*slots, gap=0), self.states, STRETCH, gap=12)
        line.setStretchFactor(self.states, 100)
        self.cards = [AttributeCard(model, self.deeds, key) for key in ATTRIBUTES]
        model.session.changed.connect(self._hear)
        self.setLayout(
            column(
                Grid(160, self.trackers.values()),
                line,
                Grid(168, self.cards),
                NextRoll(model),
                gap=6,
            )
        )

    def refresh(self) -> None:
        model = self.model
        values, rules = model.values, model.rules
        for key, (note, tone) in self._notes().items():
            tracker = self.trackers[key]
            tracker.show_amount(values[key].value, values[f"{key}_max"].value, note, tone)
            model.show_value(tracker.maximum, f"{key}_max")
        for key, number in self.numbers.items():
            model.show_value(number, key)
        following = states_of(rules, values).items()
        states = [(entry, path) for path, entry in following if "." not in path]
        self.states.show_states([*states, *conditions_of(model.character, rules)])
        for card in self.cards:
            card.refresh()

    def _hear(self, changed: frozenset[str]) -> None:
        if self.isVisible():
            self.deeds.hear(changed)

    def _notes(self) -> dict[str, tuple[str, str]]:
        values, rules = self.model.values, self.model.rules
        lost = values["grit_max"].value - values["grit"].value
        grit = (f"{lost} Hurt" if lost > 0 else "Unhurt", "muted")
        stage = hush_stage(rules, values)
        cold = "Creeping in" if values["hush"].value else "Warm"
        hush = (marked(stage.name, stage.source), "hush") if stage else (cold, "muted")
        return {
            "grit": (rules.down.name, "bad") if is_down(values) else grit,
            "quick": (rules.slowed.name, "bad") if is_slowed(values) else ("Live time", "muted"),
            "hush": (rules.still.name, "bad") if is_still(values) else hush,
        }
