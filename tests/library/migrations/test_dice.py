import pytest

from stillpoint_desktop.dice.odds import distribution
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file, write_rule_file
from tests.library.migrations.format_1 import reopened, sample

each_old_meaning = pytest.mark.parametrize(
    ("stored", "totals"),
    [
        ("d66", range(1, 67)),
        ("1 + D 666", range(2, 668)),
        ("6x3d6", range(18, 109, 6)),
        ("2 × d4+1", [3, 5, 7, 9]),
        ("1d6x+2", range(2, 13, 2)),
        ("d2 X −1", [-2, -1]),
        ("d2x10", [10, 20]),
    ],
)


@each_old_meaning
def test_a_characters_dice_keep_their_totals_and_her_words_stay(stored, totals):
    raw = sample("stillpoint-character.spchar")
    raw |= {"saved_rolls": [{"name": stored, "dice": stored}], "notes": stored}
    raw["items"][0]["edits"] = {"damage": stored}
    raw["rule_set"]["changes"] = {"start": {"coin": stored}}
    opened = reopened(raw)
    coin = opened.rule_set.changes["start"]["coin"]
    for dice in (opened.saved_rolls[0].dice, opened.items[0].edits["damage"], coin):
        assert list(distribution(dice)) == list(totals)
    assert opened.notes == opened.saved_rolls[0].name == stored


@each_old_meaning
def test_a_foes_damage_keeps_its_totals(stored, totals):
    raw = sample("pillars-party.spparty")
    seat = raw["seats"][-1]
    seat["written"]["damage"] = seat["sheet"]["gear"][0]["damage"] = stored
    foe = reopened(raw).seats[-1].sheet
    assert list(distribution(foe.stat_block.attacks["main"].damage)) == list(totals)


def test_a_drafts_roll_still_answers_its_question():
    raw = sample("stillpoint-draft.spchar")
    raw["rule_set"]["changes"] = {"scores": {"dice": "2x1d6"}}
    raw["answers"]["scores.vigor"]["roll"] = {"notation": "2x1d6", "total": 10}
    draft = reopened(raw)
    assert draft.answers["scores.vigor"].roll.notation == draft.rule_set.changes["scores"]["dice"]


@pytest.mark.parametrize(("head", "lowest"), [("", 1), ("format = 1", 1), ("format = 2", 11)])
def test_a_rule_file_means_what_its_format_meant(tmp_path, head, lowest):
    path = tmp_path / "rules.toml"
    path.write_text(f'{head}\ngame = "stillpoint"\n[start]\ncoin = "d66"\n')
    write_rule_file(path, "stillpoint", read_rule_file(path).rule_set)
    assert bounds(read_rule_file(path).rule_set.changes["start"]["coin"]) == (lowest, 66)
