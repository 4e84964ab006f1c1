import re

from PySide6.QtGui import QAction

from devtools.environment import ROOT
from stillpoint_desktop.ui.about.notices import all_notices
from stillpoint_desktop.ui.features.documents import QUIT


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
        QUIT: QAction.MenuRole.QuitRole,
    }


def test_from_source_what_the_app_needs_is_listed_and_no_tools():
    notices = all_notices()
    names = {notice.title.split()[0].lower() for notice in notices}
    assert {"python", "qt", "inter", "lucide", "reportlab", "pydantic_core"} <= names
    assert not {"pytest", "mypy", "pyinstaller"} & names
    assert [notice.title for notice in notices if len(notice.text) < 100] == []


def test_what_qt_and_python_take_in_has_its_licence_in_full():
    texts = {notice.title.split()[0]: notice.text for notice in all_notices()}
    (series,) = re.findall(r"^Work by others in Qt (\S+),", texts["Work"])
    assert f"PySide6-Essentials=={series}." in (ROOT / "constraints.txt").read_text("utf-8")
    for part in ("The FreeType Project LICENSE", "HarfBuzz", "PCRE2", "libpng", "Mozilla Public"):
        assert part in texts["Work"]
    for part in ("Mersenne Twister", "expat", "libffi", "libmpdec", "HACL*", "Julian R Seward"):
        assert part in texts["Python"]


def test_each_crate_in_pydantic_core_has_a_licence_text():
    (text,) = (each.text for each in all_notices() if each.title.startswith("pydantic_core"))
    crates = re.findall(r"^(\S+): (.+)$", text.split("Built with:\n\n")[1].split("\n\n")[0], re.M)
    general = ["Unlicense", *re.findall(r"^Licence (\S+)$", text, re.M)]
    assert len(crates) > 50
    assert [
        name
        for name, terms in crates
        if f"\nCrate {name}\n" not in text and not any(each in terms for each in general)
    ] == []
