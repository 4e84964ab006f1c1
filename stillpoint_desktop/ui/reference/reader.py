"""One page of the reference, to read."""

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QResizeEvent, QTextOption
from PySide6.QtWidgets import QTextBrowser

from stillpoint_desktop.reference.book import Book
from stillpoint_desktop.reference.pages import Page
from stillpoint_desktop.ui.reference.markup import (
    LIT_ANCHOR,
    Markup,
    Worked,
    linked_path,
    style_sheet,
)


class Reader(QTextBrowser):
    """Tab moves from link to link, and Enter follows one."""

    link_followed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Book, Page, str] | None = None
        self._worked = Worked()
        self._fitted = ("", "")
        self._refit = QTimer(self)
        self._refit.setSingleShot(True)
        self._refit.timeout.connect(self._fit)
        self.setAccessibleName("Rule text")
        self.setOpenLinks(False)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.anchorClicked.connect(self._follow)

    def show_page(self, book: Book, page: Page, lit: str = "", scroll: int = 0) -> None:
        """`lit` is the path of a row to pick out and bring into view."""
        self._shown = (book, page, lit)
        self._fit()
        self.verticalScrollBar().setValue(scroll)
        self._show_lit_row()

    def show_worked(self, worked: Worked) -> None:
        if worked != self._worked:
            self._worked = worked
            self._refit.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._refit.start()

    def _follow(self, address: QUrl) -> None:
        self.link_followed.emit(linked_path(address.toString()))

    def _fit(self) -> None:
        if self._shown is None:
            return
        book, page, lit = self._shown
        width = self.viewport().width() - round(2 * self.document().documentMargin())
        wanted = (style_sheet(), Markup(book, page, width, lit).html(self._worked))
        if wanted != self._fitted:
            self._fitted, scroll = wanted, self.verticalScrollBar().value()
            self.document().setDefaultStyleSheet(wanted[0])
            self.setHtml(wanted[1])
            self.verticalScrollBar().setValue(scroll)
        self._show_lit_row()

    def _show_lit_row(self) -> None:
        if f'name="{LIT_ANCHOR}"' in self._fitted[1]:
            self.scrollToAnchor(LIT_ANCHOR)
            bar = self.verticalScrollBar()
            if bar.value() < bar.maximum():
                bar.setValue(bar.value() - self.viewport().height() // 5)
