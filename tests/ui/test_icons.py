import pytest
from PySide6.QtWidgets import QPushButton

from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.theme.theme import apply_theme


def contrast(button):
    image = button.grab().toImage()
    middle = image.rect().center()
    around = range(-8, 8)
    shades = [
        image.pixelColor(middle.x() + x, middle.y() + y).lightness() for x in around for y in around
    ]
    return max(shades) - min(shades)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_icon_of_a_disabled_button_is_faint(qapp, qtbot, scheme):
    apply_theme(qapp, scheme)
    button = QPushButton()
    qtbot.addWidget(button)
    button.resize(40, 40)
    set_icon(button, "plus")
    enabled = contrast(button)
    button.setEnabled(False)
    assert 0.25 < contrast(button) / enabled < 0.6
