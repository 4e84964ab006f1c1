"""The user's choice of light or dark, text size and marks, kept in the settings."""

from typing import cast

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.ui.theme.icons import retint_icons
from stillpoint_desktop.ui.theme.theme import Scheme, apply_theme

TEXT_PERCENTS = (90, 100, 110, 125, 150)


def chosen_scheme(settings: QSettings) -> str:
    """Light, dark, or the system’s."""
    return str(settings.value("look/scheme", "system"))


def text_percent(settings: QSettings) -> int:
    stored = str(settings.value("look/text", 100))
    return next((percent for percent in TEXT_PERCENTS if str(percent) == stored), 100)


def apply_appearance(settings: QSettings) -> None:
    app = cast("QApplication", QApplication.instance())
    chosen = chosen_scheme(settings)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    scheme: Scheme = (
        "dark" if chosen == "dark" or (chosen != "light" and system_is_dark) else "light"
    )
    marks_all = bool(settings.value("look/marks", False, bool))
    apply_theme(app, scheme, text_percent(settings) / 100, marks_every_stand_in=marks_all)
    retint_icons()
