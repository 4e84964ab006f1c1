"""House rules: their editor, their files, and keeping characters in step with them."""

from functools import partial
from typing import TYPE_CHECKING

from stillpoint_desktop.games.documents import Character, Draft
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.house_rules.sets import KIND
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.house_rules.actions import Actions


def install(window: MainWindow) -> None:
    def actions() -> "Actions":
        from stillpoint_desktop.ui.house_rules.actions import Actions

        return Actions(window)

    def start_set(game_id: str) -> None:
        actions().start_set(game_id)

    def tell(text: str) -> None:
        window.session.tell(text, "Show", lambda: actions().show_at_length("House rules", text))

    def has_player() -> bool:
        return isinstance(window.pages.document, Character | Draft)

    def has_set() -> bool:
        document = window.pages.document
        return document is not None and document.rule_set.id != STANDARD

    window.session.rules_moved.connect(tell)
    window.pages.makers[KIND] = _rules_page
    window.openers[".toml"] = lambda path: actions().import_file(path)
    starts = [
        Command(f"New {look_of(game).title} house rules", partial(start_set, game), "Rules", 5)
        for game in GAME_IDS
    ]
    window.library.new_menu.addSeparator()
    window.library.new_menu.addActions(window.commands.add(*starts))
    window.commands.add(
        Command("Match my book", lambda: actions().match_book(), "Rules", 4),
        Command(
            "Choose a rule set…", lambda: actions().choose(), "Rules", 4, is_enabled=has_player
        ),
        Command("Import house rules…", lambda: actions().ask_to_import(), "Rules", 5),
        Command(
            "Export house rules…", lambda: actions().export_file(), "Rules", 5, is_enabled=has_set
        ),
    )


def _rules_page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.house_rules.page import RulesPage

    return RulesPage(session, game_id)
