"""The branches for macOS, as far as they can be taken on any system. To Qt, Ctrl is ⌘."""

import sys
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QMenuBar

from stillpoint_desktop.ui.features import mac_window
from stillpoint_desktop.ui.printing import system_dialog
from stillpoint_desktop.ui.widgets import shortcuts
from tests.games.playing import party_of
from tests.ui.made import marcher
from tests.ui.printing.printers import page_sizes

# Hide, hide others, log out, lock, settings, the Dock, switching, Spotlight, screenshots, Help.
THE_SYSTEMS = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+Shift+Q", "Meta+Ctrl+Q", "Ctrl+,", "Ctrl+Alt+D"}
THE_SYSTEMS |= {"Ctrl+Tab", "Ctrl+`", "Ctrl+Space", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+?"}


class Mac:
    platform = "darwin"


@pytest.fixture
def user(user, monkeypatch):
    for module in (shortcuts, system_dialog, mac_window):
        monkeypatch.setattr(module, "sys", Mac)
    user.restart()
    return user


def test_no_shortcut_is_the_systems_or_is_given_twice(user):
    wren = marcher()
    for documents in ([wren], [party_of(wren).document]):
        user.add(*documents)
        actions = [action for _, action in user.window.commands.entries()]
        keys = Counter(each.toString() for action in actions for each in action.shortcuts())
        assert {"Ctrl+W", "Ctrl+M", "Ctrl+/"} <= keys.keys()
        assert not THE_SYSTEMS & keys.keys()
        assert [each for each, count in keys.items() if count > 1] == []


def test_the_library_is_hidden_and_a_document_trashed_with_a_macs_keys(user):
    user.add(wren := marcher())
    user.click_cell(user.window.library.list, len(user.window.library.list.source.records) - 1)
    user.press("Ctrl+Backspace")
    assert wren.id not in user.workspace.listings
    user.press("Ctrl+Meta+S")
    assert not user.window.library.isVisible()


def test_the_key_called_delete_removes_a_row(user):
    user.add(marcher())
    user.command("Show Gear")
    before = len(user.document.items)
    user.click_cell(user.find("Inventory"), 0, 1)
    user.press("Backspace")
    assert len(user.document.items) == before - 1


@pytest.mark.skipif(sys.platform == "win32", reason="its dialog, unlike a Mac’s, needs a printer")
def test_the_file_is_whole_before_preview_is_given_it(user, tmp_path, monkeypatch):
    path, opened = tmp_path / "preview.pdf", []

    def open_in_preview(dialog):
        """As Qt does it: at the next turn of the event loop."""
        dialog.printer().setOutputFileName(str(path))
        QTimer.singleShot(0, lambda: opened.append(path.exists() and page_sizes(path)))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", open_in_preview)
    user.add(marcher())
    user.press("Ctrl+P")
    user.click("Print…")
    user.qtbot.waitUntil(lambda: bool(opened))
    assert opened[0]


def test_a_message_moves_nothing_when_the_menus_are_at_the_top_of_the_screen(user):
    user.window.findChild(QMenuBar).hide()
    user.add(marcher())
    before = user.page.mapTo(user.window, QPoint())
    user.window.session.tell("Saved wren.pdf.")
    user.settle()
    assert user.sees("Saved wren.pdf.")
    assert user.page.mapTo(user.window, QPoint()) == before
