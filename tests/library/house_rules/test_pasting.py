import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.house_rules.cells import read_range
from stillpoint_desktop.library.house_rules.pasting import paste, read_table
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.house_rules.sample_sets import PILLARS, STILLPOINT, at


def pasted(address, text, replace=True):
    section = at(address)
    return STILLPOINT.rules(paste(RuleSet(), section, read_table(text, section), replace=replace))


@pytest.mark.parametrize(
    "text",
    [
        "3–5\t−2\n6–8\t−1\n9–14\t0\n15–18\t+1",
        "Score\tModifier\r\n3-5\t-2\r\n6-8\t-1\r\n9-14\t+0\r\n15-18\t+1\r\n\r\n",
        "Attribute\tBonus\n3 — 5\t–2\n6 to 8\t‑1\n9‒14\t—\n15-18\t1\n",
        "3\t5\t-2\n6\t8\t-1\n9\t14\t0\n15\t18\t1",
        "Mod\tFrom\tTo\n-2\t3\t5\n-1\t6\t8\n0\t9\t14\n1\t15\t18",
        "\t15+\t+1\t\n\t9–14\t0\t\n\t6–8\t-1\t\n\t5 or less\t-2\t",
        "Score\t3–5\t6–8\t9–14\t15–18\nModifier\t−2\t−1\t0\t+1",
        "3–5\t6–8\t9–14\t15–18\n−2\t−1\t0\t+1",
        "Table 2: Modifiers\t\nScore\tModifier\n3–5\t−2\n6–8\t−1\n9–14\t0\n15–18\t+1",
        "\ufeffScore,Modifier\r\n3-5,-2\r\n6-8,-1\r\n9-14,0\r\n15-18,+1\r\n",
        '"Score";"Modifier"\n"3-5";"-2,0"\n"6-8";"-1,0"\n;\n"9-14";"0"\n"15-18";"1"',
        "# Scores\nScore | Modifier\n:-: | --:\n3-5 | -2\n6-8 | -1\n9-14 | 0\n15-18 | **1**\nEnd",
        "３－５\t－２\n６－８\t－１\n９－１４\t±0\n１５－１８\t＋１",
        "3-5\t-2\n6-8\t-1\n9-14\t\n15-18\t1",
    ],
)
def test_a_table_reads_the_same_however_the_spreadsheet_has_it(text):
    rows = pasted("modifiers.rows", text).modifiers.in_order
    assert [(row.name, row.low, row.high, row.modifier) for row in rows] == [
        ("3–5", 3, 5, -2),
        ("6–8", 6, 8, -1),
        ("9–14", 9, 14, 0),
        ("15–18", 15, 18, 1),
    ]
    assert {row.source_of("modifier") for row in rows} == {"house"}


@pytest.mark.parametrize(
    ("text", "ends"),
    [("−7–−1", (-7, -1)), ("96-00", (96, 100)), ("01–05", (1, 5)), ("≤3", (None, 3))],
)
def test_ranges_read_as_books_print_them(text, ends):
    assert read_range(text) == ends


@pytest.mark.parametrize("price", ["1,200", "1.200", "1.200,00"])
def test_named_rows_update_their_entries_and_add_the_others(price):
    text = f"Item\tKind\tDamage\tPrice\nLONGSWORD\tMelee\td10\t{price}\nWhip\tfinesse\t1d4\t3"
    gear = pasted("gear", text, replace=False).gear
    assert (gear["longsword"].damage, gear["longsword"].price) == ("d10", 1200)
    assert (gear["whip"].kind, gear["whip"].price, gear["shield"].guard) == ("finesse", 3, 2)


@pytest.mark.parametrize("mark", ["\t", ",", ";", ", ", "|"])
def test_a_blank_cell_changes_nothing(mark):
    lines = [
        ["Name", "Price", "Damage", "Slots"],
        ["Longsword", "20", "", ""],
        ["Whip", "", "d4", ""],
    ]
    edge = "|" * (mark == "|")
    text = "\n".join(edge + mark.join(line) + edge for line in lines)
    before, gear = STILLPOINT.rules().gear["longsword"], pasted("gear", text, replace=False).gear
    sword, whip = gear["longsword"], gear["whip"]
    assert (sword.price, sword.damage, sword.slots) == (20, "d8", before.slots)
    assert sword.source_of("damage") == before.source_of("damage")
    assert (whip.damage, whip.slots) == ("d4", 1)


@pytest.mark.parametrize(
    "above", ["```csv\n", "sep=,\n", "From,Our wiki,\nBy,Pim,\n\n", "Thing,Figures,\n"]
)
def test_what_stands_above_the_headings_is_no_item(above):
    gear = pasted("gear", f"{above}Name,Price,Slots\nWhip,3,2\nNet,4,1", replace=False).gear
    assert gear.keys() - STILLPOINT.rules().gear.keys() == {"whip", "net"}
    assert (gear["whip"].price, gear["whip"].slots) == (3, 2)


