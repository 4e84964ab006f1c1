"""Documents with a marker in each secret and each text, and ways to search files for them."""

import re
from base64 import b64encode
from functools import cache
from io import BytesIO

from PIL import Image
from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject

from stillpoint_desktop.games.documents import Condition, HouseRules, SavedRoll
from stillpoint_desktop.games.pillars import character as pillars
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.stillpoint import character as stillpoint
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.rule_refs import EntryRef
from tests.exchange.pdf.samples import marcher, soldier

QUICKENING = {"zqquickening", "zqbenefit"}


def markers_in(text):
    """Every marker is a word that begins with zq."""
    return set(re.findall(r"zq[a-z]{3,}", text.lower()))


def markers_in_pdf(data):
    """In every object, used or not: decompressed, and with strings in hexadecimal spelt out."""
    reader = PdfReader(BytesIO(data))
    numbers = {*reader.xref_objStm, *(n for table in reader.xref.values() for n in table)}
    found = set()
    for held in (IndirectObject(number, 0, reader).get_object() for number in numbers):
        found |= markers_in(repr(held))
        if isinstance(held, StreamObject) and "/Length1" not in held:
            content = held.get_data()
            spelt = re.findall(rb"<((?:[0-9a-f]{2})+)>", content)
            plain = [content, *(bytes.fromhex(each.decode()) for each in spelt)]
            found |= markers_in(b" ".join(plain).replace(b"\0", b"").decode("latin-1"))
    return found


@cache
def house(game_id):
    changes = {"foes": {"zqfoe": {"name": "Zqfoe", "text": "Zqlair"}}}
    if game_id == "stillpoint":
        changes["hush"] = {"maximum": 12, "text": "Zqhush"}
        changes["gear"] = {
            "zqrelic": {"name": "Zqrelic", "text": "Zqcurse", "price": 98765},
            "longsword": {"name": "Zqsabre"},
            "zqblade": {
                "name": "Zqblade",
                "text": "Zqforged",
                "kind": "melee",
                "damage": "d10[zqfire]",
            },
        }
    else:
        changes["skills"] = {"zqrelic": {"name": "Zqrelic"}, "zqlore": {"name": "Zqlore"}}
    rule_set = {"id": "a" * 32, "name": "Zqtable", "changes": changes}
    return HouseRules(game=game_id, id="a" * 32, name="Zqtable", rule_set=rule_set)


def portrait(colour="teal"):
    jpeg = BytesIO()
    Image.new("RGB", (300, 400), colour).save(jpeg, "JPEG", comment=b"Zqcamera")
    return b64encode(jpeg.getvalue()).decode()


@cache
def character(game_id):
    rule_set = house(game_id).rule_set
    common = {
        "name": "Zqname",
        "notes": "Zqnotes",
        "rule_set": rule_set,
        "portrait": portrait(),
        "saved_rolls": [SavedRoll(name="Zqroll", dice="2d6 + 1 zqlabel")],
    }
    if game_id == "pillars":
        old = soldier()
        return old.but(
            **common,
            backstory="Zqstory",
            craft="Zqcraft",
            epitaph="Zqepitaph",
            location=EntryRef.called("Zqplace"),
            skills=[
                *old.skills,
                pillars.Skill.called("Zqskill two").but(use="hit"),
                pillars.Skill.called("Zqlore", "zqlore"),
            ],
            gear=[own_item(name="Zqitem", notes="Zqsmall", skill="Zqknack", damage="d6[zqfire]")],
            questions=[pillars.GmQuestion(id="zqasked", text="Zqquestion", answer="Zqopen")],
            adjustments=[Adjustment(key="skill_zqskill_two_hit", amount=2, reason="Zqreason")],
        )
    gear = game_named(game_id).rules(rule_set).gear
    own = stillpoint.Item(fallback=Gear(name="Zqitem", text="Zqsmall"))
    return marcher().but(
        **common,
        quickening=stillpoint.Quickening(name="Zqquickening", text="Zqbenefit"),
        items=[*(stillpoint.Item.of(gear[k]) for k in ("zqblade", "longsword")), own],
        features=[stillpoint.HeldFeature(fallback=Feature(name="Zqfeature", text="Zqeffect"))],
        conditions=[Condition.of(ConditionRule(name="Zqstate", text="Zqailing"))],
        adjustments=[Adjustment(key="guard", amount=2, reason="Zqreason")],
    )
