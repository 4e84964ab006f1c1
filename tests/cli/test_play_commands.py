import json
import subprocess
import sys
from pathlib import Path

import pytest

# With every score 12 there are no modifiers: a Marcher has Grit 8 and Attack Value 12.
MARCHER = "new stillpoint --calling marcher --scores 12,12,12,12 --seed 1"


def stored():
    return {path: path.read_bytes() for path in Path().rglob("*.sp*")}


def value(shown, key):
    return shown["values"][key]["value"]


@pytest.fixture
def crew(stillpoint):
    """Wren and Émile, against two Lurchers: Grit 4, Guard 1, Attack Value 10, d4."""
    stillpoint(MARCHER, "--name", "Wren")
    stillpoint(MARCHER, "--name", "Émile Ox", "-o", "emile.spchar")
    assert stillpoint("party Crew wren emile.spchar").out == "Crew: Wren and Émile Ox\n"
    assert stillpoint("do crew add-foes foe=LURCHER count=2").status == 0
    return stillpoint


def test_a_fight_is_played_from_start_to_end(crew):
    crew("do Crew start-fight --dice 2,6,4,1")
    party = crew("show Crew --json").json()
    assert party["order"] == ["Émile Ox", "Lurcher 1", "Wren", "Lurcher 2"]
    assert (party["round"], party["turn"], party["stars"]) == (1, "Émile Ox", 0)

    done = crew(
        "do wren attack --dice 11,3 --json", "weapon=spare blade", "target=lurcher 2"
    ).json()
    assert done["headline"] == "Spare blade on Lurcher 2: hit for 3"
    rolls = [(roll["faces"], roll["total"], roll["target"]) for roll in done["rolls"]]
    assert rolls == [([11], 11, 12 - 1), ([3], 3, None)]
    assert value(crew("show --json", "Crew/Lurcher 2").json(), "grit") == 4 - 3

    crew("do wren check attribute=will --dice 20")
    crew("do Crew next-turn")
    party = crew("show Crew --json").json()
    assert (party["turn"], party["stars"]) == ("Lurcher 1", 1)

    crew("do Crew end-fight")
    party = crew("show Crew --json").json()
    assert (party["round"], party["turn"], party["order"]) == (0, None, [])
    assert [each["name"] for each in party["combatants"]] == ["Wren", "Émile Ox"]


def test_a_foe_shows_what_a_character_does(crew):
    crew("do", "Crew/Lurcher 1", "condition", "name=pinned", "rounds=2")
    foe = crew("show --json", "crew/lurcher 1").json()
    assert foe["attacks"] == [{"name": "Grasp", "target": 10, "damage": "d4"}]
    assert [(x["name"], x["rounds"], x["time_left"]) for x in foe["conditions"]] == [
        ("Pinned", 2, "2 rounds")
    ]
    assert (foe["gear"], foe["magic"], foe["features"]) == ([], [], [])
    wren = crew("show Wren --json").json()
    assert {"name": "Spare blade", "quantity": 1, "in_use": True} in wren["gear"]
    assert [feature["name"] for feature in wren["features"]] == ["Never Planted"]


def test_actions_have_their_arguments_targets_and_odds(crew):
    actions = {line["id"]: line for line in crew("actions Wren --json").json_lines()}
    assert {"check", "attack", "damage", "use", "condition", "learn", "buy"} <= actions.keys()
    assert "start-fight" not in actions
    target = next(each for each in actions["attack"]["arguments"] if each["name"] == "target")
    assert target["default"] == "Lurcher 1"
    blade = next(r for r in actions["attack"]["rolls"] if r["arguments"]["weapon"] == "Spare blade")
    assert (blade["target"], blade["chance"]) == (11, 11 / 20)
    assert "Target Number 11, 55%" in crew("actions Wren").out
    assert "start-fight" in {line["id"] for line in crew("actions Crew --json").json_lines()}


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["wrne", "rest"], ["wrne", "Wren"]),
        (["crow/wren", "rest"], ["crow", "Crew"]),
        (["crew/lurker 1", "rest"], ["lurker 1", "Lurcher 1"]),
        (["wren", "atack"], ["atack", "attack"]),
        (["wren", "attack", "wepon=x"], ["wepon", "weapon"]),
        (["wren", "attack", "weapon=spare blad"], ["spare blad", "Spare blade"]),
        (["wren", "attack", "salt=lots", "--dice", "19"], ["salt", "lots"]),
        (["wren", "check"], ["attribute=", "VIGOR", "WILL"]),
        (["wren", "condition", "name=Blindd"], ["Blindd", "Blinded"]),
        (["wren", "damage", "amount=2.5"], ["amount", "2.5"]),
        (["wren", "damage", "amount=1", "amount=2"], ["twice"]),
        (["wren", "damage", "3"], ["NAME=VALUE"]),
        (["wren", "check", "attribute=will", "--dice", "21"], ["d20", "21"]),
        (["wren", "gain-level"], ["Grains", "--anyway"]),
        (["crew", "check", "attribute=will"], ["one character"]),
        (["crew", "next-turn"], ["no fight"]),
        (["emile.spchar", "start-fight"], ["no party"]),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(crew, words, named):
    before = stored()
    refusal = crew("do", *words).refusal()
    assert all(word in refusal for word in named), refusal
    assert stored() == before


