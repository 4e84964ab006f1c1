"""Asking for a file, starting in the folder that was last used."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

_last_folder: list[Path] = []


def ask_to_open(origin: QWidget, title: str, kinds: str) -> Path | None:
    dialog = _dialog(origin, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def ask_to_save(origin: QWidget, title: str, kinds: str, name: str) -> Path | None:
    dialog = _dialog(origin, title, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    return _chosen(dialog)


def ask_for_folder(origin: QWidget, title: str) -> Path | None:
    dialog = _dialog(origin, title, "")
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _chosen(dialog)


def _dialog(origin: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = [*_last_folder, Path(documents), Path.home()]
    start = next((folder for folder in folders if folder.is_dir()), Path())
    return QFileDialog(origin.window(), title, str(start), kinds)


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        _last_folder[:] = [path.parent]
    return path
