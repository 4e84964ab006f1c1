"""The rows of the folded library: a portrait or an emblem, over a name."""

from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.grouping import Heading
from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.sheet.portrait import draw_portrait, thumbnail
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.lists import LinesList, draw_row_plate
from stillpoint_desktop.ui.widgets.ornaments import draw_medallion, has_emblem
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    SMOOTH,
    draw_line,
    line_height,
    option_rect,
)
from stillpoint_desktop.ui.widgets.records import Index

_SIDE = 40
_thumbnail = lru_cache(maxsize=16)(thumbnail)  # a character changes often, and its portrait seldom


class RailDelegate(QStyledItemDelegate):
    """The index has no portraits, so the file of each row that is drawn is read meanwhile."""

    def __init__(self, view: LinesList[Listing | Heading], session: Session) -> None:
        super().__init__(view)
        self._view, self._session = view, session
        self._faces: dict[str, QPixmap] = {}
        self._changed: set[str] = set()
        session.changed.connect(self._on_change)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(_SIDE) + line_height("small") + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listing, lines = (
            self._view.source.records[index.row()],
            self._view.source.lines(index.row()),
        )
        face = self._face_of(listing.id) if isinstance(listing, Listing) else QPixmap()
        box = option_rect(option).adjusted(0, 1, 0, -1)
        frame = QRect((box.width() - px(_SIDE)) // 2, box.top() + 5, px(_SIDE), px(_SIDE))
        painter.save()
        painter.setRenderHints(SMOOTH)
        draw_row_plate(painter, box, option)
        box.setTop(frame.bottom())
        is_person = isinstance(listing, Listing) and listing.kind == "character"
        name = lines.title.partition(" ")[0] if is_person else lines.title
        draw_line(painter, box, name, "small", "text", CENTRE)
        if not face.isNull():
            draw_portrait(painter, QRectF(frame), face)
        elif has_emblem(lines.emblem):
            draw_medallion(painter, frame, lines.emblem, "", lines.colour)
        else:
            inset = px(_SIDE) // 5
            icon(lines.icon, lines.colour).paint(
                painter, frame.adjusted(inset, inset, -inset, -inset)
            )
        painter.restore()

    def _face_of(self, document_id: str) -> QPixmap:
        workspace = self._session.workspace
        if document_id not in self._faces and document_id in workspace.listings:
            self._faces[document_id] = QPixmap()
            if document_id in self._changed:  # its file may be behind
                with suppress(UserError):
                    self._faces[document_id] = _face(workspace.document(document_id))
            else:
                read = partial(read_document, workspace.path_of(document_id))
                self._session.background.run(read, partial(self._on_read, document_id))
        return self._faces.get(document_id, QPixmap())

    def _on_read(self, document_id: str, read: Future[Document]) -> None:
        if document_id not in self._changed:
            with suppress(UserError):  # its page says what is wrong
                self._faces[document_id] = _face(read.result())
                self._view.viewport().update()

    def _on_change(self, ids: frozenset[str]) -> None:
        self._changed |= ids
        for document_id in ids:
            self._faces.pop(document_id, None)
        if self._view.itemDelegate() is self:
            self._view.viewport().update()


def _face(document: Document) -> QPixmap:
    sheet = document.sheet if isinstance(document, BestiaryEntry) else document
    return _thumbnail(sheet.portrait, _SIDE) if isinstance(sheet, Character) else QPixmap()
