"""What the window says and does when the library cannot be written."""

from PySide6.QtWidgets import QMessageBox

from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.layouts import column, holder
from stillpoint_desktop.ui.widgets.text import label


def install(window: MainWindow) -> None:
    words = label(tone="bad", wrap=True)
    banner = holder(column(words, margin=12), "alert")
    window.banners.addWidget(banner)
    banner.hide()

    def show_trouble(cause: str) -> None:
        words.setText(f"Not saved yet. {cause} Your work is kept here, and saving is retried.")
        banner.setVisible(bool(cause))

    def may_close() -> bool:
        buttons = QMessageBox.StandardButton
        return window.session.workspace.saver.flush() or buttons.Discard == QMessageBox.warning(
            window,
            "Not saved",
            "Your latest changes could not be saved. Quit and lose them?",
            buttons.Discard | buttons.Cancel,
            buttons.Cancel,
        )

    window.session.save_trouble.connect(show_trouble)
    window.close_guards.append(may_close)
