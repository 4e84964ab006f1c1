"""Gaining and giving up features, Workings and Tendings."""

from collections.abc import Iterator
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Data, Options
from stillpoint_desktop.games.stillpoint.callings import calling_of, highest_tier
from stillpoint_desktop.games.stillpoint.character import HeldFeature, HeldTending, HeldWorking
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.details import describe_magic
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import ChoiceQuestion, NumberQuestion, Option, TextQuestion
from stillpoint_desktop.rules.rule_refs import Held, without_row

_OWN = "(own)"


@frozen
class _Kind:
    """`section` names both the sheet's list and the rules' entries."""

    section: str
    noun: str
    held_type: type[Held[Any]]
    entry_type: type[Entry]


_KINDS = {
    kind.section: kind
    for kind in (
        _Kind("workings", "Working", HeldWorking, Working),
        _Kind("tendings", "Tending", HeldTending, Tending),
        _Kind("features", "feature", HeldFeature, Feature),
    )
}


def _unknown(ctx: Context, kind: _Kind) -> Iterator[tuple[Option, Entry]]:
    known = {held.entry for held in getattr(ctx.me.sheet, kind.section)}
    known.update(getattr(ctx.me.stat_block, kind.section, ()))
    for entry in getattr(ctx.rules, kind.section).values():
        if entry.id not in known:
            text = (
                describe_magic(entry, ctx.rules)
                if isinstance(entry, Working | Tending)
                else described(entry, ctx.rules.vocabulary())
            )
            key = f"{kind.section}.{entry.id}"
            yield Option(id=key, label=entry.name, text=text, source=entry.source), entry


def _learnable(ctx: Context) -> Options[tuple[_Kind, Entry]]:
    for kind in _KINDS.values():
        yield from ((option, (kind, entry)) for option, entry in _unknown(ctx, kind))


def _known(ctx: Context) -> Options[tuple[_Kind, str]]:
    for kind in _KINDS.values():
        for held in getattr(ctx.me.sheet, kind.section):
            name = held.resolve(getattr(ctx.rules, kind.section)).name
            yield Option(id=held.id, label=name), (kind, held.id)


def _kinds(_ctx: Context) -> Options[_Kind]:
    return ((Option(id=key, label=kind.noun), kind) for key, kind in _KINDS.items())


LEARNABLE = Choice("name", "Working, Tending or feature", _learnable, noun="new magic or feature")
KIND = Choice("kind", "Kind of your own", _kinds)
OWN = Data("own", "One of your own")
KNOWN = Choice(
    "name",
    "What to give up",
    _known,
    none="{name} has no feature or magic.",
    noun="magic or feature",
)


@action("learn", "Learn…", "Growth", LEARNABLE, KIND, OWN)
def learn(ctx: Context) -> None:
    """From the rules by `name`, or one's `own` of a `kind`. The table says when it is earned."""
    if OWN.is_given(ctx):
        kind = KIND(ctx)
        _add(ctx, kind, kind.held_type(fallback=OWN(ctx, kind.entry_type)))
    elif LEARNABLE.question(ctx).options:
        kind, entry = LEARNABLE(ctx)
        _add(ctx, kind, kind.held_type.of(entry))
    else:
        raise UserError("The rules list nothing more to learn. Add your own on the sheet.")


@action("forget", "Give up a feature or magic…", "Growth", KNOWN)
def forget(ctx: Context) -> None:
    me, (kind, key) = ctx.me, KNOWN(ctx)
    name = KNOWN.named(ctx, key)[0].label
    ctx.title = f"Give up {name}"
    sheet = me.sheet.with_fields({kind.section: without_row(getattr(me.sheet, kind.section), key)})
    ctx.state.update(me, sheet, Event(kind="advancement", text=f"Gives up {name}"))


def learn_with_level(ctx: Context, key: str) -> None:
    """One Working or Tending, if the Calling has them. It can be left for later."""
    sheet, rules = ctx.me.sheet, ctx.rules
    kind, tier = _KINDS.get(calling_of(sheet, rules).magic), highest_tier(rules, sheet.level)
    if kind is None:
        return
    within = {o.id: (o, e) for o, e in _unknown(ctx, kind) if getattr(e, "tier", 1) <= tier}
    if within:
        options = (
            *(option for option, _ in within.values()),
            Option(id=_OWN, label="My own, or later"),
        )
        question = ChoiceQuestion(
            key=key, label=f"A new {kind.noun}", options=options, unattended=_OWN
        )
        if (chosen := ctx.ask.choose(question)) != _OWN:
            _add(ctx, kind, kind.held_type.of(within[chosen][1]))
            return
    hint = "Type its name, or leave it blank and add it later under Magic."
    own = TextQuestion(key=f"{key}.own", label=f"Your own {kind.noun}", hint=hint, default="")
    if name := ctx.ask.text(own):
        fields: dict[str, object] = {"name": name}
        if kind.held_type is HeldWorking and tier > 1:
            asked = NumberQuestion(key=f"{key}.tier", label="Tier", low=1, high=tier, default=1)
            fields["tier"] = ctx.ask.number(asked)
        _add(ctx, kind, kind.held_type.checked({"fallback": fields}))


def _add(ctx: Context, kind: _Kind, held: Held[Any]) -> None:
    me, entry = ctx.me, held.fallback
    sheet = me.sheet.with_fields({kind.section: (*getattr(me.sheet, kind.section), held)})
    event = Event(
        kind="advancement",
        text=f"New {kind.noun}: {entry.name}",
        detail=described(entry, ctx.rules.vocabulary()),
    )
    ctx.state.update(me, sheet, event)
