"""Conditions, which anyone can have, and features, which anyone can use."""

from collections.abc import Iterator

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.suggestions import typo_of
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, Words
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.entries import Entry, find_named
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.rule_refs import with_row, without_row
from stillpoint_desktop.rules.sources import marked

_MOST_ROUNDS = 999


def _known_names(ctx: AnyContext) -> list[str]:
    return [entry.name for entry in ctx.me.known_conditions.values()]


def _held(ctx: AnyContext) -> Options[Condition]:
    return ((Option(id=held.id, label=entry.name), held) for held, entry in ctx.me.conditions())


def _features(ctx: AnyContext) -> Iterator[tuple[Option, Entry]]:
    for key, entry in ctx.me.features().items():
        yield Option(id=key, label=entry.name, text=entry.text, source=entry.source), entry


NAME = Words("name", "Condition", completions=_known_names)
ROUNDS = Number("rounds", "Rounds (0 lasts until ended)", high=_MOST_ROUNDS, default=0)
TEXT = Words("text", "What it does", default="", is_quiet=True)
HELD = Choice("name", "Condition", _held, none="{name} has no condition.")
FEATURE = Choice("feature", "Feature", _features, none="{name} has no feature.")


@action("condition", "Add a condition…", "Harm", NAME, ROUNDS, TEXT)
def add_condition(ctx: AnyContext) -> None:
    """One that is held already only has its time set anew."""
    me, name = ctx.me, NAME(ctx)
    entry = find_named(me.known_conditions, name)
    if entry is None:
        if meant := typo_of(name, _known_names(ctx)):
            reason = f"The rules have no condition called “{name}”. Did you mean “{meant}”?"
            ctx.ask.confirm_override(f"own.{name}", reason)
        entry = Entry.checked({"name": name, "text": TEXT(ctx)})
    rounds = ROUNDS(ctx) or None
    if ctx.request.asks_first:
        ctx.confirm("Add it")
    same = (held for held, had in me.conditions() if folded(had.name) == folded(entry.name))
    condition = next(same, Condition.of(entry)).but(rounds=rounds)
    if condition not in me.sheet.conditions:
        ctx.title = f"Add {entry.name}"
        text = f"Now {marked(entry.name, entry.source)}"
        text += f", for {counted(rounds, 'round')}" if rounds else ""
        me.sheet = me.sheet.but(conditions=with_row(me.sheet.conditions, condition))
        ctx.state.say(me, Event(kind="condition", text=text, detail=entry.text), is_open=True)


@action("end-condition", "End a condition", "Harm", HELD, each=(HELD, "End {}"))
def end_condition(ctx: AnyContext) -> None:
    _end(ctx.state, ctx.me, HELD(ctx))


@action("use", "Use a feature", "Magic", FEATURE, each=(FEATURE, "Use {}"))
def use_feature(ctx: AnyContext) -> None:
    feature = FEATURE(ctx)
    text = f"Uses {marked(feature.name, feature.source)}"
    ctx.state.say(ctx.me, Event(kind="feature", text=text, detail=feature.text))


def count_down_conditions(state: AnyState) -> None:
    """At the end of a round."""
    for who in state.combatants:
        for held in who.sheet.conditions:
            if held.rounds == 1:
                _end(state, who, held)
            elif held.rounds:
                shorter = with_row(who.sheet.conditions, held.but(rounds=held.rounds - 1))
                who.sheet = who.sheet.but(conditions=shorter)


def end_timed_conditions(state: AnyState) -> None:
    """Rounds are not counted once the fight is over."""
    for who in state.combatants:
        for held in who.sheet.conditions:
            if held.rounds:
                _end(state, who, held)


def _end(state: AnyState, who: AnyCombatant, held: Condition) -> None:
    who.sheet = who.sheet.but(conditions=without_row(who.sheet.conditions, held.id))
    text = f"No longer {held.resolve(who.known_conditions).name}"
    state.say(who, Event(kind="condition", text=text), is_open=True)
