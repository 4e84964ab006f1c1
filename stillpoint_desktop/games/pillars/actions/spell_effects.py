"""What a spell does once nothing has stopped it."""

from dataclasses import replace

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.documents import CONCENTRATION, Condition
from stillpoint_desktop.games.pillars.actions.harm import take_hit
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.shaping import Shape
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.aiming import Aim
from stillpoint_desktop.games.play.effects.applying import Application, Results
from stillpoint_desktop.games.play.effects.lasting import (
    dismiss_summoned,
    end_conditions,
    give_condition,
    release_unheld,
)
from stillpoint_desktop.games.play.seating import free_name, seat_stat_block
from stillpoint_desktop.rules.effects import MOST_ROUNDS, ConditionRule, Effect
from stillpoint_desktop.rules.events import Event


@frozen
class Casting:
    """`target` is the one creature that it is aimed at, and `second` takes half its damage."""

    shape: Shape
    aim: Aim
    target: PillarsCombatant | None = None
    second: PillarsCombatant | None = None
    is_critical: bool = False
    multiplier: int = 1

    @property
    def reached(self) -> list[AnyCombatant]:
        effects = self.shape.rule.effects_at("used").values()
        found = [
            self.target,
            *(who for e in effects for who in self.aim.get(e.to, ())),
            self.second,
        ]
        return [who for who in dict.fromkeys(found) if who]

    def sparing(self, who: AnyCombatant) -> "Casting":
        aim: Aim = {to: [each for each in all_ if each is not who] for to, all_ in self.aim.items()}
        return replace(self, aim=aim, second=None if self.second is who else self.second)

    def turned_on(self, caster: PillarsCombatant) -> "Casting":
        aim: Aim = {to: [caster] for to in self.aim}
        return replace(self, aim=aim, target=caster, second=None)


