"""Telling a screen reader what just happened."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(origin: QWidget, text: str) -> None:
    if QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(origin, text))
