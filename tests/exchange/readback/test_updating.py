"""A sheet's edits, taken into a copy that has moved on."""

from contextlib import closing

import pytest

from stillpoint_desktop.exchange.importing import from_pdf
from stillpoint_desktop.library.exporting import outgoing
from stillpoint_desktop.library.travel.comparing import Standing, compare_file
from stillpoint_desktop.library.travel.moments import sent
from stillpoint_desktop.library.travel.taking import Decision, take
from stillpoint_desktop.library.workspace import Workspace
from tests.exchange.pdf.reading import exported
from tests.exchange.pdf.samples import marcher, portrait, soldier
from tests.exchange.readback.editing import by_widget


@pytest.fixture
def workspace(home):
    with closing(Workspace(home)) as opened:
        yield opened


def update(workspace, mine, data):
    workspace.apply("Change", [mine])
    (arrival,) = from_pdf(data)
    comparison = compare_file(workspace, arrival.incoming)
    return take(workspace, "Open", [Decision(comparison)])[0], comparison.standing


def test_a_row_is_followed_to_its_place_and_a_second_reading_does_nothing(workspace):
    wren = marcher().but(notes="Ours", portrait=portrait("teal"))
    edits = {"gear_2_quantity": "5", "notes": "Ours, and hers", "guard": "9"}
    data = by_widget(exported(sent(workspace, wren)), edits)
    once, standing = update(workspace, wren.but(items=wren.items[1:], salt=9), data)
    assert (standing, once.notes, len(once.adjustments)) == (Standing.TRACED, "Ours, and hers", 1)
    assert once.items == (wren.items[1].but(quantity=5), *wren.items[2:])
    assert (once.salt, once.quickening, once.portrait) == (9, wren.quickening, wren.portrait)
    assert update(workspace, once, data) == (once, Standing.OLD)


def test_an_untouched_pillars_sheet_has_nothing_new(workspace):
    data = exported(sent(workspace, soldier()))
    assert update(workspace, soldier().but(coin=1), data) == (soldier().but(coin=1), Standing.OLD)


def test_a_sheet_with_the_quickening_gives_it_to_a_copy_that_lacks_it(workspace):
    wren, _ = update(workspace, outgoing(marcher()), exported(marcher(), secrets=True))
    assert wren.but(moments=()) == marcher()
