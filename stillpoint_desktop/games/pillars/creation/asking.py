"""Ways of asking that several steps share."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.schema.fields import PickableRow
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.entries import RollTable
from stillpoint_desktop.rules.questions import Fact, Option

PickableT = TypeVar("PickableT", bound=PickableRow)

_MOST_HOPS = 1_000


def hops(table: str) -> Iterator[int]:
    """Counts rolls that lead to more rolls. Dice such as 2*d2 can skip a table's only way out."""
    yield from range(1, _MOST_HOPS + 1)
    raise UserError(f"“{table}” led to {_MOST_HOPS:,} rolls with no result. Check its dice.")


def ask_row(
    ask: Asker,
    key: str,
    table: RollTable[PickableT],
    facts: Callable[[PickableT], Iterable[Fact]] = lambda _row: (),
) -> PickableT:
    """A row, rolled or, where the rules allow, chosen."""
    if all(row.rolled_only for row in table.rows.values()):
        return ask.roll_on(key, table)

    def describe(row: PickableT) -> Option:
        return option_for(row, facts(row), "Only the dice can give this" if row.rolled_only else "")

    row = ask.roll_or_choose(key, table, describe)
    ask.outcome(row.name)
    return row
