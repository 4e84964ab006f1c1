"""Tags and the archive, and the groups of the library's list."""

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.backup import back_up, restore_backup
from stillpoint_desktop.library.filing import Filed, Filing
from stillpoint_desktop.library.grouping import ARCHIVE, Groups
from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.library.workspace import Workspace
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero


def read(library):
    filing = Filing(library)
    filing.refresh()
    return filing


def test_groups_follow_parties_then_kinds_and_the_archive_shows_only_when_sought():
    def listing(title, kind="character", members=""):
        return Listing(title, title, kind, "pillars", title, "", members=members)

    listings = [*map(listing, ["Zed", "Ann", "Bo", "Old"]), listing("Ogre", "bestiary")]
    filed = {"Old": Filed(("north",), is_archived=True), "Zed": Filed(("north",))}
    groups = Groups([*listings, listing("Friday", "party", "Zed Bo")], filed)

    def titles(*choice):
        return " ".join(row.title for row in groups.rows(*choice))

    assert titles() == "Friday Bo Zed Characters Ann Bestiary Ogre"
    assert titles("tag:north") == titles("", "NORTH") == "Friday Zed Archive Old"
    assert (titles("Friday"), titles(ARCHIVE)) == ("Friday Bo Zed", "Archive Old")


def test_the_index_knows_the_members_and_a_backup_has_the_filing(tmp_path):
    workspace, wren = Workspace(tmp_path / "a"), hero(name="Wren")
    party = party_of(wren, workspace=workspace)
    read(workspace.library).tag(wren.id, [" North ", "north", ""])
    back_up(workspace, tmp_path / "all.zip")
    workspace.close()
    again = Workspace(workspace.library)
    assert (again.listings[party.id].members, again.document(wren.id)) == (wren.id, wren)
    again.close()
    read(tmp_path / "b").archive([party.id], is_archived=True)
    restore_backup(tmp_path / "b", tmp_path / "all.zip")
    filing = read(tmp_path / "b")
    assert (filing.of(wren.id).tags, filing.of(party.id).is_archived) == (("North",), True)


def test_a_damaged_file_is_named_and_set_aside_and_tags_have_limits(tmp_path):
    path = tmp_path / "filing" / "filing.json"
    path.parent.mkdir()
    path.write_text('{"a": [["x"')
    filing = read(tmp_path)
    assert "filing.json cannot be read" in filing.trouble
    with pytest.raises(UserError, match="up to 40 characters"):
        filing.tag("b", ["x" * 41])
    filing.tag("b", ["y"])
    assert [each.read_text() for each in path.parent.glob("*.damaged")] == ['{"a": [["x"']
    assert (read(tmp_path).of("b").tags, read(tmp_path).trouble) == (("y",), "")
