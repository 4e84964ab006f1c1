"""The real program under Xvfb, with keys and clicks that come from the X server."""

import json
import os
import select
import shutil
import subprocess
import sys
import time

import pytest

from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.library.files import write_document
from tests.games.pillars.playing import hero

HAS_TOOLS = all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap")))
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (HAS_TOOLS or "CI" in os.environ),
    reason="needs Xvfb, xdotool and setxkbmap",
)

# It only looks: for each line that it is sent, it says where things are and what is stored.
WATCHED = """
import json, sys
from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView
from stillpoint_desktop.cli.main import main
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.theme.theme import look

def report(window):
    sys.stdin.readline()
    places = {}
    for field in window.findChildren(QLineEdit):
        if field.isVisible():
            places[field.accessibleName()] = field.mapToGlobal(field.rect().center()).toTuple()
    for table in window.findChildren(QTableView):
        for at, column in enumerate(table.model().columns if table.isVisible() else ()):
            centre = table.visualRect(table.model().index(0, at)).center()
            places.setdefault(column.title, table.viewport().mapToGlobal(centre).toTuple())
    records = window.session.workspace.log.newest()
    print(json.dumps({
        "platform": QApplication.platformName(),
        "window": window.winId(),
        "is_active": window.isActiveWindow(),
        "places": places,
        "scale": look.scale,
        "character": window.character and window.character.model_dump(mode="json"),
        "log": [event.text for record in records for event in record.events],
    }), flush=True)

def show(window):
    window.setVisible(True)
    asked = QSocketNotifier(0, QSocketNotifier.Type.Read, window)
    asked.activated.connect(lambda: report(window))

MainWindow.show = show
raise SystemExit(main(sys.argv[1:]))
"""
# X's codes for places on the keyboard, whatever a layout prints there.
FIRST_DIGIT, THIRD_DIGIT, RIGHT_OF_U_UMLAUT, ALT, CONTROL = "10", "12", "35", "64", "37"


class Desk:
    def __init__(self, app, env):
        self.app, self.env = app, env

    def run(self, *command):
        subprocess.run(list(map(str, command)), env=self.env, check=True, timeout=30)

    def wait_for(self, is_so):
        deadline = time.monotonic() + 30
        while True:
            print(file=self.app.stdin, flush=True)
            assert select.select([self.app.stdout], [], [], 30)[0], "the app does not answer"
            if is_so(seen := json.loads(self.app.stdout.readline())):
                return seen
            assert time.monotonic() < deadline, seen
            time.sleep(0.05)

    def hold(self, modifier, key):
        self.run("xdotool", "keydown", modifier, "key", key, "keyup", modifier)

    def type_in(self, name, text):
        """Where the field has come to rest, and until the character has changed."""
        places = []

        def is_at_rest(seen):
            places.append(seen["places"].get(name))
            return places[-1] and places[-3:] == [places[-1]] * 3

        before = self.wait_for(is_at_rest)["character"]
        self.run("xdotool", "mousemove", *places[-1], "click", 1, "type", "--", text)
        return self.wait_for(lambda seen: seen["character"] != before)["character"]


@pytest.fixture
def desk(request, tmp_path):
    """With the keyboard and the locale of the country that is its parameter."""
    layout, locale = request.param
    write_document(tmp_path / "marta.spchar", hero(gear=[own_item(name="Mail")]))
    pipes = {"stdout": subprocess.PIPE, "text": True}
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(screen, **pipes) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}
            # The server takes up a layout for xdotool's keyboard only once that has been used.
            subprocess.run(["xdotool", "key", "shift"], env=env, check=True)
            subprocess.run(["setxkbmap", layout], env=env, check=True)
            command = [sys.executable, "-c", WATCHED, str(tmp_path / "marta.spchar")]
            local = env | {"LC_ALL": "", "LC_CTYPE": "C.UTF-8", "LC_NUMERIC": locale}
            with subprocess.Popen(command, env=local, stdin=subprocess.PIPE, **pipes) as app:
                try:
                    made = Desk(app, env)
                    seen = made.wait_for(lambda seen: seen["character"])
                    assert seen["platform"] == "xcb"
                    made.run("xdotool", "windowfocus", seen["window"])
                    made.wait_for(lambda seen: seen["is_active"])
                    yield made
                finally:
                    app.kill()
        finally:
            server.terminate()


@pytest.mark.parametrize("desk", [("de", "de_DE.UTF-8")], indirect=True)
def test_a_german_types_over_cells_and_makes_the_text_larger(desk):
    desk.hold(CONTROL, THIRD_DIGIT)
    for name, text in (("Stops", "3\r"), ("STR", "12\r"), ("Lb", "1.5\r"), ("Coin", "1.200\r")):
        character = desk.type_in(name, text)
    mail = character["gear"][0]["fallback"]
    assert (mail["stops"], mail["least_str"], mail["weight"]) == (3, 12, 1.5)
    assert character["coin"] == 1200
    desk.hold(CONTROL, RIGHT_OF_U_UMLAUT)
    assert desk.wait_for(lambda seen: seen["scale"] != 1)["scale"] > 1


@pytest.mark.parametrize("desk", [("fr", "fr_FR.UTF-8")], indirect=True)
def test_a_french_keyboard_has_its_digit_shortcuts_without_shift(desk):
    desk.type_in("Fatigue", "-3\r")
    desk.hold(ALT, FIRST_DIGIT)
    seen = desk.wait_for(lambda seen: any(line.startswith("STR check") for line in seen["log"]))
    assert seen["character"]["fatigue"]["damage"] == 3
    desk.hold(CONTROL, THIRD_DIGIT)
    assert desk.wait_for(lambda seen: "Stops" in seen["places"])
