import ctypes
import subprocess
import sys
from types import SimpleNamespace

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
    ],
)
def test_the_locale_chooses_the_page_size(monkeypatch, settings, page_size):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert local_page_size() == page_size


@pytest.mark.parametrize(
    ("name", "page_size"),
    [
        *((name, "letter") for name in ("en-US", "fr-CA", "es-MX", "fil-PH", "iu-Latn-CA")),
        *((name, "a4") for name in ("en-GB", "zh-Hans-CN", "ca-ES")),
    ],
)
def test_windows_is_asked_for_its_region(monkeypatch, name, page_size):
    def answer(buffer, _length):
        buffer.value = name

    for setting in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(setting, raising=False)
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultLocaleName=answer))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(f"{local_page_size.__module__}.sys", SimpleNamespace(platform="win32"))
    assert local_page_size() == page_size


def test_choosing_page_size_does_not_load_reportlab():
    code = (
        "import sys, stillpoint_desktop.exchange.pdf.page_size; print('reportlab' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
