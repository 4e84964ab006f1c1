"""A character goes between libraries, backups and second copies, and stays herself."""

import pytest
from PySide6.QtWidgets import QScrollArea

from stillpoint_desktop.cli.main import main
from stillpoint_desktop.games.documents import SavedRoll
from stillpoint_desktop.games.stillpoint.character import Item
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.library import recovery
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.library.parties import party_of
from tests.exchange.readback.editing import by_widget
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import gather
from tests.ui.made import marcher


@pytest.fixture
def wren():
    return marcher().but(coin=40, salt=0, notes="Owes Bran a horse.")


def go_to(user, computer):
    user.quit()
    user.home = user.home.with_name(computer)
    user.start()


def show(user, document):
    user.session.open_requested.emit(document.id)
    user.settle()


def change(user, document, **changes):
    user.workspace.apply("Play", [user.workspace.document(document.id).but(**changes)])


def export(user, path):
    path.unlink(missing_ok=True)
    user.answer_file_dialog(path)
    user.command("Export a copy…")
    if user.front() is not user.window:
        user.click("Export…")


def export_pdf(user, path):
    user.command("Export PDF…")
    user.answer_file_dialog(path)
    user.click("Export…")


def open_file(user, path):
    notices = []
    user.session.noticed.connect(notices.append)
    user.answer_file_dialog(path)
    user.command("Open…")
    user.qtbot.waitUntil(lambda: bool(notices) or user.front() is not user.window)
    user.settle()


def test_there_and_back_with_changes_on_both_sides(user, wren, tmp_path):
    there, back = tmp_path / "to the GM.spchar", tmp_path / "back.spchar"
    user.add(wren)
    export(user, there)
    change(user, wren, coin=28, ticks=9, notes=f"{wren.notes}\nBought a map.", name="Wren A.")

    go_to(user, "gm")
    open_file(user, there)
    assert (user.document.id, user.document.quickening) == (wren.id, None)
    gather(user, "STILLPOINT", user.document)
    show(user, wren)
    user.type("Amount of Hurt, Chill or healing", "4")
    user.click("Hurt")
    user.type("Name", "Wren the Bold")
    change(user, wren, coin=15, notes=f"{wren.notes}\nThe bell rang twice.")
    export(user, back)

    go_to(user, "home")
    before = user.workspace.document(wren.id)
    open_file(user, back)
    assert all(map(user.sees, ("Changed on both sides", "Was 40", "Grit", "stays: Ticks")))
    user.click("Name: In the file")
    user.click("Update mine")
    merged = user.document
    notes = "Owes Bran a horse.\nBought a map.\n\nThe bell rang twice."
    expected = wren.but(name="Wren the Bold", coin=3, ticks=9, hurt=4, notes=notes)
    assert merged.but(moments=()) == expected
    user.command("Undo")
    assert user.document == before
    user.command("Redo")
    open_file(user, back)
    assert ("nothing new" in user.toast, user.document) == (True, merged)
    export(user, there)

    go_to(user, "gm")
    open_file(user, there)
    assert not user.sees("Changed on both sides")
    user.click("Update mine")
    assert user.document.but(moments=()) == expected.but(quickening=None, quickening_withheld=True)
    assert party_of(user.workspace, wren.id).name == "Friday"


def test_an_updated_file_from_the_first_release_updates_the_member(user, wren, tmp_path):
    gather(user, "STILLPOINT", wren)
    write_document(path := tmp_path / "wren.spchar", wren.but(coin=99, notes="After session two"))
    open_file(user, path)
    user.click("Still-coin: In the file")
    user.click("Notes: In the file")
    user.click("Update mine")
    assert (user.document.coin, user.document.notes) == (99, "After session two")
    assert (len(user.workspace.listings), party_of(user.workspace, wren.id).name) == (2, "Friday")


def test_where_nothing_shows_which_side_is_newer_the_update_waits(user, wren, tmp_path):
    user.add(wren)
    change(user, wren, coin=28)
    write_document(path := tmp_path / "wren.spchar", wren.but(coin=15))
    open_file(user, path)
    assert not any(user.find(f"Still-coin: {x}").isChecked() for x in ("Mine", "In the file"))
    user.press("Return")
    assert user.sees("Choose a side in 1 more row")
    user.click("Still-coin: In the file")
    user.click("Update mine")
    assert user.document.coin == 15


def test_a_sheet_from_the_command_line_comes_back_traced(user, wren, tmp_path, monkeypatch):
    user.add(wren)
    user.workspace.saver.flush()
    monkeypatch.setenv("STILLPOINT_HOME", str(user.home))
    pdf = tmp_path / "wren.pdf"
    assert main(["pdf", str(user.workspace.path_of(wren.id)), "-o", str(pdf)]) == 0
    change(user, wren, coin=28, ticks=9)
    pdf.write_bytes(by_widget(pdf.read_bytes(), {"coin": "15"}))
    open_file(user, pdf)
    user.click("Update mine")
    assert (user.document.coin, user.document.ticks) == (3, 9)


