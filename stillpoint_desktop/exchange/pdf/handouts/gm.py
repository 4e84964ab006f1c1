"""What the GM pages of all games share: the party's numbers, and a grid for turn order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.boxes.content import Cell, Column, Row, marked
from stillpoint_desktop.exchange.pdf.sheet import SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.tables import TableLayout
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.library.exporting import outgoing
from stillpoint_desktop.rules.explained import Explained

BEST_ATTACK, ORDER = "best_attack", "turn_count"

_ROUNDS = 10
_ROUND_WIDTH = 25
_FEWEST_MEMBERS, _ROWS_FOR_FOES, _FEWEST_TURNS = 6, 6, 10


@frozen
class Member:
    """One line of the party. It has only the numbers that are known, without secrets."""

    name: str
    summary: str
    states: str = ""
    values: Mapping[str, Explained] = field(default_factory=dict)
    marks: Mapping[str, str] = field(default_factory=dict)

    def value(self, key: str) -> int:
        return self.values[key].value if key in self.values else 0

    def number(self, key: str) -> Cell:
        if key not in self.values:
            return Cell()
        return Cell(self.values[key].text, self.marks.get(key, ""))

    def pool(self, key: str, most: str = "") -> Cell:
        now, top = self.number(key), self.number(most or f"{key}_max")
        marks = "".join(dict.fromkeys(now.marks + top.marks))
        return Cell(f"{now.text}/{top.text}", marks) if now.text and top.text else Cell()


def members_of(
    state: AnyState | None, further: Callable[[Any], dict[str, Explained]] = lambda _: {}
) -> list[Member]:
    """Each also has the `further` numbers. A stat block gives only those of a party's row."""
    if state is None:
        return []
    members = []
    for seat in (seat for seat in state.party.seats if not seat.is_foe):
        if (found := state.find(seat.id)) is None:
            members.append(Member(seat.title, "Missing"))
            continue
        who = type(found)(seat, outgoing(found.sheet), found.rules)
        states, values = ", ".join([*who.state_words(), *who.condition_words()]), who.values
        if who.stat_block is None:
            marks = {key: marked(who.sheet, values, key).marks for key in values}
            summary = state.game.summary(who.sheet, who.rules)
            members.append(Member(who.name, summary, states, values | further(who), marks))
        else:
            vitals = [key + end for key in who.trackers("vital") for end in ("", "_max")]
            keys = (*vitals, *who.key_numbers)
            known = {key: values[key] for key in keys if key in values} | further(who)
            known[BEST_ATTACK] = max((a.target for a in who.attacks()), key=lambda t: t.value)
            members.append(Member(who.name, "On paper", states, known))
    return members


def draw_table(
    sheet: Sheet, title: str, columns: Sequence[tuple[Column, float]], rows: list[Row], least: int
) -> None:
    """With empty rows, up to `least`."""
    key = f"table{len(sheet.content.tables)}"
    padded = rows + [[""] * len(columns)] * (least - len(rows))
    sheet.content.put_table(key, title, [column for column, _ in columns], padded)
    TableLayout(sheet, key, [width for _, width in columns], is_grid=True).flow(spare=0)


def draw_party(sheet: Sheet, columns: Sequence[tuple[Column, float]], rows: list[Row]) -> None:
    draw_table(sheet, "The party", columns, rows, _FEWEST_MEMBERS)


def draw_rounds(
    sheet: Sheet, title: str, columns: Sequence[tuple[Column, float]], rows: list[Row], least: int
) -> None:
    rounds = [(figures(str(number)), _ROUND_WIDTH) for number in range(1, _ROUNDS + 1)]
    draw_table(sheet, title, [*columns, *rounds], [[*row, *[""] * _ROUNDS] for row in rows], least)


def draw_turn_order(
    sheet: Sheet, title: str, note: str, columns: Sequence[tuple[Column, float]], rows: list[Row]
) -> None:
    """A column for each round, and rows to spare for foes."""
    least = max(len(rows) + _ROWS_FOR_FOES, _FEWEST_TURNS)
    sheet.need(8 * SECTION_GAP)
    pages, top = len(sheet.pages), sheet.free
    draw_rounds(sheet, title, columns, rows, least)
    if len(sheet.pages) == pages:
        sheet.note_in_heading(note, top)


def words(title: str) -> Column:
    return Column(title, title)


def figures(title: str) -> Column:
    return Column(title, title, "figure")
