"""Nothing long holds up the window."""

from threading import Event

from PySide6.QtCore import QTimer

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.library.files import document_bytes, write_document
from stillpoint_desktop.library.folder import characters_folder
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.ui import jobs
from tests.library.house_rules.sample_sets import quick_max, with_quick_base, wren
from tests.library.making import character


def test_applying_rules_to_many_can_be_cancelled_and_then_changes_nobody(user, monkeypatch):
    house = with_quick_base(4)
    first = wren(house.rule_set)
    many = [first.but(id=new_id()) for _ in range(60)]
    user.add(house.but(pending=with_quick_base(6, house).rule_set), *many)
    user.click("Review and apply…")
    monkeypatch.setattr(jobs, "_UNNOTICED", 0)

    def cancel():
        if user.find_all("Progress"):
            user.click("Cancel")
        else:
            QTimer.singleShot(0, user.window, cancel)

    QTimer.singleShot(0, user.window, cancel)
    user.click("Apply")
    assert user.toast == "Cancelled"
    assert {quick_max(user.workspace.document(each.id)) for each in many} == {4}

    user.click("Review and apply…")
    user.click("Apply")
    assert {quick_max(user.workspace.document(each.id)) for each in many} == {6}


def test_odds_do_not_wait_for_a_long_job(user, qtbot):
    release = Event()
    user.session.background.run(release.wait, lambda _: None)
    try:
        user.press("Ctrl+D")
        user.keys("3d6")
        qtbot.waitUntil(lambda: user.sees("3 to 18"))
    finally:
        release.set()


def test_a_file_is_matched_to_its_copy_before_the_library_is_read(home):
    mine, other = character("Wren"), character("Bram")
    (folder := characters_folder(home)).mkdir(parents=True)
    (folder / "renamed.spchar").write_text(document_bytes(mine).decode(), encoding="utf-16")
    write_document(folder / "other.spchar", other)
    workspace = Workspace(home, autosave=False)
    workspace.look_for([mine.id])
    assert list(workspace.listings) == [mine.id]
    workspace.refresh()
    assert workspace.listings.keys() == {mine.id, other.id}


def test_a_file_given_at_the_start_opens_in_place_of_the_last_sheet(user, tmp_path):
    user.add(character("Wren"))
    user.quit()
    write_document(path := tmp_path / "bram.spchar", character("Bram"))
    user.start(path)
    assert user.document.name == "Bram"
