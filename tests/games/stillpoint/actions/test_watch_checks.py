import pytest

from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.scenes import SceneFoes
from stillpoint_desktop.games.stillpoint.party import StillpointScene
from stillpoint_desktop.library.exporting import with_foes_of, without_foes
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.playing import Player, party_of
from tests.games.stillpoint.making import hero

ENCOUNTER, HUSH = "The encounter check", "The Hush check"
TOLL = StillpointScene(name="Toll Bridge", tempo="drag", foes=[SceneFoes(foe="regulator")])


def foes(party):
    return [(seat.name, seat.is_hidden) for seat in party.document.seats if seat.is_foe]


def seen(party):
    return [event.text for event in party.view.story[0]]


def with_first_row(**fields):
    rules = RuleSet(id="ours", changes={"encounter_check": {"rows": {"nothing": fields}}})
    return party_of(hero(rule_set=rules), rule_set=rules, scenes=[TOLL])


@pytest.mark.parametrize(
    ("die", "names"),
    [(14, []), (16, []), (17, ["Lurcher 1", "Lurcher 2", "Lurcher 3"]), (20, ["Echo-wraith"])],
)
def test_an_encounter_waits_in_hiding_and_players_see_only_the_watch(die, names):
    party = party_of(hero()).do("pass-watch", says={ENCOUNTER: die, HUSH: 9})
    assert foes(party) == [(name, True) for name in names]
    assert seen(party) == ["A watch passes: the party moves one region. Day 1, watch 2 of 6"]


@pytest.mark.parametrize(("die", "hush"), [(10, [0, 1]), (12, [1, 2])])
def test_the_hush_check_falls_on_the_party_alone(die, hush):
    party = party_of(hero(name="A"), hero(name="B")).add_foes("Ogre")
    party.do("pass-watch", 2, 19, says={HUSH: die})
    assert [party[name].values("hush")[0] for name in "AB"] == hush
    assert not any(HUSH in text for text in seen(party))


def test_a_ward_gives_advantage_for_its_own_watch_only():
    party = party_of(hero(name="A")).do("pass-watch", "19 2", action="ward", says={HUSH: 10})
    assert party["A"].values("hush") == [0]
    assert party.do("pass-watch", 19, says={HUSH: 10})["A"].values("hush") == [1]


def test_the_tickwarden_overrules_a_roll_or_names_a_result():
    party = party_of(hero(), scenes=[TOLL])
    party.do("pass-watch", says={ENCOUNTER: 20, "Encounter (20)": "tracks"})
    assert foes(party) == []
    assert f"{ENCOUNTER}: Fresh Tracks\xa0◇, by the Tickwarden’s choice" in party.texts
    party.do("watch-checks", encounter="Scene: Toll Bridge")
    assert (foes(party), party.document.watches_passed) == ([("Regulator", False)], 1)
    assert "Toll" not in str(party.view)


def test_a_house_row_starts_a_scene_by_name():
    party = with_first_row(scene="toll bridge").do("pass-watch")
    assert (party.document.scene.name, party.document.tempo) == ("Toll Bridge", "drag")


def test_a_row_that_names_what_is_not_there_says_so_and_the_watch_passes():
    party = with_first_row(scene="Ford", foe="Troll").do("pass-watch")
    assert "No prepared scene is called “Ford”. “Troll” is in neither" in party.headline
    assert party.document.watches_passed == 1


def test_each_watch_of_a_camp_has_its_checks():
    party = party_of(hero()).do("rest", watches=2, says={ENCOUNTER: 18})
    assert len(foes(party)) == 4
    assert "Hound" not in str(party.view)


def test_a_sheet_leaves_the_checks_to_the_tickwarden():
    wren = hero()
    party = party_of(wren)
    request = Request(Who(wren.id), "pass-watch")
    outcome = catalogue.run(party.state, request, Player(says={ENCOUNTER: 20}))
    assert outcome.events[-1].text == "Tickwarden: check for an encounter, and for the Hush"
    assert not any(event.roll for event in outcome.events)


def test_house_rows_leave_with_the_foes_and_come_back_with_them():
    ours = with_first_row(scene="Toll Bridge").document.rule_set
    shared = without_foes(ours)
    assert "Toll" not in shared.model_dump_json()
    assert with_foes_of(ours, shared) == ours


def test_players_hear_of_the_watch_and_what_the_hush_cost_each():
    party = party_of(hero(name="A"), hero(name="B")).do("pass-watch", 2, 19, says={HUSH: 12})
    assert party.view.first_roll.text.endswith("watch 2 of 6: A (Hush +1), B (Hush +2)")


@pytest.mark.parametrize(("then", "names"), [((), ["Forewarned"]), (("pass-watch",), [])])
def test_scouting_lasts_into_a_scene_of_the_same_watch(then, names):
    party = party_of(hero(name="A"), scenes=[TOLL]).do("pass-watch", action="scout")
    for action in then:
        party.do(action)
    party.do("start-scene", scene="Toll Bridge")
    assert [row.name for row in party["A"].sheet.conditions] == names


def test_foes_met_by_chance_are_not_in_the_next_scene_or_fight():
    party = party_of(hero(), scenes=[TOLL]).do("pass-watch", says={ENCOUNTER: 18})
    assert foes(party.do("start-scene", scene="Toll Bridge")) == [("Regulator", False)]
    party.do("pass-watch", says={ENCOUNTER: 18}).do("start-fight", 1, 2, 3).do("end-fight")
    assert foes(party) == []
