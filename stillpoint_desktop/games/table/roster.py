"""Everyone at the table with their numbers, in the same shape for every game."""

from dataclasses import dataclass

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.table.party import Seat
from stillpoint_desktop.games.table.sitting import AnySitting
from stillpoint_desktop.rules.explained import Explained


@dataclass(frozen=True)
class Vital:
    key: str
    label: str
    value: int
    most: int

    @property
    def text(self) -> str:
        return f"{number(self.value)} / {self.most}"


@dataclass(frozen=True, kw_only=True)
class Card:
    """`trouble` says why a member has no numbers. `is_written` marks paper players and foes."""

    id: str
    name: str
    summary: str = ""
    vitals: tuple[Vital, ...] = ()
    numbers: tuple[Explained, ...] = ()
    states: tuple[str, ...] = ()
    is_out: bool = False
    is_foe: bool = False
    is_hidden: bool = False
    is_written: bool = False
    trouble: str = ""

    @property
    def in_words(self) -> str:
        figures = [f"{vital.label} {vital.text}" for vital in self.vitals]
        figures += [f"{each.label} {each.text}" for each in self.numbers]
        return self.trouble or ", ".join([*figures, *self.states, *["Hidden"] * self.is_hidden])


def cards_of(sitting: AnySitting) -> list[Card]:
    return [_card(sitting, seat) for seat in sitting.party.seats]


def member_cards(sitting: AnySitting) -> list[Card]:
    return [_card(sitting, seat) for seat in sitting.party.seats if not seat.is_foe]


def _card(sitting: AnySitting, seat: Seat) -> Card:
    actor, table = sitting.seated(seat), sitting.table
    if actor is None:
        is_damaged = seat.id in sitting.damaged
        trouble = "Its file cannot be opened" if is_damaged else "No longer in the library"
        return Card(id=seat.id, name=seat.title, trouble=trouble)
    values = actor.values
    if seat.sheet is None:
        summary = sitting.game.summary(actor.character, actor.rules)
    else:
        summary = table.weapons(actor)[0] if seat.is_foe else "On paper"
    return Card(
        id=seat.id,
        name=actor.name,
        summary=summary,
        vitals=tuple(
            Vital(key, values[key].label, values[key].value, values[f"{key}_max"].value)
            for key in (table.foe_vitals if seat.is_foe else table.vitals)
        ),
        numbers=tuple(actor.explained(values[key]) for key in table.numbers if key in values),
        states=tuple(table.states(actor)),
        is_out=table.is_out(actor),
        is_foe=seat.is_foe,
        is_hidden=seat.is_hidden,
        is_written=seat.sheet is not None,
    )
