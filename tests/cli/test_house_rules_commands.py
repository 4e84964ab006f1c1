import json

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli.rules_check import check
from stillpoint_desktop.library.files import file_name_for, write_document
from stillpoint_desktop.library.folder import characters_folder
from tests.library.house_rules.sample_sets import with_quick_base, wren

NEW = "new stillpoint --scores 10,10,10,10 --calling marcher --json"


def keep(house):
    write_document(characters_folder() / file_name_for(house), house)


def quick_max(printed):
    return printed["values"]["quick_max"]["value"]


def test_a_shared_character_keeps_its_numbers_without_the_set(stillpoint, tmp_path):
    write_document(tmp_path / "wren.spchar", wren(with_quick_base(6).rule_set))
    assert quick_max(stillpoint("show wren.spchar --json").json()) == 6
    assert "House rules: Friday" in stillpoint("show wren.spchar").out


def test_the_librarys_set_wins_and_says_what_moved(stillpoint, tmp_path):
    house = with_quick_base(6)
    write_document(tmp_path / "wren.spchar", wren(house.rule_set))
    keep(with_quick_base(8, house))
    shown = stillpoint("show wren.spchar --json")
    assert quick_max(json.loads(shown.out)) == 8
    assert "Quick maximum 6 → 8" in shown.err


def test_new_characters_start_under_the_chosen_set_unless_told(stillpoint):
    keep(with_quick_base(6).but(for_new_characters=True))
    keep(with_quick_base(9).but(name="Other"))
    options = ["", " --rules standard", " --rules OTHER"]
    assert [quick_max(stillpoint(NEW + each).json()) for each in options] == [6, 4, 9]
    assert "Friday, Other or standard" in stillpoint(NEW + " --rules x").refusal()


def test_check_names_what_a_sound_file_changes_and_each_fault_of_another(tmp_path, capsys):
    path = tmp_path / "ours.toml"
    path.write_text('game = "stillpoint"\nquick.base = 6\n')
    check(path)
    assert "changes 1 topic: Quick." in capsys.readouterr().out
    path.write_text('game = "stillpoint"\nquick.zzz = 6\nquickenings.dice = "d21"')
    with pytest.raises(UserError) as refusal:
        check(path)
    assert str(refusal.value).splitlines() == [
        "ours.toml: quick.zzz: unknown key",
        "ours.toml: quickenings: no row has 21",
    ]


def test_a_check_says_when_a_set_only_switches_the_extras_off(tmp_path, capsys):
    (tmp_path / "plain.toml").write_text('game = "stillpoint"\nextras = false\n')
    check(tmp_path / "plain.toml")
    assert capsys.readouterr().out.endswith("It switches the extras off.\n")
