"""How a fight is likely to go, from playing it many times."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, floor, sqrt
from random import Random
from statistics import fmean, stdev

from stillpoint_desktop.app.mock_fight import MOST_ROUNDS, MockFight
from stillpoint_desktop.app.unattended import UnattendedAsker
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.play.catalogue import carry_out
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.play.tactics import tactics_of

USUAL_FIGHTS = 400
_Z = 1.96  # for margins that hold 19 times in 20


@frozen
class Share:
    """How many of the fights something happened in, and in how many cut off it still `might`."""

    count: int
    of: int
    might: int = 0

    @property
    def chance(self) -> float:
        return self.count / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which keeps a width when every fight went the same way."""

        def end(count: int, side: int) -> float:
            reach = _Z * sqrt(count * (1 - count / self.of) + _Z**2 / 4)
            return (count + _Z**2 / 2 + side * reach) / (self.of + _Z**2)

        return end(self.count, -1), end(self.count + self.might, 1)

    @property
    def margin(self) -> float:
        return max(abs(end - self.chance) for end in self.interval)

    @property
    def text(self) -> str:
        return f"{self.chance:.0%}"

    @property
    def range_text(self) -> str:
        low, high = self.interval
        return f"({max(0, floor(low * 100))}–{min(100, ceil(high * 100))}%)"


class Forecast:
    """The fights so far. It has figures once `fights` is above 0, and never changes `state`."""

    def __init__(self, state: AnyState, rng: Random) -> None:
        if reason := refusal(state):
            raise UserError(reason)
        self._state, self._rng = state, rng
        self._names = {who.id: who.name for who in state.members}
        self._downs: Counter[str] = Counter()
        self._lengths: list[int] = []
        self._downed_when_cut_off: list[set[str]] = []
        self.fights = self._wins = self._anyone_down = 0

    def steps(self, fights: int) -> Iterator[None]:
        """Play until there are that many, with a pause after each action."""
        while self.fights < fights:
            fight = MockFight(self._state, self._rng)
            yield from fight.steps()
            downed = fight.downed & self._names.keys()
            self.fights += 1
            self._wins += fight.is_won
            self._anyone_down += bool(downed)
            self._downs.update(downed)
            if fight.is_decided:
                self._lengths.append(fight.rounds)
            else:
                self._downed_when_cut_off.append(downed)

    def play(self, fights: int) -> "Forecast":
        for _ in self.steps(fights):
            pass
        return self

    @property
    def win(self) -> Share:
        return Share(self._wins, self.fights, self.cut_off.count)

    @property
    def cut_off(self) -> Share:
        """These are neither won nor lost, and have no length."""
        return Share(self.fights - len(self._lengths), self.fights)

    @property
    def anyone_down(self) -> Share:
        return Share(self._anyone_down, self.fights, self._downed_when_cut_off.count(set()))

    @property
    def down(self) -> list[tuple[str, Share]]:
        """Each member's name and chance of being out of the fight at some time."""
        cut = self._downed_when_cut_off
        return [
            (name, Share(self._downs[key], self.fights, sum(key not in each for each in cut)))
            for key, name in self._names.items()
        ]

    @property
    def rounds(self) -> float | None:
        return fmean(self._lengths) if self._lengths else None

    @property
    def rounds_margin(self) -> float | None:
        lengths = self._lengths
        return _Z * stdev(lengths) / sqrt(len(lengths)) if len(lengths) > 1 else None

    @property
    def length_in_words(self) -> str:
        if self.rounds is None:
            return "No fight ended"
        margin = "" if self.rounds_margin is None else f" ± {max(0.1, self.rounds_margin):.1f}"
        return f"{self.rounds:.1f}{margin} rounds" + " if it ends" * bool(self.cut_off.count)

    @property
    def fights_in_words(self) -> str:
        cut = self.cut_off.count
        return counted(self.fights, "fight") + f", {cut:,} cut off" * bool(cut)

    @property
    def tactics(self) -> list[str]:
        stated = tactics_of(self._state.party.game).in_words(self._state.members[0])
        cut = f"A fight still open after {MOST_ROUNDS} rounds is cut off, and widens the ranges."
        return [*stated, cut]


def with_scene_begun(state: AnyState, scene: str) -> AnyState:
    """A copy in which the party, as it now is, faces that scene's foes and no others."""
    party, ask = Who(state.party.id), UnattendedAsker(Random(0))
    state = state.copy()
    if state.encounter.round:
        carry_out(state, Request(party, "end-fight"), ask)
    state.remove_seats(seat.id for seat in state.party.seats if seat.is_foe)
    return carry_out(state, Request(party, "start-scene", {"scene": scene}), ask).state


def basis_of(state: AnyState) -> object:
    """It is equal for states with the same fight ahead. A scene's foes get new ids each time."""
    sheets = [(who.is_foe, vars(who.sheet) | {"id": ""}) for who in state.combatants]
    return vars(state.party) | dict.fromkeys(("name", "notes", "seats", "scenes")), sheets


def refusal(state: AnyState) -> str:
    """Why there is nothing to forecast, if there is not."""
    standing = {who.is_foe for who in state.combatants if not who.is_out}
    if False not in standing:
        return "No member of the party is able to fight."
    return "" if True in standing else "There is no foe to fight. Add foes first."
