"""All that players may see. The player screen, the recap and a sheet's tray get nothing else."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.roster import Vital, card_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.events import Event, headline_of
from stillpoint_desktop.rules.questions import ChoiceQuestion, Question, RollQuestion


@frozen
class Member:
    """`helpful` are those of the `states` that do them good."""

    name: str
    summary: str
    vitals: tuple[Vital, ...]
    states: tuple[str, ...]
    is_out: bool
    is_acting: bool
    helpful: tuple[str, ...] = ()


@frozen
class Turn:
    """It has no count, since a foe's would be one of its numbers."""

    name: str
    states: tuple[str, ...]
    is_foe: bool
    is_out: bool
    is_acting: bool
    helpful: tuple[str, ...] = ()


@frozen
class PlayerView:
    """`story` has the events of each action that players saw, in the order given.

    `waiting_for` names the member who has a question to answer. `member_names` pairs each id in
    the story with a member's name.
    """

    game: str
    title: str
    trackers: dict[str, str]
    members: tuple[Member, ...]
    round: int
    omen: str
    turns: tuple[Turn, ...]
    story: tuple[tuple[Event, ...], ...]
    waiting_for: str
    member_names: tuple[tuple[str, str], ...]

    @property
    def first_roll(self) -> Event | None:
        """The headline of the story's first action that had a roll."""
        rolled = (events for events in self.story if any(event.roll for event in events))
        return next(map(headline_of, rolled), None)


def player_view(
    state: AnyState, actions: Iterable[Sequence[Event]] = (), question: Question | None = None
) -> PlayerView:
    """The one way from a state, the events of its actions, or an open question to the players."""
    party, acting = state.party, _seen_to_act(state)
    turns = (
        Turn(
            who.name,
            (*who.evident_state_words(), *who.condition_words()),
            who.is_foe,
            who.is_out,
            who.id == acting,
            _helpful(who),
        )
        for who in state.turn_order()
        if not who.is_hidden
    )
    members = (
        Member(
            card.name,
            card.summary,
            card.vitals,
            card.states,
            card.is_out,
            card.id == acting,
            _helpful(who),
        )
        for who, card in ((who, card_of(state, who.seat)) for who in state.members)
    )
    names = {who.id: who.name for who in state.members if not who.is_hidden}
    story = (tuple(_scrubbed(e, names) for e in events if is_seen(party, e)) for events in actions)
    asked = (who.name for who in state.members if question and question.asked_of == who.id)
    return PlayerView(
        game=party.game,
        title=party.title,
        trackers=party_rules_of(party.game).tracker_words(state),
        members=tuple(members),
        round=party.encounter.round,
        omen=party.encounter.omen,
        turns=tuple(turns),
        story=tuple(filter(None, story)),
        waiting_for=next(asked, ""),
        member_names=tuple(names.items()),
    )


def concerns(party: Party, event: Event) -> bool:
    """Whether it was done at this party's table, or in a member's name."""
    return event.party == party.id if event.party else event.subject in party.member_ids


def is_seen(party: Party, event: Event) -> bool:
    """A roll in nobody's name was made in the tray, in front of everyone."""
    if event.private or event.kind == "for_gm":
        return False
    return concerns(party, event) or bool(event.roll and not event.subject and not event.party)


def beside_sheet(sheet_id: str, events: Sequence[Event], *, is_from_it: bool) -> tuple[Event, ...]:
    """What a player may read of an action while their sheet is open.

    They get their own rolls whole, and private ones if the action `is_from_it`: it was asked for
    there, in private.
    """
    seen = []
    for event in events:
        is_own = event.subject == sheet_id or (is_from_it and event.kind == "cancelled")
        if not event.party and (is_own or is_from_it or not event.private):
            seen.append(event)  # nothing at a party's table has a part in it
        elif is_own and (is_from_it or not event.private):
            is_whole = event.players_text in ("", event.text)
            seen.append(event if is_whole else _scrubbed(event, ()).but(private=event.private))
        elif not event.private and event.kind != "for_gm":
            seen.append(_scrubbed(event, ()))
    return tuple(seen)


def names_beside_sheet(state: AnyState) -> dict[str, str]:
    return {who.id: "The GM" if who.is_hidden else who.name for who in state.combatants}


def asked_beside_sheet(state: AnyState, all_asked: Iterable[Asked]) -> tuple[Asked, ...]:
    """A foe's questions lose their numbers. A hidden one's are there only if the GM must answer."""
    seen, names = [], names_beside_sheet(state)
    for asked in all_asked:
        question, who = asked.question, state.find(asked.question.asked_of)
        if who and who.is_hidden and asked.answer and not asked.answer.by_player:
            continue
        if who and who.is_foe:
            label = question.label.replace(who.name, names[who.id])
            question = replace(question, label=label, hint="")
            if isinstance(question, RollQuestion):
                question = replace(question, target=None, chance=None)
            elif isinstance(question, ChoiceQuestion):
                options = tuple(replace(each, text="") for each in question.options)
                label = "For the GM" if who.is_hidden else label
                question = replace(question, label=label, options=options)
        seen.append(replace(asked, question=question))
    return tuple(seen)


def kept_private(events: Iterable[Event]) -> tuple[Event, ...]:
    """A private roll and all that followed from it. That a round began is plain to everyone."""
    return tuple(e if e.kind in ("round", "membership") else e.but(private=True) for e in events)


def _helpful(who: AnyCombatant) -> tuple[str, ...]:
    conditions = zip(who.condition_words(), who.conditions(), strict=True)
    return tuple(words for words, (_, rule) in conditions if who.is_helped_by(rule))


def _scrubbed(event: Event, members: Container[str]) -> Event:
    """Built from nothing, so that a new field is secret until it is named here."""
    roll = event.roll
    return Event(
        kind=event.kind,
        subject=event.subject,
        who=event.who,
        text=event.players_text or event.text,
        against="" if event.players_text else event.against,
        verdict=event.verdict,
        tone=event.tone,
        is_notable=event.is_notable,
        changes=event.changes if event.subject in members and not event.players_text else (),
        goods=tuple(each for each in event.goods if not each.owner or each.owner in members),
        roll=roll and Roll(notation="", total=roll.total, dice=roll.dice),
    )


def _seen_to_act(state: AnyState) -> str:
    """A turn that was nobody's would give a hidden foe away, so the nearest open one is shown."""
    encounter, hidden = state.encounter, {s.id for s in state.party.seats if s.is_hidden}
    for key in (encounter.acting, encounter.turn):
        if key not in hidden:
            return key
    order = state.turn_order()
    here = next((at for at, who in enumerate(order) if who.id == encounter.turn), 0)
    nearest = (*reversed(order[:here]), *order[here:])
    return next((who.id for who in nearest if who.takes_turns and not who.is_hidden), "")
