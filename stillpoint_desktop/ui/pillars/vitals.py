"""What needs no click: the pools, the wound state, armour and the attributes."""

from functools import partial

from stillpoint_desktop.games.pillars.play.checks import check
from stillpoint_desktop.games.pillars.play.figure import figure_of
from stillpoint_desktop.games.pillars.play.harm import effect_of
from stillpoint_desktop.games.pillars.play.trackers import change_pools, death_save
from stillpoint_desktop.games.pillars.wounds import OUT_OF_ACTION
from stillpoint_desktop.ui.pillars.parts import ActionButton, Card, Cards, Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text
from stillpoint_desktop.ui.widgets.trackers import Tracker

_TONES = {"Fit": "good", "Hurt": "accent"}


class ScoreCard(Card):
    def __init__(self, model: Sheet, key_and_name: tuple[str, str]) -> None:
        super().__init__()
        self._model, (self._key, name) = model, key_and_name
        self._score, self._modifier = NumberButton("number"), NumberButton("small")
        action = partial(check, score=self._key)
        self._check = ActionButton(model, "Roll", f"{name} check", lambda: action)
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
        self._pools = {
            "fatigue": Tracker("Fatigue", "bar", "pillars"),
            "body": Tracker("Body", "bar", "wounds"),
        }
        for key, tracker in self._pools.items():
            tracker.changed.connect(partial(self._move_pool, key))
        self._state, self._effect = label(role="heading"), ElidedLabel(role="small")
        self._armour = NumberButton(title="Armour")
        self._penalty = NumberButton(title="To rolls")
        self._save = ActionButton(model, "Death save", "Death save", lambda: death_save)
        top = row(self._state, self._effect, grows=self._effect)
        top.setContentsMargins(6, 2, 0, 0)
        numbers = row(self._armour, STRETCH, self._penalty, gap=0)
        condition = holder(column(top, numbers, self._save, gap=0, margin=4), "card")
        self._scores: Cards[tuple[str, str]] = Cards(122, partial(ScoreCard, model))
        self.setLayout(column(Grid(162, [*self._pools.values(), condition]), self._scores))

    def refresh(self) -> None:
        model = self.model
        for key, tracker in self._pools.items():
            now, most = model.values[key].value, model.values[f"{key}_max"].value
            tracker.show_amount(now, most, f"{most - now} lost" if now < most else "")
            model.show_value(tracker.maximum, f"{key}_max")
        figure = figure_of(model.character, model.rules)
        show_text(self._state, figure.state, _TONES.get(figure.state, "bad"))
        is_out = figure.state in OUT_OF_ACTION
        self._effect.setText(effect_of(model.rules, figure.health) if is_out else "")
        model.show_value(self._armour, "armour")
        model.show_value(self._penalty, "wound_penalty")
        self._save.setVisible(figure.state == "Dying")
        self._save.refresh()
        self._scores.show_keys((key, score.name) for key, score in model.rules.scores.items())

    def _move_pool(self, key: str, amount: int) -> None:
        title = f"{'Regain' if amount > 0 else 'Lose'} {self.model.values[key].label}"
        fatigue, body = (amount, 0) if key == "fatigue" else (0, amount)
        self.model.perform(title, partial(change_pools, fatigue=fatigue, body=body))
