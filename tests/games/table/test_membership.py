"""Joining, leaving, and members who go missing."""

import pytest
from stillpoint_desktop.games.table import moves, seating
from stillpoint_desktop.games.table.encounter import next_turn

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.stillpoint.party import StillpointParty, march
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.parties import party_of
from tests.games.stillpoint.making import RULES, hero


def test_joining_another_party_moves_a_character_and_says_so(seat):
    table = seat(hero(name="Wren"))
    table.do(march.pass_watch)
    first, other, wren = table.id, StillpointParty(name="Sunday"), table.character("Wren")
    table.workspace.apply("Add", [other])
    table.id = other.id
    table.edit(seating.join, [wren])
    assert table.heard == ["Wren moved here from Friday."]
    assert not table.workspace.document(first).seats
    assert table.character("Wren").watches_passed == 0
    table.workspace.undo()
    assert party_of(table.workspace, wren.id).id == first


def test_a_copy_of_a_party_takes_nobody_away(seat):
    table = seat(hero(name="Wren"))
    table.edit(seating.add_paper_player, "Pim", {})
    copy = housekeeping.duplicate(table.workspace, table.id)
    assert [each.name for each in table.workspace.document(copy.id).seats] == ["Pim"]
    assert len(table.party.seats) == 2
    assert "Wren stayed with Friday" in table.heard[0]


def test_a_deleted_member_keeps_its_latest_name_and_the_fight_goes_on(seat):
    table = seat(hero(name="A"), hero(name="B"))
    table.do(next_turn, 6, 1)
    key = table.card("A").id
    housekeeping.rename(table.workspace, key, "Ada")
    housekeeping.trash(table.workspace, key)
    assert table.card("Ada").trouble == "No longer in the library"
    table.do(next_turn)
    assert (table.acting, table.party.encounter.round) == ("B", 1)
    housekeeping.restore(table.workspace, housekeeping.in_trash(table.workspace)[0])
    assert table.vitals("Ada") == [8, 4, 0]


def test_a_damaged_member_is_flagged_and_left_untouched(seat):
    table = seat(hero(name="A"), hero(name="B"))
    table.workspace.saver.flush()
    path = table.workspace.path_of(table.card("A").id)
    path.write_text("{")
    table.workspace.refresh()
    table.do(march.pass_watch)
    table.workspace.saver.flush()
    assert (table.card("A").trouble, path.read_text()) == ("Its file cannot be opened", "{")


def test_new_numbers_for_a_foe_keep_its_wounds_and_become_the_tables_own(seat):
    table = seat(hero(name="A"))
    lurcher = table.sitting.table.written_for(RULES.foes["lurcher"], RULES)
    table.edit(seating.add_foes, "Lurcher", lurcher)
    assert table.card("Lurcher").numbers[0].has_stand_in
    table.do(moves.change_vital, seat_id=table.card("Lurcher").id, key="grit", change=-3)
    table.edit(seating.rewrite, table.party.seats[-1], "Chief", lurcher | {"grit": 10})
    assert table.vitals("Chief") == [7, 0]
    assert not table.card("Chief").numbers[0].has_stand_in


@pytest.mark.parametrize(("name", "written"), [(" ", {}), ("Pim", {"damage": "lots"})])
def test_a_paper_player_needs_a_name_and_real_dice(seat, name, written):
    with pytest.raises(UserError):
        seat(hero()).edit(seating.add_paper_player, name, written)
