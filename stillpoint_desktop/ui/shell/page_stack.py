"""The middle of the window: the page for the open document."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.index import DAMAGED
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.committing import end_typing
from stillpoint_desktop.ui.widgets.layouts import column, settle_layouts
from stillpoint_desktop.ui.widgets.per_document import changing_document

MakePage = Callable[[Session, str], Page]

_WELCOME = "welcome"


def _creation_page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.creation.page import CreationPage

    return CreationPage(session, game_id)


def _sheet_page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.sheet.page import SheetPage

    return SheetPage(session, game_id)


def _welcome_page(session: Session, _game_id: str) -> Page:
    from stillpoint_desktop.ui.shell.welcome import WelcomePage

    return WelcomePage(session)


def _damaged_page(session: Session, _game_id: str) -> Page:
    from stillpoint_desktop.ui.shell.damaged import DamagedPage

    return DamagedPage(session)


class PageStack(QWidget):
    """`makers` builds the page for a kind of document, given its game."""

    switched = Signal()  # to another document or another page
    shown = Signal()  # after that, and after any change to the open document
    command_requested = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.makers: dict[str, MakePage] = {
            "draft": _creation_page,
            "character": _sheet_page,
            DAMAGED: _damaged_page,
            _WELCOME: _welcome_page,
        }
        self.open_id = ""
        self.document: Document | None = None
        self.page = Page()
        self._session = session
        self._pages: dict[tuple[str, str], Page] = {}
        self._last_shown: dict[tuple[str, str], str] = {}
        self._box = column()
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        session.changed.connect(self._on_change)

    @property
    def is_blank(self) -> bool:
        """Until the first page is opened."""
        return type(self.page) is Page

    def open(self, document_id: str) -> None:
        """An id that is not in the library opens the welcome page."""
        if document_id != self.open_id:
            end_typing(self)
            if (waiting := self._session.runner.waiting) and not waiting.is_begun:
                self._session.runner.cancel()
            self._session.workspace.steps.end_typing()
        self._show(document_id if document_id in self._session.workspace.listings else "")

    def _on_change(self, ids: frozenset[str]) -> None:
        if self.open_id in ids:
            self._show(self.open_id if self.open_id in self._session.workspace.listings else "")

    def _show(self, document_id: str) -> None:
        try:
            self.document = self._session.workspace.document(document_id) if document_id else None
            key = (self.document.kind, self.document.game) if self.document else (_WELCOME, "")
        except UserError:
            self.document, key = None, (DAMAGED, "")
        if key not in self._pages:
            self._pages[key] = self.makers[key[0]](self._session, key[1])
            self._pages[key].command_requested.connect(self.command_requested)
        old_page, self.page = self.page, self._pages[key]
        old_id, self.open_id = self.open_id, document_id
        with changing_document(self.page, self._last_shown.get(key, document_id), document_id):
            self.page.show_document(document_id)
        self._last_shown[key] = document_id
        if self.page is not old_page:
            old_page.hide()
            self._box.removeWidget(old_page)
            self._box.addWidget(self.page)
            self.page.show()
        if self.page is not old_page or document_id != old_id:
            self.switched.emit()
        self.shown.emit()
        if self.page is not old_page:
            settle_layouts()
