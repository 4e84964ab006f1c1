"""The Private box. Wherever it stands, it is the one switch for every roll in the app."""

from PySide6.QtWidgets import QCheckBox

from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.text import tip


def private_box(session: Session) -> QCheckBox:
    box = check_box("Private", session.roll_in_private)
    box.setToolTip(tip("Keeps every roll off the player screen and the recap."))
    box.setChecked(session.runner.is_private)
    session.privacy_switched.connect(box.setChecked)
    return box
