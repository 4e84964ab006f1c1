"""Opening the files that the app was started with, or else what was open last."""

from collections.abc import Callable, Sequence
from pathlib import Path

from stillpoint_desktop.library.error_log import record_error
from stillpoint_desktop.library.index import read_listing
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.page_stack import PageStack

_SETTING = "window/open"


class Reopening:
    """It never holds up the first paint, and gives way to anything that the user opens first."""

    def __init__(self, session: Session, pages: PageStack, paths: Sequence[Path]) -> None:
        self._session, self._pages, self._paths = session, pages, paths
        self._wanted = str(session.settings.value(_SETTING, ""))
        pages.switched.connect(lambda: session.settings.setValue(_SETTING, pages.open_id))
        if not self._is_listed() and not paths:
            pages.open("")
            session.watcher.caught_up.connect(self._open_if_found)

    def run(self, open_path: Callable[[Path], object], then: Callable[[], object]) -> None:
        def finish(_read: object = None) -> None:
            for path in self._paths:
                open_path(path)
            if self._pages.is_blank:
                self._open()
            then()

        if self._paths or self._is_listed():
            # Reading it loads its game and rules, and the library can be used meanwhile.
            path = self._paths[0] if self._paths else self._session.workspace.path_of(self._wanted)
            self._session.background.run(lambda: read_listing(path), finish)
        else:
            finish()

    @property
    def expected(self) -> str:
        """The id that is about to open, as far as is known."""
        return self._wanted if self._is_listed() and not self._paths else ""

    def _is_listed(self) -> bool:
        return self._wanted in self._session.workspace.listings

    def _open_if_found(self) -> None:
        """After a crash, the index may lack the document that was open."""
        self._session.watcher.caught_up.disconnect(self._open_if_found)
        if not self._pages.open_id and self._is_listed():
            self._open()

    def _open(self) -> None:
        try:
            self._pages.open(self._wanted)
        except Exception as error:  # or it would fail again at every start
            where = record_error(self._session.home, error)
            self._pages.open("")
            self._session.complain(f"What was open last could not be shown. {where}")
