"""One fight played out on a copy of a party, through the catalogue and by the game's tactics."""

from collections.abc import Iterator
from functools import lru_cache
from operator import is_
from random import Random

from stillpoint_desktop.app.unattended import UnattendedAsker
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice import rolling
from stillpoint_desktop.dice.expression import pools
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.catalogue import carry_out
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.bearing import cause_of
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.play.tactics import tactics_of
from stillpoint_desktop.rules.questions import RollQuestion, Tone
from stillpoint_desktop.rules.target_rolls import TargetRoll

MOST_ROUNDS = 100
_MOST_STEPS_IN_A_ROUND = 1_000  # house rules can grant extra actions without end


@lru_cache(maxsize=64)
def _sides_of(dice: str) -> list[int]:
    """Of each die in turn, or none where a die can call for another."""
    thrown = list(pools(parse(dice)))
    is_plain = not any(pool.explodes or pool.rerolls or pool.digits > 1 for pool in thrown)
    return [pool.sides for pool in thrown if is_plain for _ in range(pool.count)]


_roll_with_faces = lru_cache(maxsize=2048)(rolling.roll_with_faces)


class _Unwatched(UnattendedAsker):
    """Nobody sees its rolls, so they need no question and no odds."""

    def roll(self, question: RollQuestion) -> Roll:
        return self._throw(question.dice)

    roll_aside = roll

    def roll_against(self, roll: TargetRoll, key: str, asked_of: str) -> Roll:
        return self._throw(roll.thrown)

    def _throw(self, dice: str) -> Roll:
        faces = tuple([self._rng.randint(1, sides) for sides in _sides_of(dice)])
        return _roll_with_faces(dice, faces) if faces else rolling.roll(dice, self._rng)

    def outcome(self, text: str, tone: Tone = "plain") -> None:
        pass


class MockFight:
    """A fight under way goes on from the turn that it is at, and that round counts as the first.

    `downed` has the id of everyone who was out of the fight at any time.
    """

    def __init__(self, state: AnyState, rng: Random) -> None:
        self._state, self._rng = state.copy(), rng
        self._state.is_logged = False
        self._tactics = tactics_of(state.party.game)
        self._rounds_before = max(0, state.encounter.round - 1)
        self._offered: list[Request] = []
        self._standing: dict[bool, list[AnyCombatant]] = {}
        self._last_seen: list[object] = []
        self.downed: set[str] = set()
        self._take_stock()

    @property
    def rounds(self) -> int:
        return self._state.encounter.round - self._rounds_before

    @property
    def is_decided(self) -> bool:
        return not all(self._standing.values())

    @property
    def is_won(self) -> bool:
        return bool(self._standing[False]) and not self._standing[True]

    def steps(self) -> Iterator[None]:
        """It pauses after each action, and ends once the fight is decided or cut off."""
        party, acted = Who(self._state.party.id), (0, "")
        next_turn, round_now, steps = Request(party, "next-turn"), 0, 0
        while (self._offered or not self.is_decided) and self.rounds <= MOST_ROUNDS:
            now = self._state.encounter
            round_now, steps = now.round, steps + 1 if now.round == round_now else 0
            if steps > _MOST_STEPS_IN_A_ROUND:
                return
            if self._offered:
                self._attempt(self._offered.pop(0))
            elif not now.round:
                self._send(Request(party, "start-fight"))
            elif now.interrupter:
                self._act(now.interrupter)
                if not self.is_decided:
                    self._send(next_turn)
            elif acted != (now.round, now.turn):
                acted = (now.round, now.turn)
                self._act(now.turn)
            else:
                self._send(next_turn)
            yield

    def _act(self, seat_id: str) -> None:
        state = self._state
        me = state.find(seat_id)
        if me is None or me.is_out or cause_of(state, me, "skip_turn"):
            return
        target = self._tactics.target_for(me, self._standing[not me.is_foe], self._rng)
        for action, arguments in self._tactics.plans(state, me, target):
            if self._attempt(Request(Who(me.id, state.party.id), action, arguments)):
                return

    def _attempt(self, request: Request) -> bool:
        party = self._state.party
        try:
            self._send(request)
        except UserError:  # the rules forbid it, or it needs the GM to decide something
            self._state = self._saved.copy()
            self._state.party = party
            return False
        return True

    def _send(self, request: Request) -> None:
        ctx = carry_out(self._state, request, _Unwatched(self._rng))
        offered = (offer.request for _, offer in ctx.follow_ups)
        self._offered += filter(self._tactics.takes, offered)
        self._take_stock()

    def _take_stock(self) -> None:
        """Few actions change a sheet or a seat, so only they need a new copy to go back to."""
        everyone = self._state.combatants
        now = [self._state.party.seats, *[who.sheet for who in everyone]]
        if len(now) == len(self._last_seen) and all(map(is_, now, self._last_seen)):
            return
        self._saved = self._state.copy()
        self._last_seen, self._standing = now, {False: [], True: []}
        for who in self._saved.combatants:
            if who.is_out:
                self.downed.add(who.id)
            else:
                self._standing[who.is_foe].append(who)
