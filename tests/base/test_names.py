import pytest

from stillpoint_desktop.base.names import called, folded, searched, sort_key


def test_names_sort_without_case_or_accents_and_by_the_size_of_numbers():
    names = ["ada", "Ægir", "Émile", "Emma", "Łucja", "Scout", "Scout 2", "scout 010", "Zoë"]
    assert sorted(names[4:] + names[:4], key=sort_key) == names


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("emile", "Émile"),
        ("E\u0301MILE", "émile"),
        ("o'brien  lucja", "Łucja O’Brien"),
        ("strasse", "Straße"),
        ("isik", "IŞIK"),
        ("ilkay", "İlkay"),
        ("ｓｃｏｕｔ ２", "Scout 2"),
        ("νικος", "Νίκος"),
        ("half-elf", "Half‑elf"),
    ],
)
def test_a_name_is_found_as_it_is_typed(typed, name):
    assert searched(["Wren", name], typed, str) == [name]


def test_marks_that_spell_another_word_count():
    assert folded("かき") != folded("かぎ")
    assert folded("कल") != folded("कुल")


@pytest.mark.parametrize(
    ("typed", "found"), [("ROSÉ", "Rosé"), ("rose", "Rose"), (" epee", "Épée"), ("ros", None)]
)
def test_an_accent_decides_only_between_names_that_differ_by_it(typed, found):
    assert called(["Rosé", "Rose", "Épée"], typed, str) == found
