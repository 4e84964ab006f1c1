"""The Rules panel, and the links that lead to it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.reference.panel import RulesPanel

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
    )


def _make_panel(window: MainWindow) -> RulesPanel:
    from stillpoint_desktop.ui.reference.panel import RulesPanel

    panel = RulesPanel(window.session)
    panel.follow(window.pages.document)
    window.pages.shown.connect(lambda: panel.follow(window.pages.document))
    return panel
