"""The bundled tables, against the book's kits and our documented stand-ins."""

import pytest

from tests.games.stillpoint.making import RULES


@pytest.mark.parametrize(
    ("field", "totals", "from_the_book"),
    [
        ("grains", [0, 10, 25, 45, 70, 100, 140, 190, 250, 320], []),
        ("prowess", [0, 1, 1, 2, 2, 3, 3, 4, 4, 5], [1, 6]),
        ("quick_bonus", [0, 1, 1, 2, 2, 3, 3, 4, 4, 5], [1, 6]),
        ("save_bonus", [0, 0, 1, 1, 1, 2, 2, 2, 3, 3], []),
    ],
)
def test_the_ladder_is_the_books_only_where_the_book_gives_it(field, totals, from_the_book):
    rows = [RULES.level_row(level) for level in range(1, 11)]
    assert [getattr(row, field) for row in rows] == totals
    assert [row.level for row in rows if row.source_of(field) == "book"] == from_the_book


@pytest.mark.parametrize(
    ("key", "die", "die_source", "prime", "dropglasses", "salt"),
    [
        ("marcher", "d8", "book", "vigor", 3, 0),
        ("picker", "d6", "stand-in", "finesse", 4, 0),
        ("horologist", "d4", "book", "wits", 5, 0),
        ("warden", "d6", "stand-in", "will", 3, 10),
        ("echo", "d6", "stand-in", "will", 2, 3),
        ("quickling", "d6", "stand-in", "finesse", 3, 0),
    ],
)
def test_each_calling_has_its_die_save_and_supplies(key, die, die_source, prime, dropglasses, salt):
    calling = RULES.callings[key]
    assert (calling.hit_die, calling.source_of("hit_die")) == (die, die_source)
    assert (calling.prime, calling.strong_saves) == (prime, (prime,))
    assert {calling.source_of("prime"), calling.source_of("strong_saves")} == {"stand-in"}
    assert (calling.dropglasses, calling.salt) == (dropglasses, salt)


def test_the_only_number_of_gear_that_is_the_books_is_the_longswords_die():
    from_the_book = [
        (gear.id, field, getattr(gear, field))
        for gear in RULES.gear.values()
        for field in (
            "slots",
            "price",
            *["damage"] * gear.is_weapon,
            *["guard"] * gear.is_protection,
        )
        if gear.source_of(field) == "book"
    ]
    assert from_the_book == [("longsword", "damage", "d8")]


def test_the_five_difficulties_are_stand_ins():
    found = [(each.adjustment, each.source) for each in RULES.difficulties.values()]
    assert found == [(change, "stand-in") for change in (3, 0, -3, -6, -9)]
