"""The card of attacks: a line for each weapon, against a foe or a typed Guard."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.gear import Attack
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.sheet.roll_button import RollButton
from stillpoint_desktop.ui.stillpoint.deeds import ELSEWHERE, Deeds, Sheet, SheetPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, card, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import ElidedLabel, heading, label


class WeaponLine(QWidget):
    def __init__(self, model: Sheet, deeds: Deeds, place: int) -> None:
        super().__init__()
        self._model, self._deeds, self._place = model, deeds, place
        self._name, self._damage = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self._value = NumberButton("strong", "AV")
        self._roll = RollButton("Attack", partial(deeds.attack, place))
        self._roll.setMinimumWidth(px(140))
        words = column(self._name, self._damage, gap=0)
        self.setLayout(row(words, self._value, self._roll, gap=4, grows=words))

    def show_attack(self, attack: Attack) -> None:
        model, weapon = self._model, attack.weapon
        damage = marked(
            attack.damage, attack.damage_bonus.as_term(source=weapon.source_of("damage")).source
        )
        stowed = "" if model.character.items[attack.index].equipped else " · stowed"
        self._name.setText(weapon.name)
        self._damage.setText(f"{damage} · {weapon.kind}{stowed}")
        self._value.show_number(attack.value, model.adjuster(f"attack_{weapon.kind}"))
        self._roll.setAccessibleName(f"Attack with {weapon.name}")
        self._roll.preview(self._deeds.attacking(self._place, attack))


class Attacks(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.guard = NumberField("Their Guard", -99, 99, is_scratch=True)
        self.guard.valueChanged.connect(self.deeds.face_guard)
        self._lines: list[WeaponLine] = []
        self._box = column(gap=6)
        self._none = label("You carry no weapon. Add one under Gear.", "prose", wrap=True)
        self.target = ChoiceField("Target")
        self.target.chosen.connect(self.deeds.face_foe)
        self._typed = holder(row(label("Their Guard ", "small"), self.guard, gap=4))
        top = heading("Attacks", self._typed)
        self.setLayout(column(card(top, self.target, self._box, self._none, STRETCH)))

    def refresh(self) -> None:
        weapons, foes = self.deeds.weapons(), self.deeds.foes
        named = ((key, f"Against {name}") for key, name in foes.items())
        self.target.set_choices([*named, (ELSEWHERE, "Against someone else")])
        self.target.show_choice(self.deeds.foe)
        self.target.setVisible(bool(foes))
        self._typed.setVisible(self.deeds.foe == ELSEWHERE)
        while len(self._lines) < len(weapons):
            self._lines.append(WeaponLine(self.model, self.deeds, len(self._lines)))
            self._box.addWidget(self._lines[-1])
        for place, line in enumerate(self._lines):
            if place < len(weapons):
                line.show_attack(weapons[place])
            line.setVisible(place < len(weapons))
        self._none.setHidden(bool(weapons))
