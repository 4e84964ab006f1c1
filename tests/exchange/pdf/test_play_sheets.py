"""Page one as something to play from."""

from functools import cache

import pytest
from PIL import ImageChops

from stillpoint_desktop.exchange.boxes.declaration import boxes_of
from stillpoint_desktop.exchange.boxes.pencil import pencil_boxes
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_blank
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.pillars import spells
from stillpoint_desktop.games.pillars.character import Skill, named
from stillpoint_desktop.games.pillars.gear import item_named, own_item
from stillpoint_desktop.games.pillars.wounds import thresholds
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.effects import ConditionRule, Effect
from tests.exchange.pdf.casters import horologist
from tests.exchange.pdf.reading import GAMES, exported, full_name, pdfium_page, reader, widgets
from tests.exchange.pdf.samples import marcher, ordinary, overflowing, portrait, rolled, soldier
from tests.exchange.readback.editing import read_back

PILLARS, STILLPOINT = game_named("pillars").rules(), game_named("stillpoint").rules()


def page_one(data):
    return " ".join(reader(data).pages[0].extract_text().split())


def lasting(name, **amounts):
    effects = {on: Effect(on=on, amount=amount) for on, amount in amounts.items()}
    return Condition.of(ConditionRule(name=name, effects=effects))


@cache
def battlemage():
    """DEX 12 and INT 14, in chainmail (−3) behind a large shield (−1), and 20 down of 35."""
    fire = named(PILLARS.schools["fire"])
    known = [spells.new_spell(x, fire) for x in PILLARS.spells_of("fire") if x.level == 1]
    worn = [item_named(PILLARS, x).but(equipped=True) for x in ("Chainmail", "Large Shield")]
    charm = own_item(name="Charm", equipped=True, effects={"e": Effect(on="parries", amount=2)})
    arms = [item_named(PILLARS, name) for name in ("Broadsword", "Longbow")]
    marta = soldier()
    return marta.but(
        gear=[*arms, *worn, charm],
        skills=[*(x for x in marta.skills if x.use), Skill.called("Riddles").but(points=3)],
        schools=[fire],
        spells=known,
        fatigue=marta.fatigue.but(damage=20),
        conditions=[lasting("Blessed", rolls=3, casting=1, saves=1)],
    )


def test_a_pencil_sheet_adds_up_targets_without_tonights_wounds_or_conditions():
    boxes = pencil_boxes(battlemage())
    texts = boxes.texts()
    assert [texts[f"gear_1_{key}"] for key in ("attack", "parry")] == ["9", "11"]
    assert texts["gear_2_attack"] == "9"  # the bow takes both hands, so the shield is no drag
    assert (texts["spells_1_target"], texts["spells_1_hit"]) == ("14", "8")
    assert {key: cell.text for key, cell in boxes.figures.items()} == {
        "Turn order": "8",
        "DEX check": "8",
        "Death save": "12",
    }


def test_a_filled_sheet_has_the_targets_of_the_apps_own_rolls():
    mage = battlemage()
    boxes = boxes_of(mage)
    state = party_rules_of("pillars").party_of_one(mage)

    def target(action, **arguments):
        question = catalogue.preview(state, Request(Who(mage.id), action, arguments))
        return question.target.text

    wanted = {"spells_1_target": target("cast", spell=mage.spells[0].key)}
    for row, item in enumerate(mage.gear[:2], 1):
        wanted |= {f"gear_{row}_{x}": target(x, weapon=item.id) for x in ("attack", "parry")}
    for row, skill in enumerate(mage.skills, 1):
        wanted[f"skills_{row}_target"] = target("check", skill=skill.key)
    assert {key: boxes.texts()[key] for key in wanted} == wanted
    assert f"DEX {target('check', attribute='dex')}," in dict(boxes.reminders)["Check"]
    assert boxes.figures["Death save"].text == target("death-save")


@pytest.mark.parametrize(
    ("most", "amounts"),
    [(35, [35, 17, 5, 0, -35, -70]), (8, [8, 5, 0, -8, -16]), (3, [3, 0, -3, -6])],
)
def test_each_state_of_wounds_begins_where_the_rules_say(most, amounts):
    assert list(thresholds(PILLARS, most).values()) == amounts


def test_a_mages_page_one_has_thresholds_effects_push_and_the_demon_die():
    zones = pencil_boxes(battlemage()).pips["fatigue"].zones
    assert zones == {1: "Fit", 18: "−1 at 17 left", 30: "−2 at 5 left", 35: "Unconscious"}
    text = page_one(exported(battlemage(), pencil=True, paper="letter"))
    for words in ("Dying at −35", "30 hexes", "10 20 30 30 50 75 85 90", "3d12+2", "Unarmed"):
        assert words in text
    assert "DEMON" not in page_one(exported(soldier(), pencil=True))


