"""The table of what was left behind, for any game. Emptying “Where” takes a thing up again."""

from dataclasses import replace

from stillpoint_desktop.base.wording import with_stop
from stillpoint_desktop.exchange.attribution import reminder
from stillpoint_desktop.exchange.boxes.declaration import Boxes
from stillpoint_desktop.exchange.boxes.rows import Rows, plain
from stillpoint_desktop.rules.effect_wording import effects_in_words

LEFT_BEHIND = "left_behind"
_UNSAID = "Left behind"


def put_left_behind(boxes: Boxes, gear: Rows, field: str) -> None:
    """`gear` is the table of what is carried, and `field` the character's list of all items."""
    kept = [column for column in gear.columns if column.key in ("name", "quantity", "notes")]
    rows = replace(
        gear,
        key=LEFT_BEHIND,
        records=lambda character: [x for x in getattr(character, field) if x.left_at],
        new=lambda character, name: gear.new(character, name).but(left_at=_UNSAID),
        columns=(*kept, plain("left_at", "Where", read=str.strip)),
    )
    if rows.records(boxes.character):
        boxes.table(rows, "Left behind")
    for rule in (item.resolve(boxes.rules.gear) for item in rows.records(boxes.character)):
        if sentences := effects_in_words(rule, boxes.rules.vocabulary()):
            text = " ".join(map(with_stop, sentences))
            lead = f"{rule.name} (left behind)"
            boxes.own_reminders.append(reminder(lead, text, *rule.effects.values()))
