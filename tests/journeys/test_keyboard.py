"""Creating, rolling, taking damage and exporting, with no mouse."""

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QApplication

from tests.ui.user import name_of


def tab_to(user, name):
    for _ in range(150):
        if name_of(QApplication.focusWidget()) == name:
            return
        user.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def type_here(user, text):
    user.type(QApplication.focusWidget(), text)


@pytest.mark.parametrize(
    ("title", "score", "pool"), [("STILLPOINT", "VIGOR", "Grit"), ("Pillars", "STR", "Fatigue")]
)
def test_a_whole_first_use_by_keyboard(user, tmp_path, title, score, pool):
    tab_to(user, f"{title}: Build one")
    user.press("Space")
    type_here(user, "6 5 4")
    tab_to(user, "Roll the rest")
    user.press("Return")
    user.press("Ctrl+Return")
    assert user.document.kind == "character"

    tab_to(user, f"{score} check")
    user.press("Return")
    assert next(user.workspace.log.newest()).events[0].roll
    tab_to(user, pool)
    type_here(user, "-2")

    user.press("Ctrl+E")
    user.answer_file_dialog(tmp_path / "sheet.pdf")
    tab_to(user, "Export…")
    user.press("Return")
    fields = {
        key: field["/V"] for key, field in PdfReader(tmp_path / "sheet.pdf").get_fields().items()
    }
    assert int(fields[f"{pool.lower()}_max"]) - int(fields[pool.lower()]) == 2
