from functools import cache
from io import BytesIO

from pypdf import PdfReader

from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.stillpoint.attacks import weapon_attacks
from stillpoint_desktop.games.stillpoint.character import (
    HeldFeature,
    HeldWorking,
    Item,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.gear import carried, gear_named
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.entries import find_named
from tests.exchange.pdf.reading import exported
from tests.exchange.pdf.samples import marcher, rolled
from tests.exchange.readback.editing import (
    blank,
    by_widget,
    numbers,
    parsed,
    read_back,
    review_edits,
    review_of,
)

RULES = GAME.rules()


@cache
def packed():
    items = [Item.of(gear_named(RULES, name)) for name in ("Longsword", "Bell", "Kettle")]
    return marcher().but(items=items)


@cache
def packed_sheet():
    return exported(packed())


def pack_of(character):
    return [(gear.name, item.quantity) for item, gear in carried(character, RULES)]


def weapons_of(character):
    found = weapon_attacks(character, RULES, GAME.values(character, RULES))
    return [(each.name, each.target.value, each.damage) for each in found]


def test_gear_is_added_changed_and_removed():
    edits = {
        "gear_2_name": "",
        "gear_3_quantity": "2",
        "gear_3_slots": "4",
        "gear_4_name": "dagger",
    }
    wren = read_back(packed_sheet(), edits | {"gear_1_equipped": True})
    assert pack_of(wren) == [("Longsword", 1), ("Kettle", 2), ("Dagger", 1)]
    assert [gear.slots for _, gear in carried(wren, RULES)] == [1, 2, 1]
    assert wren.items[0].equipped
    assert wren.items[2].entry == "dagger"


def test_rows_that_were_moved_up_are_one_removal():
    edits = {"gear_1_name": "Bell", "gear_2_name": "Kettle", "gear_3_name": ""}
    review = review_edits(packed_sheet(), edits)
    assert [(each.typed, each.label) for each in review.differences] == [
        ("Removed", "Gear: Longsword")
    ]


def test_a_weapon_ends_as_written_beside_a_new_score_and_a_new_name():
    edits = {"vigor": "16", "weapons_1_attack": "16", "weapons_1_damage": "d10+3"}
    wren = read_back(packed_sheet(), edits | {"gear_1_name": "Father’s sword"})
    assert weapons_of(wren) == [("Father’s sword", 16, "d10+3")]
    assert {e.on: e.amount for e in wren.items[0].effects.values()} == {
        "attack_melee": 2,
        "damage": 1,
    }


def test_gear_written_over_a_weapon_that_is_cleared_is_plain_gear():
    wren = read_back(packed_sheet(), {"gear_1_name": "Goat", "weapons_1_name": ""})
    assert (pack_of(wren)[0], weapons_of(wren)) == (("Goat", 1), [])


def test_a_row_without_a_name_is_kept_in_the_notes():
    assert "Qty 12" in read_back(packed_sheet(), {"gear_5_quantity": "12"}).notes


def test_conditions_are_given_and_taken_but_states_follow_the_numbers():
    wren = read_back(packed_sheet(), {"conditions": "Soaked, Down"})
    assert [held.fallback.name for held in wren.conditions] == ["Soaked"]
    assert "“Down” (it follows from the numbers)" in wren.notes
    assert not read_back(exported(wren), {"conditions": ""}).conditions


def test_a_blank_sheet_becomes_a_new_character():
    working = next(iter(RULES.workings.values()))
    edits = {
        "name": "Odile",
        "calling": "horologist",
        "level": "1",
        "hit_die": "d4",
        "vigor": "9",
        "finesse": "13",
        "wits": "16",
        "will": "6",
        "will_mod": "-1",
        "grit_max": "4",
        "grit": "3",
        "quick_pip_1": True,
        "quick_pip_2": True,
        "coin": "12",
        "gear_1_name": "Dagger",
        "weapons_1_name": "Dagger",
        "weapons_1_damage": "d4",
        "magic_1_name": working.name,
        "magic_2_name": "Hold",
        "magic_2_cost": "2",
        "features_1_name": "Sly",
        "features_1_text": "Hides well",
        "quickening": "A fall",
    }
    data = by_widget(blank("stillpoint"), edits)
    odile = review_of(data).result()
    assert (odile.name, odile.calling.entry, odile.quickening.name) == (
        "Odile",
        "horologist",
        "A fall",
    )
    assert numbers(odile, "wits", "grit_max", "grit", "quick_max", "quick") == [16, 4, 3, 3, 2]
    assert (odile.adjustments, odile.notes, odile.coin) == ((), "", 12)
    assert (pack_of(odile), weapons_of(odile)) == ([("Dagger", 1)], [("Dagger", 13, "d4")])
    assert [w.resolve(RULES.workings).tier for w in odile.workings] == [working.tier, 2]
    assert odile.features[0].resolve(RULES.features).text == "Hides well"
    assert review_of(data).result().id != odile.id


def test_an_unreadable_cell_is_kept_in_the_notes():
    taken = read_back(packed_sheet(), {"gear_4_name": "Lamp", "gear_4_quantity": "a few"})
    assert (len(taken.items), taken.notes.count("“a few”")) == (4, 1)


def test_the_dice_of_a_working_are_on_the_sheet_and_can_be_edited_there():
    rust = find_named(RULES.workings, "Rust and Ruin")
    data = exported(
        rolled("stillpoint", "Ada", calling="horologist").but(workings=[HeldWorking.of(rust)])
    )
    effect = parsed(data).typed["magic_1_text"]
    assert effect == f"{rust.text} One foe takes 2d6 Hurt."
    (held,) = read_back(data, {"magic_1_text": effect.replace("2d6", "3d6")}).workings
    assert (held.edits, held.effects["damage"].dice) == ({}, "3d6")
    (held,) = read_back(data, {"magic_1_text": "Mine now. Hurt: d10."}).workings
    assert (held.edits, held.effects["damage"].dice) == ({"text": "Mine now."}, "d10")
    unclear = read_back(data, {"magic_1_text": "Hurt: lots."})
    assert unclear.workings[0].effects == {}
    assert "Hurt: lots." in unclear.notes


def test_every_supply_has_a_box_and_is_stored_as_typed():
    edits = dict.fromkeys(trackers_of(StillpointCharacter, "supply"), "21")
    wren = read_back(packed_sheet(), edits)
    assert (wren.salt, wren.adjustments) == (21, ())
    assert numbers(wren, *edits) == [21] * len(edits)


def test_an_edit_goes_to_its_own_row_among_two_that_are_alike():
    first, second = (Item.of(gear_named(RULES, "Dagger")) for _ in range(2))
    data = exported(marcher().but(items=[first, second]))
    wren = read_back(data, {"gear_2_quantity": "3", "weapons_2_damage": "d8"})
    assert wren.items[0] == first
    assert (wren.items[1].id, wren.items[1].quantity) == (second.id, 3)
    assert wren.items[1].edits == {"damage": "d8"}


def test_effects_uses_and_time_left_come_back_through_an_edited_sheet():
    warmth = {"own_1": Effect(when="used", does="gain", on="grit", dice="d4")}
    flask = Item.of(Gear(name="Flask", uses=2, per="day", effects=warmth)).but(uses_spent=1)
    feature = HeldFeature.of(RULES.features["earned_in_blood"])
    dazed = Condition.called("Dazed").but(until="scene")
    before = marcher().but(
        items=[flask], features=[feature], conditions=[dazed], uses_spent={feature.id: 1}
    )
    data = exported(before)
    printed = " ".join(" ".join(p.extract_text() for p in PdfReader(BytesIO(data)).pages).split())
    assert "Twice a day: regain d4 Grit" in printed
    said = parsed(data).typed["features_1_text"]
    assert said.endswith(" Once a fight, when I fell a foe: regain 1 Quick.")
    after = read_back(data, {"features_1_text": f"{said} Loudly.", "name": "Other"})
    assert (after.items, after.conditions) == (before.items, before.conditions)
    assert after.uses_spent == {feature.id: 1}
    (kept,) = after.features
    assert (kept.edits, kept.effects) == ({"text": f"{feature.fallback.text} Loudly."}, {})


def test_the_words_of_own_effects_come_back_and_are_not_hidden():
    effects = {
        "own_1": Effect(when="used", does="remind", text="shout first"),
        "own_2": Effect(on="will_save", amount=2, only_if="it is dark"),
        "own_3": Effect(when="turn", does="remind", text="Count the candles."),
    }
    feature = HeldFeature.of(Feature(name="Night Eyes", text="Mine.", effects=effects))
    charm = Item.of(
        Gear(name="Charm", effects={"own_1": Effect(on="checks", only_if="it drizzles")})
    )
    before = marcher().but(features=[feature], items=[charm])
    data = exported(before)
    hidden = PdfReader(BytesIO(data)).get_fields()["sheet_data"]["/V"]
    assert not [word for word in ("shout", "dark", "candles", "drizzles") if word in hidden]
    after = read_back(data, {"name": "Other"})
    assert (after.features, after.items) == (before.features, before.items)
