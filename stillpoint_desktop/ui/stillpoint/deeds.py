"""What the sheet's buttons and commands do, and the settings that the next roll takes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from stillpoint_desktop.games.actions import Deed
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import Attack, attacks, likeliest_first
from stillpoint_desktop.games.stillpoint.party import StillpointParty, combat, tempo_of, tickwarden
from stillpoint_desktop.games.stillpoint.party import magic as party_magic
from stillpoint_desktop.games.stillpoint.party import march as party_march
from stillpoint_desktop.games.stillpoint.play import advancement, harm, magic, march, quick
from stillpoint_desktop.games.stillpoint.play.checks import PLAIN, make_check
from stillpoint_desktop.games.stillpoint.play.combat import make_attack
from stillpoint_desktop.games.stillpoint.play.pluck import Lift, new_scene, pluck
from stillpoint_desktop.games.stillpoint.play.results import Play, Played
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.schema.world import Rest
from stillpoint_desktop.games.table.sitting import Move
from stillpoint_desktop.games.table.table import Aim
from stillpoint_desktop.library.parties import deed_of, parties_in, party_of, sitting_of
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel

Sheet = CharacterModel[StillpointCharacter, StillpointRules]
ELSEWHERE = " elsewhere"  # a target that is not at the table; no seat's id has a space


class Deeds(QObject):
    """`how` lasts for one roll. The target and the lift stay until they are changed.

    `foes` has the names of those in sight at the party's table, by seat.
    """

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._model = model
        self._character_id = self._party_id = ""
        self.how = PLAIN
        self.guard = 0
        self.foes: dict[str, str] = {}
        self._wanted_foe = ""
        self.lift = Lift()
        model.changed.connect(self._follow_character)

    @staticmethod
    def of(model: Sheet) -> "Deeds":
        return model.findChild(Deeds) or Deeds(model)

    def set_up(self, **changes: object) -> None:
        """Change any fields of `how`."""
        self.how = replace(self.how, **changes)  # type: ignore[arg-type]
        self._model.changed.emit()

    def face_guard(self, guard: int) -> None:
        self.guard = guard
        self._model.changed.emit()

    @property
    def foe(self) -> str:
        """The seat under attack, or ELSEWHERE. When one foe falls, the next takes its place."""
        if self._wanted_foe in (ELSEWHERE, *self.foes):
            return self._wanted_foe
        return next(iter(self.foes), ELSEWHERE)

    def face_foe(self, seat_id: str) -> None:
        self._wanted_foe = seat_id
        self._model.changed.emit()

    def hear(self, changed: frozenset[str]) -> None:
        """A foe may fall, or the Tempo turn, while the character stays as it is."""
        parties = (party.id for party in parties_in(self._model.session.workspace))
        if self._character_id not in changed and changed & {self._party_id, *parties}:
            self._model.changed.emit()

    def reach_for(self, lift: Lift) -> None:
        """In a party, the zone is the party's Tempo."""
        is_new_zone, self.lift = lift.tempo != self.lift.tempo, lift
        if is_new_zone:
            self._for_the_party("Change the Tempo", partial(tickwarden.set_tempo, key=lift.tempo))
        self._model.changed.emit()

    def weapons(self) -> list[Attack]:
        character, model = self._model.character, self._model
        return likeliest_first(character, attacks(character, model.rules, model.values))

    def checking(self, attribute: str, is_save: bool) -> Play:
        return partial(make_check, attribute=attribute, how=self.how, is_save=is_save)

    def attacking(self, place: int, attack: Attack) -> Deed:
        model = self._model
        if self.foe == ELSEWHERE:
            return model.deed(partial(make_attack, attack=attack, guard=self.guard, how=self.how))
        move = partial(combat.attack, aim=Aim(model.character.id, self.foe, place), how=self.how)
        return deed_of(model.session.workspace, self._party_id, move)

    def plucking(self) -> Play:
        return partial(pluck, lift=self.lift, how=self.how)

    def check(self, attribute: str, is_save: bool) -> None:
        title = f"{self._model.values[attribute].label} {'save' if is_save else 'check'}"
        self._roll(title, self._model.deed(self.checking(attribute, is_save)))

    def attack(self, place: int) -> None:
        for attack in self.weapons()[place : place + 1]:
            self._roll(f"Attack with {attack.weapon.name}", self.attacking(place, attack))

    def pluck(self) -> None:
        self._roll("Pluck", self._model.deed(self.plucking()))

    def new_scene(self) -> None:
        self._model.perform("New scene", new_scene)

    def track(self, key: str, change: int) -> None:
        """Marking Hush stays one click, so the salt is offered just afterwards."""
        model = self._model
        before = model.values[key]

        def move(character: StillpointCharacter, rules: StillpointRules, _ask: Asker) -> Played:
            if key == "grains":
                return advancement.award_grains(character, rules, change)
            return change_tracker(character, rules, key, change)

        model.perform(f"{'Raise' if change > 0 else 'Lower'} {before.label}", move)
        if key == "hush" and model.values[key].value > before.value and model.values["salt"].value:
            salting = partial(model.session.performer.perform, "Salt", model.deed(harm.use_salt))
            model.session.tell("The Hush creeps in. Salt can still cancel it.", "Use salt", salting)

    def hurt(self, amount: int | None = None) -> None:
        self._model.perform("Take Hurt", partial(harm.take_hurt, amount=amount))

    def chill(self, amount: int | None = None) -> None:
        self._model.perform("Take Chill", partial(harm.take_chill, amount=amount))

    def heal(self, amount: int | None = None) -> None:
        self._model.perform("Heal", partial(harm.heal, amount=amount))

    def out_of_tick(self) -> None:
        self._model.perform("Act Out of Tick", quick.act_out_of_tick)

    def spend_quick(self) -> None:
        self._model.perform("Spend Quick", quick.spend_quick)

    def drink(self) -> None:
        self._model.perform("Drink a dropglass", quick.drink_dropglass)

    def use_salt(self) -> None:
        self._model.perform("Salt", harm.use_salt)

    def cast(self, working: Working, *, out_of_tick: bool = False) -> None:
        title, caster = f"Cast {working.name}", self._model.character.id
        shared = partial(party_magic.cast, seat_id=caster, working=working, out_of_tick=out_of_tick)
        if not self._for_the_party(title, shared):
            alone = partial(magic.cast_working, working=working, out_of_tick=out_of_tick)
            self._model.perform(title, alone)

    def tend(self, tending: Tending) -> None:
        shared = partial(party_magic.tend, seat_id=self._model.character.id, tending=tending)
        if not self._for_the_party(tending.name, shared):
            self._model.perform(tending.name, partial(magic.perform_tending, tending=tending))

    def rest(self, rest: Rest) -> None:
        self._model.perform(rest.name, partial(march.take_rest, rest=rest))

    def pass_watch(self, action: str = "") -> None:
        """In a party, it passes for everyone."""
        together = partial(party_march.pass_watch, action=action, taker=self._model.character.id)
        if not self._for_the_party("Pass a watch", together):
            taken = self._model.rules.watch_actions.get(action)
            self._model.perform("Pass a watch", partial(march.pass_watch, action=taken))

    def gain_level(self) -> None:
        self._model.perform(f"Level {self._model.character.level + 1}", advancement.gain_level)

    def lose_level(self) -> None:
        self._model.perform("Take back a level", advancement.lose_level)

    def apply(self, label: str, played: Played) -> None:
        """Log a change that asks for nothing."""
        self._model.perform(label, lambda _character, _rules, _ask: played)

    def _roll(self, title: str, deed: Deed) -> None:
        is_set_up, self.how = self.how != PLAIN, PLAIN
        self._model.session.performer.perform(title, deed)
        if is_set_up:
            self._model.changed.emit()

    def _for_the_party(self, label: str, move: Move) -> bool:
        session = self._model.session
        if self._party_id:
            session.performer.perform(label, deed_of(session.workspace, self._party_id, move))
        return bool(self._party_id)

    def _follow_character(self) -> None:
        rules = self._model.rules
        if self._character_id != self._model.character.id:
            self._character_id, self.how = self._model.character.id, PLAIN
        if self.lift.thing not in rules.pluck_objects:
            self.lift = replace(self.lift, thing=next(iter(rules.pluck_objects), ""))
        self._follow_party()
        if self.lift.tempo not in rules.tempos:
            self.lift = replace(self.lift, tempo=rules.march.usual_tempo)

    def _follow_party(self) -> None:
        workspace = self._model.session.workspace
        party = party_of(workspace, self._character_id)
        self._party_id, self.foes = party.id if party else "", {}
        if isinstance(party, StillpointParty):
            if tempo := tempo_of(party, self._model.rules):
                self.lift = replace(self.lift, tempo=tempo.id)
            if any(seat.is_foe for seat in party.seats):
                foes = combat.open_foes(sitting_of(workspace, party.id))
                self.foes = {foe.id: foe.name for foe in foes}
        if not self.foes:
            self._wanted_foe = ""


class SheetPanel(Panel[StillpointCharacter, StillpointRules]):
    def __init__(self, model: Sheet) -> None:
        # Made first, so that it hears of a change before any panel does.
        deeds = Deeds.of(model)
        super().__init__(model)
        self.deeds = deeds
