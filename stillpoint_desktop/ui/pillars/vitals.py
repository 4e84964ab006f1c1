"""What needs no click: the pools, the wound state, armour and the attributes."""

from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.values import health_of
from stillpoint_desktop.games.pillars.wounds import OUT_OF_ACTION, effect_of, wound_state
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.play.ticks import Ticks
from stillpoint_desktop.ui.sheet.conditions import SheetChips
from stillpoint_desktop.ui.sheet.header import Plight, VitalsPanel
from stillpoint_desktop.ui.sheet.score_card import ScoreCard
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import caption, label, show_text, tip

_TONES = {"Fit": "good", "Hurt": "accent"}


def plight_of(model: Sheet) -> Plight:
    state = wound_state(model.rules, health_of(model.character, model.values))
    return Plight(state if state in OUT_OF_ACTION else "")


class Scores(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._cards: dict[str, ScoreCard] = {}
        self._grid = Grid(160)
        self._modifier = model.set_up_control("check", "modifier")
        self._modifier.widget.setToolTip(
            tip("Added to your checks, attacks, parries and spells, until you set it back to 0.")
        )
        modifier = row(caption("Modifier"), STRETCH, self._modifier.widget, gap=4)
        self.setLayout(column(self._grid, modifier, gap=16))

    def refresh(self) -> None:
        self._modifier.refresh()
        scores = self.model.rules.scores
        if list(scores) != list(self._cards):
            self._cards = {key: ScoreCard(self.model, key, check="Roll") for key in scores}
            self._grid.set_widgets(self._cards.values())
        for key, score in scores.items():
            self._cards[key].show_score(score.name, score.text)


class Vitals(VitalsPanel[PillarsCharacter, PillarsRules]):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._state, self._effect = label(role="heading"), label(role="small", wrap=True)
        self._armour = NumberButton(title="Armour")
        self._penalty = NumberButton(title="Wound penalty")
        self._save = model.roll_button("Death save", "Death save", "death-save")
        words = column(self._state, self._effect, gap=0)
        condition = holder(column(STRETCH, words, self._save, STRETCH, gap=0))
        self._conditions = SheetChips(model, self._armour, self._penalty)
        self._ticks = Ticks(model.session, lambda: model.who)
        pools = Grid(128, [*self.trackers.values(), condition], gap=16)
        self.setLayout(column(pools, self._conditions, self._ticks, gap=0))

    def refresh(self) -> None:
        model = self.model
        for key, tracker in self.trackers.items():
            now, most = model.values[key].value, model.values[f"{key}_max"].value
            tracker.show_amount(now, most, f"{most - now} lost" if now < most else "Full")
            model.show_value(tracker.maximum, f"{key}_max")
        health = health_of(model.character, model.values)
        state = wound_state(model.rules, health)
        is_out = state in OUT_OF_ACTION
        show_text(self._state, "" if is_out else state, _TONES.get(state, "bad"))
        show_text(self._effect, effect_of(model.rules, health) if is_out else "")
        model.show_value(self._armour, "armour")
        model.show_value(self._penalty, "wound_penalty")
        self._save.setVisible(is_due := bool(model.combatant.urgent_action))
        if is_due:
            self._save.refresh()
        maxima = (pool.maximum for pool in self.trackers.values())
        self._conditions.refresh(n.explained for n in (*maxima, self._armour, self._penalty))
        self._ticks.refresh()