def test_a_broken_rule_can_be_overruled(crew):
    crew("do wren gain-level --anyway --dice 5")
    wren = crew("show wren --json").json()
    assert (wren["level"], value(wren, "grit_max")) == (2, 8 + 5)


def test_a_file_outside_the_library_is_played_by_itself(crew):
    crew("do emile.spchar damage amount=1d6+1 --dice 2")
    assert value(crew("show emile.spchar --json").json(), "grit") == 8 - 3
    assert value(crew("show --json", "emile ox").json(), "grit") == 8
    assert json.loads(Path("emile.spchar").read_bytes())["quickening"]


def test_a_file_in_the_library_is_the_librarys_character(crew):
    (path,) = Path("library/characters").glob("wren*")
    crew("do", path, "check", "attribute=will", "--dice", "20")
    assert crew("show Crew --json").json()["stars"] == 1


def test_hidden_foes_are_shown_only_with_secrets(crew):
    crew("do Crew add-foes name=Zzyzx hidden=yes")
    for command in ("show Crew", "show Crew --json", "actions Wren", "actions Wren --json"):
        assert "Zzyzx" not in crew(command).out
    assert "Zzyzx" in crew("show Crew --secrets").out


def test_two_of_one_name_are_told_apart_by_id(stillpoint):
    stillpoint("new stillpoint --name Twin --count 2")
    first_id = stillpoint("show twin").refusal().split(": ")[-1].split()[0]
    assert stillpoint("show --json", first_id).json()["name"] == "Twin"


def test_a_party_is_of_one_game_and_has_a_name_of_its_own(crew):
    crew("new pillars --name Aldous")
    before = stored()
    assert "different games" in crew("party Mixed Wren Aldous").refusal()
    assert "already" in crew("party CREW Wren").refusal()
    assert stored() == before


def test_a_parry_is_declined_unless_it_is_asked_for(stillpoint):
    stillpoint("new pillars --name Aldous --scores 10,12,10,10,10,10 --seed 1")
    stillpoint("party Band Aldous")
    block = json.dumps({"name": "Thug", "attacks": {"club": {"name": "Club", "damage": "d6"}}})
    stillpoint("do Band add-foes", f"stat-block={block}")
    blow = "do Band/Thug attack --json --dice 3,3,2,"
    assert (
        stillpoint(blow + "4").json()["headline"] == "Club on Aldous: hit for 3"
    )  # his shield stops 1
    assert stillpoint(blow + "2,2,3 parry=yes").json()["headline"] == "Club on Aldous: parried"


def test_the_commands_need_no_qt(crew):
    script = (
        "import sys; from stillpoint_desktop.cli.main import main\n"
        "for line in ('party Two Wren', 'actions Wren', 'do Wren rest', 'show Two'):\n"
        "    assert main(line.split()) == 0\n"
        "assert 'PySide6' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_a_stat_block_needs_no_name_beside_the_one_given(crew):
    crew("do crew add-foes name=Ox", 'stat-block={"grit": 12}')
    assert value(json.loads(crew("show crew/ox --json").out), "grit") == 12


def test_a_wrong_person_is_refused_in_plain_words(crew):
    assert "There is no other member called “Bo”" in crew("do wren hand-over to=Bo").err
    assert "There is no member or foe called “Bo”" in crew("do crew remove who=Bo").err


def test_a_foe_has_no_quickening_to_withhold(crew):
    assert "Quickening" not in crew("show", "Crew/Lurcher 1").out
    assert "Withheld" in crew("show Wren").out


def test_actions_says_where_dice_are_taken(crew):
    lines = crew("actions Wren").out.split()
    assert "amount=<number or dice>" in " ".join(lines)
    assert "count=<number>" in lines


def test_ones_own_item_and_feature_are_given_by_their_fields(crew):
    assert "2" in crew("do Wren gain count=2", 'own={"name": "Odd key"}').out
    assert "Knack" in crew("do Wren learn kind=feature", 'own={"name": "Knack"}').out
