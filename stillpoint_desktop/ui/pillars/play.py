"""The Play tab: weapons, and taking hits."""

from collections.abc import Callable
from functools import partial

from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.games.pillars.play.checks import any_check
from stillpoint_desktop.games.pillars.play.combat import attack, parry
from stillpoint_desktop.games.pillars.play.results import Play, Played
from stillpoint_desktop.games.pillars.play.trackers import MOST_DAMAGE, rest, revive, take_hit
from stillpoint_desktop.games.pillars.weapons import Weapon, weapons_of
from stillpoint_desktop.ui.pillars.parts import (
    ActionButton,
    Card,
    Cards,
    ModifierField,
    Sheet,
    SheetPanel,
)
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, card, column, holder, row
from stillpoint_desktop.ui.widgets.text import heading, label

_ROLL_WIDTH = 148


class WeaponCard(Card):
    def __init__(self, model: Sheet, modifier: ModifierField, weapon: Weapon) -> None:
        super().__init__()

        def roll(title: str, action: Callable[..., Played]) -> ActionButton:
            def make() -> Play:
                return partial(action, weapon=weapon, modifier=modifier.value())

            return ActionButton(model, title, f"{title}: {weapon.name}", make)

        self._buttons = [roll("Attack", attack), roll("Parry", parry)]
        strength = model.rules.scores[model.rules.attacks.weapon_score].name
        about = [
            f"{weapon.damage} damage" if weapon.damage else "No damage dice",
            f"{weapon.skill} skill" if weapon.skill not in ("", weapon.name) else "",
            f"needs {strength} {weapon.least_str}" if weapon.least_str else "",
        ]
        words = column(
            label(shortened(weapon.name, 200), "strong", wrap=True),
            label(" · ".join(filter(None, about)), "small", wrap=True),
            gap=0,
        )
        box = row(words, *self._buttons, grows=words)
        box.setContentsMargins(12, 6, 6, 6)
        self.setLayout(box)

    def refresh(self) -> None:
        for each in self._buttons:
            each.setFixedWidth(px(_ROLL_WIDTH))
            each.refresh()


class WeaponsPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        modifier = ModifierField(self, "Modifier to attacks and parries")
        self._cards: Cards[Weapon] = Cards(560, partial(WeaponCard, model, modifier), gap=4)
        self._reminder = label(role="small", wrap=True)
        other = button(
            "Other check…", lambda: model.perform("Check", any_check), kind="quiet", icon="dices"
        )
        top = heading("Weapons", other, modifier)
        self.setLayout(column(top, self._cards, self._reminder, gap=6))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        self._cards.show_keys(weapons_of(character, rules))
        parries = counted(rules.attacks.parries_per_turn, "parry", "parries")
        checks = "" if rules.checks.ties_succeed else ", where checks and spells must roll under"
        self._reminder.setText(
            f"Attacks and parries may equal their target{checks}. "
            f"You have {parries} a turn, and none stops a critical hit. "
            "Give an item damage dice under Gear to list it here."
        )


class WoundsPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._damage = NumberField("Damage taken", 0, MOST_DAMAGE, kind="amount", is_scratch=True)
        self._past_armour = check_box("Ignores armour")
        hit = button("Take hit", partial(self._take, is_critical=False))
        critical = button("Take critical", partial(self._take, is_critical=True))
        self._revive = button("Revive", lambda: model.perform("Revive", revive), kind="quiet")
        amount = holder(row(label("Damage", "strong"), self._damage, self._past_armour, STRETCH))
        others = (
            self._revive,
            button("Rest…", lambda: model.perform("Rest", rest), kind="quiet", icon="moon"),
        )
        taking = Grid(290, [amount, holder(row(hit, critical))])
        self.setLayout(column(heading("Hits and rest", *others), card(taking, margin=8), gap=6))

    def refresh(self) -> None:
        self._revive.setHidden(self.model.character.alive)

    def _take(self, *, is_critical: bool) -> None:
        if not self._damage.value():
            self.model.session.tell("Type the damage first.")
            self._damage.setFocus()
            return
        self._damage.use_amount(partial(self._take_damage, is_critical=is_critical))

    def _take_damage(self, damage: int, *, is_critical: bool) -> None:
        action = partial(
            take_hit,
            damage=damage,
            is_critical=is_critical,
            ignores_armour=self._past_armour.isChecked(),
        )
        self.model.perform("Take a hit", action)
        self._damage.show_value(0)
        self._past_armour.setChecked(False)
