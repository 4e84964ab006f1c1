"""Effects that answer a moment: at once, or as an offer."""

from collections.abc import Iterator

from pydantic import JsonValue

from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext, Moment
from stillpoint_desktop.games.play.effects.aiming import Aim
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.bearing import carriers_on
from stillpoint_desktop.games.play.effects.lasting import (
    break_conditions,
    end_conditions,
    end_lapsed_spells,
)
from stillpoint_desktop.rules.effect_wording import results_in_words
from stillpoint_desktop.rules.effects import CHOSEN, Effect, HasEffects, Usable
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.sources import marked

DEEPEST = 5  # effects that set one another off
MOST_IN_A_CHAIN = 100  # as each link can set off many


def settle(ctx: AnyContext) -> None:
    """Answer all that has happened so far, and whatever follows from that."""
    ctx.log_after_rolls()
    chained, stopped = 0, ""
    while ctx.moments:
        for moment in _as_others_see_it(ctx, ctx.moments.pop(0)):
            for carrier in carriers_on(ctx.state, moment.who):
                if not _answers(carrier, moment):
                    continue
                chained += moment.depth > 0
                if moment.depth >= DEEPEST or (moment.depth and chained > MOST_IN_A_CHAIN):
                    stopped = stopped or carrier.rule.name
                elif any(map(is_optional, carrier.rule.effects_at(moment.when).values())):
                    _offer(ctx, carrier, moment)
                else:
                    _fire(ctx, carrier, moment)
            if moment.when == "harm":
                break_conditions(ctx.state, moment.who, "harm")
            elif moment.when == "down":
                end_conditions(ctx.state, moment.who, lambda row: row.is_concentration)
    ctx.log_after_rolls()
    end_lapsed_spells(ctx.state)
    if stopped:
        limit = f"{DEEPEST} deep or {MOST_IN_A_CHAIN} in all"
        text = f"Effects kept setting each other off. They stop at {limit}, here before {stopped}."
        ctx.state.note(Event(kind="for_gm", text=text))


def is_optional(effect: Effect) -> bool:
    """One that needs a choice is offered too, so that no trigger ever holds up the table."""
    chooses = effect.to in CHOSEN or (effect.does in ("clear", "tempo") and not effect.on)
    return effect.when not in ("always", "used") and (effect.may or chooses)


def hindrance(who: AnyCombatant, key: str, rule: HasEffects) -> str:
    """Why it cannot be used now, if it cannot."""
    if not isinstance(rule, Usable):
        return ""
    if who.uses_left(key) == 0:
        return f"{rule.name} has no use left until the next {rule.per}."
    pool = who.rules.vocabulary().cost_pool
    if rule.cost and rule.cost > (held := who.amount_of(pool)):
        return f"{rule.name} costs {rule.cost} {who.label_of(pool)}, and {who.name} has {held}."
    return ""


def pay_for(ctx: AnyContext, who: AnyCombatant, key: str, rule: HasEffects) -> None:
    if isinstance(rule, Usable):
        who.spend_uses(key, 1)
        if rule.cost:
            ctx.pay(who, rule.name, **{who.rules.vocabulary().cost_pool: rule.cost})


def _as_others_see_it(ctx: AnyContext, moment: Moment) -> Iterator[Moment]:
    who, other = moment.who, moment.other
    yield moment
    if moment.when == "down" and other and other.is_foe != who.is_foe:
        yield moment._replace(when="fell", who=other, other=who)
    if moment.when == "harm":
        for ally in ctx.state.combatants:
            if ally is not who and ally.is_foe == who.is_foe and carriers_on(ctx.state, ally):
                yield Moment("ally_harm", ally, who, moment.pool, moment.amount, moment.depth)


def _answers(carrier: Carrier, moment: Moment) -> bool:
    """Those who are out of the fight still suffer, but do nothing."""
    effects = carrier.rule.effects_at(moment.when).values()
    if not any(each.does != "take_over" or each.on == moment.pool for each in effects):
        return False
    is_able = moment.when in ("down", "rest") or not moment.who.is_out
    if not is_able and isinstance(carrier.rule, Usable):
        return False
    return not hindrance(moment.who, carrier.id, carrier.rule)


def _fire(ctx: AnyContext, carrier: Carrier, moment: Moment) -> None:
    who, rule = moment.who, carrier.rule
    ctx.depth, ctx.harm_answered = moment.depth + 1, moment.amount
    aim: Aim = {"other": [moment.other] if moment.other else []}
    effects = Application(ctx, rule, who, when=moment.when, path=carrier.path, aim=aim)
    if not effects.is_wasted:  # the use is kept for when it helps
        pay_for(ctx, who, carrier.id, rule)
        effects.apply()
    ctx.depth = ctx.harm_answered = 0


def _offer(ctx: AnyContext, carrier: Carrier, moment: Moment) -> None:
    who, other, rule = moment.who, moment.other, carrier.rule
    effects = [each.but(may=False) for each in rule.effects_at(moment.when).values()]
    arguments: dict[str, JsonValue] = {"feature": carrier.id, "moment": moment.when}
    does = results_in_words(effects, who.rules.vocabulary())
    takes_over = any(each.does == "take_over" for each in effects)
    is_named = takes_over or any(each.to == "other" for each in effects)
    if other and is_named and (ctx.is_from_gm or not other.is_hidden):
        arguments["target"] = other.id
        if takes_over:
            arguments["amount"] = moment.amount
            does = f"take {moment.amount} {other.label_of(moment.pool)} in place of {other.name}"
    sentence = f"{who.name} may use {marked(rule.name, rule.source)}: {does}."
    ctx.offer(who, sentence, f"Use {rule.name}", "use", arguments, other if takes_over else None)
