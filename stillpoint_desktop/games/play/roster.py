"""Everyone at the table with their numbers, in the same shape for every game."""

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.party import Seat
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.trackers import Shape
from stillpoint_desktop.rules.explained import Explained


@frozen
class Vital:
    key: str
    label: str
    value: int
    most: int
    shape: Shape
    colour: str

    @property
    def text(self) -> str:
        return f"{number(self.value)} / {self.most}"


@frozen(kw_only=True)
class SeatCard:
    """`trouble` says why someone has no numbers, and `growth` what they can now take."""

    id: str
    name: str
    summary: str = ""
    vitals: tuple[Vital, ...] = ()
    numbers: tuple[Explained, ...] = ()
    states: tuple[str, ...] = ()
    is_out: bool = False
    is_foe: bool = False
    is_hidden: bool = False
    has_stat_block: bool = False
    trouble: str = ""
    growth: str = ""

    @property
    def in_words(self) -> str:
        figures = [f"{vital.label} {vital.text}" for vital in self.vitals]
        figures += [f"{each.label} {each.text}" for each in self.numbers]
        return self.trouble or ", ".join([*figures, *self.states, *["Hidden"] * self.is_hidden])


def cards_of(state: AnyState) -> list[SeatCard]:
    return [card_of(state, seat) for seat in state.party.seats]


def card_of(state: AnyState, seat: Seat) -> SeatCard:
    who: AnyCombatant | None = state.find(seat.id)
    if who is None:
        is_damaged = state.characters.is_damaged(seat.id)
        trouble = "Its file cannot be opened" if is_damaged else "No longer in the library"
        return SeatCard(
            id=seat.id,
            name=seat.title,
            is_foe=seat.is_foe,
            is_hidden=seat.is_hidden,
            trouble=trouble,
        )
    values = who.values
    vitals = (
        Vital(
            key, values[key].label, values[key].value, values[f"{key}_max"].value, t.shape, t.colour
        )
        for key, t in who.trackers("vital").items()
    )
    return SeatCard(
        id=seat.id,
        name=who.name,
        summary=_summary(state, who),
        vitals=tuple(vital for vital in vitals if vital.most or not who.is_foe),
        numbers=tuple(values[key] for key in who.key_numbers if key in values),
        states=(*who.state_words(), *who.condition_words()),
        is_out=who.is_out,
        is_foe=seat.is_foe,
        is_hidden=seat.is_hidden,
        has_stat_block=who.stat_block is not None,
        growth="" if who.is_foe else who.growth_words(),
    )


def _summary(state: AnyState, who: AnyCombatant) -> str:
    if who.stat_block is None:
        return state.game.summary(who.sheet, who.rules)
    return who.attacks()[0].in_words if who.is_foe or who.leaves_with else "On paper"
