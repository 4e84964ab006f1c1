"""Printing through the system's dialog."""

import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.progress import CancelledError, Progress
from stillpoint_desktop.exchange.pdf.export_request import ExportRequest, fulfil
from stillpoint_desktop.exchange.pdf.page_size import PageSize
from stillpoint_desktop.ui.jobs import Job, run_watched
from stillpoint_desktop.ui.printing.export import stem_of
from stillpoint_desktop.ui.printing.printer import print_pdf
from stillpoint_desktop.ui.session import Session

_SIZES: dict[PageSize, QPageSize.PageSizeId] = {
    "a4": QPageSize.PageSizeId.A4,
    "letter": QPageSize.PageSizeId.Letter,
}


def print_request(
    origin: QWidget, session: Session, request: ExportRequest, page_count: int
) -> str:
    """`page_count` is 0 if unknown. Returns what to tell the user, or raises `CancelledError`."""
    printer = _ask_for_printer(origin, request, page_count)
    chosen = printer.pageLayout().pageSize().id()
    page_size = next(
        (key for key, size in _SIZES.items() if size == chosen), request.options.page_size
    )
    flat = replace(request, options=replace(request.options, page_size=page_size, flat=True))

    def make(progress: Progress) -> None:
        print_pdf(fulfil(flat, progress).data, printer, progress, keep_page_size=True)

    if sys.platform == "darwin" and printer.outputFileName():
        # Qt opens the file in Preview as soon as events flow again, so none may until it is whole.
        Job(session.background, make).future.result()
    else:
        run_watched(origin, session.background, "Printing", make)
    if file := printer.outputFileName():
        return f"Printed to {Path(file).name}."
    return f"Sent to {printer.printerName()}."


def _ask_for_printer(origin: QWidget, request: ExportRequest, page_count: int) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # With no printer Qt prints to a file, which the dialog of Windows cannot offer.
    is_to_file = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat
    if is_to_file and sys.platform == "win32":
        raise UserError("No printer is installed. Save a PDF, and print that elsewhere.")
    if is_to_file and sys.platform == "linux":
        printer.setOutputFileName(str(Path.home() / f"{stem_of(request)}.pdf"))
    printer.setDocName(stem_of(request))
    printer.setPageSize(QPageSize(_SIZES[request.options.page_size]))
    modes = QPrinter.ColorMode
    printer.setColorMode(modes.GrayScale if request.options.black_and_white else modes.Color)
    dialog = QPrintDialog(printer, origin.window())
    if sys.platform == "win32":  # where that gives no name, and the printer's own code, not a PDF
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)
    if page_count:
        dialog.setMinMax(1, page_count)
    is_accepted = dialog.exec()
    dialog.deleteLater()
    if not is_accepted:
        raise CancelledError
    return printer
