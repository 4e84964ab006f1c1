"""Answering another's spell: with a counter, or with mastery of the same one."""

from collections.abc import Iterator

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.pillars.actions.casting_roll import (
    casting_roll,
    cost_of,
    roll_to_cast,
)
from stillpoint_desktop.games.pillars.actions.spell_effects import Casting
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.spells import can_counter, mastery_answers
from stillpoint_desktop.games.play.arguments import Choice, labelled_options
from stillpoint_desktop.games.play.effects.aiming import everyone_options
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import ChoiceQuestion, Option

_NONE = "none"
_LABELS = {
    "counter": "Counter it",
    "protect": "Stay unharmed",
    "halt": "Halt it",
    "reflect": "Reflect it",
    "invert": "Invert it",
    _NONE: "Let it pass",
}
_VERDICTS = {"counter": "Countered", "halt": "Halted", "reflect": "Reflected", "invert": "Inverted"}


ANSWER = Choice("answer", "How others answer it, if they can", lambda _: labelled_options(_LABELS))
ANSWERER = Choice("answered-by", "Who answers it", everyone_options)


@frozen
class Reply:
    """What one person did about a spell. It has a `verdict` if that decided the spell's fate."""

    who: PillarsCombatant
    text: str
    verdict: str = ""


def offer_answers(
    ctx: Context, spell: Spell, casting: Casting
) -> tuple[Casting | None, list[Reply]]:
    """Gives what is left of the casting. Those that it reaches are asked first."""
    replies: list[Reply] = []
    reached = casting.reached
    effects = casting.shape.rule.effects_at("used").values()
    for who in sorted(ctx.state.combatants, key=lambda who: who not in reached):
        is_reached = who in reached
        is_opposed = who.is_foe != ctx.me.is_foe
        if who is ctx.me or not (
            is_opposed or (is_reached and any(map(ctx.rules.vocabulary().is_harmful, effects)))
        ):
            continue
        counter = _cheapest_counter(who, spell)
        answer = _ask(
            ctx, who, spell, list(_options(ctx, who, spell, counter, is_reached=is_reached))
        )
        if answer == _NONE:
            continue
        if answer == "protect":
            casting = casting.sparing(who)
            if all(each is who or each is ctx.me for each in reached):
                return None, [*replies, Reply(who, f"{who.name} is protected", "Protected")]
            replies.append(Reply(who, f"{who.name} is protected"))
            reached = [each for each in reached if each is not who]
        elif answer == "counter" and counter and not _counters(ctx, who, counter):
            replies.append(Reply(who, f"{who.name} fails to counter it"))
        else:
            verdict = _VERDICTS[answer]
            text = f"{verdict.lower()} by {who.name}"
            text += ", and the GM says how" * (answer == "invert")
            left = casting.turned_on(ctx.me) if answer == "reflect" else None
            return left, [*replies, Reply(who, text, verdict)]
    return casting, replies


def _cheapest_counter(who: PillarsCombatant, spell: Spell) -> Spell | None:
    fitting = (each for each in who.spells() if can_counter(who.rules, each, spell))
    return min(fitting, key=lambda each: cost_of(who, each), default=None)


def _options(
    ctx: Context, who: PillarsCombatant, spell: Spell, counter: Spell | None, *, is_reached: bool
) -> Iterator[Option]:
    if who.is_out:
        return
    if counter:
        roll = casting_roll(ctx, who, counter, counter.title)
        yield Option(
            id="counter", label=f"Cast {counter.short_title}", text=f"{roll.odds}. {roll.hint}"
        )
    for answer in mastery_answers(who.rules, who.spells(), spell):
        if is_reached or answer in ("halt", "invert"):
            yield Option(id=answer, label=_LABELS[answer], text="By mastery, with no roll or cost")


def _ask(ctx: Context, who: PillarsCombatant, spell: Spell, options: list[Option]) -> str:
    """A hidden foe is asked only on the party's page. From a sheet, the GM's log has it."""
    if not options or (ANSWERER.is_given(ctx) and ANSWERER(ctx) is not who):
        return _NONE
    if who.is_hidden and not ctx.is_from_gm:
        ctx.state.say(who, Event(kind="for_gm", text=f"Could have answered {spell.name}"))
        return _NONE
    if ANSWER.is_given(ctx):
        return next((each.id for each in options if each.id == ANSWER(ctx)), _NONE)
    question = ChoiceQuestion(
        key=f"{who.id}.answer",
        label=f"{who.name}, against {spell.name}",
        options=(*options, Option(id=_NONE, label=_LABELS[_NONE])),
        unattended=_NONE,
        asked_of=who.id,
    )
    return ctx.ask.choose(question)


def _counters(ctx: Context, who: PillarsCombatant, counter: Spell) -> bool:
    return roll_to_cast(ctx, who, counter, casting_roll(ctx, who, counter, counter.title), ctx.me)
