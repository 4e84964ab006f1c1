from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library.bestiary import blank_entry, keep_foe, rolled_entry
from stillpoint_desktop.library.exporting import brought_by, outgoing
from stillpoint_desktop.library.files import read_documents, write_documents
from stillpoint_desktop.library.travel.absent import completed
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.playing import party_of
from tests.games.stillpoint.making import wren
from tests.secrets.planted import markers_in


def scene(*foes, **fields):
    return {"name": "Zqford", "notes": "Zqplan", "foes": foes, **fields}


def test_a_scene_sets_its_tempo_and_resets_greed():
    party = party_of(wren(), plucks_this_scene=2, scenes=[scene(tempo="tumult")])
    party.do("start-scene", scene="Zqford")
    assert (party.document.tempo, party.document.plucks_this_scene) == ("tumult", 0)
    assert "Zqford" not in party.outcome.title  # Undo shows it beside a sheet


def test_the_next_scene_sends_off_all_but_the_survivors_who_were_kept():
    first, second = scene({"foe": "lurcher", "is_hidden": True}), {"name": "Mill"}
    party = party_of(wren(), scenes=[first, second])
    party.do("start-scene", scene="Zqford").do("start-scene", scene="Mill")
    assert len(party.document.seats) == 1
    party.do("start-scene", scene="Zqford").do("start-fight", 1, 2).do("break-off")
    party.do("start-scene", scene="Mill")
    assert [seat.name for seat in party.document.seats] == ["Wren", "Lurcher"]


def test_a_scene_that_is_started_again_counts_its_survivors_among_its_foes():
    party = party_of(wren(), scenes=[scene({"foe": "lurcher", "count": 2})])
    party.do("start-scene", scene="Zqford").do("start-fight", 1, 2, 3)
    (whole,) = party["Lurcher 1"].values("grit")
    party["Lurcher 1"].do("track", tracker="grit", change=-whole)
    party["Lurcher 2"].do("track", tracker="grit", change=-1)
    party.do("break-off").do("start-scene", scene="Zqford")
    foes = {seat.name: party[seat.name].values("grit") for seat in party.document.seats[1:]}
    assert foes == {"Lurcher 1": [whole], "Lurcher 2": [whole - 1]}


def test_a_scene_with_a_lost_foe_names_it():
    party = party_of(wren(), scenes=[scene({"foe": "gone", "name": "Ogre"})])
    with pytest.raises(UserError, match="Ogre is in neither the rules nor the bestiary"):
        party.do("start-scene", scene="Zqford")


def test_loot_and_award_are_given_once_and_only_after_the_start():
    party = party_of(wren(), scenes=[scene(loot={"supplies": {"salt": 2}}, award=4)])
    for is_played in (False, True):
        if is_played:
            for action in ("take-loot", "give-award"):
                party.do(action)
        for action in ("take-loot", "give-award"):
            with pytest.raises(UserError, match="No scene has"):
                party.do(action)
        party.do("start-scene", scene="Zqford")
    assert (party.document.stash.supplies, party["Wren"].values("grains")) == ({"salt": 2}, [4])


def test_breaking_off_keeps_only_those_who_stand():
    party = party_of(wren())
    party.add_foes("Rat", 2, grit=3).do("start-fight", 1, 2, 3)
    party["Rat 1"].do("track", tracker="grit", change=-3)
    party.do("break-off")
    assert [seat.name for seat in party.document.seats] == ["Wren", "Rat 2"]


@pytest.mark.parametrize(("count", "seat", "grit"), [(1, "Ogre", 5), (2, "Ogre 1", 9)])
def test_a_kept_foe_has_its_wounds_only_if_it_was_one_of_a_kind(workspace, count, seat, grit):
    party = party_of(wren(), workspace=workspace).add_foes("Ogre", count, grit=9)
    party[seat].do("track", tracker="grit", change=-4)
    keep_foe(workspace, party.state, party[seat].id)
    for foe in party.document.seats[1:]:
        party.do("remove", who=foe.id)
    party.do("add-foes", foe="Ogre", count=1)
    assert party["Ogre"].values("grit") == [grit]


def test_scenes_and_their_foes_leave_only_when_ticked_in(tmp_path):
    entry = blank_entry("stillpoint", RuleSet()).with_notes("Zqmotive")
    party = party_of(wren(), scenes=[scene({"foe": entry.id, "name": "Zqogre"})]).document
    assert not markers_in(repr([outgoing(party, ["notes", "foes"]), outgoing(entry)]))
    assert entry.id not in brought_by(party, ["notes", "foes"])
    assert entry.id in brought_by(party, ["scenes"])
    for document in (party, entry):
        assert completed(outgoing(document), document) == document
    write_documents(tmp_path / "a.spparty", [outgoing(party, ["scenes"]), entry])
    came, foe = read_documents(tmp_path / "a.spparty")
    assert (came.scenes, foe) == (party.scenes, entry)


def test_an_entry_needs_a_stat_block():
    with pytest.raises(UserError, match="no stat block"):
        blank_entry("stillpoint", RuleSet()).but(sheet=wren())


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_rolled_npc_fights_as_the_character_would(game_id):
    def figures(sheet):
        (who,) = party_rules_of(game_id).party_of_one(sheet).combatants
        keys = [*who.trackers("vital"), who.key_numbers[0]]
        return [*map(who.amount_of, keys), who.attacks()[0].target.value, who.attacks()[0].damage]

    for seed in range(6):
        character = game_named(game_id).surprise(RuleSet(), Random(seed))
        assert figures(rolled_entry(game_id, RuleSet(), Random(seed)).played) == figures(character)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_dozen_foes_are_stand_ins_that_go_with_the_extras(game_id):
    game = game_named(game_id)
    assert [foe.source for foe in game.rules().foes.values()] == ["stand-in"] * 12
    assert not game.rules(RuleSet(extras=False)).foes


def test_our_foe_goes_with_a_working_that_the_table_removes():
    changes = {"workings": {"rust_and_ruin": {"removed": True}}}
    foes = game_named("stillpoint").rules(RuleSet(changes=changes)).foes
    assert ("hour_thief" in foes, len(foes)) == (False, 11)
