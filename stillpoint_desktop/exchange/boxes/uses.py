"""The column of uses left, for the features and items of any game."""

from collections.abc import Callable
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.exchange.boxes.content import Cell, Content
from stillpoint_desktop.exchange.boxes.rows import CellInput, RecordColumn
from stillpoint_desktop.exchange.boxes.typed_text import count
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.possessions import Possession
from stillpoint_desktop.games.registry import rules_of
from stillpoint_desktop.rules.effects import Usable


def uses_column(rule_of: Callable[[Any, Any], Usable]) -> RecordColumn:
    """`rule_of` takes the rules and a record. An item keeps its own count."""

    def show(sheet: Content, held: Any) -> Cell:
        most, counts = rule_of(sheet.rules, held).uses, sheet.character.uses_spent
        spent = held.uses_spent if isinstance(held, Possession) else counts.get(held.id, 0)
        return Cell(str(max(0, most - spent)), out_of=most) if most else Cell()

    def read(character: Character, held: Any, cell: CellInput) -> Frozen:
        most = rule_of(rules_of(character), held).uses
        if (spent := most - count(cell.text)) < 0:
            raise UserError(f"it has {counted(most, 'use')} at most")
        if isinstance(held, Possession):
            return held.but(uses_spent=spent)
        counts = {**character.uses_spent, held.id: spent}
        return character.but(uses_spent={key: n for key, n in counts.items() if n})

    return RecordColumn("uses", "Uses", "uses", show=show, read=read)


ITEM_USES = uses_column(lambda rules, item: item.resolve(rules.gear))
