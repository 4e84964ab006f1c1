"""On every screen: each control is accessible, nothing is cut off, and users' text stays text."""

from itertools import chain

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import (
    QLabel,
)

from stillpoint_desktop.games.registry import GAME_IDS
from tests.journeys.awkward_numbers import typing_faults
from tests.journeys.cut_text import CutText
from tests.journeys.screen_checks import CHECKS, MARKUP, in_view
from tests.journeys.tour import LEGS, in_front, tour
from tests.ui.user import name_of

# Screens, and kinds of number field, so that a leg cannot pass by seeing nothing.
LEAST_COVERED = {
    "creation": (25, 4),
    "sheet": (50, 8),
    "party": (25, 8),
    "house rules": (25, 8),
    "files": (10, 0),
}


@pytest.fixture
def locale(request):
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(QLocale.system())


@pytest.mark.usefixtures("locale")
@pytest.mark.parametrize(
    ("larger", "locale"), [(0, "en_GB"), (3, "de_DE")], ids=["100%", "150%"], indirect=["locale"]
)
@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_holds(user, leg, game_id, larger, monkeypatch):
    checks = (*CHECKS, CutText(monkeypatch).faults)
    for _ in range(larger):
        user.command("Larger text")
    faults, stops, tried = {}, 0, set()
    for stop in tour(user, game_id, MARKUP, leg):
        for _ in range(2):  # grids within grids take several passes
            user.settle()
        front, stops = in_front(user), stops + 1
        shown = in_view(front)
        found = (check(front, shown) for check in checks)
        for widget, fault in chain(*found, typing_faults(user, shown, tried)):
            said = name_of(widget) or (widget.text() if isinstance(widget, QLabel) else "")
            faults.setdefault(f"{type(widget).__name__} “{said[:40]}” {fault}", stop)
    if faults:
        pytest.fail("\n".join(f"{stop}: {fault}" for fault, stop in faults.items()))
    least_stops, least_tried = LEAST_COVERED[leg]
    assert stops >= least_stops
    assert len(tried) >= least_tried
    assert user.check_models()
