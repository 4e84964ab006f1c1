"""The bundled data, cell by cell, against the printed tables and the author's."""

import pytest

from stillpoint_desktop.base.wording import signed
from tests.games.pillars.making import RULES

YEARLY = {
    "army": "Sword, Archery, Morale, Running, Literacy, Medic, Climbing, str+1, dex+1, Medic, "
    ">rangers, promotion",
    "rangers": "Sword, Archery, Archery, Tracking, Course/Path, Wood Lore, Medic + Herb Lore, "
    "str+1, dex+1, int+1, Stealth + Weather + Wood Lore, talent",
    "navy": "Cutlass, Sailing, Ropes + Climbing, Swimming, Medic, Weather, Literacy, str+1, dex+1, "
    "int+1, >officer, promotion",
    "officer": "Morale, Morale, Tactics, Tactics, Logistics, Medic, Persuade, str+1, dex+1, int+1, "
    "promotion, random",
    "random": "Climbing + Running, Medic, Stealth, str−1, dex−1, Persuade, Potions/Herbs, str+1, "
    "dex+1, >crafts, Jack of All Trades, random",
    "worker": "Laborer, Morale, Growing, Wood Lore, Portage, Builder, Mining, str+1, dex+1, int+1, "
    "random, >crafts",
    "crafts": "Smith, Smith, Builder, Arts & Crafts, Potions/Herbs, Medic, Literacy, str+1, dex+1, "
    "int+1, >merchant, Jack of All Trades",
    "merchant": "Coins, Literacy, Persuade, Persuade, Weather + Course/Path, Ken, Ken, str−1, "
    "dex−1, talent, random, Jack of All Trades",
}
ELEMENTS = ("fire", "lightning", "water", "earth", "wind", "all_elements")
SPELLS = dict.fromkeys(ELEMENTS, "Missile; Ball; Bolt; Shield; Barrier; Elemental") | {
    "passage": "Detect Magic, Light; Knock, Hold, Blur; Transparency, Detect Invisibility, Lock; "
    "Breathing; Flying; Pass Wall; Shape Change",
    "protection": "Counter 1, Shield, Detect Magic; Counter 2, Shield Wall, Knowledge; Counter 3, "
    "Minor Protection from Element; Counter 4, Major Protection from Element; Counter 5, Encase",
    "mending": "Heal; Cure; Web/Joining, Breaking; Shaping",
    "weather": "Detect Weather; Wind, Wind Counter; Rain, Rain Counter; Storm, Storm Counter",
    "counter": "Counter 1; Counter 2; Counter 3; Counter 4; Counter 5; Counter 6",
    "arcane": "Wild Magic; Any Level-2 Spell Enhanced; Controlled Magic; Summon, Control; "
    "Bind; Ask",
    "control": "Persuade Minor, Calm, Enrage; Minor Illusion, Fatigue; Wound, Affect One Sense; "
    "Persuade Major, Illusion; Major Illusion, Area, Affect Senses; Force",
}


def by_total(table, read=lambda row: row.id):
    low, high = table.span()
    return [read(table.row_for(total)) for total in range(low, high + 1)]


def effect(cell):
    parts = [RULES.skills[key].name for key in cell.skills]
    parts += [cell.score and cell.score + signed(cell.change), cell.roll_on and f">{cell.roll_on}"]
    return " + ".join(part for part in [*parts, cell.special] if part not in ("", "none"))


@pytest.mark.parametrize("track", YEARLY)
def test_each_yearly_table_is_the_authors(track):
    table = RULES.tracks[track].table
    assert by_total(table, effect) == YEARLY[track].split(", ")
    assert {cell.source for cell in table.in_order} == {"author"}


@pytest.mark.parametrize("school", SPELLS)
def test_each_school_has_its_list_and_push(school):
    levels = enumerate(SPELLS[school].split("; "), start=1)
    listed = {(level, name) for level, names in levels for name in names.split(", ")}
    assert {(s.level, s.name) for s in RULES.spells_of(school)} == listed | {(1, "Push")}


def test_the_dice_for_tracks_crafts_and_schools():
    assert by_total(RULES.track_die, lambda row: row.track) == list(YEARLY)
    crafts = {key: " ".join(by_total(table)) for key, table in RULES.crafts.items()}
    assert crafts == {
        "craft": "smith agriculture tailor science medical magic",
        "science": "maps maps potions potions physics builder",
        "builder": "wainwright shipwright mason structures",
    }
    assert by_total(RULES.school_groups) == ["common"] * 70 + ["less_common"] * 30
    common, rare = (
        " ".join(by_total(group.table, lambda row: row.school))
        for group in RULES.school_groups.in_order
    )
    assert common == (
        "fire fire fire lightning lightning water earth wind all_elements "
        "passage protection mending"
    )
    assert rare == "weather weather weather counter arcane control"


def test_each_tracks_entry_roll_and_pay():
    found = {
        key: (" ".join(t.acceptance_scores), t.pay, t.pay_dice, t.pay_per_rank, t.pay_per_level)
        for key, t in RULES.tracks.items()
    }
    assert found == {
        "army": ("str dex", 100, "d100", 0, 0),
        "rangers": ("str dex int", 0, "", 0, 0),
        "navy": ("str dex int", 110, "d100", 0, 0),
        "officer": ("", 0, "2d100", 100, 0),
        "random": ("", 0, "", 0, 0),
        "worker": ("", 100, "", 0, 10),
        "crafts": ("", 100, "", 0, 50),
        "merchant": ("", 0, "", 0, 0),
    }
    assert [key for key, t in RULES.tracks.items() if t.gm_pays] == [
        "rangers",
        "random",
        "merchant",
    ]


def test_looks_weights_and_homes():
    assert by_total(RULES.appearance) == ["pretty", *["ordinary"] * 4, "ugly"]
    assert by_total(RULES.weight, lambda row: row.stone) == [8, 9, 10, 11, 12, 13]
    assert [(row.high, row.skills) for row in RULES.locations.in_order] == [
        (20, ("street_smarts",)),
        (70, ("street_smarts", "survival")),
        (99, ("survival",)),
        (100, ()),
    ]


def test_pushes_and_the_demon_die():
    assert by_total(RULES.push, lambda row: row.fails_on) == [10, 20, 30, 30, 50, 75, 85, 90]
    tiers = by_total(RULES.demon_die, lambda row: "death" if row.is_fatal else row.damage)
    assert tiers == ["d6", "d12+1", "3d12+2", "death"]


def test_descriptions_that_hold_our_readings_do_not_pass_as_the_books():
    ours = "career weight aging learning casting mastery push demon_die checks attacks wounds"
    assert {getattr(RULES, key).source_of("text") for key in ours.split()} == {"ruling"}
