from stillpoint_desktop.rules.explained import Adjustment, Explained, Term, Values

GRIT = Explained("Grit", (Term("Hit die", 2, "book"), Term("Vigor", -3, "stand-in")))


def test_the_value_is_the_sum_of_its_terms():
    assert (GRIT.value, GRIT.text) == (-1, "−1")
    assert Explained("Bonus", (Term("Level", 2, "book"),), is_modifier=True).text == "+2"


def test_a_limit_is_a_term_only_when_it_bites():
    assert GRIT.at_least(1, "ruling").terms[-1] == Term("Minimum of 1", 2, "ruling")
    assert GRIT.at_most(-4, "book").value == -4
    assert GRIT.at_least(-1, "book") == GRIT.at_most(-1, "book") == GRIT


def test_a_stand_in_shows_through_the_numbers_built_on_it():
    assert GRIT.has_stand_in
    assert GRIT.as_term() == Term("Grit", -1, "stand-in")


def test_a_number_from_the_book_takes_the_source_of_the_rule_that_uses_it():
    level = Explained("Level", (Term("Level", 3, "book"),))
    assert level.as_term("Levels", "ruling") == Term("Levels", 3, "ruling")


def test_adjustments_apply_in_order_and_keep_the_terms_adding_up():
    values = Values(
        [
            Adjustment(key="grit", mode="set", amount=10, reason="blessed"),
            Adjustment(key="guard", amount=5),
            Adjustment(key="grit", amount=-2),
        ]
    )
    assert values.put("grit", GRIT).value == values["grit"].value == 8
    assert values["grit"].terms[2:] == (
        Term("Set to 10: blessed", 11, "house"),
        Term("Adjusted", -2, "house"),
    )
