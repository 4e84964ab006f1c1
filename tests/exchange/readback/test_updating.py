"""A sheet's edits, taken into a copy that has moved on."""

from contextlib import closing

import pytest

from stillpoint_desktop.exchange.importing import from_pdf
from stillpoint_desktop.library.exporting import outgoing
from stillpoint_desktop.library.travel.comparing import Standing, compare_file, source_of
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


@pytest.fixture
def gm(tmp_path):
    with closing(Workspace(tmp_path / "gm")) as opened:
        yield opened


def spent_at_the_gms(gm, data, coin):
    """The file that comes back, after the GM has taken the sheet in and set her coin."""
    (arrival,) = from_pdf(data)
    (hers,) = take(gm, "Open", [Decision(compare_file(gm, arrival.incoming))])
    gm.apply("Change", [hers.but(coin=coin)])
    return source_of(outgoing(sent(gm, gm.document(hers.id))))


def test_edits_that_both_libraries_take_in_count_once(workspace, gm):
    wren = marcher().but(coin=40, portrait=portrait("teal"))
    data = by_widget(exported(sent(workspace, wren)), {"coin": "30"})
    update(workspace, wren, data)
    back = compare_file(workspace, spent_at_the_gms(gm, data, 25))
    (result,) = take(workspace, "Open", [Decision(back)])
    assert (result.coin, result.portrait) == (25, wren.portrait)


def test_edits_that_came_by_way_of_the_gm_are_not_taken_again(workspace, gm):
    workspace.apply("Add", [wren := marcher().but(coin=40)])
    sheet = exported(sent(workspace, wren))
    data = by_widget(sheet, {"coin": "30"})
    back = compare_file(workspace, spent_at_the_gms(gm, data, 25))
    (wren,) = take(workspace, "Open", [Decision(back)])
    assert update(workspace, wren, data) == (wren, Standing.OLD)
    typed_on, standing = update(workspace, wren, by_widget(sheet, {"coin": "30", "salt": "9"}))
    assert (typed_on.coin, typed_on.salt, standing) == (25, 9, Standing.UNTRACED)


@pytest.mark.parametrize("typed", ["1,150", "1.150"])
def test_thousands_may_have_either_mark(workspace, typed):
    data = by_widget(exported(sent(workspace, soldier())), {"coin": typed})
    assert update(workspace, soldier(), data)[0].coin == 1150


def test_a_text_that_is_typed_over_again_is_news_each_time(workspace):
    wren = marcher().but(notes="Ours")
    sheet = exported(sent(workspace, wren))
    for notes in ("Hers", "Hers, and more", ""):
        wren, _ = update(workspace, wren, by_widget(sheet, {"notes": notes, "salt": "9"}))
        assert (wren.notes, wren.salt) == (notes, 9)
