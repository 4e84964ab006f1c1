"""Sharing out the loot, and packing it."""

from tests.games.playing import party_of
from tests.games.stillpoint.making import hero


def test_loot_is_shared_out_and_then_reordered_left_behind_and_taken_up(user):
    wren = hero(name="Wren", gear=["longsword"])
    party = party_of(wren, hero(name="Bo"), workspace=user.workspace)
    party.do("add-to-stash", item="Opal", count=5)
    user.type("Search the library", "Friday")
    user.command("Show Stash")
    user.click("Share out…")
    user.click("Share it out")
    assert [row.count for row in user.find("In the stash").source.records] == [1]

    def rows():
        return [(item.name, item.quantity, item.left_at) for item in user.document.items]

    user.type("Search the library", "Wren")
    user.command("Show Gear")
    user.click_cell(user.find("Inventory"), 1, 1)
    user.press("Alt+Up")
    assert rows() == [("Opal", 2, ""), ("Longsword", 1, "")]
    menu = user.find("Arrange").menu()
    menu.aboutToShow.emit()
    next(entry for entry in menu.actions() if entry.text() == "Leave behind…").trigger()
    user.type("Where", "The inn")
    user.click("Leave it")
    assert rows()[0] == ("Opal", 2, "The inn")
    user.click("Take up…")
    user.click("Take it up")
    assert rows()[0] == ("Opal", 2, "")
