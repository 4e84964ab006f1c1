from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.typed_numbers import read_number, read_whole

WHOLE = {
    " 12 ": 12,
    "+3": 3,
    "007": 7,
    "−4": -4,
    "– 4": -4,
    "－１２": -12,
    "٣": 3,
    "3+2": 5,
    "10 − 3 + 1": 8,
    "6/2": 3,
    "2,0": 2,
    "5.": 5,
    "1 200": 1200,
    "1\u202f200": 1200,
    "1’200": 1200,
    "1,200,000": 1_200_000,
    "1.200.000": 1_200_000,
}
PARTS = {
    "0,5": "1/2",
    ".5": "1/2",
    "1/2": "1/2",
    "½": "1/2",
    "1,5": "3/2",
    "1.5": "3/2",
    "1½": "3/2",
    "-1 1/2": "-3/2",
    "0,125": "1/8",
    "0.1+0.2": "3/10",
    "1,200.5": "2401/2",
    "1.200,5": "2401/2",
}
NO_NUMBERS = ("x", "-", ".", "3+", "--3", "2 3", "1d6", "1e3", "2²", "1/0", "1,2,3", "1_0", "2 6/2")


@pytest.mark.parametrize("mark", ".,")
def test_what_is_plain_reads_the_same_in_any_locale(mark):
    for text, amount in WHOLE.items():
        assert read_whole(text, decimal_mark=mark) == read_number(text, decimal_mark=mark) == amount
    for text, amount in PARTS.items():
        assert read_number(text, decimal_mark=mark) == Fraction(amount)
        with pytest.raises(UserError, match="is not a whole number"):
            read_whole(text, decimal_mark=mark)
    for text in NO_NUMBERS:
        with pytest.raises(UserError, match="is not a number"):
            read_number(text, decimal_mark=mark)


def test_three_digits_after_a_mark_are_read_where_that_is_safe():
    assert read_whole("1,200") == read_whole("1.200", decimal_mark=",") == 1200
    assert read_number("1.125") == read_number("1,125", decimal_mark=",") == Fraction(9, 8)


@pytest.mark.parametrize(
    ("read", "text", "mark", "hint"),
    [
        (read_number, "1,200", ".", "1200 or 1.2"),
        (read_number, "1,200", ",", "1200 or 1,2"),
        (read_number, "1.125", ",", "1125 or 1,125"),
        (read_whole, "10.000", ".", "10000 or 10"),
        (read_whole, "1,000", ",", "1000 or 1"),
        (read_whole, "8/8", ".", "8 or 1"),
        (read_number, "1-1/2", ".", "1 1/2 or 1 − 1/2"),
    ],
)
def test_what_has_two_readings_is_refused_with_both(read, text, mark, hint):
    with pytest.raises(UserError, match=f"Write {hint}\\.$"):
        read(text, decimal_mark=mark)


def test_a_refusal_names_the_range():
    assert read_whole("18", 3, 18) == 18
    with pytest.raises(UserError, match="from −9 to 9"):
        read_whole("5+5", -9, 9)
    with pytest.raises(UserError, match="less than 0"):
        read_number("-0,5", 0)
    with pytest.raises(UserError, match="more than 1,000,000,000"):
        read_whole("9" * 30)
    with pytest.raises(UserError, match="too long"):
        read_whole("9" * 5000)


@given(st.text("0123456789+-−/.,' ½²x", max_size=9))
def test_any_text_is_a_number_in_range_or_is_refused(text):
    try:
        amount = read_number(text, -50, 50)
    except UserError:
        return
    assert -50 <= amount <= 50
