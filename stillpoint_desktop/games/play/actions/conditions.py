"""Conditions, which anyone can have: adding, ending, extending and ignoring them."""

from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, Words
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.lasting import end_conditions, give_condition
from stillpoint_desktop.rules.effect_choices import UNTIL
from stillpoint_desktop.rules.effects import MOST_ROUNDS, ConditionRule
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option


def _known_names(ctx: AnyContext) -> list[str]:
    return [entry.name for entry in ctx.me.known_conditions.values()]


def _held(ctx: AnyContext) -> Options[Condition]:
    return ((Option(id=held.id, label=entry.name), held) for held, entry in ctx.me.conditions())


def _usual_or_ends(ctx: AnyContext) -> Options[str]:
    yield Option(id="usual", label="As usual"), ""
    yield from _ends(ctx)


def _ends(ctx: AnyContext) -> Options[str]:
    for key, words in UNTIL.items():
        if key not in ("giver_turn", *ctx.rules.vocabulary().lacks):
            yield Option(id=key, label=words.capitalize()), key


NAME = Words("name", "Condition", completions=_known_names)
ROUNDS = Number("rounds", "Rounds (0 for no count)", high=MOST_ROUNDS, default=0)
ENDS = Choice("until", "Lasts", _usual_or_ends, first_by_default=True, is_quiet=True)
MORE = Number("rounds", "More rounds", low=1, high=MOST_ROUNDS, default=1)
LONGER = Choice("until", "Lasts", _ends, default=lambda _ctx: "ended")
TEXT = Words("text", "What it does", default="", is_quiet=True)
HELD = Choice("name", "Condition", _held, none="{name} has no condition.")


@action("condition", "Add a condition…", "Harm", NAME, ROUNDS, ENDS, TEXT)
def add_condition(ctx: AnyContext) -> None:
    """One that is held already only has its time set anew."""
    me, name = ctx.me, NAME(ctx)
    entry = find_named(me.known_conditions, name)
    if entry is None:
        ctx.confirm_own_name("condition", name, _known_names(ctx))
        entry = ConditionRule.checked({"name": name, "text": TEXT(ctx)})
    rounds = ROUNDS(ctx) or None
    until = ENDS(ctx) or ("ended" if rounds else entry.until)
    if ctx.request.asks_first:
        ctx.confirm("Add it")
    condition = me.new_condition(entry).with_fields({"rounds": rounds, "until": until})
    if condition not in me.sheet.conditions:
        ctx.title = f"Add {entry.name}"
        give_condition(ctx.state, me, condition)


@action("end-condition", "End a condition", "Harm", HELD, each=(HELD, "End {}"))
def end_condition(ctx: AnyContext) -> None:
    held = HELD(ctx)
    end_conditions(ctx.state, ctx.me, lambda row: row.id == held.id)


@action("extend-condition", "Extend a condition…", "Harm", HELD, MORE, LONGER)
def extend_condition(ctx: AnyContext) -> None:
    """One that is counted gets more rounds or turns, and any other a later end."""
    held = HELD(ctx)
    if MORE.is_given(ctx) or (held.is_counted and not LONGER.is_given(ctx)):
        field = "rounds" if held.turns is None else "turns"
        left = min((getattr(held, field) or 0) + MORE(ctx), MOST_ROUNDS)
        held = held.with_fields({field: left, "until": "ended"})
    else:
        held = held.with_fields({"rounds": None, "turns": None, "until": LONGER(ctx)})
        held = held.but(minutes=0, held_by="")
    if ctx.request.asks_first:
        ctx.confirm("Extend it")
    _change(ctx, held, f"now lasts {held.duration or 'until ended'}")


@action("ignore-condition", "Ignore or heed a condition…", "Harm", HELD)
def ignore_condition(ctx: AnyContext) -> None:
    """While it is ignored it does nothing, and its time runs on."""
    held = HELD(ctx)
    words = "applies again" if held.is_ignored else "is ignored"
    _change(ctx, held.but(is_ignored=not held.is_ignored), words)


def _change(ctx: AnyContext, held: Condition, words: str) -> None:
    me = ctx.me
    ctx.title = text = f"{held.resolve(me.known_conditions).name} {words}"
    ctx.state.say(me, Event(kind="condition", text=text), is_open=True)
    ctx.state.update(me, me.sheet.with_condition(held))
