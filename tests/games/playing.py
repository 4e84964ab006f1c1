"""Sending requests through the catalogue, with the dice and answers ready.

wren = alone(hero(name="Wren"))
assert wren.do("damage", amount=3).values("grit") == [5]

party = party_of(hero(name="Wren")).add_foes("Ogre", grit=12)
party["Wren"].do("attack", 9, 5, target="Ogre")
"""

import pytest

from stillpoint_desktop.dice.rolling import read_real_dice
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.player_view import player_view
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.roster import card_of
from stillpoint_desktop.games.play.state import LoadedCharacters
from stillpoint_desktop.library.parties import state_for
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.events import headline_of
from stillpoint_desktop.rules.questions import GM, Answer, GoAheadQuestion, RollQuestion


class Player(Asker):
    """Each roll takes the next of `dice`, typed as faces ("15 7") or as a total.

    `says` has other answers, by their question's label. It goes ahead with any form, and breaks
    only a rule whose words include `breaks`. The GM's secret dice show 1, or what `says` has.
    """

    def __init__(self, *dice, says=None, breaks=None):
        super().__init__()
        self.dice, self.says, self.breaks = [str(each) for each in dice], says or {}, breaks
        self.has_broken = False

    def answer(self, question):
        if question.asked_of == GM:
            shown = str(self.says.get(question.label, 1))
            self.answers[question.key] = Answer(roll=read_real_dice(question.dice, shown))
        elif isinstance(question, RollQuestion) and self.dice:
            self.answers[question.key] = Answer(
                roll=read_real_dice(question.dice, self.dice.pop(0))
            )
        elif isinstance(question, GoAheadQuestion):
            if not question.breaks_rule or (self.breaks and self.breaks in question.label):
                self.has_broken |= question.breaks_rule
                self.answers[question.key] = Answer(value=True)
        elif question.label in self.says:
            self.answers[question.key] = Answer(value=self.says[question.label])
            assert question.fits(self.answers[question.key]), question
        return super().answer(question)


class Store:
    """The documents, in memory or in a `workspace`, and the outcome of each action so far."""

    def __init__(self, documents, workspace=None):
        self.documents, self.workspace, self.outcomes = {}, workspace, []
        self.put("Add", documents)

    def put(self, title, documents, events=()):
        self.documents |= {each.id: each for each in documents}
        if self.workspace:
            self.workspace.apply(title, documents, events)

    def state(self, who):
        if self.workspace:
            return state_for(self.workspace, who)
        document = self.documents[who.party or who.id]
        party_rules = party_rules_of(document.game)
        if document.kind == "character":
            return party_rules.party_of_one(document)
        characters = (each for each in self.documents.values() if each.kind == "character")
        return party_rules.state(document, LoadedCharacters(characters))


class Sender:
    """A party or a combatant. In an argument's name `_` stands for `-`, and is dropped if last."""

    def __init__(self, store, who):
        self.store, self.who, self.id = store, who, who.id

    def request(self, action, /, *, asks_first=False, **arguments):
        named = {name.rstrip("_").replace("_", "-"): value for name, value in arguments.items()}
        return Request(self.who, action, named, asks_first=asks_first)

    def do(self, action, /, *dice, says=None, breaks=None, **arguments):
        """It must use all its dice, and break the rule that `breaks` names."""
        player = Player(*dice, says=says, breaks=breaks)
        outcome = catalogue.run(self.state, self.request(action, **arguments), player)
        assert (player.dice, player.has_broken) == ([], bool(breaks))
        self.store.put(outcome.title, outcome.changes, outcome.events)
        self.store.outcomes.append(outcome)
        return self

    def stops_at(self, action, /, *dice, says=None, breaks=None, **arguments):
        """The question that is left open: a roll, a choice, or a rule that would be broken."""
        player = Player(*dice, says=says, breaks=breaks)
        with pytest.raises(UnansweredError) as stop:
            catalogue.run(self.state, self.request(action, **arguments), player)
        assert not player.dice
        return stop.value.question

    def preview(self, action, /, **arguments):
        return catalogue.preview(self.state, self.request(action, **arguments))

    @property
    def state(self):
        return self.store.state(self.who)

    @property
    def outcome(self):
        """Of the latest action, whoever sent it. So are the four below."""
        return self.store.outcomes[-1]

    @property
    def events(self):
        return self.outcome.events

    @property
    def texts(self):
        return [event.text for event in self.events]

    @property
    def headline(self):
        return self.outcome.headline

    @property
    def verdict(self):
        return headline_of(self.events).verdict


class CombatantInPlay(Sender):
    @property
    def combatant(self):
        return self.state.combatant(self.id)

    @property
    def sheet(self):
        return self.combatant.sheet

    @property
    def card(self):
        state = self.state
        return card_of(state, next(seat for seat in state.party.seats if seat.id == self.id))

    @property
    def vitals(self):
        return [vital.value for vital in self.card.vitals]

    def values(self, *keys):
        return list(map(self.combatant.amount_of, keys))


class PartyInPlay(Sender):
    def __getitem__(self, name):
        """By name, or by place in the list of seats."""
        seats = self.document.seats
        seat = seats[name] if isinstance(name, int) else {s.name: s for s in seats}[name]
        return CombatantInPlay(self.store, Who(seat.id, self.id))

    @property
    def document(self):
        return self.state.party

    @property
    def order(self):
        return [each.name for each in self.state.turn_order()]

    @property
    def acting(self):
        return self.state.combatant(self.document.encounter.acting).name

    @property
    def view(self):
        """What the players see."""
        return player_view(self.state, [each.events for each in reversed(self.store.outcomes)])

    def add_foes(self, name, count=1, *, hidden=False, **block):
        """`block` has the fields in which they differ from the usual stat block."""
        block = self._stat_block(block, is_foe=True)
        return self.do("add-foes", name=name, count=count, hidden=hidden, stat_block=block)

    def add_paper_player(self, name, **block):
        block = self._stat_block(block, is_foe=False)
        return self.do("add-paper-player", name=name, stat_block=block)

    def _stat_block(self, fields, *, is_foe):
        party_rules = party_rules_of(self.document.game)
        usual = party_rules.usual_stat_block(self.state.rules, is_foe=is_foe)
        return usual.model_dump(mode="json") | fields


def alone(character, workspace=None):
    return CombatantInPlay(Store([character], workspace), Who(character.id))


def party_of(*characters, workspace=None, **fields):
    """`fields` are the party's. With a `workspace`, everything is stored there."""
    party = party_rules_of(characters[0].game).party_type(**{"name": "Friday", **fields})
    sender = PartyInPlay(Store([party, *characters], workspace), Who(party.id))
    return sender.do("add-characters", who=[each.id for each in characters])
