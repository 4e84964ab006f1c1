"""Running actions on the library, and holding the one that waits for an answer.

The window starts with a runner, so the catalogue is imported on first use.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, replace
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from pydantic import JsonValue

from stillpoint_desktop.app.set_ups import SetUps
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.play.requests import FollowUps, Offer, Outcome, Request, Who
from stillpoint_desktop.library.parties import state_for
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import Asked, Asker, Fills, nothing, only_dice
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import GM, Answer, Question, RollQuestion

if TYPE_CHECKING:
    from stillpoint_desktop.games.play.context import AnyContext
    from stillpoint_desktop.games.play.state import AnyState

FreeTask = Callable[[Asker], Outcome]


@frozen
class Waiting:
    """An action that has stopped for an answer.

    `who` is the name of whoever acts, and `party` the id of their party. `other_offers` stood
    beside the one that it takes up. `hidden` are the ids of the foes in hiding.
    """

    task: Request | FreeTask
    title: str = ""
    who: str = ""
    party: str = ""
    answers: Mapping[str, Answer] = field(default_factory=dict)
    asked: tuple[Asked, ...] = ()
    other_offers: FollowUps = ()
    hidden: frozenset[str] = frozenset()

    @property
    def rolls(self) -> list[str]:
        return _rolls_in(self.asked)

    @property
    def is_begun(self) -> bool:
        """Whether a die was rolled, or someone has chosen or typed anything."""
        return any(each.roll or each.by_player for each in self.answers.values())

    @property
    def question(self) -> Question | None:
        return next((each.question for each in self.asked if each.answer is None), None)


def _rolls_in(asked: Iterable[Asked]) -> list[str]:
    rolled = ((each.question, each.answer and each.answer.roll) for each in asked)
    return [f"{question.label}: {roll.total}" for question, roll in rolled if roll]


class ActionRunner:
    """A refusal is a `UserError`, and changes nothing.

    `listeners` hear when `waiting` or a set-up changes, and `on_outcome` of each finished action.
    `on_held_up` hear when rolled dice keep another action from starting.
    With `real_dice` every roll waits to be typed, but for the GM's side if it `rolls_for_foes`.
    With `is_private` players see none.
    """

    def __init__(self, workspace: Workspace, rng: Random | None = None) -> None:
        self.waiting: Waiting | None = None
        self.real_dice = self.rolls_for_foes = self.is_private = False
        self.listeners: list[Callable[[], None]] = []
        self.on_held_up: list[Callable[[], None]] = []
        self.on_outcome: list[Callable[[Outcome], None]] = []
        self._workspace, self._rng = workspace, rng or SystemRandom()
        self._set_ups = SetUps()
        self._states: dict[Who, AnyState] = {}
        workspace.listeners.insert(0, lambda _ids: self._forget_the_past())

    def state(self, who: Who) -> AnyState:
        """The party that they are in, or their party of one. It is only to be read."""
        key = Who(who.party) if who.party else who
        if key not in self._states:
            self._states[key] = state_for(self._workspace, key)
        return self._states[key]

    def context(self, who: Who) -> AnyContext:
        """For asking an action's arguments about their options."""
        from stillpoint_desktop.games.play import catalogue

        return catalogue.context_for(self.state(who), who)

    def offers(self, who: Who) -> list[Offer]:
        from stillpoint_desktop.games.play import catalogue

        ctx = self.context(who)
        return [x for action in catalogue.available(ctx) for x in catalogue.offers_of(ctx, action)]

    def set_up(self, who: Who, name: str, value: JsonValue) -> None:
        """Keep an argument, such as advantage or a target, for this combatant's requests."""
        self._set_ups.put(who, name, value)
        self._notify()

    def all_set_up(self, who: Who) -> dict[str, JsonValue]:
        """Only what was chosen, for any action."""
        return self._set_ups.of(who)

    def set_up_of(self, who: Who, action: str) -> dict[str, JsonValue]:
        """The value that each kept argument of the action would take now, defaults included."""
        return self._set_ups.in_effect(self.context(who), action)

    def preview(self, request: Request) -> RollQuestion | None:
        """The target and odds of the first roll that `perform` would make."""
        from stillpoint_desktop.games.play import catalogue

        try:
            request = replace(request, asks_first=False)
            return catalogue.preview(self.state(request.who), self._completed(request))
        except UserError:
            return None

    def perform(self, request: Request, other_offers: FollowUps = ()) -> None:
        self._require_free()
        request = self._completed(request)
        self._run(Waiting(request, answers=request.answers, other_offers=other_offers))

    def take(self, offer: Offer, among: FollowUps) -> None:
        """The others are offered again afterwards, but for those that it rules out."""
        self.perform(offer.request, tuple(x for x in among if not offer.rules_out(x[1])))

    def roll_freely(self, title: str, task: FreeTask) -> None:
        """A roll outside the rules. If it needs no answer, it can be made while another waits."""
        self._run(Waiting(task, title))

    def answer(self, answers: Mapping[str, Answer]) -> None:
        if waiting := self.waiting:
            self._run(replace(waiting, answers={**waiting.answers, **answers}))

    def cancel(self) -> None:
        """Dice that were rolled for it are logged."""
        waiting, self.waiting = self.waiting, None
        if waiting and waiting.rolls:
            secret = _rolls_in(x for x in waiting.asked if x.question.asked_of in waiting.hidden)
            text = f"Cancelled: {waiting.title}"
            detail = ", ".join(each for each in waiting.rolls if each not in secret)
            events = [Event(kind="cancelled", text=text, detail=detail, who=waiting.who)]
            events += (Event(kind="for_gm", text=each) for each in secret)
            events = [each.but(party=waiting.party, private=True) for each in events]
            self._workspace.apply(text, events=events)
        self._notify()

    def dismiss(self) -> None:
        """Cancel what waits, unless dice were rolled for it: those are never dropped unasked."""
        if self.waiting and not self.waiting.rolls:
            self.cancel()

    def _forget_the_past(self) -> None:
        self._states.clear()
        if self.waiting and self.waiting.other_offers:
            self.waiting = replace(self.waiting, other_offers=())

    def _completed(self, request: Request) -> Request:
        return self._set_ups.added_to(request, self.context(request.who))

    def _require_free(self) -> None:
        if self.waiting and self.waiting.rolls:
            title = self.waiting.title
            for listener in self.on_held_up:
                listener()
            raise UserError(f"Dice were rolled for “{title}”. Finish or cancel that first.")

    def _rolled_by_app(self, task: Request | FreeTask) -> Fills:
        if not self.real_dice:
            return only_dice
        if not self.rolls_for_foes or not isinstance(task, Request):
            return nothing
        gms = {GM, *(who.id for who in self.state(task.who).combatants if who.is_foe)}
        return lambda question: only_dice(question) and question.asked_of in gms

    def _run(self, attempt: Waiting) -> None:
        """From the top, with the answers so far. Nothing applies until it is whole."""
        from stillpoint_desktop.games.play import catalogue

        asker = Asker(attempt.answers, self._rolled_by_app(attempt.task), self._rng)
        task, outcome = attempt.task, None
        is_resumed = self.waiting is not None and self.waiting.task is task
        if isinstance(task, Request):
            action, ctx = catalogue.start(self.state(task.who), task, asker)
            with asker.allow_unanswered():
                outcome = catalogue.finish(action, ctx)
            who = ctx.actor.name if ctx.actor else ""
            party = "" if ctx.state.is_lone else ctx.state.party.id
            hidden = frozenset(seat.id for seat in ctx.state.party.seats if seat.is_hidden)
            attempt = replace(attempt, title=ctx.title, who=who, party=party, hidden=hidden)
        else:
            with asker.allow_unanswered():
                outcome = task(asker)
        attempt = replace(attempt, answers=asker.answers, asked=tuple(asker.asked))
        if outcome and attempt.question is None:
            self._finish(attempt, outcome, is_resumed=is_resumed)
            if isinstance(task, Request):
                self._set_ups.use_up(ctx)
        else:
            if not is_resumed:
                self._require_free()
            self.waiting = attempt
        self._notify()

    def _finish(self, attempt: Waiting, outcome: Outcome, *, is_resumed: bool) -> None:
        from stillpoint_desktop.games.play.player_view import kept_private

        is_private = self.is_private and bool(attempt.rolls)
        events = kept_private(outcome.events) if is_private else outcome.events
        waiting, self.waiting = self.waiting, None if is_resumed else self.waiting
        try:
            self._workspace.apply(attempt.title, outcome.changes, events)
        except UserError:
            self.waiting = waiting
            raise
        outcome = replace(outcome, follow_ups=(*outcome.follow_ups, *attempt.other_offers))
        for listener in self.on_outcome:
            listener(outcome)

    def _notify(self) -> None:
        for listener in self.listeners:
            listener()
