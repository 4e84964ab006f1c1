"""The Quickening Roll, for anyone: a d20 at or under a Target Number."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import RollQuestion

TARGET = "Target Number"
_FACES = range(1, 21)
_DICE = {1: "2d20kl1", 0: "d20", -1: "2d20kh1"}
_EDGE_WORDS = {1: ", with advantage", 0: "", -1: ", with disadvantage"}


@dataclass(frozen=True)
class Throw:
    """A Quickening Roll as it fell. A dropped die is never a Perfect Beat and never stirs."""

    roll: Roll
    target: Explained
    edge: int
    succeeds: bool
    is_perfect: bool
    stirs: bool

    def event(self, kind: str, title: str, verdict: str) -> Event:
        face, target = self.roll.total, self.target
        first, *others = target.terms
        terms = [f"{first.label} {number(first.amount)}"]
        terms += [f"{term.label} {signed(term.amount)}" for term in others if term.amount]
        natural = f"; a natural {face}" if self.is_perfect or self.stirs else ""
        return Event(
            kind=kind,
            text=f"{title}: {verdict.lower()}" + ", a Perfect Beat" * self.is_perfect,
            detail=", ".join(terms) + _EDGE_WORDS[self.edge] + natural,
            roll=self.roll,
            against=f"{face} {'≤' if face <= target.value else '>'} {target.text}",
            verdict=verdict,
            tone="good" if self.succeeds else "bad",
        )


def net_edge(advantages: int, disadvantages: int) -> int:
    """1 for advantage, −1 for disadvantage, and 0 where they cancel."""
    return (advantages > disadvantages) - (advantages < disadvantages)


def succeeds(rules: StillpointRules, target: int, face: int) -> bool:
    checks = rules.checks
    return face <= checks.perfect_beat or (face <= target and face < checks.hush_stirs)


def face_chance(edge: int, counts: Callable[[int], bool]) -> Fraction:
    """The chance that the kept die counts. The lower of two dice is f in 41 − 2f ways of 400."""
    return Fraction(sum(20 + edge * (21 - 2 * face) for face in _FACES if counts(face)), 400)


def quickening_roll(
    rules: StillpointRules,
    ask: Asker,
    key: str,
    title: str,
    target: Explained,
    edge: int = 0,
    wins: Callable[[int], bool] | None = None,
) -> Throw:
    """`wins` says which faces succeed, for a roll that is read from a table."""
    wins = wins or (lambda face: succeeds(rules, target.value, face))
    question = RollQuestion(
        key=key,
        label=title + _EDGE_WORDS[edge],
        dice=_DICE[edge],
        needs_faces=True,
        target=target,
        chance=face_chance(edge, wins),
    )
    rolled = ask.roll(question)
    face, checks = rolled.total, rules.checks
    is_perfect = face <= checks.perfect_beat
    stirs = face >= checks.hush_stirs and not is_perfect
    return Throw(rolled, target, edge, wins(face), is_perfect, stirs)


def stirring(rules: StillpointRules, throw: Throw) -> tuple[Event, ...]:
    """What a player character's kept 20 adds to the log."""
    text = f"The Hush Stirs: the Tickwarden banks {rules.stars.banked} ★"
    return (Event(kind=kinds.HUSH_STIRS, text=text, tone="bad"),) if throw.stirs else ()
