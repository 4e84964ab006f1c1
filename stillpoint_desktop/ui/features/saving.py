"""What the window says and does when the library cannot be written, or changes under it."""

from functools import cache, partial
from typing import TYPE_CHECKING

from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.recovery.unsaved import UnsavedNotice


def install(window: MainWindow) -> None:
    @cache
    def notice() -> "UnsavedNotice":
        from stillpoint_desktop.ui.recovery.unsaved import UnsavedNotice

        made = UnsavedNotice(window.session)
        window.banners.addWidget(made)
        return made

    window.session.save_trouble.connect(lambda cause: notice().show_cause(cause))
    window.session.workspace.on_duplicate.append(partial(_tell_of_duplicate, window))
    window.commands.add(
        Command(
            "Compare second copies…",
            partial(_compare, window),
            "File",
            5,
            is_enabled=lambda: window.library.has_second_copies,
        )
    )
    window.started.connect(partial(_check_folder, window))
    _guard_unsaved_work(window)


def _guard_unsaved_work(window: MainWindow) -> None:
    is_leaving = False

    def quit_anyway() -> None:
        nonlocal is_leaving
        is_leaving = True
        is_leaving = window.close()

    def may_close() -> bool:
        if is_leaving or window.session.workspace.saver.flush():
            return True
        from stillpoint_desktop.ui.recovery.unsaved import offer_rescue

        offer_rescue(window, window.session, quit_anyway)
        return False

    window.close_guards.append(may_close)


def _check_folder(window: MainWindow) -> None:
    with window.session.reporting():
        window.session.workspace.store.check_reachable()


def _tell_of_duplicate(window: MainWindow, second: Listing) -> None:
    window.session.tell(
        f"There are two versions of {second.title}. Both are kept in the library.",
        "Compare",
        partial(_compare, window, second.id),
    )


def _compare(window: MainWindow, first: str = "") -> None:
    from stillpoint_desktop.ui.importing.review import review_second_copies

    review_second_copies(window, window.session, first or window.pages.open_id)
