"""Putting a flat PDF on a printer, or in the file that stands in for one."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.exchange.pdf.progress import Progress, unwatched
from stillpoint_desktop.library.files import write_atomically
from stillpoint_desktop.ui.paper.pictures import page_picture, page_sizes

_POINTS_PER_INCH = 72
_DOTS_PER_INCH = 300
_SAME_PAPER = 0.995  # drivers round a paper's size


def print_pdf(
    data: bytes, printer: QPrinter, progress: Progress = unwatched, *, keep_paper: bool = False
) -> None:
    """Print at true size, on the PDF's own paper. Form fields are not drawn, so give a flat one.

    With `keep_paper` the printer's paper stays, and a page that is larger shrinks to fit it.
    """
    sizes = page_sizes(data)
    pages = [(index, sizes[index]) for index in _wanted_pages(printer, len(sizes))]
    if not keep_paper:
        printer.setPageSize(QPageSize(sizes[0].toSize()))
        printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    target = printer.outputFileName()
    if not target:
        _paint(data, pages, printer, progress)
        return
    # Qt writes as it goes, so a job that stopped would leave half a file.
    with TemporaryDirectory() as folder:
        draft = Path(folder, "printed.pdf")
        printer.setOutputFileName(str(draft))
        try:
            _paint(data, pages, printer, progress)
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


def _paint(
    data: bytes, pages: list[tuple[int, QSizeF]], printer: QPrinter, progress: Progress
) -> None:
    painter = QPainter()
    if not painter.begin(printer):
        raise UserError("The printer did not take the job.")
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for done, (index, size) in enumerate(pages):
            progress(done, len(pages))
            if done and not printer.newPage():
                raise UserError(f"The printer stopped after {counted(done, 'page')}.")
            picture = page_picture(data, index, _DOTS_PER_INCH / _POINTS_PER_INCH)
            painter.drawImage(_place(size, printer), picture)
        progress(len(pages), len(pages))
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()


def _place(size: QSizeF, printer: QPrinter) -> QRectF:
    """In the middle of the paper, in the printer's dots."""
    paper = printer.paperRect(QPrinter.Unit.Point)
    fitting = min(paper.width() / size.width(), paper.height() / size.height())
    dots = printer.resolution() / _POINTS_PER_INCH
    place = QRectF(0, 0, size.width(), size.height())
    place.setSize(size * dots * (1 if fitting > _SAME_PAPER else fitting))
    place.moveCenter(paper.center() * dots)
    return place
