from PySide6.QtGui import QAction

from devtools.environment import ROOT
from stillpoint_desktop.ui.about.notices import all_notices


def test_about_credits_the_games_and_shows_each_licence(user):
    user.command("About Stillpoint")
    assert user.sees("Pillars is by Spencer Marks")
    assert user.sees("unofficial")
    text, licences = user.find("Licence text"), user.find("Licences")
    assert text.text() == (ROOT / "LICENSE").read_text("utf-8")
    user.click_cell(licences, 0)
    user.press("Down")
    assert "Copyright (c) 2025 Origami Software" in text.text()
    user.press("Down")
    user.press("Down")
    assert "https://download.qt.io/archive/qt/6." in text.text()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text.text()
    user.click("Close")


def test_about_and_quit_go_to_the_application_menu_on_macos(user):
    roles = {command.title: action.menuRole() for command, action in user.window.commands.entries()}
    assert {title: role for title, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "About Stillpoint": QAction.MenuRole.AboutRole,
        "Quit": QAction.MenuRole.QuitRole,
    }


def test_from_source_what_the_app_needs_is_listed_and_no_tools():
    notices = all_notices()
    names = {notice.title.split()[0].lower() for notice in notices}
    assert {"python", "qt", "inter", "lucide", "reportlab", "pydantic_core"} <= names
    assert not {"pytest", "mypy", "pyinstaller"} & names
    assert [notice.title for notice in notices if len(notice.text) < 100] == []
