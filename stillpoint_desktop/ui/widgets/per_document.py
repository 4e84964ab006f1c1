"""A page is built once, but what the user sets on it stays with the document it was set for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

_T = TypeVar("_T")


class _Preset(QObject):
    def __init__(
        self, owner: QWidget, get: Callable[[], Any], put: Callable[[Any], object]
    ) -> None:
        super().__init__(owner)
        self._get, self._put, self._usual = get, put, get()
        self._by_document: dict[str, Any] = {}

    def store(self, document_id: str) -> None:
        self._by_document.pop(document_id, None)
        if (value := self._get()) != self._usual:
            self._by_document[document_id] = value

    def restore(self, document_id: str) -> None:
        if (value := self._by_document.get(document_id, self._usual)) != self._get():
            self._put(value)


def keep_per_document(owner: QWidget, get: Callable[[], _T], put: Callable[[_T], object]) -> None:
    """For a value that no document stores, such as a search. Each starts from what it is now."""
    _Preset(owner, get, put)


@contextmanager
def changing_document(page: QWidget, old_id: str, new_id: str) -> Iterator[None]:
    """Rebind the page within this. The new document starts at the top, with no row chosen."""
    if old_id == new_id:
        yield
        return
    preset: _Preset
    for preset in page.findChildren(_Preset):
        preset.store(old_id)
    area: QAbstractScrollArea
    for area in page.findChildren(QAbstractScrollArea):
        if isinstance(area, QtWidgets.QTableView):
            area.selectionModel().clear()
        area.verticalScrollBar().setValue(0)
        area.horizontalScrollBar().setValue(0)
    yield
    for preset in page.findChildren(_Preset):
        preset.restore(new_id)
