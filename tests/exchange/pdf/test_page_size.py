import subprocess
import sys

import pytest

from stillpoint_desktop.exchange.pdf.page_size import local_page_size, page_size_for_territory


@pytest.mark.parametrize(
    ("code", "page_size"),
    [("US", "letter"), ("ca", "letter"), ("GB", "a4"), ("BR", "a4"), ("", "a4")],
)
def test_each_territory_has_its_page_size(code, page_size):
    assert page_size_for_territory(code) == page_size


@pytest.mark.parametrize(
    ("settings", "page_size"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "de_DE@euro"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "a4"),
        ({"LC_ALL": "es_MX", "LC_PAPER": "en_GB"}, "letter"),
        ({"LANG": "English_United States.1252"}, "letter"),
    ],
)
def test_the_locale_chooses_the_page_size(monkeypatch, settings, page_size):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert local_page_size() == page_size


def test_choosing_page_size_does_not_load_reportlab():
    code = (
        "import sys, stillpoint_desktop.exchange.pdf.page_size; print('reportlab' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
