import pytest
import tomli_w

from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file
from tests.library.migrations.format_1 import reopened, sample


def paper_player_and_foe(raw):
    party = reopened(raw)
    state = party_rules_of(party.game).state(party)
    return [state.combatant(seat.id) for seat in party.seats[1:]]


def test_a_stillpoint_fight_goes_on_with_the_same_numbers():
    raw = sample("stillpoint-party.spparty")
    _, pim, lurker = raw["seats"]
    pim["written"] |= {"blur": True, "slowed": True}
    lurker["written"] |= {"chills": True}
    lurker["source"] = "stand-in"
    lurker["sheet"] |= {"hurt": 3, "is_regulator": True}
    lurker["sheet"]["conditions"] = [{"fallback": {"name": "Soaked"}}]
    raw["encounter"]["order"][0]["count"] = "Blur"
    player, foe = paper_player_and_foe(raw)
    assert [player.values[key].value for key in ("grit_max", "guard", "quick")] == [6, 1, 4]
    assert [(a.target.value, a.damage) for a in player.attacks()] == [(12, "d6")]
    assert [e.does for x in player.features().values() for e in x.effects.values()] == ["act_first"]
    assert (player.state_words(), player.stat_block.is_quick) == (["Slowed"], True)
    assert (foe.values["grit"].value, foe.values["grit_max"].value) == (1, 4)
    assert [(a.target.value, a.damage_kind, a.source) for a in foe.attacks()] == [
        (10, "chill", "stand-in")
    ]
    assert (foe.stat_block.is_regulator, foe.stat_block.is_quick) == (True, False)
    assert [condition.name for condition in foe.sheet.conditions] == ["Soaked"]
    assert foe.sheet.adjustments == foe.sheet.items == ()
    assert [place.always_first for place in reopened(raw).encounter.order] == [True, False, False]


def test_a_pillars_fight_goes_on_with_the_same_numbers():
    raw = sample("pillars-party.spparty")
    raw["seats"][2]["sheet"]["body"]["damage"] = 2
    _, foe = paper_player_and_foe(raw)
    assert [foe.values[key].value for key in ("fatigue_max", "body", "dex")] == [30, 18, 10]
    weapon = foe.attacks()[0]
    assert (weapon.target.value, weapon.parry.value, weapon.damage) == (12, 10, "d6")
    assert foe.sheet.adjustments == foe.sheet.gear == foe.sheet.skills == ()


@pytest.fixture(params=["snapshot", "pending", "rule file"])
def foes_of(request, tmp_path):
    def read(game, changes):
        if request.param == "rule file":
            (tmp_path / "old.toml").write_text(tomli_w.dumps({"game": game, **changes}))
            rule_set = read_rule_file(tmp_path / "old.toml").rule_set
        elif request.param == "pending":
            raw = sample(f"{game}-rules.sprules") | {"pending": {"changes": changes}}
            rule_set = reopened(raw).pending
        else:
            raw = sample(f"{game}-character.spchar") | {"rule_set": {"changes": changes}}
            rule_set = reopened(raw).rule_set
        return game_named(game).rules(rule_set).foes

    return read


def test_a_stillpoint_foe_has_its_one_attack(foes_of):
    changes = {"echo_wraith": {"damage": "d12"}, "rat": {"name": "Rat"}}
    foes = foes_of("stillpoint", {"foes": changes | {"lurcher": {"removed": True}}})
    (touch,), (bite,) = (foes[key].attacks.values() for key in changes)
    assert (touch.attack_value, touch.damage, touch.damage_kind) == (11, "d12", "chill")
    assert (touch.source_of("attack_value"), touch.source_of("damage")) == ("stand-in", "house")
    assert (bite.attack_value, bite.damage, "lurcher" in foes) == (10, "d4", False)


def test_a_pillars_foe_has_the_scores_that_its_rules_use(foes_of):
    wolf = {"name": "Wolf", "dex": 14, "hit": 2}
    wolf = foes_of("pillars", {"foes": {"wolf": wolf}, "turn_order": {"score": "wis"}})["wolf"]
    assert wolf.scores == {"dex": 14, "wis": 14, "con": 10}
    assert [(a.hit, a.parry, a.damage) for a in wolf.attacks.values()] == [(2, 0, "d6")]


def test_a_foe_that_had_the_id_of_a_later_stand_in_takes_nothing_from_it():
    raw = sample("pillars-draft.spchar")
    raw["rule_set"] = {"changes": {"foes": {"tusker": {"name": "Tusker", "body": 5}}}}
    foes = game_named("pillars").rules(reopened(raw).rule_set).foes
    assert "tusker" not in foes
    assert (foes["own_tusker"].body, foes["own_tusker"].stops) == (5, 0)
