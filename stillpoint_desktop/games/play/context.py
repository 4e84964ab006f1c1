"""What an action has to work with while it runs."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from pydantic import JsonValue

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.combatant import AnyCombatant, CombatantT
from stillpoint_desktop.games.play.party import PartyT
from stillpoint_desktop.games.play.requests import Offer, Outcome, Request, Who
from stillpoint_desktop.games.play.state import PartyState
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.events import Event, TrackerChange
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.questions import RollQuestion, Tone
from stillpoint_desktop.rules.target_rolls import TargetRoll

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


class ActionContext(Generic[PartyT, CombatantT, RulesT]):
    """`actor` is the combatant who sent the request, or None if the party did."""

    def __init__(
        self, state: PartyState[PartyT, CombatantT, RulesT], request: Request, ask: Asker
    ) -> None:
        self.state, self.request, self.ask = state, request, ask
        is_party = request.who.id == state.party.id and not state.is_lone
        self.actor: CombatantT | None = None if is_party else state.combatant(request.who.id)
        self.title = self.unlogged = ""
        self._has_confirmed = False
        self._follow_ups: list[tuple[str, Offer]] = []

    @property
    def me(self) -> CombatantT:
        if self.actor is None:
            raise UserError("That is for one character, not for the whole party.")
        return self.actor

    @property
    def rules(self) -> RulesT:
        """The actor's own. `state.rules` are the party's."""
        rules: RulesT = self.actor.rules if self.actor else self.state.rules
        return rules

    def confirm(self, button: str, summary: str = "", key: str = "go") -> None:
        """Show the questions so far, defaults included, until the player goes ahead."""
        self.ask.confirm(key, button, summary)
        self._has_confirmed = True

    def roll_against(self, who: AnyCombatant, key: str, roll: TargetRoll) -> Roll:
        if self.request.asks_first and not self._has_confirmed:
            self.confirm("Roll it", f"{roll.odds}\n{roll.question(key).hint}".strip())
        return self.ask.roll(roll.question(key, who.id))

    def roll_dice(self, who: AnyCombatant, key: str, label: str, dice: str, hint: str = "") -> Roll:
        question = RollQuestion(key=key, label=label, dice=dice, hint=hint, asked_of=who.id)
        return self.ask.roll(question)

    def log_amount_rolls(self, whose: AnyCombatant | None) -> None:
        """The dice that were just rolled in place of a typed number."""
        who = whose or self.actor
        while self.ask.amount_rolls:
            event = self.ask.amount_rolls.pop(0)
            if who:
                self.state.say(who, event)
            else:
                self.state.note(event)

    def ask_each(
        self, items: Iterable[_Item], ask_one: Callable[[_Item], _Answer]
    ) -> list[_Answer]:
        """Put everyone's questions at once, so that real dice are typed as they are called out."""
        answers, stops = [], []
        for item in items:
            try:
                answers.append(ask_one(item))
            except UnansweredError as stop:
                stops.append(stop)
        if stops:
            raise stops[0]
        return answers

    def change_trackers(
        self, who: AnyCombatant, cause: str = "", detail: str = "", /, **changes: int
    ) -> None:
        """Move each as far as it can go. No move is logged only with a `cause`, or after dice."""
        before, moved = who.sheet, []
        for key, change in changes.items():
            old = who.amount_of(key)
            if change:
                who.sheet = who.moved(who.trackers()[key], change)
            moved.append(TrackerChange(key=key, before=old, after=who.amount_of(key)))
        after, who.sheet = who.sheet, before
        if real := tuple(each for each in moved if each.before != each.after):
            words = ", ".join(_move_in_words(who, each, says_step=not cause) for each in real)
        elif cause or [event.kind for event in self.state.events] == ["roll"]:
            words = f"{who.label_of(moved[0].key)} stays at {number(moved[0].before)}"
        else:
            return
        text = f"{cause}: {words}" if cause else words
        self.state.update(who, after, Event(kind="tracker", text=text, detail=detail, changes=real))

    def conclude(
        self,
        text: str,
        verdict: str = "",
        tone: Tone = "plain",
        *,
        players_text: str = "",
        naming: AnyCombatant | None = None,
    ) -> None:
        """Give the headline, where the first roll does not say what finally happened."""
        event = Event(
            kind="outcome", text=text, verdict=verdict, tone=tone, players_text=players_text
        )
        self.state.say(self.me, event, is_open=True, naming=naming)

    def conclude_with_gains(self, cause: str) -> None:
        """Give a headline of what the trackers have gained, be it the actor's or everyone's."""
        state, gains = self.state, []
        for who in state.combatants:
            moves = (move for e in state.events if e.subject == who.id for move in e.changes)
            words = ", ".join(f"{who.label_of(m.key)} {signed(m.after - m.before)}" for m in moves)
            if words:
                gains.append(words if self.actor else f"{who.name} ({words})")
        event = Event(kind="outcome", text=f"{cause}: {', '.join(gains) or 'nothing regained'}")
        if self.actor:
            state.say(self.actor, event)
        else:
            state.note(event)

    def offer_next(self, sentence: str, label: str, action: str, **arguments: JsonValue) -> None:
        """Something that the actor may want to do now. It holds nothing up."""
        who = Who(self.me.id, self.request.who.party)
        self._follow_ups.append((sentence, Offer(label, Request(who, action, arguments))))

    def outcome(self) -> Outcome:
        state = self.state
        return Outcome(
            state.documents(),
            tuple(state.events),
            self.title,
            tuple(self._follow_ups),
            self.unlogged,
        )


def _move_in_words(who: AnyCombatant, change: TrackerChange, *, says_step: bool) -> str:
    words = f"{who.label_of(change.key)} {number(change.before)} → {number(change.after)}"
    return f"{words} ({signed(change.after - change.before)})" if says_step else words


AnyContext = ActionContext[Any, Any, Any]
