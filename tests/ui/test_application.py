import os
import subprocess
import sys
from random import Random

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.application import hide_bundled_libraries

FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from stillpoint_desktop.library.folder import home_folder
from stillpoint_desktop.ui.application import Application
from stillpoint_desktop.ui.recovery.running import build_window

early, late = sys.argv[1:]
app = Application()
app.sendEvent(app, QFileOpenEvent(early))
window = build_window(home_folder())
window.pages.switched.connect(app.exit)
window.show()
app.exec()
print(window.character.name)
app.sendEvent(app, QFileOpenEvent(late))
print(window.character.name)
window.close()
"""


def test_finders_files_open_whether_they_come_before_or_after_the_window(tmp_path):
    paths = [tmp_path / "Wren.spchar", tmp_path / "Old Marta.spchar"]
    for path in paths:
        character = game_named("stillpoint").surprise(RuleSet(), Random(1))
        write_document(path, character.but(name=path.stem))
    shown = subprocess.check_output([sys.executable, "-Pc", FINDER, *paths], text=True, timeout=300)
    assert shown.splitlines() == ["Wren", "Old Marta"]


def test_programs_that_the_frozen_app_starts_get_the_users_own_libraries(monkeypatch):
    frozen = {
        "LD_LIBRARY_PATH": "/app/_internal:/mine",
        "LD_LIBRARY_PATH_ORIG": "/mine",
        "QT_PLUGIN_PATH": "/app/_internal/plugins",
    }
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", frozen)
        hide_bundled_libraries()
    assert frozen == {"LD_LIBRARY_PATH": "/mine"}
