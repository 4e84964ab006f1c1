from contextlib import suppress
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.checking import faults_of, readable
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file, write_rule_file
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.house_rules.sample_sets import PILLARS, STILLPOINT

SAMPLE = '''game = "stillpoint"
name = "Łucja’s table"
extras = true

[quick]
base = 6

[callings.bell_ringer]
name = "Bell-ringer"
text = """Wakes
the Still."""
hit_die = "d10"
kit = ["rope", "dagger"]

[difficulties.easy]
removed = true

[modifiers.rows.from_18]
high = 20
'''


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "ours.toml").write_bytes(text.encode() if isinstance(text, str) else text)
        return read_rule_file(tmp_path / "ours.toml")

    return read_text


def test_a_file_saved_by_notepad_loads_the_same(read):
    plain = read(SAMPLE)
    assert (plain.faults(), plain.game.rules(plain.rule_set).quick.base) == ([], 6)
    assert read("\ufeff" + SAMPLE.replace("\n", "\r\n")) == plain


@pytest.mark.parametrize("game", [STILLPOINT, PILLARS])
def test_export_then_import_changes_nothing(game, tmp_path):
    rule_set = editing.confirm(RuleSet(name='a "b"\n<c>'), lay_out(game, RuleSet()))
    write_rule_file(tmp_path / "out.toml", game.id, rule_set)
    assert read_rule_file(tmp_path / "out.toml").rule_set == rule_set
    assert not {"format", "game", "name", "extras"} & game.rules_type.model_fields.keys()


def test_faults_of_different_kinds_are_all_told_with_file_entry_and_cause(read):
    text = """game = "stillpoint"
        quick.bsae = 1
        hush.maximum = "ten"
        quickenings.dice = "d22"
        modifiers.rows.from_4.high = 6
        callings.echo = { hit_die = "d0", kit = ["lance"], source = "book" }
        gear."a.b".name = "Dot"
    """
    faults = dict(line.removeprefix("ours.toml: ").split(": ", 1) for line in read(text).faults())
    assert faults.pop("callings.echo.hit_die")
    assert faults == {
        "quick.bsae": "unknown key (is it “base”?)",
        "hush.maximum": "it must be a whole number",
        "quickenings": "no row has 21 to 22",
        "modifiers": "“4–5” and “6–8” both have 6",
        "callings.echo.kit": "there is no “lance” in gear",
        "callings.echo.source": "unknown key",
        "gear.a.b": "an id is 1 to 100 letters, digits, _ or -",
    }


def test_tables_with_no_way_out_are_told(read):
    text = """game = "Pillars"
        [crafts.loop]
        name = "Loop"
        dice = "d4"
        rows.only = { name = "Again", low = 1, high = 4, sub_table = "loop" }
    """
    assert read(text).faults() == [
        "ours.toml: crafts.loop: every result leads to another roll, with no way out"
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no game"),
        ('game = "chess"', "no game called “chess”"),
        ('game = "pillars"\nformat = 3', "newer version"),
        ('game = "pillars"\n[oops', "not valid TOML"),
        (SAMPLE.encode("utf-16"), "not UTF-8"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("[" + "a." * 500 + "a]", "nested too deeply"),
        ("a = " + "9" * 5000, "too long"),
        ("a.b = nan", "a.b: numbers go up to"),
        ("a.b = 2020-01-01", "a.b: no rule takes a date"),
    ],
    ids=range(10),
)
def test_what_is_no_rule_file_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(UserError, match=f"ours.toml: .*{cause}"):
        read(text)


ODD_VALUES = ["0", "-1", "1.5", "inf", "true", '""', '"d0"', "[]", "[[]]", '[""]', "{}", "{a=1}"]
ODD_KEYS = ["id", "sources", "removed", "rows", "name", '""', "kit_choices.x", "gear", "levels.1"]


def mangled(rng):
    lines = SAMPLE.splitlines()
    for _ in range(rng.randint(1, 3)):
        position = rng.randrange(1, len(lines))
        key, value = lines[position].partition(" = ")[0], rng.choice(ODD_VALUES)
        lines[position] = rng.choice(
            [f"{key} = {value}", f"{rng.choice(ODD_KEYS)} = {value}", "", lines[position][1:]]
        )
    data = bytearray("\n".join(lines).encode())
    if rng.random() < 0.2:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def test_a_mangled_file_gives_a_result_or_a_refusal(read):
    rng, verdicts = Random(4), set()
    for _ in range(400):
        with suppress(UserError):
            file = read(mangled(rng))
            faults, root = (
                faults_of(file.game, file.rule_set),
                lay_out(file.game, readable(file.game, file.rule_set)),
            )
            assert all(fault.where(root) or fault.address == ("",) for fault in faults)
            verdicts.add(bool(faults))
    assert verdicts == {True, False}
