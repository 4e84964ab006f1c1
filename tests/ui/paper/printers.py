"""Printing with no printer."""

from contextlib import closing

import pypdfium2
import pytest


@pytest.fixture(autouse=True)
def no_printers(tmp_path, monkeypatch):
    """So that no test finds the printers of the computer that it runs on."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-server"))


def page_sizes(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [tuple(map(round, page.get_size())) for page in document]
