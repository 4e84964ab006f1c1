"""The card of attacks: a line for each weapon, against a foe or a typed Guard."""

from typing import cast

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.targets import ELSEWHERE
from stillpoint_desktop.games.stillpoint.attacks import UNARMED, StillpointAttack
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.sheet.target import TargetControl
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.layouts import column, holder, laid_out_once, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.sources import quietly_marked
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark
from stillpoint_desktop.ui.widgets.text import ElidedLabel, heading, label


def _damage_of(attack: StillpointAttack) -> Cited:
    source = attack.damage_bonus.as_term(source=attack.source).source
    return Cited(f"{attack.name}: {attack.damage} damage", source)


class WeaponLine(QWidget):
    def __init__(self, model: Sheet) -> None:
        super().__init__()
        self._model, self._weapon = model, ""
        self._name, self._damage = ElidedLabel(role="name"), ElidedLabel()
        self._value = NumberButton("strong", "AV")
        self._roll = RollButton(
            model.session, "Attack", lambda: model.request("attack", weapon=self._weapon)
        )
        self._roll.setMinimumWidth(px(140))
        self._roll.leads = True
        words = row(self._name, self._damage)
        self.setLayout(row(words, self._value, self._roll, gap=4, grows=words))

    def show_attack(self, attack: StillpointAttack) -> None:
        self._weapon = attack.id
        damage = quietly_marked(attack.damage, _damage_of(attack).source)
        self._name.setText(attack.name)
        self._damage.setText(f"{damage} · {attack.kind}{' · stowed' * attack.is_stowed}")
        self._value.show_number(attack.target, self._model.adjuster(f"attack_{attack.kind}"))
        self._roll.setAccessibleName(f"Attack with {attack.name}")
        self._roll.refresh()


class Attacks(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.guard, self.target = model.set_up_control("attack", "guard"), TargetControl(model)
        self._lines: list[WeaponLine] = []
        self._box = column(gap=4)
        self._none = label("You carry no weapon. Add one under Gear.", "small", wrap=True)
        self._typed = holder(row(label("Their Guard ", "small"), self.guard.widget, gap=4))
        self._mark = StandInMark("Attacks")
        top = heading("Attacks", self.target.widget, self._typed, mark=self._mark)
        top.setStretchFactor(self.target.widget, 3)
        self._whole = column(top, self._box, self._none, gap=4)
        self.setLayout(self._whole)

    def refresh(self) -> None:
        attacks = cast("list[StillpointAttack]", self.model.combatant.attacks())
        self.guard.refresh()
        self.target.refresh()
        self._typed.setVisible(self.target.value == ELSEWHERE)
        while len(self._lines) < len(attacks):
            self._lines.append(WeaponLine(self.model))
            self._box.addWidget(self._lines[-1])
        for line, attack in zip(self._lines, attacks, strict=False):
            line.show_attack(attack)
        with laid_out_once(self._whole):
            for nth, line in enumerate(self._lines):
                line.setVisible(nth < len(attacks))
        self._mark.show_for(*(each.target for each in attacks), *map(_damage_of, attacks))
        self._none.setVisible(attacks[0].id == UNARMED)
