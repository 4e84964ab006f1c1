"""The one place where effects meet a roll against a target."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pydantic import JsonValue

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.suggestions import unknown_name
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.play.arguments import Argument
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.bearing import carriers_on
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.effect_choices import ANY_ROLL, ATTACKED, ATTACKED_BY_WEAPON
from stillpoint_desktop.rules.effects import ON_ROLLS, Circumstance, Effect
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import FlagQuestion, Tick
from stillpoint_desktop.rules.target_rolls import TargetRoll


@frozen
class _Unticked(Argument):
    """What is left out of one roll, by id or name. A form has a tick box for each instead."""

    takes = "list"

    def question(self, ctx: AnyContext) -> None:
        return None

    def still_fits(self, ctx: AnyContext, value: JsonValue) -> bool:
        return all(_carriers_called(ctx, name) for name in _names_in(value))

    def __call__(self, ctx: AnyContext) -> set[str]:
        kept = ctx.ask.answers.get(self.name)
        found: set[str] = set()
        for name in _names_in(ctx.request.arguments.get(self.name, kept and kept.value)):
            if not (ids := _carriers_called(ctx, name)):
                bearers = [ctx.actor] if ctx.actor else ctx.state.combatants
                known = (c.rule.name for who in bearers for c in carriers_on(ctx.state, who))
                raise unknown_name("effect", name, known)
            found.update(ids)
        return found


WITHOUT = _Unticked("without", "Effects left out of this roll", kept="next roll")


def under_effects(
    ctx: AnyContext,
    who: AnyCombatant,
    roll: TargetRoll,
    *kinds: str,
    target: AnyCombatant | None = None,
    weapon: str = "",
) -> TargetRoll:
    """`kinds` are the words for this roll in the game's vocabulary. `target` is who is attacked."""
    if not (carriers_on(ctx.state, who) or (target and carriers_on(ctx.state, target))):
        return roll
    touching = list(_touching(ctx, who, kinds, weapon))
    incoming = (ATTACKED, ATTACKED_BY_WEAPON) if weapon else (ATTACKED,)
    touching += _touching(ctx, target, incoming, "") if target else ()
    is_own = who is ctx.actor
    unticked, ticks = WITHOUT(ctx) if is_own and touching else set(), {}
    for _, carrier, effect in touching:
        is_judged = is_own or _answer_to_tick(ctx, carrier.id) is not None
        if effect.only_if and is_judged and carrier.id not in ticks:
            label = _tick_label(carrier, effect)
            ticks[carrier.id] = _tick(ctx, carrier.id, label, usual=carrier.id not in unticked)
    unticked = (unticked - ticks.keys()) | {key for key, t in ticks.items() if not t.is_ticked}
    spends = [
        (who.id, carrier.id)
        for carrier in who.carriers()
        if ANY_ROLL in kinds and _is_for_one_roll(carrier) and not any(carrier.passive(*ON_ROLLS))
    ]
    counted = list(roll.target.terms)  # an attack brings those that need no judgement
    for bearer, carrier, effect in touching:
        if not (effect.only_if and carrier.id in unticked):
            is_standing = effect.does == "add" and bearer is who and not effect.only_if
            if is_standing and carrier.term(effect) in counted:
                counted.remove(carrier.term(effect))
            else:
                roll = _changed(roll, bearer, carrier, effect)
            spends += [(bearer.id, carrier.id)] * _is_for_one_roll(carrier)
    if not (ticks or spends):
        return roll
    return replace(roll, ticks=tuple(ticks.values()), spends=tuple(spends))


def situation_terms(modifier: int) -> tuple[Term, ...]:
    """What the GM puts on one roll."""
    return (Term("Situation", modifier, "house"),) if modifier else ()


def ask_ticks(ctx: AnyContext, rollers: Iterable[AnyCombatant], *kinds: str) -> None:
    """Before a roll that several make: one tick for each thing that needs judgement."""
    labels = {
        carrier.id: _tick_label(carrier, effect)
        for who in rollers
        for _, carrier, effect in _touching(ctx, who, (ANY_ROLL, *kinds), "")
        if effect.only_if
    }
    unticked = WITHOUT(ctx)
    for key, label in labels.items():
        ctx.ask.flag(FlagQuestion(key=f"with.{key}", label=label, default=key not in unticked))


def ticks_of(state: AnyState, who: AnyCombatant) -> Iterator[Tick]:
    """What needs judgement on any of their own rolls."""
    for carrier in carriers_on(state, who):
        for effect in carrier.passive(*ON_ROLLS):
            if effect.only_if and effect.on not in (ATTACKED, ATTACKED_BY_WEAPON):
                yield Tick(carrier.id, _tick_label(carrier, effect), is_ticked=True)


def _tick_label(carrier: Carrier, effect: Effect) -> str:
    return f"{carrier.rule.name}: counts if {effect.only_if}"


def _touching(
    ctx: AnyContext, who: AnyCombatant, kinds: tuple[str, ...], weapon: str
) -> Iterator[tuple[AnyCombatant, Carrier, Effect]]:
    for carrier in carriers_on(ctx.state, who):
        for effect in carrier.passive(*ON_ROLLS):
            if effect.on in kinds and (carrier.id == weapon or not carrier.keeps_to_itself(effect)):
                yield who, carrier, effect


def _changed(roll: TargetRoll, who: AnyCombatant, carrier: Carrier, effect: Effect) -> TargetRoll:
    name = effect.name or carrier.rule.name
    if effect.does == "advantage":
        return replace(roll, advantages=(*roll.advantages, name))
    if effect.does == "disadvantage":
        return replace(roll, disadvantages=(*roll.disadvantages, name))
    if effect.does == "reroll":
        return replace(roll, rerolled_by=name)
    is_at_roll = effect.only_if or isinstance(carrier.rule, Circumstance)
    if not is_at_roll and effect.on in who.rules.vocabulary().numbers:
        return roll  # it is in the number already
    term = carrier.term(effect)
    if roll.comparison == ">":  # a bonus always helps
        term = replace(term, amount=-term.amount)
    return replace(roll, target=roll.target.plus(term))


def _is_for_one_roll(carrier: Carrier) -> bool:
    return carrier.condition is not None and carrier.condition.until == "roll"


def _tick(ctx: AnyContext, key: str, label: str, *, usual: bool) -> Tick:
    question = FlagQuestion(key=f"with.{key}", label=label, default=usual)
    if (answer := _answer_to_tick(ctx, key)) is not None:
        return Tick(key, label, answer)
    return Tick(key, label, ctx.ask.flag(question) if ctx.request.asks_first else usual)


def _answer_to_tick(ctx: AnyContext, key: str) -> bool | None:
    asked = (each.answer for each in ctx.ask.asked if each.question.key == f"with.{key}")
    return next((bool(answer.value) for answer in asked if answer), None)


def _names_in(value: object) -> list[str]:
    names = value if isinstance(value, list | tuple) else str(value or "").split(",")
    return [str(name) for name in names if name]


def _carriers_called(ctx: AnyContext, name: str) -> list[str]:
    return [
        carrier.id
        for who in ctx.state.combatants
        for carrier in carriers_on(ctx.state, who)
        if folded(name) in (folded(carrier.id), folded(carrier.rule.name))
    ]
