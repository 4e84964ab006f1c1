"""Whom an effect reaches, and the other things that its user chooses."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Number,
    Options,
    Several,
    combatant_option,
    labelled_options,
)
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.targets import ELSEWHERE, likeliest_target
from stillpoint_desktop.rules.effects import Effect, To
from stillpoint_desktop.rules.questions import FlagQuestion, Option

Aim = dict[To, list[AnyCombatant]]


def everyone_options(ctx: AnyContext) -> Options[Any]:
    """The actor's side first. Each shows what ails them, and members their vitals."""
    side = bool(ctx.actor and ctx.actor.is_foe)
    for who in sorted(ctx.state.combatants, key=lambda who: who.is_foe != side):
        vitals = (
            f"{who.label_of(key)} {number(who.amount_of(key))}/{who.amount_of(f'{key}_max')}"
            for key in who.trackers("vital")
            if not who.is_foe
        )
        about = (*vitals, *who.evident_state_words(), *who.condition_words())
        yield combatant_option(who, ", ".join(about)), who


def _anyone(ctx: AnyContext) -> Options[AnyCombatant | None]:
    yield from everyone_options(ctx)
    yield Option(id=ELSEWHERE, label="Someone not at the table"), None


def _conditions(bearers: Iterable[AnyCombatant]) -> Options[Condition]:
    for who in bearers:
        yield from ((Option(id=row.id, label=rule.name), row) for row, rule in who.conditions())


def _tempos(ctx: AnyContext) -> Options[str]:
    return labelled_options(ctx.state.rules.vocabulary().tempos)


def _anyones_conditions(ctx: AnyContext) -> Options[Condition]:
    return _conditions(who for who in ctx.state.combatants if not who.is_hidden)


TARGET: Choice[Any] = Choice("target", "On whom?", _anyone)
ALLY: Choice[Any] = Choice("ally", "On which ally?", _anyone)
TARGETS = Several("targets", "On whom?", everyone_options)
CONDITION = Choice("condition", "Which condition ends?", _anyones_conditions)
TEMPO = Choice("tempo", "The new Tempo", _tempos)
HARM = Number("amount", "Harm taken over", low=1, high=9_999, default=1)
# For an action that has a `target` of its own.
BESIDE_TARGET = (ALLY, TARGETS, CONDITION)
AIMING = (TARGET, *BESIDE_TARGET, TEMPO)


def ask_aim(
    ctx: AnyContext, effects: Iterable[Effect], user: AnyCombatant | None, known: Aim | None = None
) -> Aim:
    """With no `user` the effects are the GM's, and "me" is everyone.

    One choice, `target`, serves all effects on one creature. If some are for an ally and some
    are not, the ally is a second choice.
    """
    effects = list(effects)
    wanted = {"other" if each.does == "take_over" else each.to for each in effects}
    side = bool(user and user.is_foe)
    present = [
        who
        for who in ctx.state.combatants
        if (ctx.is_from_gm or not who.is_hidden) and not (who.is_foe and who.is_out)
    ]
    allies = [who for who in present if who.is_foe == side]
    foes = [who for who in present if who.is_foe != side]
    aim: Aim = {"self": [user] if user else present, "everyone": present}
    aim |= {"allies": allies, "foes": foes, **(known or {})}
    wanted -= aim.keys()
    single: tuple[To, ...] = ("foe", "one", "other")
    usual_foe = next((who.id for who in foes if not who.is_out and not who.is_hidden), None)
    if wanted.intersection(single):
        is_nobody = "foe" in wanted and usual_foe is None and not TARGET.is_given(ctx)
        usual = usual_foe if "foe" in wanted else None
        on_one = [each for each in effects if each.to in single]
        chosen = None if is_nobody else _fittest_first(TARGET, on_one, side)(ctx, unattended=usual)
        aim |= {to: [chosen] if chosen else [] for to in single if to in wanted}
    if "ally" in wanted:
        is_second = bool(wanted.intersection(single)) or ALLY.is_given(ctx)
        on_ally = [each for each in effects if each.to == "ally"]
        choice = _fittest_first(ALLY if is_second else TARGET, on_ally, side)
        ally = choice(ctx, unattended=user.id if user else None)
        aim["ally"] = [ally] if ally else []
    if "several" in wanted:
        harms = any(
            ctx.rules.vocabulary().is_harmful(each) for each in effects if each.to == "several"
        )
        aim["several"] = ask_several(ctx, TARGETS, present, foes if harms else allies)
        if not TARGETS.is_given(ctx):
            ctx.confirm("Go ahead", "Tick everyone that it reaches.", "targets.go")
    return aim


def is_needless(effect: Effect, who: AnyCombatant) -> bool:
    """Whether it is relief at once, of something that they do not suffer from."""
    if effect.does == "clear":
        return not any(effect.on in ("", row.entry) for row in who.sheet.conditions)
    if effect.does not in ("gain", "lose") or effect.lasts != "instant":
        return False
    tracker, step = who.trackers().get(effect.on), 1 if effect.does == "gain" else -1
    is_relief = not who.vocabulary.is_harmful(effect)
    return is_relief and (tracker is None or who.moved(tracker, step) == who.sheet)


def _fittest_first(choice: Choice[Any], effects: list[Effect], side: bool) -> Choice[Any]:
    """Enter takes the first, so harm starts at the other side and help where it is needed."""

    def options(ctx: AnyContext) -> Options[AnyCombatant | None]:
        if choice.is_given(ctx):
            return _anyone(ctx)
        is_hostile = any(
            each.to == "foe" or (each.to != "ally" and ctx.rules.vocabulary().is_harmful(each))
            for each in effects
        )
        # The GM's own effects say "foe" of the party's foes, and do any other harm to the party.
        is_across = is_hostile and (ctx.actor is not None or any(x.to == "foe" for x in effects))
        aimed_at = likeliest_target(ctx) if ctx.actor else ""

        def rank(who: AnyCombatant | None) -> tuple[bool, ...]:
            if who is None:
                return (True, True)
            is_off_side = (who.is_foe != side) != is_across
            if is_hostile:
                return False, is_off_side, who.is_out, who.id != aimed_at
            needs_none = all(is_needless(each, who) for each in effects)
            return False, is_off_side, needs_none, not who.is_out

        return sorted(_anyone(ctx), key=lambda each: rank(each[1]))

    return replace(choice, options=options)


def ask_condition(ctx: AnyContext, who: AnyCombatant) -> Condition | None:
    """Which of theirs to end. It is asked only where there is a choice."""
    rows: tuple[Condition, ...] = who.sheet.conditions
    theirs = replace(CONDITION, options=lambda _ctx: _conditions([who]))
    if not CONDITION.is_given(ctx):
        if len(rows) < 2:
            return next(iter(rows), None)
        theirs = replace(theirs, name=ctx.fresh_key(theirs.name), label=f"{who.name}: which ends?")
    return theirs(ctx)


def ask_several(
    ctx: AnyContext,
    argument: Several[AnyCombatant],
    present: list[AnyCombatant],
    usual: list[AnyCombatant],
) -> list[AnyCombatant]:
    """A tick box each, with the `usual` ones ticked."""
    if argument.is_given(ctx):
        return argument(ctx)

    def is_ticked(who: AnyCombatant) -> bool:
        key = f"{argument.name}.{who.id}"
        return ctx.ask.flag(FlagQuestion(key=key, label=who.name, default=who in usual))

    return list(filter(is_ticked, present))
