"""How an action is declared."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.play.arguments import Argument, Choice
from stillpoint_desktop.games.play.context import AnyContext

Group = Literal["Rolls", "Fight", "Harm", "Magic", "Gear", "Time", "Growth", "Table"]
Need = Callable[[Any], str]
Run = Callable[[Any], None]


@frozen
class Action:
    """`run` takes an `ActionContext`, and changes only the state in it.

    Each of `needs` says why the action cannot be done now, or gives "". With `each`, a menu has
    an entry for every option of that argument, worded by the text beside it. A label that ends
    in "…" asks before it acts; with `each`, only such a label is an entry of its own.
    """

    id: str
    label: str
    group: Group
    run: Run
    arguments: tuple[Argument, ...]
    needs: tuple[Need, ...]
    each: tuple[Choice[Any], str] | None
    of_party: bool

    def refusal(self, ctx: AnyContext) -> str:
        for test in self._tests:
            if reason := test(ctx):
                return reason
        return ""

    @cached_property
    def _tests(self) -> tuple[Need, ...]:
        return (*self.needs, *(argument.refusal for argument in self.arguments))


def action(
    id: str,
    label: str,
    group: Group,
    *arguments: Argument,
    needs: tuple[Need, ...] = (),
    each: tuple[Choice[Any], str] | None = None,
    of_party: bool = False,
) -> Callable[[Run], Action]:
    """Put this on a function in a game's `actions` package, and it is in that game's catalogue."""
    return lambda run: Action(id, label, group, run, arguments, needs, each, of_party)


def a_party(ctx: AnyContext) -> str:
    return f"{ctx.me.name} is in no party." if ctx.state.is_lone else ""


def members(ctx: AnyContext) -> str:
    return "" if ctx.state.members else "The party has no members yet."


def a_fight(ctx: AnyContext) -> str:
    return "" if ctx.state.encounter.round else "There is no fight. Start one first."


def no_fight(ctx: AnyContext) -> str:
    return "In a fight, time passes turn by turn." if ctx.state.encounter.round else ""


def a_full_sheet(ctx: AnyContext) -> str:
    return f"{ctx.me.name} has only a stat block." if ctx.me.stat_block else ""