class SpellApplication(Application):
    def __init__(self, ctx: Context, casting: Casting) -> None:
        self._casting, self._spell = casting, casting.shape.rule
        spell, shape = self._spell, casting.shape
        element = ctx.rules.elements.get(shape.element)
        kind = element.name if element else shape.form.name
        effects = spell.effects
        lasts_on_someone = any(each.lasts == "ended" for each in effects.values())
        is_summoned_here = spell.summons and not ctx.state.is_lone
        if (spell.turns or spell.minutes) and not lasts_on_someone and not is_summoned_here:
            note = Effect(when="used", does="remind", lasts="ended", text=spell.text)
            effects = {**effects, "time": note}
        rule = spell.but(name=f"{spell.name} ({kind})" if kind else spell.name, effects=effects)
        super().__init__(
            ctx, rule, ctx.me, path=f"spells.{spell.id}" * bool(spell.id), aim=casting.aim
        )
        self._held_by = ""

    def apply(self) -> Results:
        if self._spell.concentration:
            self._concentrate()
        if self._spell.summons:
            self._summon()
        results = super().apply()
        if self._saved and all(self._saved.values()):
            results.is_resisted = not any(each.halves for each in self._effects.values())
        return results

    def _concentrate(self) -> None:
        state, me = self._ctx.state, self._ctx.me
        end_conditions(state, me, lambda row: row.is_concentration)
        release_unheld(state)
        dismiss_summoned(state)
        name = f"Concentrating on {self._spell.name}"
        rule = ConditionRule(name=name, text=me.rules.concentration.text, source="ruling")
        row = Condition(id=row_id_for(name), fallback=rule, rule=CONCENTRATION, until="scene")
        give_condition(state, me, row)
        self._held_by = row.id

    def _summon(self) -> None:
        state, me = self._ctx.state, self._ctx.me
        block, strength = me.rules.summoned[self._spell.summons], me.rules.attacks.weapon_score
        if gain := self._casting.shape.gains.get("strength", 0):
            usual = block.scores.get(strength, me.rules.scoring.ordinary)
            block = block.but(scores={**block.scores, strength: usual + gain})
        if state.is_lone:
            self._results.tell(f"{block.name} appears")
            return
        name = free_name(state, block.name, is_hidden=me.is_hidden, is_numbered=False)
        key = seat_stat_block(state, name, block, is_foe=me.is_foe, is_hidden=me.is_hidden)
        servant, mark = state.combatant(key), ConditionRule(name="Summoned", source=block.source)
        row = Condition(id=row_id_for(mark.name), fallback=mark, rule=self._path)
        state.put_seat(servant.seat.but(leaves_with=row.id))
        give_condition(state, servant, self._timed(row, Effect(lasts="ended")))
        self._results.tell(f"{name} joins", servant)

    def _timed(self, row: Condition, effect: Effect) -> Condition:
        row, spell = super()._timed(row, effect), self._spell
        if effect.lasts != "ended":
            return row
        turns, ctx = spell.turns, self._ctx
        if dice := self._casting.shape.form.turn_dice:
            rolled = ctx.roll_dice(ctx.me, ctx.fresh_key("turns"), f"{spell.name}: turns", dice)
            turns = max(1, min(MOST_ROUNDS, turns + rolled.total))
            text = f"{spell.name} lasts {counted(turns, 'turn')}"
            ctx.state.say(ctx.me, Event(kind="magic", text=text, roll=rolled))
        return row.but(
            rounds=turns or None,
            minutes=spell.minutes,
            held_by=self._held_by,
            ends_on=spell.ends_on,
            save=effect.save * spell.resisted_each_turn,
        )

    def _give(self, who: AnyCombatant, row: Condition, detail: str) -> None:
        """It takes the place of a spell that it never adds to, if both are about the same thing."""
        spells = self._ctx.rules.spells.values()
        rivals = {f"spells.{each.id}" for each in spells if _never_add(each, self._spell)}
        subjects = {each.on for each in row.fallback.effects.values()}

        def is_rival(other: Condition) -> bool:
            is_alike = any(each.on in subjects for each in other.fallback.effects.values())
            return is_alike and other.rule in rivals

        end_conditions(self._ctx.state, who, is_rival)
        super()._give(who, row, detail)

    def _change_pool(self, effect: Effect, who: AnyCombatant, amount: int) -> None:
        if self._spell.weakens_by and effect is next(iter(self._effects.values())):
            amount = self._weakened(who, amount)
        was_out = who.is_out
        if effect.does != "damage":
            super()._change_pool(effect, who, amount)
            if who.is_out and not was_out:
                self._results.tell(f"{who.name} falls", who)
            return
        casting = self._casting
        self._hit(effect, who, amount * casting.multiplier, is_critical=casting.is_critical)
        second, save = casting.second, casting.shape.form.second_save
        if second and who is casting.target:
            if save and self._party_rules.roll_save(self._ctx, second, save, self._rule.name):
                self._results.tell(f"{second.name} saves", second)
            else:
                self._hit(effect, second, amount // 2, is_critical=False)

    def _amount(self, effect: Effect, reached: list[AnyCombatant]) -> int:
        """What is only read out has to be multiplied here."""
        is_read_out = effect.does == "damage" and not reached
        return super()._amount(effect, reached) * (self._casting.multiplier if is_read_out else 1)

    def _hit(self, effect: Effect, who: AnyCombatant, amount: int, *, is_critical: bool) -> None:
        was_out, kind = who.is_out, effect.on
        taken = take_hit(
            self._ctx,
            self._ctx.state.combatant(who.id),
            amount,
            is_critical=is_critical,
            ignores_armour=kind == "piercing",
            source=self._rule.name,
            kind=kind,
            pierces=self._spell.armour_ignored,
        )
        self._results.give_foe_away |= who.is_foe  # what gets through would give its armour away
        self._results.tell(f"{who.name} takes {taken} {self._words.damage.get(kind, kind)}", who)
        if who.is_out and not was_out:
            self._results.tell(f"{who.name} falls", who)

    def _weakened(self, who: AnyCombatant, amount: int) -> int:
        """Counts this casting, and takes off something for each earlier one today."""
        spell, key = self._spell, row_id_for(f"{self._spell.name} today")
        earlier: int = next((row.times for row in who.sheet.conditions if row.id == key), 0)
        times = earlier + 1
        text = f"The next {spell.name} on them today does {times * spell.weakens_by} less."
        mark = ConditionRule(
            name=f"{spell.name} ×{times}", text=text, source=spell.source_of("weakens_by")
        )
        row = Condition(id=key, fallback=mark, rule=self._path, until="day", times=times)
        who.sheet = who.sheet.with_condition(row)
        if less := earlier * spell.weakens_by:
            text = f"{less} less, for {counted(earlier, 'earlier casting')} today"
            self._ctx.state.say(who, Event(kind="magic", text=text))
        return max(0, amount - less)


def _never_add(one: SpellRule, other: SpellRule) -> bool:
    return folded(one.replaces) == folded(other.name) or folded(other.replaces) == folded(one.name)
