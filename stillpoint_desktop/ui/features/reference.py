"""The Rules panel, and the links that lead to it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.features import dice
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.shortcuts import shortcut_label

if TYPE_CHECKING:
    from stillpoint_desktop.ui.reference.panel import RulesPanel
    from stillpoint_desktop.ui.tray.tray import Tray

TITLE = "Rules"


def install(window: MainWindow) -> None:
    def reveal() -> RulesPanel:
        return cast("RulesPanel", window.side.reveal(TITLE))

    window.side.add(TITLE, lambda: _make_panel(window))
    window.rule_requested.connect(lambda entry: reveal().open_entry(entry))
    window.commands.add(
        Command("Search the rules", lambda: reveal().start_search(), TITLE, shortcut="F1"),
        Command("Browse the rules", lambda: reveal().open_entry(""), TITLE),
        Command("Glossary", lambda: reveal().open_entry("glossary"), TITLE),
        Command(
            "Look up a rule",
            lambda: reveal().start_search(),
            "Help",
            note=lambda: f"({shortcut_label('F1')})",
        ),
    )


def _make_panel(window: MainWindow) -> RulesPanel:
    from stillpoint_desktop.ui.reference.panel import RulesPanel

    panel = RulesPanel(window.session, cast("Tray", window.side.panel(dice.TITLE)))
    panel.follow(window.pages.document)
    window.pages.shown.connect(lambda: panel.follow(window.pages.document))
    window.side.shows_results = panel.playing.isVisible
    return panel
