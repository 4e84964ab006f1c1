import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.rules.entries import Entry, RollTable, Row, Table, require_named


def rows(*ranges):
    return {
        name: {"id": name, "name": name, "low": low, "high": high}
        for name, (low, high) in zip("abc", ranges, strict=False)
    }


def test_a_value_finds_its_row_or_the_nearest():
    table = Table[Row].checked({"name": "Bands", "rows": rows((6, 9), (3, 5))})
    assert [table.row_for(value).id for value in (0, 3, 5, 6, 9, 99)] == list("bbbaaa")


@pytest.mark.parametrize(
    ("ranges", "fault"),
    [
        ([], "no rows"),
        ([(2, 5), (8, 12)], "no row has 6 to 7"),
        ([(3, 12)], "no row has 2"),
        ([(2, 11)], "no row has 12"),
        ([(2, 7), (7, 12)], "“a” and “b” both have 7"),
        ([(2, 12), (4, 5)], "“a” and “b” both have 4 to 5"),
        ([(1, 12)], "“a” lies outside 2 to 12"),
        ([(12, 2)], "“a” runs backwards"),
    ],
)
def test_a_roll_table_needs_exactly_one_row_for_each_total(ranges, fault):
    with pytest.raises(UserError, match=fault):
        RollTable[Row].checked({"name": "Luck", "dice": "2d6", "rows": rows(*ranges)})


def test_a_table_needs_no_row_for_totals_that_its_dice_skip():
    def table(*ranges):
        return RollTable[Row].checked({"name": "Omens", "dice": "d66", "rows": rows(*ranges)})

    assert table((11, 16), (21, 36), (41, 66)).row_for(21).id == "b"
    with pytest.raises(UserError, match="no row has 17 to 21"):
        table((11, 16), (22, 66))


ENTRIES = {"guard": Entry(id="guard", name="City Watch"), "mage": Entry(id="mage", name="Mage")}


@pytest.mark.parametrize("name", ["guard", "GUARD", " city watch "])
def test_an_entry_is_found_by_id_or_name_in_any_case(name):
    assert require_named(ENTRIES, name, "track").id == "guard"


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(UserError, match=r"no track called “thief”\. Choose City Watch or Mage"):
        require_named(ENTRIES, "thief", "track")
