"""A button that opens the print dialog on one handout, from the place that it is about."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button

if TYPE_CHECKING:
    from stillpoint_desktop.exchange.pdf.export_request import Product


def print_button(
    title: str,
    product: "Product",
    session: Session,
    document: Callable[[], Document],
    scene_id: Callable[[], str] = str,
) -> QPushButton:
    def open_dialog() -> None:
        from stillpoint_desktop.ui.printing.dialog import PrintDialog

        PrintDialog(made.window(), session, document(), product, scene_id()).open()

    made = button(title, open_dialog, kind="icon", icon="printer")
    return made
