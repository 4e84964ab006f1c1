"""The boxes of a pencil sheet, on which whatever changes in an evening is left empty."""

from dataclasses import replace

from stillpoint_desktop.exchange.boxes.declaration import Boxes, Numbers, boxes_of
from stillpoint_desktop.exchange.boxes.numbers import Gauge
from stillpoint_desktop.exchange.boxes.typed_text import number_in
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.trackers import trackers_of


def pencil_boxes(character: Character) -> Boxes:
    """Its other numbers are those of the character when rested, and free of conditions."""
    now = boxes_of(character)
    stored = (part.stored.items() for part in now.parts if isinstance(part, Numbers))
    gauges = {key: each for items in stored for key, each in items if isinstance(each, Gauge)}
    lasting = tuple(each for each in character.adjustments if each.key not in gauges)
    rested = character.but(conditions=(), adjustments=lasting)
    for gauge in gauges.values():
        rested = gauge.store(rested, 0)
    boxes = boxes_of(rested, is_pencil=True)
    for key in boxes.cells.keys() & {*trackers_of(type(character)), *now.passing, "conditions"}:
        text, cell = now.cells[key].text, boxes.cells[key]
        is_usual = text == cell.text if key in gauges else not text or number_in(text) == 0
        if not is_usual:
            boxes.was[key] = text
        boxes.cells[key] = replace(cell, text="")
    held = (each for each in now.own_reminders if each not in boxes.own_reminders)
    boxes.reminders = [*held, *boxes.reminders]  # what the conditions that it names do
    boxes.was |= {f"{k}_pips": str(each.filled) for k, each in now.pips.items() if each.filled > 0}
    boxes.pips = {key: replace(pips, filled=0) for key, pips in boxes.pips.items()}
    return boxes
