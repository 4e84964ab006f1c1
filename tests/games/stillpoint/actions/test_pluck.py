import pytest

from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import hero


def test_greed_counts_everyones_plucks_until_a_new_scene():
    party = party_of(hero(name="A", finesse=14), hero(name="B", finesse=14))
    party.add_paper_player("Pim", finesse=14)
    against = [party[name].do("pluck", 19).events[0].against for name in ("A", "B", "Pim")]
    assert against == ["19 > 14", "19 > 12", "19 > 10"]
    party["B"].do("new-scene")
    assert party["A"].preview("pluck").target.value == 14


@pytest.mark.parametrize("seated", [alone, lambda character: party_of(character)[0]])
@pytest.mark.parametrize("ending", ["new-scene", "pass-watch"])
def test_a_watch_is_a_new_scene_too(seated, ending):
    picker = seated(hero("picker", finesse=14)).do("pluck", 5).do("pluck", 19)
    assert picker.preview("pluck").target.value == 10
    assert picker.do(ending).preview("pluck").target.value == 14


@pytest.mark.parametrize(
    ("finesse", "tempo", "how", "earlier", "target"),
    [
        (15, "drag", {"object": "held", "careful": True}, 2, 8),
        (9, "rush", {"object": "large"}, 1, -2),
        (9, "tumult", {"object": "loose"}, 0, 9),
    ],
)
def test_object_zone_care_and_greed_stack(finesse, tempo, how, earlier, target):
    picker = alone(hero(finesse=finesse, plucks_this_scene=earlier)).do("set-tempo", tempo=tempo)
    assert picker.preview("pluck", **how).target.value == target


@pytest.mark.parametrize(
    ("finesse", "face", "begins"),
    [
        (10, 7, "Clean, margin +3"),
        (10, 10, "Taken, noisily, margin +0"),
        (10, 17, "It slips, margin −7"),
        (10, 18, "Thaw, margin −8"),
        (1, 1, "Clean"),
        (25, 20, "Thaw"),
    ],
)
def test_the_margin_of_a_pluck_is_read_out(finesse, face, begins):
    picker = alone(hero(finesse=finesse)).do("pluck", face)
    assert picker.headline.startswith(f"Pluck: {begins}")
    assert picker.sheet.plucks_this_scene == 1


def test_noise_and_a_careful_minute_are_put_to_the_tickwarden():
    assert alone(hero()).do("pluck", 13, careful=True).texts[1:] == [
        "Tickwarden: did anything hear?",
        "Tickwarden: does the careful minute bring Hush?",
    ]


def test_each_result_of_a_pluck_has_its_odds():
    hint = alone(hero()).preview("pluck").hint
    assert hint.startswith("Clean 35% · Taken, noisily 15% · It slips 35% · Thaw 15%")


def test_a_pluck_is_a_finesse_check_to_effects():
    picker = alone(hero(finesse=12)).do("effect", does="add", on="checks", amount=2)
    picker.do("effect", does="add", on="finesse_check", amount=-3)
    picker.do("effect", does="add", on="wits_check", amount=5)
    assert picker.preview("pluck").target.value == picker.combatant.values["pluck"].value == 11
    assert picker.preview("check", attribute="finesse").target.value == 11
