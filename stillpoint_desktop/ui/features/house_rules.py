"""House rules: their editor, their files, and keeping characters in step with them."""

from functools import partial
from importlib import import_module

from stillpoint_desktop.games.documents import Character, Draft
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.house_rules.sets import KIND
from stillpoint_desktop.library.house_rules.syncing import keep_in_step
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def act(name: str, *arguments: object) -> None:
        getattr(import_module("stillpoint_desktop.ui.house_rules.actions"), name)(
            window, *arguments
        )

    def tell(text: str) -> None:
        window.session.tell(text, "Show", partial(act, "show_at_length", "House rules", text))

    def has_player() -> bool:
        return isinstance(window.pages.document, Character | Draft)

    def has_set() -> bool:
        document = window.pages.document
        return document is not None and document.rule_set.id != STANDARD

    keep_in_step(window.session.workspace, tell)
    window.pages.makers[KIND] = _rules_page
    window.openers[".toml"] = partial(act, "import_file")
    starts = [
        Command(
            f"New {look_of(game).title} house rules", partial(act, "start_set", game), "Rules", 5
        )
        for game in GAME_IDS
    ]
    window.commands.add(
        Command("Match my book", partial(act, "match_book"), "Rules", 4),
        Command("Choose a rule set…", partial(act, "choose"), "Rules", 4, is_enabled=has_player),
        *starts,
        Command("Import house rules…", partial(act, "ask_to_import"), "Rules", 5),
        Command("Export house rules…", partial(act, "export_file"), "Rules", 5, is_enabled=has_set),
    )
    window.library.new_menu.addSeparator()
    window.library.new_menu.addActions([window.commands.action(each.title) for each in starts])


def _rules_page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.house_rules.page import RulesPage

    return RulesPage(session, game_id)
