"""Using a feature or an item, and counting its uses."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.aiming import AIMING, HARM
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.bearing import carriers_on
from stillpoint_desktop.games.play.effects.triggers import hindrance, is_optional, pay_for
from stillpoint_desktop.rules.effect_choices import WHEN
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.effects import When
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.sources import marked


def _usable(ctx: AnyContext) -> Options[Carrier]:
    """Features and items, and any condition that leaves its bearer a choice."""
    borne = {each.id: each for each in carriers_on(ctx.state, ctx.me)}
    found = {key: borne.get(key) or Carrier(key, rule) for key, rule in ctx.me.usables().items()}
    found |= {k: c for k, c in borne.items() if any(map(is_optional, c.rule.effects.values()))}
    for key, each in found.items():
        rule = each.rule
        yield (
            Option(
                id=key,
                label=rule.name,
                text=described(rule, ctx.rules.vocabulary()),
                source=rule.source,
            ),
            each,
        )


def _limited(ctx: AnyContext) -> Options[Carrier]:
    return (each for each in _usable(ctx) if ctx.me.uses_left(each[0].id) is not None)


def _moments(_ctx: AnyContext) -> Options[When]:
    return ((Option(id=key, label=words), key) for key, words in WHEN.items() if key != "always")


FEATURE = Choice("feature", "Feature", _usable, none="{name} has no feature.")
LIMITED = Choice("feature", "Feature", _limited, none="{name} has nothing with limited uses.")
MOMENT = Choice("moment", "Which of its moments", _moments)


@action("use", "Use a feature", "Magic", FEATURE, MOMENT, *AIMING, HARM, each=(FEATURE, "Use {}"))
def use_feature(ctx: AnyContext) -> None:
    """One that only answers a moment can be used by hand too, for a moment that the app missed."""
    me, carrier = ctx.me, FEATURE(ctx)
    rule = carrier.rule
    moments = [each.when for each in rule.effects.values() if each.when != "always"]
    when: When = "used" if "used" in moments or not moments else moments[0]
    if MOMENT.is_given(ctx) and (when := MOMENT(ctx)) not in moments:
        raise UserError(f"{rule.name} does nothing {WHEN[when]}.")
    if reason := hindrance(me, carrier.id, rule):
        ctx.ask.confirm_override("limit", reason)
    effects = Application(ctx, rule, me, when=when, path=carrier.path)
    effects.confirm_if_wasted()
    event = Event(kind="feature", text=f"Uses {marked(rule.name, rule.source)}", detail=rule.text)
    ctx.state.say(me, event)
    pay_for(ctx, me, carrier.id, rule)
    effects.apply().conclude(ctx, event.but(private=me.is_foe))


@action("give-back-use", "Give back a use…", "Magic", LIMITED)
def give_back_use(ctx: AnyContext) -> None:
    _count(ctx, -1)


@action("spend-use", "Strike off a use…", "Magic", LIMITED)
def spend_use(ctx: AnyContext) -> None:
    """Only the count changes."""
    _count(ctx, 1)


def _count(ctx: AnyContext, spent: int) -> None:
    me, carrier = ctx.me, LIMITED(ctx)
    before = me.uses_left(carrier.id)
    me.spend_uses(carrier.id, spent)
    if (left := me.uses_left(carrier.id)) != before:
        text = f"{carrier.rule.name}: {counted(left or 0, 'use')} left"
        ctx.state.say(me, Event(kind="feature", text=text))
