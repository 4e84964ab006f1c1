"""A party in a real library, with dice and answers ready."""

from functools import partial

import pytest
from stillpoint_desktop.games.actions import outcome_of
from stillpoint_desktop.games.table import seating
from stillpoint_desktop.games.table.encounter import order_of
from stillpoint_desktop.games.table.sitting import table_of
from stillpoint_desktop.games.table.table import Aim

from stillpoint_desktop.games.play.roster import cards_of
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library import parties
from stillpoint_desktop.library.workspace import Workspace
from tests.games.stillpoint.play.table import Player


class Seated:
    """Everyone is named by their name. Each step must use all its dice."""

    def __init__(self, folder, *characters):
        self.workspace, self.heard = Workspace(folder), []
        parties.sync_parties(self.workspace, self.heard.append)
        party = table_of(characters[0].game).party_type(name="Friday")
        self.id = party.id
        self.workspace.apply("Add", [party, *characters])
        self.edit(seating.join, characters)

    @property
    def sitting(self):
        return parties.sitting_of(self.workspace, self.id)

    @property
    def party(self):
        return self.workspace.document(self.id)

    @property
    def acting(self):
        return self.sitting.actor(self.party.encounter.acting).name

    @property
    def order(self):
        sitting = self.sitting
        return [sitting.actor(place.seat).name for place in order_of(sitting)]

    def card(self, name):
        return next(card for card in cards_of(self.sitting) if card.name == name)

    def character(self, name):
        return self.sitting.actor(self.card(name).id).character

    def vitals(self, name):
        return [vital.value for vital in self.card(name).vitals]

    def edit(self, change, *details, **options):
        self.do(lambda sitting, _: change(sitting, *details, **options))

    def do(self, move, *dice, says=None, **details):
        self._run(parties.deed_of(self.workspace, self.id, partial(move, **details)), dice, says)

    def attack(self, attacker, target, *dice, says=None, edge=""):
        aim = Aim(self.card(attacker).id, self.card(target).id, edge=edge)
        self.do(lambda sitting, ask: sitting.table.attack(sitting, ask, aim), *dice, says=says)

    def on_sheet(self, name, action, *dice):
        character = self.character(name)
        rules = game_named(character.game).rules(character.rule_set)
        self._run(lambda ask: outcome_of(action(character, rules, ask)), dice, None)

    def _run(self, deed, dice, says):
        player = Player(*dice, says=says)
        outcome = deed(player)
        assert not player.dice
        self.events, self.broken = outcome.events, player.broken
        self.workspace.apply("Step", outcome.changes, outcome.events)


@pytest.fixture
def seat(tmp_path):
    """Seats characters in a party, in a library of their own."""
    made = []

    def seated(*characters):
        made.append(Seated(tmp_path / str(len(made)), *characters))
        return made[-1]

    yield seated
    for each in made:
        each.workspace.close()