def test_a_pencil_sheet_empties_what_changes_and_notes_what_it_was():
    wren = marcher().but(hurt=2, hush=3, coin=41, ticks=0, conditions=[lasting("Cold", guard=-2)])
    boxes, rested = pencil_boxes(wren), boxes_of(marcher())
    changing = ("grit", "quick", "hush", "coin", "salt", "slots_used", "conditions")
    assert {boxes.cells[key].text for key in changing} == {""}
    assert {pips.filled for pips in boxes.pips.values()} == {0}
    assert (boxes.cells["grit_max"].text, boxes.cells["guard"]) == ("9", rested.cells["guard"])
    was = [boxes.was.get(key) for key in ("grit", "hush", "coin", "conditions", "quick", "ticks")]
    assert was == ["7", "3", "41", "Cold", None, None]


def test_a_standing_bonus_is_in_every_printed_target_and_is_rolled_once():
    """FINESSE 14 at level 1 with no strong save: +1 to any roll, +2 more to checks and Plucks."""
    wren = marcher()
    wren = wren.but(
        scores=wren.scores | {"finesse": 14}, conditions=[lasting("Lucky", rolls=1, checks=2)]
    )
    boxes, state = boxes_of(wren), party_rules_of("stillpoint").party_of_one(wren)
    printed = [boxes.figures["finesse_check"], boxes.cells["finesse_save"], boxes.cells["pluck"]]
    asked = [("check", {"attribute": "finesse"}), ("save", {"attribute": "finesse"}), ("pluck", {})]
    rolled = [catalogue.preview(state, Request(Who(wren.id), *each)).target for each in asked]
    assert [x.text for x in printed] == [x.text for x in rolled] == ["17", "15", "17"]
    assert boxes.cells["attack_finesse"].text == "14"
    assert page_one(exported(wren)).count("CHECK") == 4
    assert "CHECK" not in page_one(exported(marcher()))
    edited = read_back(exported(wren), {"finesse_save": "16"})
    assert [(each.key, each.amount) for each in edited.adjustments] == [("finesse_save", 1)]


def test_a_pillars_save_is_told_apart_from_a_check():
    save = dict(boxes_of(battlemage()).reminders)["Save"]
    assert "at or under" in save
    assert "DEX 11, INT 17," in save  # 12 − 4 gear, and 14; each − 1 wounds + 3 + 1


def test_a_crowded_pencil_sheet_names_and_explains_the_conditions_held():
    held = [Condition.of(STILLPOINT.conditions[key]) for key in ("blinded", "hastened")]
    ada = horologist().but(conditions=[*held, lasting("Cold", guard=-2)])
    text = page_one(exported(ada, pencil=True, one_page=True, paper="letter"))
    for words in ("was Blinded, Hastened, Cold", "needs sight", "move twice", "−2 to Guard"):
        assert words in text


def test_a_long_list_of_pillars_conditions_is_whole_on_page_one():
    names = ("Soaked to the skin", "Dazed by the blast", "Poisoned by the drake", "Limping badly")
    marta = soldier().but(conditions=[Condition.called(name) for name in names])
    assert f"was {', '.join(names)}" in page_one(exported(marta, pencil=True))


def test_the_most_crowded_calling_fits_one_page_of_letter():
    data = exported(horologist(), pencil=True, paper="letter")
    text = page_one(data)
    assert len(reader(data).pages) == 1
    names = [each.name for each in (*horologist().features, *horologist().workings)]
    for words in (*names, "Backlash, d6", "In DRAG", "−8 or less", "Shaken", "Regain d4 Grit"):
        assert words in text


@pytest.mark.parametrize("game_id", GAMES)
def test_a_long_list_of_gear_takes_the_room_that_other_lists_do_not_need(game_id):
    who, field = ordinary(game_id), "gear" if game_id == "pillars" else "items"
    pack = getattr(overflowing(game_id), field)[:36]
    assert "Curio36" in page_one(exported(who.with_fields({field: pack}), pencil=True))


def test_the_rules_in_brief_are_this_characters():
    warden, quickling = (
        page_one(exported(rolled("stillpoint", "A", calling=key), pencil=True))
        for key in ("warden", "quickling")
    )
    assert ("Tendings" in warden, "Backlash" in warden) == (True, False)
    assert ("Tendings" in quickling, "You go first" in quickling) == (False, True)


