"""The Play tab: weapons, spells, skills, and taking hits."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import Qt

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import counted, listed, shortened
from stillpoint_desktop.games.pillars.skills import current_skill
from stillpoint_desktop.games.pillars.spells import current_spell, is_push
from stillpoint_desktop.games.pillars.weapons import Weapon, skills_without_a_weapon
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.ui.pillars.parts import (
    RowName,
    Sheet,
    SheetCard,
    SheetCards,
    SheetPanel,
)
from stillpoint_desktop.ui.play.chips import Chips, feature_chips
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.sheet.target import TargetControl
from stillpoint_desktop.ui.sheet.tiles import ActionTile
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row, section
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.text import heading, label, tip

_ROLL_WIDTH = 140
_MOST_DAMAGE = 9_999
_NO_NUMBER = Explained("", ())


class WeaponCard(SheetCard):
    def __init__(self, model: Sheet, weapon: Weapon) -> None:
        super().__init__()
        self._buttons = [
            model.roll_button(title, f"{title}: {weapon.name}", title.lower(), weapon=weapon.id)
            for title in ("Attack", "Parry")
        ]
        self._buttons[0].leads = not weapon.mishap
        strength = model.rules.scores[model.rules.attacks.weapon_score].name
        about = [
            weapon.mishap.title(),
            weapon.damage_in_words,
            "two hands" * weapon.two_handed,
            f"{weapon.skill} skill" if weapon.skill not in ("", weapon.name) else "",
            f"needs {strength} {weapon.least_str}" if weapon.least_str else "",
        ]
        words = column(
            label(shortened(weapon.name, 200), "name", wrap=True),
            label(" · ".join(filter(None, about)), "small", wrap=True),
            gap=0,
        )
        box = row(words, *self._buttons, gap=4, grows=words)
        box.setContentsMargins(0, 1, 0, 3)
        if weapon.mishap:
            is_dropped = weapon.mishap == "dropped"
            send = partial(model.perform, "pick-up") if is_dropped else partial(model.ask, "mend")
            restore = button("Pick up" if is_dropped else "Mend…", lambda: send(weapon=weapon.id))
            restore.setAccessibleName(f"{'Pick up' if is_dropped else 'Mend'}: {weapon.name}")
            box.insertWidget(1, restore)
        self.setLayout(box)

    def refresh(self) -> None:
        for each in self._buttons:
            each.setFixedWidth(px(_ROLL_WIDTH))
            each.refresh()


class WeaponsPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._target = TargetControl(model)
        self._target.widget.setFixedWidth(px(240))
        self._cards: SheetCards[Weapon] = SheetCards(560, partial(WeaponCard, model), gap=0)
        self._reminder = label(role="small", wrap=True)
        top = heading("Weapons", self._target.widget)
        self.setLayout(column(top, self._cards, self._reminder, gap=4))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        weapons = cast("list[Weapon]", self.model.combatant.attacks())
        # A card outlasts a change of its numbers, which its buttons fetch.
        self._cards.show_keys(replace(w, target=_NO_NUMBER, parry=_NO_NUMBER) for w in weapons)
        self._target.refresh()
        parries = counted(rules.attacks.parries_per_turn, "parry", "parries")
        checks = "" if rules.checks.ties_succeed else ", where checks and spells must roll under"
        idle = listed(skills_without_a_weapon(character, rules, weapons), "or")
        self._reminder.setText(
            f"Attacks and parries may equal their target{checks}. "
            f"You have {parries} a turn, and none stops a critical hit."
            + f" You have no weapon for {idle}: get one under Gear."
            * bool(idle)
        )


class RollCard(SheetCard):
    def __init__(self, roll: RollButton) -> None:
        super().__init__()
        self.setProperty("surface", "clear")
        self._roll = roll
        self.setLayout(column(roll))

    def refresh(self) -> None:
        self._roll.refresh()


class SpellsPanel(SheetPanel):
    """With the features that can be used."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._cards: SheetCards[RowName] = SheetCards(188, self._card, gap=4)
        self._all = holder(section(heading("Spells"), self._cards))
        self._features = Chips(model.session, lambda: model.who)
        self._features.setContentsMargins(0, 8, 0, 0)
        self.setLayout(column(self._features, self._all, gap=0))

    def _card(self, spell: RowName) -> SheetCard:
        name = f"Cast {spell.title}"
        cast = self.model.roll_button(spell.title, name, "cast", spell=spell.key)
        cast.leads = True
        return RollCard(cast)

    def refresh(self) -> None:
        rules = self.model.rules
        known = (current_spell(rules, spell) for spell in self.model.character.spells)
        spells = sorted((s for s in known if not is_push(rules, s)), key=lambda s: s.level)
        short = self.model.combatant.short_spell_names()
        self._cards.show_keys(RowName(s.key, short.get(s.key, s.title), s.entry) for s in spells)
        self._all.setVisible(bool(spells))
        self._features.show_chips(list(feature_chips(self.model.combatant)))


