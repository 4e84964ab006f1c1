from fractions import Fraction

import pytest

from stillpoint_desktop.base.wording import (
    brief_number,
    counted,
    listed,
    number,
    percent,
    shortened,
    signed,
)


def test_negative_numbers_have_a_real_minus():
    assert [number(-2), number(2), signed(-2), signed(0), signed(2)] == [
        "−2",
        "2",
        "−2",
        "+0",
        "+2",
    ]


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("0", "0%"),
        ("1/100000", "<0.1%"),
        ("1/1000", "0.1%"),
        ("1/6", "16.7%"),
        ("1/2", "50%"),
        ("99999/100000", ">99.9%"),
        ("1", "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_read_as_such(chance, text):
    assert percent(Fraction(chance)) == text


def test_nouns_agree_with_their_count():
    assert counted(1, "die", "dice") == "1 die"
    assert counted(1_000, "die", "dice") == "1,000 dice"
    assert counted(0, "year") == "0 years"


def test_lists_read_as_a_sentence():
    assert [listed(""), listed("a"), listed("ab")] == ["", "a", "a and b"]
    assert listed("abc", "or") == "a, b or c"


def test_only_a_very_long_number_is_rounded():
    assert brief_number(-999_999_999_999) == "−999999999999"
    assert brief_number(-4_956 * 10**400) == "−4.96×10⁴⁰³"


def test_a_shortened_text_says_so():
    assert [shortened("Wren", 4), shortened("Wrens", 4)] == ["Wren", "Wre…"]
