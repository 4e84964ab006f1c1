"""What a caster chooses before the roll: the element, the form and the targets."""

from dataclasses import replace

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.actions.spell_effects import Casting
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.schema.magic import SpellForm
from stillpoint_desktop.games.pillars.shaping import (
    Shape,
    needs_element,
    rule_of,
    school_element,
    shaped,
)
from stillpoint_desktop.games.play.arguments import Choice, Options, entry_options
from stillpoint_desktop.games.play.effects.aiming import (
    TARGETS,
    Aim,
    ask_aim,
    ask_several,
    everyone_options,
    is_needless,
)
from stillpoint_desktop.games.play.targets import ELSEWHERE, likeliest_target
from stillpoint_desktop.rules.effects import Effect, To
from stillpoint_desktop.rules.questions import Option

_NOBODY = "nobody"
_SINGLE: tuple[To, ...] = ("foe", "one", "ally")


def _everyone(ctx: Context) -> Options[PillarsCombatant]:
    """The GM's page lists hidden foes too."""
    for option, who in everyone_options(ctx):
        if option.is_secret and ctx.is_from_gm:
            about = ", ".join(filter(None, ["Hidden", option.text]))
            yield replace(option, text=about, is_secret=False), who
        else:
            yield option, who


def _targets(ctx: Context) -> Options[PillarsCombatant | None]:
    yield Option(id=ELSEWHERE, label="Someone not at the table"), None
    yield from _everyone(ctx)


def _seconds(ctx: Context) -> Options[PillarsCombatant | None]:
    yield Option(id=_NOBODY, label="Nobody"), None
    yield from (each for each in _everyone(ctx) if each[1] is not ctx.me)


def _every_form(ctx: Context) -> Options[SpellForm]:
    forms = (form for spell in ctx.rules.spells.values() for form in spell.forms_to_pick)
    return entry_options({form.id: form for form in forms}.values())


TARGET = Choice("target", "On whom?", _targets, first_by_default=True, is_quiet=True)
SECOND = Choice("second", "Second target, for half", _seconds, is_compact=True)
ELEMENT = Choice("element", "Element", lambda ctx: entry_options(ctx.rules.elements.values()))
FORM = Choice("form", "Form", _every_form)


def ask_casting(ctx: Context, spell: Spell) -> Casting:
    shape = _ask_shape(ctx, spell)
    effects = list(shape.rule.effects_at("used").values())
    aimed = {each.to for each in effects}
    if ctx.request.action == "push":
        aimed |= {e.to for each in shape.rule.increments.values() for e in each.effects.values()}
    target = _ask_target(ctx, aimed, effects, must_hit=spell.must_hit)
    second = _ask_second(ctx, target) if shape.form.hits_second and not ctx.state.is_lone else None
    reached: Aim = {to: [target] if target else [] for to in _SINGLE}
    if "ally" in aimed and aimed & {"foe", "one"}:
        del reached["ally"]  # a second choice
    if not TARGETS.is_given(ctx) and (target or ctx.state.is_lone):
        reached["several"] = [target] if target else []
    aim = ask_aim(ctx, effects, ctx.me, reached)
    return Casting(shape, aim, target, None if second is target else second)


def with_more_targets(ctx: Context, casting: Casting) -> Casting:
    """Those that a Push has bought."""
    extra = casting.shape.gains.get("targets", 0)
    if not extra:
        return casting
    first = casting.reached
    others = [
        w for w in ctx.state.combatants if w not in first and (ctx.is_from_gm or not w.is_hidden)
    ]
    more = [who for who in ask_several(ctx, TARGETS, list(others), []) if who not in first]
    if others and not TARGETS.is_given(ctx):
        ctx.confirm("Go ahead", f"It can reach {extra} more.", "more.go")
    if len(more) > extra:
        ctx.ask.confirm_override("more", f"The push bought {counted(extra, 'more target')}.")
    aim: Aim = {
        to: [*who, *more] if to in (*_SINGLE, "self") else who for to, who in casting.aim.items()
    }
    return replace(casting, aim=aim)


def _ask_shape(ctx: Context, spell: Spell) -> Shape:
    rule, element, form = rule_of(ctx.rules, spell), "", None
    if needs_element(rule) and ctx.rules.elements:
        own = school_element(ctx.rules, spell)
        usual = own or ctx.me.usual_element
        element = usual if usual and not ELEMENT.is_given(ctx) else ELEMENT(ctx).id
        if own and element != own:
            ctx.ask.confirm_override("other_element", f"{spell.title} has its school’s element.")
    if forms := rule.forms_to_pick:
        form = replace(FORM, options=lambda _ctx: entry_options(forms))(ctx)
    return shaped(rule, element, form)


def _ask_second(ctx: Context, first: PillarsCombatant | None) -> PillarsCombatant | None:
    """It waits for an answer when the first did, or the app's dice would leave no time for one."""
    if SECOND.is_given(ctx):
        return SECOND(ctx)
    others = [(option, who) for option, who in _seconds(ctx) if who is None or who is not first]
    asked = replace(SECOND, options=lambda _ctx: others, first_by_default=TARGET.is_given(ctx))
    return asked(ctx, unattended=_NOBODY)


def _ask_target(
    ctx: Context, aimed: set[To], effects: list[Effect], *, must_hit: bool
) -> PillarsCombatant | None:
    """It is asked for only if the spell is for one creature. The likeliest is listed first."""
    is_hostile = "foe" in aimed or (must_hit and not aimed)
    is_for_one = (
        is_hostile
        or aimed.intersection(_SINGLE)
        or (ctx.state.is_lone and aimed == {"several"} and not must_hit)
    )
    if not is_for_one or (is_hostile and ctx.state.is_lone):
        return TARGET(ctx)

    usual = likeliest_target(ctx) if is_hostile or aimed & {"one", "several"} else ctx.me.id

    def in_order(ctx: Context) -> Options[PillarsCombatant | None]:
        def rank(who: PillarsCombatant | None) -> tuple[int, bool, bool]:
            if who is None:
                return 2, False, False
            is_unlikely = (who.is_foe != ctx.me.is_foe) != is_hostile
            if is_hostile:
                return is_unlikely, who.is_out, who.id != usual
            return is_unlikely, all(is_needless(each, who) for each in effects), False

        return sorted(_targets(ctx), key=lambda each: rank(each[1]))

    asked = replace(TARGET, options=in_order, is_quiet=False, first_by_default=False)
    return asked(ctx, unattended=usual)
