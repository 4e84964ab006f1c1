"""Joining, leaving, and members who go missing."""

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library import housekeeping, parties
from tests.games.playing import party_of
from tests.games.stillpoint.making import attacks, hero


def test_joining_another_party_moves_a_character_and_says_so(open_library):
    heard, wren = [], hero(name="Wren")
    workspace = open_library(heard.append)
    first = party_of(wren, workspace=workspace).do("pass-watch")
    other = party_of(hero(), workspace=workspace, name="Sunday").do("add-characters", who="Wren")
    assert (heard, first.document.seats) == (["Wren moved here from Friday."], ())
    assert other.document.watches_passed == other["Wren"].sheet.watches_passed == 0
    workspace.undo()
    assert parties.party_of(workspace, wren.id).id == first.id


def test_a_copy_of_a_party_takes_nobody_away(open_library):
    heard = []
    workspace = open_library(heard.append)
    party = party_of(hero(name="Wren"), workspace=workspace).add_paper_player("Pim")
    copy = housekeeping.duplicate(workspace, party.id)
    assert [seat.name for seat in workspace.document(copy.id).seats] == ["Pim"]
    assert len(party.document.seats) == 2
    assert "Wren stayed with Friday" in heard[0]


def test_a_deleted_member_keeps_its_latest_name_and_the_fight_goes_on(workspace):
    party = party_of(hero(name="A"), hero(name="B"), workspace=workspace).do("start-fight", 6, 1)
    key = party["A"].id
    housekeeping.rename(workspace, key, "Ada")
    housekeeping.trash(workspace, key)
    assert party["Ada"].card.trouble == "No longer in the library"
    assert party.do("next-turn").headline == "Round 1: B’s turn"
    housekeeping.restore(workspace, housekeeping.in_trash(workspace)[0])
    assert party["Ada"].vitals == [8, 4, 0]


def test_a_damaged_member_is_flagged_and_left_untouched(workspace):
    party = party_of(hero(name="A"), hero(name="B"), workspace=workspace)
    workspace.saver.flush()
    path = workspace.path_of(party["A"].id)
    path.write_text("{")
    workspace.refresh()
    party.do("pass-watch")
    workspace.saver.flush()
    assert (party["A"].card.trouble, path.read_text()) == ("Its file cannot be opened", "{")


def test_new_numbers_for_a_foe_keep_its_wounds_and_become_the_tables_own():
    foe = party_of(hero()).do("add-foes", foe="Lurcher")["Lurcher"].do("damage", amount=3)
    assert foe.card.numbers[0].has_stand_in
    foe.do("edit-stat-block", name="Chief", stat_block={"name": "Chief", "grit": 10})
    assert (foe.card.name, foe.vitals) == ("Chief", [7, 0])
    assert not foe.card.numbers[0].has_stand_in


@pytest.mark.parametrize(
    ("name", "damage", "cause"), [(" ", "d6", "Type a name"), ("Pim", "lots", "lots")]
)
def test_a_paper_player_needs_a_name_and_real_dice(name, damage, cause):
    with pytest.raises(UserError, match=cause):
        party_of(hero()).add_paper_player(name, attacks=attacks(damage=damage))


def test_the_title_that_undo_shows_beside_a_sheet_names_no_hidden_foe():
    party = party_of(hero()).add_foes("Lurker", hidden=True)
    assert "Lurker" not in party.outcome.title
    assert "Lurker" not in party.do("remove", who="Lurker").outcome.title
