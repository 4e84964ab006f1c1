"""A flat PDF's pages as pictures. All use of pdfium is here, since it is not thread-safe."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Lock
from typing import Any

import pypdfium2
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

_PDFIUM = Lock()


def page_sizes(data: bytes) -> list[QSizeF]:
    """In points."""
    with _opened(data) as document:
        return [QSizeF(*document.get_page_size(index)) for index in range(len(document))]


def page_picture(data: bytes, index: int, pixels_per_point: float) -> QImage:
    with (
        _opened(data) as document,
        closing(document[index]) as page,
        closing(page.render(pixels_per_point, rev_byteorder=True, prefer_bgrx=True)) as bitmap,
    ):
        size = bitmap.width, bitmap.height, bitmap.stride
        shared = QImage(bytes(bitmap.buffer), *size, QImage.Format.Format_RGBX8888)
        return shared.convertToFormat(QImage.Format.Format_RGB32)


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    untyped: Any = pypdfium2
    with _PDFIUM, closing(untyped.PdfDocument(data)) as document:
        yield document