class SkillRollsPanel(SheetPanel):
    """Each with its usual attribute. Those of weapons are in the attacks and parries."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._cards: SheetCards[RowName] = SheetCards(188, self._card, gap=4)
        self._none = label("None to roll yet. Learn one under Skills.", "small", wrap=True)
        other = button("Other check…", lambda: model.ask("check"), kind="quiet", icon="dices")
        self.setLayout(section(heading("Skills", other), self._cards, self._none, gap=2))

    def _card(self, skill: RowName) -> SheetCard:
        name = f"Roll {skill.title}"
        return RollCard(self.model.roll_button(skill.title, name, "check", skill=skill.key))

    def refresh(self) -> None:
        held = (skill for skill in self.model.character.skills if not skill.use)
        skills = [RowName.of(current_skill(self.model.rules, skill)) for skill in held]
        self._cards.show_keys(sorted(skills, key=lambda skill: sort_key(skill.title)))
        self._none.setHidden(bool(skills))


class WoundsPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._damage = NumberField("Damage taken", 0, _MOST_DAMAGE, kind="amount", is_scratch=True)
        self._past_armour = check_box("Ignores armour")
        keep_per_document(self, self._damage.value, self._damage.show_value)
        keep_per_document(self, self._past_armour.isChecked, self._past_armour.setChecked)
        self._damage.setProperty("role", "number")
        self._damage.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._damage.setToolTip(tip("A number, or dice such as 2d6+1"))
        self._past_armour.toggled.connect(lambda: self.refresh())
        self._hit = ActionTile("Take hit", partial(self._take, is_critical=False), hue="hush")
        self._critical = ActionTile(
            "Take critical", partial(self._take, is_critical=True), hue="wounds"
        )
        self._revive = button("Revive", lambda: model.ask("revive"), kind="quiet")
        rest = button("Rest…", lambda: model.ask("rest"), kind="quiet", icon="moon")
        title = label("DAMAGE", "caption", tone="bad")
        words = column(STRETCH, title, self._past_armour, STRETCH, gap=0)
        amount = holder(row(self._damage, words, grows=self._damage))
        taking = Grid(188, [amount, self._hit, self._critical], gap=4)
        top = heading("Hits and rest", self._revive, rest)
        self.setLayout(section(top, taking, gap=2))

    def refresh(self) -> None:
        self._revive.setHidden(self.model.character.alive)
        armour = 0 if self._past_armour.isChecked() else self.model.values["armour"].value
        what = f"Armour stops {armour}, and the rest" if armour > 0 else "All of it"
        self._hit.show_effect(f"{what} comes off Fatigue")
        self._critical.show_effect(f"{what} comes off Fatigue and Body")

    def _take(self, *, is_critical: bool) -> None:
        if not (amount := self._damage.value()):
            self.model.session.tell("Type the damage first.")
            self._damage.setFocus()
            return
        flags = {"critical": is_critical, "ignores-armour": self._past_armour.isChecked()}
        self.model.perform("damage", amount=amount, **flags)
        self._damage.show_value(0)
        self._past_armour.setChecked(False)
