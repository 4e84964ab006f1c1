"""What needs no click: the pools, the wound state, armour and the attributes."""

from functools import partial

from stillpoint_desktop.games.pillars.values import health_of
from stillpoint_desktop.games.pillars.wounds import OUT_OF_ACTION, effect_of, wound_state
from stillpoint_desktop.ui.pillars.parts import Card, Cards, Sheet, SheetPanel
from stillpoint_desktop.ui.play.ticks import Ticks
from stillpoint_desktop.ui.sheet.conditions import SheetChips
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import ElidedLabel, caption, label, show_text, tip

_TONES = {"Fit": "good", "Hurt": "accent"}


class ScoreCard(Card):
    def __init__(self, model: Sheet, key_and_name: tuple[str, str]) -> None:
        super().__init__()
        self._model, (self._key, name) = model, key_and_name
        self._score, self._modifier = NumberButton("number"), NumberButton("small")
        self._check = model.roll_button("Roll", f"{name} check", "check", attribute=self._key)
        title = ElidedLabel(name.upper(), "caption", "accent")
        top = row(title, self._score, self._modifier, gap=0, grows=title)
        top.setContentsMargins(6, 0, 0, 0)
        self.setLayout(column(top, self._check, gap=2, margin=4))

    def refresh(self) -> None:
        self._model.show_value(self._score, self._key)
        self._model.show_value(self._modifier, f"{self._key}_mod")
        self._check.refresh()


class Vitals(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._pools = {key: model.tracker_card(key) for key in model.combatant.trackers("vital")}
        self._state, self._effect = label(role="heading"), ElidedLabel(role="small")
        self._armour = NumberButton(title="Armour")
        self._penalty = NumberButton(title="To rolls")
        self._save = model.roll_button("Death save", "Death save", "death-save")
        top = row(self._state, self._effect, grows=self._effect)
        top.setContentsMargins(6, 2, 0, 0)
        numbers = row(self._armour, STRETCH, self._penalty, gap=0)
        condition = holder(column(top, numbers, self._save, gap=0, margin=4), "card")
        self._scores: Cards[tuple[str, str]] = Cards(122, partial(ScoreCard, model))
        self._modifier = model.set_up_control("check", "modifier")
        self._modifier.widget.setToolTip(
            tip("Added to your checks, attacks, parries and spells, until you set it back to 0.")
        )
        self._conditions = SheetChips(model, caption("Modifier"), self._modifier.widget)
        self._ticks = Ticks(model.session, lambda: model.who)
        self.setLayout(
            column(
                Grid(162, [*self._pools.values(), condition]),
                self._scores,
                self._conditions,
                self._ticks,
            )
        )

    def refresh(self) -> None:
        model = self.model
        for key, tracker in self._pools.items():
            now, most = model.values[key].value, model.values[f"{key}_max"].value
            tracker.show_amount(now, most, f"{most - now} lost" if now < most else "")
            model.show_value(tracker.maximum, f"{key}_max")
        health = health_of(model.character, model.values)
        state = wound_state(model.rules, health)
        show_text(self._state, state, _TONES.get(state, "bad"))
        is_out = state in OUT_OF_ACTION
        self._effect.setText(effect_of(model.rules, health) if is_out else "")
        model.show_value(self._armour, "armour")
        model.show_value(self._penalty, "wound_penalty")
        self._save.setVisible(state == "Dying")
        if state == "Dying":
            self._save.refresh()
        self._modifier.refresh()
        self._conditions.refresh()
        self._ticks.refresh()
        self._scores.show_keys((key, score.name) for key, score in model.rules.scores.items())
