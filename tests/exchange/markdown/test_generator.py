from contextlib import suppress
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.markdown.export import as_markdown
from stillpoint_desktop.exchange.markdown.pillars.generator import read_generated
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.pillars.weapons import weapons_of
from tests.exchange.markdown.generated import HESTER
from tests.exchange.pdf.samples import soldier
from tests.exchange.readback.editing import numbers


def read(text=HESTER):
    character = read_generated(text.encode())[0]
    gear = [item.but(id=f"{place:08}") for place, item in enumerate(character.gear)]
    return character.but(id="a" * 32, gear=gear)


def test_scores_and_pools_stand_with_adjustments_where_our_formulas_differ():
    hester = read()
    keys = ("str", "con", "chr_mod", "fatigue_max", "body_max", "height_hands", "weight_lb", "coin")
    assert numbers(hester, *keys) == [15, 12, 1, 40, 30, 17, 245, 163]
    assert [(a.key, a.amount) for a in hester.adjustments] == [("chr_mod", 1), ("fatigue_max", 3)]


def test_numbers_that_were_retyped_by_hand_read_the_same():
    retyped = HESTER
    for was, now in (("2.5", "2 1/2"), ("(163 coin", "(160+3 coin"), ("** 245", "** ２４５,0")):
        assert was in retyped
        retyped = retyped.replace(was, now)
    assert read(retyped).gear == read().gear
    assert numbers(read(retyped), "weight_lb", "coin") == [245, 163]


def test_skills_gear_and_history_stand():
    hester = read()
    assert GAME.outline(hester, GAME.rules())["skills"] == {"Beekeeping": 4, "Stealth": 1}
    assert (hester.skills[0].points, hester.unspent_points, hester.age) == (12, 2, 43)
    notes = "Notched; Hit +1; Value 4 gp"
    assert hester.gear == (
        own_item(
            id="00000000", name="Billhook", damage="1d6+1", weight=2.5, equipped=True, notes=notes
        ),
        own_item(id="00000001", name="Quilted coat", stops=2, equipped=True, notes="Wt heavy"),
    )
    years = [(y.age, y.track.name, y.survival, y.gains) for y in hester.career]
    assert years == [(16, "Drover", 11, ("Stealth", "Beekeeping")), (17, "Drover", None, ())]
    assert hester.sub_class.entry == "wholesale"


def test_the_players_notes_stay_whole_and_what_has_no_place_follows_them():
    notes = read().notes
    assert notes.startswith("Afraid of geese.\n\n## Skills\n- **Weight:** of the world\n\nFrom the")
    for kept in ("Total XP: 2000", "Base MA: 10", "STR: Base 16"):
        assert kept in notes
    assert "Billhook" not in notes


def test_a_death_is_kept():
    hester = read(HESTER.replace("Rolled - - Survived", "Rolled 3 - **DIED**"))
    assert (hester.alive, hester.career[-1].survived) == (False, False)


def test_the_generators_other_layout_gives_the_same_numbers():
    text = HESTER.replace("| Base | Adjusted |", "| Base | Value |")
    text = text.replace("15 (-1)", "16 (-1 aging)").replace("IV | +2", "IV (+2) | 12")
    assert (read(text).scores, read(text).skills) == (read().scores, read().skills)


@pytest.mark.parametrize(
    "resaved",
    [
        "\ufeff" + HESTER.replace("\n", "\r\n"),
        HESTER.replace("\n", "  \n"),
        HESTER.rstrip(),
        HESTER.replace("e Points", "e\xa0Points"),
    ],
    ids=["notepad", "trailing spaces", "no last newline", "no-break spaces"],
)
def test_a_resaved_file_reads_the_same(resaved):
    assert read(resaved) == read()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"# Caf\xe9", "not UTF-8"),
        (b"# Shopping\n- eggs", "no table of Attributes"),
        (HESTER.replace("| WIS | 7 | 7 |", "| WIS | 7 | wise |").encode(), "WIS is “wise”"),
        (HESTER.replace("| DEX |", "| LUCK |").encode(), "has no DEX"),
    ],
    ids=range(5),
)
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        read_generated(data)


def test_our_own_markdown_is_not_mistaken_for_the_generators():
    with pytest.raises(UserError, match="no table of Attributes"):
        read(as_markdown(soldier()))


def test_a_file_that_was_cut_short_says_so():
    assert "cut short" in read_generated(HESTER[:900].encode())[1][-1]


def test_a_mangled_file_gives_a_character_or_a_refusal():
    scraps = ("", "|", "\n", "#", "**", "-", "0", "9" * 30, "\n## Notes\n", "²", "(", "\0", " ")
    survivors = 0
    for rng in map(Random, range(150)):
        text = HESTER
        for _ in range(rng.randrange(1, 12)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 2, 30]) :]
        with suppress(UserError):
            survivors += as_markdown(read(text)).startswith("# ")
    assert survivors > 30


def with_rows(*rows):
    lines = "".join(f"| {name} | {level} | {over} | Automatic |\n" for name, level, over in rows)
    return HESTER.replace("| Stealth | I | - | Automatic |\n", lines)


def test_a_caster_arrives_with_school_and_spells():
    text = with_rows(
        ("Spell: Water Shield", "II", "-"),
        ("Spell: Water Missile", "I", "+1"),
        ("Spell: Puddle", "I", "-"),
        ("School: Elemental Water", "I", "-"),
    )
    mage, remarks = read_generated(text.encode())
    assert [school.entry for school in mage.schools] == ["water"]
    assert [(s.title, s.level, s.mastery) for s in mage.spells] == [
        ("Shield (Water)", 4, 2),
        ("Missile (Water)", 1, 1),
        ("Puddle (Water)", 1, 1),
    ]
    assert [skill.name for skill in mage.skills] == ["Beekeeping"]
    assert "your own, at level 1: Puddle" in remarks[-2]
    for name in ("spare points in Water Missile", "Total XP", "Movement & Encumbrance"):
        assert name in remarks[-1]


def test_gains_go_to_scores_and_a_weapon_skill_helps_the_weapons():
    rows = (("+1 Con", "II", "+1"), ("Weapon", "II", "-"), ("Weapon Parry", "I", "-"))
    hester = read(with_rows(*rows, ("Cutlass +1 to hit", "I", "-")))
    assert numbers(hester, "con", "fatigue_max") == [12 + 3 + 1, 40]
    assert [s.title for s in hester.skills[1:]] == ["Sword hit", "Sword parry", "Cutlass hit"]
    rules = GAME.rules()
    billhook = weapons_of(hester, rules, GAME.values(hester, rules))[0]
    assert (billhook.target.value, billhook.parry.value) == (12 + 2, 12 + 1)


@pytest.mark.parametrize(("height", "hands"), [("68", 17), ('72"', 18), ("64 in", 16), ("173", 0)])
def test_a_height_in_inches_becomes_hands(height, hands):
    hester, remarks = read_generated(HESTER.replace("5'8\"", height).encode())
    assert hester.height_hands == hands
    assert ("Biographical" in remarks[-1] or "Height" in remarks[-1]) == (not hands)