def test_a_players_own_pdf_lists_what_she_changed_in_her_app_and_on_it(user, wren, tmp_path):
    user.add(wren)
    export(user, tmp_path / "wren.spchar")
    change(user, wren, hush=3)
    export_pdf(user, pdf := tmp_path / "wren.pdf")
    go_to(user, "gm")
    open_file(user, tmp_path / "wren.spchar")
    open_file(user, pdf)
    assert user.find("Hush: On the sheet").isChecked()
    user.click("Update mine")
    # She goes on typing in the same file, while the GM's copy pays a toll each time.
    for typed, left in (("30", 29), ("25", 23)):
        change(user, wren, coin=user.document.coin - 1)
        pdf.write_bytes(by_widget(pdf.read_bytes(), {"coin": typed}))
        open_file(user, pdf)
        user.click("Update mine")
        assert (user.document.hush, user.document.coin) == (3, left)
    open_file(user, pdf)
    assert ("nothing new" in user.toast, user.document.notes) == (True, wren.notes)


def test_what_a_pdf_never_showed_is_not_lost_when_she_sends_a_file_back(user, wren, tmp_path):
    lamp = Item(fallback=Gear(name="Odd lamp", text="It burns backwards"))
    wren = wren.but(items=[lamp], saved_rolls=[SavedRoll(name="Ambush", dice="2d6")])
    user.add(wren)
    export_pdf(user, tmp_path / "wren.pdf")
    go_to(user, "player")
    open_file(user, tmp_path / "wren.pdf")
    user.click("Import")
    assert user.document.saved_rolls != wren.saved_rolls
    change(user, wren, hush=4, items=[user.document.items[0].but(quantity=2)])
    export(user, tmp_path / "wren.spchar")
    go_to(user, "home")
    open_file(user, tmp_path / "wren.spchar")
    user.click("Update mine")
    assert user.document.but(moments=()) == wren.but(hush=4, items=[lamp.but(quantity=2)])


def test_a_partys_file_updates_its_members_one_by_one(user, wren, tmp_path):
    file, odo = tmp_path / "friday.spparty", hero(name="Odo")
    gather(user, "STILLPOINT", wren, odo)
    party = user.document
    export(user, file)
    go_to(user, "gm")
    open_file(user, file)
    for member in (wren, odo):
        change(user, member, hush=2)
    export(user, file)
    go_to(user, "home")
    open_file(user, file)
    user.click("Skip", within=user.find("What to do with Odo"))
    user.click("Import")
    now = user.workspace.document
    assert (now(wren.id).but(moments=()), now(odo.id)) == (wren.but(hush=2), odo)
    assert (now(party.id), len(user.workspace.listings)) == (party, 3)


@pytest.mark.parametrize("by_review", [True, False])
def test_the_copy_kept_from_a_backup_is_the_member(user, wren, qtbot, tmp_path, by_review):
    gather(user, "STILLPOINT", wren)
    recovery.keep_version(user.workspace, wren.id, "Start")
    user.answer_file_dialog(tmp_path / "backup.zip")
    user.command("Back up the library…")
    qtbot.waitUntil(lambda: "Backed up" in user.toast)
    change(user, wren, coin=0, hush=5)
    user.answer_file_dialog(tmp_path / "backup.zip")
    user.command("Restore a backup…")
    qtbot.waitUntil(lambda: user.sees("2 differences"))
    if by_review:
        assert not user.find("Hush: In the backup").isChecked()
        user.click("All theirs")
        user.click("Update mine")
    else:
        user.click("Decide later")
        show(user, wren)
        user.command("Move to the trash")
    assert user.document == wren
    user.restart()
    assert (user.workspace.document(wren.id), len(user.workspace.listings)) == (wren, 2)
    assert party_of(user.workspace, wren.id).name == "Friday"
    assert "Start" in [version.name for version in recovery.versions_of(user.workspace, wren.id)]


def test_a_short_review_needs_no_scrolling(user, wren, tmp_path):
    user.add(wren)
    export(user, there := tmp_path / "there.spchar")
    change(user, wren, coin=28)
    go_to(user, "gm")
    open_file(user, there)
    change(user, wren, coin=28, hurt=2, salt=3)
    export(user, there)
    go_to(user, "home")
    open_file(user, there)
    assert user.sees("−12 here and −12 there")
    assert user.front().findChild(QScrollArea).verticalScrollBar().maximum() == 0