def test_a_dash_clears_a_value():
    assert not pasted("gear", "Name\tDamage\nLongsword\t—", replace=False).gear["longsword"].damage


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Longsword,20", [["Longsword", "20"]]),
        ("Rope, 50 ft\nTorch\nLamp", [["Rope, 50 ft"], ["Torch"], ["Lamp"]]),
        ("Rope, silk;1,5\nOil, lamp;2", [["Rope, silk", "1,5"], ["Oil, lamp", "2"]]),
        ('"Rope; silk, 6""","1,200"\nOil,2', [['Rope; silk, 6"', "1,200"], ["Oil", "2"]]),
        ('"Old" sword\t2\n6" nail\t1', [['"Old" sword', "2"], ['6" nail', "1"]]),
    ],
)
def test_cells_are_split_where_the_writer_meant(text, rows):
    assert read_table(text, at("gear"), has_header=False).rows == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('Name\tPrice\n"Axe\t2\nWhip\t3', 'Line 2 opens a " that is not closed'),
        ('Name\tPrice\n"Axe\t2\nNail 6"\t3', 'Line 2 opens a " that is not closed'),
        ('Name,Price\nWhip,3\n"Axe,2', 'Line 3 opens a " that is not closed'),
        ("Name,Price,Slots\nAxe,1,200,1", "“Axe” has 4 cells, and the first has 3"),
        ("Name\tPrice\nAxe\t1\n\t2", "Row 2: its name is blank"),
        ("Name\tPrice\nAxe\t1\nWhip\t4-5", "Row 2: “4-5” is a range"),
        ("Name\tPrice\nAxe\t1\nWhip\t1,5", "Row 2: “1,5” is not a whole number"),
        ("Name\tDamage\nAxe\td6\nWhip\t2xd4", "Row 2: .* 2 separate rolls"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        pasted("gear", text, replace=False)


def test_a_row_that_replaces_another_keeps_none_of_its_words():
    rows = pasted("quickenings.rows", '1-10\tBorn so\t"Two\nlines"\n11-20\tMade so\t').quickenings
    assert [(row.name, row.text) for row in rows.in_order] == [
        ("Born so", "Two\nlines"),
        ("Made so", ""),
    ]


def test_a_heading_that_only_looks_like_a_field_is_not_taken_for_it():
    section = at("tracks.army.table.rows", game=PILLARS)
    table = read_table(
        "Roll\tResult\tSkills\n1-6\tFencing\tSword\n7-12\tAid\tMedic, Running", section
    )
    rows = PILLARS.rules(paste(RuleSet(), section, table, replace=True)).tracks["army"].table
    assert [(row.high, row.name, row.skills) for row in rows.in_order] == [
        (6, "Fencing", ("sword",)),
        (12, "Aid", ("medic", "running")),
    ]


def test_rows_without_names_update_the_entries_in_order():
    levels = pasted("levels", "Level\tGrains\n1\t0\n2\t50", replace=False).levels
    assert [(levels[key].name, levels[key].grains) for key in "23"] == [
        ("Level 2", 50),
        ("Level 3", 25),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "Copy some cells"),
        ("Range\tModifier\n3\t-3\n04-May\t-2", "Row 2: “04-May” is not a number or a range"),
        (
            "Score\tModifier\n3\t-3\n04-May\t-2\n6-8\t-1",
            "Row 2: “04-May” is not a number or a range",
        ),
        ("3\t-3\n4-5\tlots\n6-18\t1", "Row 2: “lots” is not a number"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named(text, cause):
    with pytest.raises(UserError, match=cause):
        pasted("modifiers.rows", text)


def test_a_flat_table_of_foes_fills_in_their_first_attack():
    text = "Name\tGrit\tAttack Value\tGuard\tDamage\nBell Ox\t12\t13\t2\t2d4\nLurcher\t5\t\t1\td6"
    foes = pasted("foes", text, replace=False).foes
    (gore,), (grasp,) = foes["bell_ox"].attacks.values(), foes["lurcher"].attacks.values()
    assert (foes["bell_ox"].grit, gore.attack_value, gore.damage) == (12, 13, "2d4")
    assert (grasp.name, grasp.attack_value, grasp.damage) == ("Grasp", 10, "d6")
    assert (grasp.source_of("damage"), grasp.source_of("attack_value")) == ("house", "stand-in")


def test_a_flat_table_of_pillars_foes_has_a_column_for_each_score():
    section = at("foes", game=PILLARS)
    text = "Name,Fatigue,DEX,CON,Hit,Damage,Damage stopped\nBoar,25,13,15,2,2d6,1"
    rule_set = paste(RuleSet(), section, read_table(text, section), replace=False)
    boar = PILLARS.rules(rule_set).foes["boar"]
    (tusks,) = boar.attacks.values()
    assert (boar.fatigue, boar.stops, boar.scores) == (25, 1, {"dex": 13, "con": 15})
    assert (tusks.hit, tusks.damage) == (2, "2d6")


def test_columns_of_healing_and_harm_become_effects():
    rules = pasted(
        "workings",
        "Name\tGrit healed\tHush shed\tTier\tHurt dealt\n"
        "Unspill\td8\t2\t1\t\nRust and Ruin\t\t\t2\t-\nWither\t-\t0\t3\t3d4",
        replace=False,
    )
    said = {e.name: effects_in_words(e, rules.vocabulary()) for e in rules.workings.values()}
    assert said["Unspill"] == ["One ally regains d8 Grit and sheds 2 Hush"]
    assert (said["Rust and Ruin"], said["Wither"]) == ([], ["One foe takes 3d4 Hurt"])


def test_the_cost_of_gear_is_not_taken_for_quick():
    mace = pasted("gear", "Name\tDamage\tCost\nMace\td6\t12", replace=False).gear["mace"]
    assert (mace.damage, mace.cost) == ("d6", 0)
