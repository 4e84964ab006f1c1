"""Sorting, splitting and leaving gear behind, on the sheet, on paper and in a merge."""

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.gear import carried_pounds, own_item
from stillpoint_desktop.games.stillpoint.character import Item
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.library.travel.merge import Merge
from tests.exchange.pdf.reading import exported
from tests.exchange.readback.editing import read_back
from tests.games.pillars import playing
from tests.games.playing import alone
from tests.games.stillpoint.making import hero


def wren():
    gear = [
        (Gear(name="Torch", slots=1), 5),
        (Gear(name="Mail", kind="armor", guard=2, slots=2), 1),
        (Gear(name="Axe", kind="melee", damage="d8", slots=1), 1),
    ]
    items = [Item(fallback=g, quantity=n, equipped=n == 1) for g, n in gear]
    return hero(name="Wren", items=items)


def marta():
    return playing.hero(
        gear=[
            own_item(name="Torch", weight=1, quantity=5),
            own_item(name="Mail", kind="armour", stops=2, weight=2, equipped=True),
            own_item(name="Axe", damage="2d6", weight=1, equipped=True),
        ]
    )


in_both_games = pytest.mark.parametrize("make", [wren, marta])


def rows(who):
    return [(item.name, item.quantity, item.left_at) for item in who.combatant.items]


def names(who):
    return [each.name for each in who.combatant.gear()]


@in_both_games
def test_gear_is_sorted_and_reordered_with_no_line_in_the_log(make):
    who = alone(make())
    assert names(who.do("sort-gear", by="name")) == ["Axe", "Mail", "Torch"]
    assert names(who.do("sort-gear", by="load")) == ["Torch", "Mail", "Axe"]
    who.do("leave-behind", item="Mail", at="Inn")
    assert names(who.do("reorder", item="Axe", to="up")) == ["Axe", "Torch"]
    assert (who.events, rows(who)[-1]) == ((), ("Mail", 1, "Inn"))


@in_both_games
def test_a_stack_splits_and_joins_and_keeps_its_count(make):
    who = alone(make())
    assert rows(who.do("split", item="Torch", count=2))[:2] == [("Torch", 3, ""), ("Torch", 2, "")]
    assert rows(who.do("join", item="Torch")) == rows(alone(make()))
    with pytest.raises(UserError, match="count"):
        who.do("split", item="Torch", count=5)
    who.do("leave-behind", item="Torch", count=1, at="Inn")
    who.do("leave-behind", item="Torch", count=2, at="Inn")
    assert rows(who)[:2] == [("Torch", 2, ""), ("Torch", 3, "Inn")]
    assert rows(who.do("take-up", item="Torch", count=3)) == rows(alone(make()))


@in_both_games
def test_what_is_left_behind_weighs_nothing_does_nothing_and_outlasts_other_changes(make):
    who = alone(make())

    def load_and_defence():
        if make is marta:
            return [carried_pounds(who.sheet, playing.RULES), *who.values("armour")]
        return who.values("slots_used", "guard")

    load, defence = load_and_defence()
    who.do("leave-behind", item="Mail", at="Inn").do("leave-behind", item="Axe", at="Inn")
    assert load_and_defence() == [load - 3, defence - 2]
    assert "Axe" not in [attack.name for attack in who.combatant.attacks()]
    who.do("take-up", item="Mail").do("equip", item="Mail")
    assert (load_and_defence(), rows(who)[2]) == ([load - 1, defence], ("Axe", 1, "Inn"))


@in_both_games
def test_it_survives_a_pdf_where_emptying_the_place_takes_it_up(make):
    who = alone(make()).do("leave-behind", item="Axe", at="Under the old mill")
    pdf = exported(who.sheet)
    back = alone(read_back(pdf, {"gear_1_quantity": "4"}))
    assert rows(back) == [("Torch", 4, ""), ("Mail", 1, ""), ("Axe", 1, "Under the old mill")]
    assert rows(alone(read_back(pdf, {"left_behind_1_left_at": ""}))) == rows(alone(make()))


@in_both_games
def test_a_merge_keeps_both_what_one_copy_left_and_what_the_other_did(make):
    base = make()
    mine = alone(base).do("sort-gear", by="name").do("split", item="Torch", count=1)
    theirs = alone(base).do("leave-behind", item="Axe", at="Inn")
    theirs.do("leave-behind", item="Torch", count=2, at="Inn")
    merged = rows(alone(Merge(base, mine.sheet, theirs.sheet).result()))
    assert sorted(merged) == [
        ("Axe", 1, "Inn"),
        ("Mail", 1, ""),
        ("Torch", 1, ""),
        ("Torch", 2, ""),
        ("Torch", 2, "Inn"),
    ]
