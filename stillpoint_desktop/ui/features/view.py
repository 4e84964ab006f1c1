"""Light and dark, the size of the text, and how many stand-ins are marked."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.theme.appearance import (
    TEXT_PERCENTS,
    apply_appearance,
    chosen_scheme,
    text_percent,
)
from stillpoint_desktop.ui.theme.theme import look

_SCHEMES = {"system": "Follow the system’s theme", "light": "Light theme", "dark": "Dark theme"}


def install(window: MainWindow) -> None:
    settings = window.session.settings
    follow_system = QAction(window)  # as a child, it stops listening when the window goes
    follow_system.triggered.connect(lambda: apply_appearance(settings))
    QApplication.styleHints().colorSchemeChanged.connect(follow_system.trigger)
    _add_scheme_commands(window)
    window.commands.add(
        Command("Larger text", partial(_step_text, window, 1), "View", 3, "Ctrl+="),
        Command("Smaller text", partial(_step_text, window, -1), "View", 3, "Ctrl+-"),
        Command("Normal text", partial(_choose, window, "look/text", 100), "View", 3, "Ctrl+0"),
        Command(
            "Mark every stand-in",
            partial(_switch_marks, window),
            "View",
            3,
            is_checked=lambda: look.marks_every_stand_in,
        ),
    )


def _switch_marks(window: MainWindow) -> None:
    _choose(window, "look/marks", not look.marks_every_stand_in)
    window.pages.open(window.pages.open_id)  # its words are made anew


def _add_scheme_commands(window: MainWindow) -> None:
    def is_chosen(scheme: str) -> bool:
        return chosen_scheme(window.session.settings) == scheme

    for scheme, title in _SCHEMES.items():
        choose = partial(_choose, window, "look/scheme", scheme)
        window.commands.add(
            Command(title, choose, "View", 2, is_checked=partial(is_chosen, scheme))
        )


def _choose(window: MainWindow, key: str, value: object) -> None:
    window.session.settings.setValue(key, value)
    apply_appearance(window.session.settings)


def _step_text(window: MainWindow, by: int) -> None:
    position = TEXT_PERCENTS.index(text_percent(window.session.settings)) + by
    if 0 <= position < len(TEXT_PERCENTS):
        _choose(window, "look/text", TEXT_PERCENTS[position])