def test_there_is_a_second_page_only_for_something_of_the_characters():
    assert len(reader(exported(marcher())).pages) == 1
    assert len(reader(exported(rolled("pillars", "Tam"), pencil=True)).pages) == 1
    assert len(reader(export_blank("stillpoint", PdfOptions("letter")).data).pages) == 1
    assert len(reader(exported(marcher().but(notes="Owes Pell"), pencil=True)).pages) == 2


@pytest.mark.parametrize("game_id", GAMES)
def test_a_one_page_sheet_says_what_it_left_out(game_id):
    data = exported(overflowing(game_id), one_page=True)
    assert len(reader(data).pages) == 1
    text, left_out = page_one(data).split("Left out to fit one page:")
    assert "more left out" in text
    assert ("Gear" in left_out, "Notes" in left_out) == (True, True)
    assert ("Career" in left_out) == (game_id == "pillars")


@pytest.mark.parametrize("game_id", GAMES)
def test_black_and_white_has_no_colour_even_in_the_portrait(game_id):
    data = exported(ordinary(game_id).but(portrait=portrait("lime")), black_and_white=True)
    red, green, blue = pdfium_page(data).split()
    assert max(ImageChops.difference(red, x).getextrema()[1] for x in (green, blue)) <= 2


def test_uses_left_are_read_back():
    ada = horologist()
    row, held = next((n, x) for n, x in enumerate(ada.features, 1) if x.name == "Marginal Notes")
    data = exported(ada)
    assert read_back(data, {f"features_{row}_uses": "0"}).uses_spent == {held.id: 1}
    assert "1 use at most" in read_back(data, {f"features_{row}_uses": "2"}).notes


def test_a_weapons_state_and_an_items_uses_are_read_back_and_a_target_follows_its_skill():
    sword, wand = item_named(PILLARS, "Broadsword"), own_item(name="Wand", uses=5)
    data = exported(soldier().but(gear=[sword, wand], skills=[Skill.called("Sword", "hit")]))
    edits = {"gear_1_mishap": "Broken", "gear_2_uses": "3", "skills_1_points": "3"}
    marta = read_back(data, edits | {"gear_1_attack": "14"})
    assert (marta.gear[0].mishap, marta.gear[1].uses_spent, marta.notes) == ("broken", 2, "")
    assert "which make it 14" in read_back(data, edits | {"gear_1_attack": "17"}).notes


@pytest.mark.parametrize("school", ["fire", "lightning", "water"])
def test_seven_wordy_spells_fit_on_page_one_of_letter(school):
    its = named(PILLARS.schools[school])
    rules = sorted(PILLARS.spells_of(school), key=lambda rule: rule.level)[:7]
    mage = soldier().but(schools=[its], spells=[spells.new_spell(rule, its) for rule in rules])
    data = exported(mage, paper="letter")
    text = page_one(data)
    assert "spells_7_target" in map(full_name, widgets(reader(data).pages[0]))
    for words in ("DEMON DIE", "Cast 3d6", "Attack 3d6", "A hit", "Wounds The", "Dying Each"):
        assert words in text
    for row in range(1, 8):
        assert boxes_of(mage).texts()[f"spells_{row}_effect"][-30:] in text


def test_a_skill_gained_twice_in_a_year_is_counted_and_read_back():
    first, *later = soldier().career
    marta = soldier().but(career=[first.but(gains=("Laborer", "Medic", "Laborer")), *later])
    assert boxes_of(marta).texts()["career_1_gains"] == "Laborer × 2, Medic"
    edited = read_back(exported(marta), {"career_1_gains": "Laborer × 2, Archery"})
    assert edited.career[0].gains == ("Laborer", "Laborer", "Archery")


def test_a_wounded_mages_page_one_says_how_many_to_tick():
    text = page_one(exported(battlemage(), pencil=True, paper="letter"))
    assert "Tick what is lost: 20 so far" in text
    assert text.count("so far") == 1


def test_a_crossbows_rate_of_fire_is_told_once():
    bows = [item_named(PILLARS, "Heavy Crossbow") for _ in range(2)]
    assert page_one(exported(soldier().but(gear=bows))).count("A shot every third turn") == 1


def test_the_slots_that_supplies_take_are_on_page_one():
    text = page_one(exported(marcher(), pencil=True))
    assert "per 5 dropglasses or part, and per full 10 salt" in text


def test_page_one_says_what_the_end_of_the_hush_track_does():
    assert "motionless, until some of it is shed" in page_one(exported(marcher(), pencil=True))
