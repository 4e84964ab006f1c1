"""What each combatant has set up for their rolls: a modifier, advantage, a target."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import JsonValue

from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.rules.questions import Answer

if TYPE_CHECKING:
    from stillpoint_desktop.games.play.arguments import Argument
    from stillpoint_desktop.games.play.context import AnyContext


class SetUps:
    """By combatant, so that it is the same on every screen and never passes to another."""

    def __init__(self) -> None:
        self._values: dict[str, dict[str, JsonValue]] = defaultdict(dict)
        self._latest: tuple[object, dict[str, JsonValue]] = (None, {})

    def put(self, who: Who, name: str, value: JsonValue) -> None:
        self._values[who.id][name] = value

    def of(self, who: Who) -> dict[str, JsonValue]:
        return dict(self._values[who.id])

    def in_effect(self, ctx: AnyContext, action: str) -> dict[str, JsonValue]:
        """Each control of a panel asks in turn, so the latest answer is kept."""
        asked = (ctx.state, ctx.request.who, action, self.of(ctx.request.who))
        if asked != self._latest[0]:
            questions = (each.question(ctx) for each in _kept_arguments(ctx, action))
            usual = {q.key: q.default for q in questions if q and isinstance(q.default, str | int)}
            self._latest = (asked, {**usual, **self._fitting(ctx, action)})
        return dict(self._latest[1])

    def added_to(self, request: Request, ctx: AnyContext) -> Request:
        """In a request that asks first they are answers, so that the form can change them."""
        kept = self._fitting(ctx, request.action)
        request = replace(request, aimed_at=str(self._values[request.who.id].get("target", "")))
        if not request.asks_first:
            return replace(request, arguments={**kept, **request.arguments})
        answers = {name: Answer.checked({"value": value}) for name, value in kept.items()}
        return replace(request, answers={**answers, **request.answers})

    def use_up(self, ctx: AnyContext) -> None:
        """Forget what was set up for only the roll that was just made.

        After a change of gear, the weapon in hand counts, and not the one used last.
        """
        if ctx.request.action == "equip":
            self._values[ctx.request.who.id].pop("weapon", None)
        for argument in _kept_arguments(ctx, ctx.request.action):
            if argument.kept == "next roll":
                self._values[ctx.request.who.id].pop(argument.name, None)

    def _fitting(self, ctx: AnyContext, action: str) -> dict[str, JsonValue]:
        values = self._values[ctx.request.who.id]
        return {
            each.name: values[each.name]
            for each in _kept_arguments(ctx, action)
            if each.name in values and each.still_fits(ctx, values[each.name])
        }


def _kept_arguments(ctx: AnyContext, action: str) -> list[Argument]:
    from stillpoint_desktop.games.play.catalogue import action_named

    return [each for each in action_named(ctx, action).arguments if each.kept]
