"""What an action has to work with while it runs."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import JsonValue

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.suggestions import typo_of
from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.combatant import AnyCombatant, CombatantT
from stillpoint_desktop.games.play.goods import with_goods
from stillpoint_desktop.games.play.party import PartyT
from stillpoint_desktop.games.play.requests import Offer, Outcome, Request, Who
from stillpoint_desktop.games.play.state import PartyState, tone_for_the_party
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.effects import When
from stillpoint_desktop.rules.events import Event, TrackerChange
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.questions import RollQuestion, Tone
from stillpoint_desktop.rules.rule_refs import without_row
from stillpoint_desktop.rules.target_rolls import TargetRoll

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


class Moment(NamedTuple):
    """Something that has just happened to `who`, for effects to answer.

    `other` did it or had it done to them. Harm has a `pool` and an `amount`. `depth` counts the
    effects that led to it.
    """

    when: When
    who: AnyCombatant
    other: AnyCombatant | None = None
    pool: str = ""
    amount: int = 0
    depth: int = 0


class ActionContext(Generic[PartyT, CombatantT, RulesT]):
    """`actor` is the combatant who sent the request, or None if the party did.

    `before` is the state as the action found it.

    `dealer` is behind whatever harm is done just now. While an effect answers a moment, `depth` is
    its place in the chain, and `harm_answered` the amount of that moment's harm.
    """

    def __init__(
        self, state: PartyState[PartyT, CombatantT, RulesT], request: Request, ask: Asker
    ) -> None:
        self.state, self.request, self.ask = state, request, ask
        is_party = request.who.id == state.party.id and not state.is_lone
        self.actor: CombatantT | None = None if is_party else state.combatant(request.who.id)
        self.title = self.unlogged = ""
        self.before = state
        self.moments: list[Moment] = []
        self.dealer: AnyCombatant | None = self.actor
        self.depth = self.harm_answered = 0
        self._keys: dict[str, int] = {}
        self._after_rolls: list[tuple[AnyCombatant, Event, bool]] = []
        self._has_confirmed = False
        self.follow_ups: list[tuple[str, Offer]] = []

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

    @property
    def is_from_gm(self) -> bool:
        """Whether it was asked for on the party's page, where secrets may be shown."""
        return self.actor is None or bool(self.request.who.party)

    def fresh_key(self, key: str) -> str:
        """For a question that one action may ask more than once."""
        count = self._keys[key] = self._keys.get(key, 0) + 1
        return key if count == 1 else f"{key}-{count}"

    def happen(self, when: When, who: AnyCombatant, pool: str = "", amount: int = 0) -> None:
        """Effects answer it before the action is over."""
        other = None if self.dealer is who else self.dealer
        self.moments.append(Moment(when, who, other, pool, amount, self.depth))

    def confirm(self, button: str, summary: str = "", key: str = "go") -> None:
        """Show the questions so far, defaults included, until the player goes ahead."""
        self.ask.confirm(key, button, summary)
        self._has_confirmed = True

    def confirm_own_name(self, noun: str, name: str, listed: Iterable[str]) -> None:
        """A name of the user's own is welcome, unless it looks like a slip for a listed one."""
        if meant := typo_of(name, listed):
            reason = f"The rules have no {noun} called “{name}”. Did you mean “{meant}”?"
            self.ask.confirm_override(f"own.{name}", reason)

    def roll_against(self, who: AnyCombatant, key: str, roll: TargetRoll) -> Roll:
        if self.request.asks_first and not self._has_confirmed:
            self.confirm("Roll it", f"{roll.odds}\n{roll.question(key).hint}".strip())
        rolled = self._throw(who, key, roll)
        if roll.rerolled_by and not roll.succeeds(rolled.total):
            text = f"{roll.rerolled_by}: the {number(rolled.total)} was rolled again"
            self._after_rolls.append((who, Event(kind="feature", text=text), False))
            again = replace(roll, label=f"{roll.label} again", rerolled_by="")
            rolled = self._throw(who, key, again)
        for seat, row_id in dict.fromkeys(roll.spends):
            bearer = self.state.combatant(seat)
            rows = bearer.sheet.conditions
            ended = (bearer.ending_of(row) for row in rows if row.id == row_id)
            self._after_rolls += ((bearer, event, True) for event in ended)
            bearer.sheet = bearer.sheet.but(conditions=without_row(rows, row_id))
        return rolled

    def show_verdict(self, who: AnyCombatant, verdict: str, tone: Tone) -> None:
        """In the form, beside the roll that was just made."""
        self.ask.outcome(verdict, tone_for_the_party(who, tone))

    def log_after_rolls(self) -> None:
        """What effects did to the rolls, which reads best after those rolls' own lines."""
        for who, event, is_open in self._after_rolls:
            self.state.say(who, event, is_open=is_open)
        self._after_rolls = []

    def _throw(self, who: AnyCombatant, key: str, roll: TargetRoll) -> Roll:
        first = self.ask.roll_against(roll, self.fresh_key(key), who.id)
        if not roll.is_thrown_twice:
            return first
        question = roll.question(self.fresh_key(key), who.id)
        second = self.ask.roll(replace(question, label=f"{roll.label}, second throw"))
        kept, other = sorted((first, second), key=lambda x: x.total, reverse=not roll.keeps_lower)
        text = f"Kept the {number(kept.total)}, and dropped the {number(other.total)}"
        self._after_rolls.append((who, Event(kind="feature", text=text), False))
        return kept

    def roll_dice(self, who: AnyCombatant, key: str, label: str, dice: str, hint: str = "") -> Roll:
        question = RollQuestion(key=key, label=label, dice=dice, hint=hint, asked_of=who.id)
        return self.ask.roll(question)

    def log(self, event: Event, whose: AnyCombatant | None = None) -> None:
        """In the name of whoever sent the request, unless it is another's."""
        if who := whose or self.actor:
            self.state.say(who, event)
        else:
            self.state.note(event)

    def log_amount_rolls(self, whose: AnyCombatant | None) -> None:
        """The dice that were just rolled in place of a typed number."""
        while self.ask.amount_rolls:
            self.log(self.ask.amount_rolls.pop(0), whose)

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
        for moved in self._move(who, cause, detail, changes):
            harm = who.vocabulary.harm_in(moved.key, moved.after - moved.before)
            if harm > 0:
                self.happen("harm", who, moved.key, harm)

    def pay(self, who: AnyCombatant, cause: str, /, **costs: int) -> None:
        """A cost is no harm, even from a pool that harm drains."""
        self._move(who, cause, "", {key: -cost for key, cost in costs.items()})

    def _move(
        self, who: AnyCombatant, cause: str, detail: str, changes: dict[str, int]
    ) -> tuple[TrackerChange, ...]:
        before, moved, was_down = who.sheet, [], who.is_down
        for key, change in changes.items():
            old = who.amount_of(key)
            if change:
                who.sheet = who.moved(who.trackers()[key], change)
            moved.append(TrackerChange(key=key, before=old, after=who.amount_of(key)))
        after, who.sheet = who.sheet, before
        real = tuple(each for each in moved if each.before != each.after)
        if not (real or cause or [event.kind for event in self.state.events] == ["roll"]):
            return ()
        if self.state.is_logged:
            words = ", ".join(_move_in_words(who, each, says_step=not cause) for each in real)
            words = words or f"{who.label_of(moved[0].key)} stays at {number(moved[0].before)}"
            text = f"{cause}: {words}" if cause else words
            self.state.say(who, Event(kind="tracker", text=text, detail=detail, changes=real))
        self.state.update(who, after)
        if who.is_down and not was_down:
            self.happen("down", who)
        return real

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
        if not self.state.is_logged:
            return
        event = Event(
            kind="outcome", text=text, verdict=verdict, tone=tone, players_text=players_text
        )
        self.state.say(self.me, event, is_open=True, naming=naming)

    def conclude_with_gains(self, cause: str, otherwise: str = "nothing regained") -> None:
        """Give a headline of what the trackers have gained, be it the actor's or the members'."""
        state, gains = self.state, []
        for who in (x for x in state.combatants if x is self.actor or not x.is_foe):
            moves = (move for e in state.events if e.subject == who.id for move in e.changes)
            net: Counter[str] = Counter()
            for move in moves:
                net[move.key] += move.after - move.before
            words = ", ".join(f"{who.label_of(key)} {signed(by)}" for key, by in net.items() if by)
            if words:
                gains.append(words if who is self.actor else f"{who.name} ({words})")
        self.log(Event(kind="outcome", text=f"{cause}: {', '.join(gains) or otherwise}"))

    def offer(
        self,
        to: AnyCombatant,
        sentence: str,
        label: str,
        action: str,
        arguments: Mapping[str, JsonValue],
        undoes_harm_to: AnyCombatant | None = None,
    ) -> None:
        """What a foe may do is the GM's secret, so from a sheet it only goes into the log."""
        if to.is_foe and not self.is_from_gm and to is not self.actor:
            self.state.say(to, Event(kind="for_gm", text=sentence))
            return
        party = self.state.party.id if self.is_from_gm or to.stat_block else ""
        request = Request(Who(to.id, party), action, arguments)
        harmed = undoes_harm_to.id if undoes_harm_to else ""
        offer = Offer(label, request, undoes_harm_to=harmed, is_secret=to.is_foe)
        self.follow_ups.append((sentence, offer))

    def outcome(self) -> Outcome:
        state = self.state
        return Outcome(
            state.documents(),
            with_goods(self.before, state),
            self.title,
            tuple(self.follow_ups),
            self.unlogged,
        )


def _move_in_words(who: AnyCombatant, change: TrackerChange, *, says_step: bool) -> str:
    words = f"{who.label_of(change.key)} {number(change.before)} → {number(change.after)}"
    return f"{words} ({signed(change.after - change.before)})" if says_step else words


AnyContext = ActionContext[Any, Any, Any]
