"""Putting a flat PDF on a printer, or in the file that stands in for one."""

import zlib
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.progress import CancelledError, Progress, unwatched
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.library.files import write_atomically
from stillpoint_desktop.ui.printing.pictures import page_picture, page_sizes

_POINTS_PER_INCH = 72
_PIXELS_PER_POINT = 300 / _POINTS_PER_INCH
_SAME_PAGE_SIZE = 0.995  # drivers round a paper's size


@frozen
class _Page:
    """Deflated, since a page at this resolution takes 35 MB."""

    deflated: bytes
    pixels: QSize
    points: QSizeF

    @classmethod
    def of(cls, picture: QImage, points: QSizeF) -> Self:
        return cls(zlib.compress(picture.constBits(), 1), picture.size(), points)

    def picture(self) -> QImage:
        size = self.pixels.width(), self.pixels.height()
        return QImage(zlib.decompress(self.deflated), *size, QImage.Format.Format_RGB32).copy()


def print_pdf(
    data: bytes, printer: QPrinter, progress: Progress = unwatched, *, keep_page_size: bool = False
) -> None:
    """Print at true size, on the PDF's own paper. Form fields are not drawn, so give a flat one.

    With `keep_page_size` the printer's paper stays, and a page that is larger shrinks to fit it.
    """
    sizes = page_sizes(data)
    wanted = _wanted_pages(printer, len(sizes))
    # Qt cannot call back a job on CUPS, so all is drawn before any of it is sent.
    pages: list[_Page] = []
    for index in wanted:
        progress(len(pages), 2 * len(wanted))
        pages.append(_Page.of(page_picture(data, index, _PIXELS_PER_POINT), sizes[index]))
    progress(len(pages), 2 * len(pages))
    if not keep_page_size:
        printer.setPageSize(QPageSize(sizes[0].toSize()))
        printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    if printer.outputFileName():
        _print_to_file(pages, printer, progress)
        return
    for done in _send(pages, printer):
        with suppress(CancelledError):
            progress(len(pages) + done, 2 * len(pages))


def _print_to_file(pages: list[_Page], printer: QPrinter, progress: Progress) -> None:
    """Qt writes as it goes, so a job that stopped would leave half a file."""
    target = printer.outputFileName()
    with TemporaryDirectory() as folder:
        draft = Path(folder, "printed.pdf")
        printer.setOutputFileName(str(draft))
        try:
            with closing(_send(pages, printer)) as sending:
                for done in sending:
                    progress(len(pages) + done, 2 * len(pages))
        finally:
            printer.setOutputFileName(target)
        write_atomically(Path(target), draft.read_bytes())


def _wanted_pages(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    pages = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    if not pages:
        raise UserError(f"There is no page {ranges.firstPage()} in {counted(count, 'page')}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [p for p in pages for _ in range(copies)]


def _send(pages: list[_Page], printer: QPrinter) -> Generator[int, None, None]:
    """Yields the count of pages sent."""
    painter = QPainter()
    if not painter.begin(printer):
        raise UserError("The printer did not take the job.")
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for done, page in enumerate(pages):
            if done and not printer.newPage():
                raise UserError(f"The printer stopped after {counted(done, 'page')}.")
            painter.drawImage(_place(page.points, printer), page.picture())
            yield done + 1
    finally:
        painter.end()


def _place(size: QSizeF, printer: QPrinter) -> QRectF:
    """In the middle of the paper, in the printer's dots."""
    paper = printer.paperRect(QPrinter.Unit.Point)
    fitting = min(paper.width() / size.width(), paper.height() / size.height())
    dots = printer.resolution() / _POINTS_PER_INCH
    place = QRectF()
    place.setSize(size * dots * (1 if fitting > _SAME_PAGE_SIZE else fitting))
    place.moveCenter(paper.center() * dots)
    return place
