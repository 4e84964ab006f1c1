"""The Gear tab of both games at 1366×768."""

import pytest
from PySide6.QtCore import QRect

from stillpoint_desktop.games.pillars.gear import own_item
from tests.games.pillars.playing import hero as pillars_hero
from tests.games.pillars.playing import listed_item
from tests.games.stillpoint.making import RULES, hero


def box_in(window, widget, box=None):
    box = box or widget.rect()
    return QRect(widget.mapTo(window, box.topLeft()), box.size())


@pytest.mark.parametrize(
    ("laden", "name"),
    [
        (lambda: hero(gear=list(RULES.gear)[:14]), "Inventory"),
        (lambda: pillars_hero(gear=[own_item(name=f"Thing {n}") for n in range(14)]), "Gear"),
    ],
)
def test_twelve_rows_show_with_the_shop_beside_them(user, laden, name):
    user.add(laden())
    user.command("Show Gear")
    window, pack, shop = user.window, user.find(name), user.find("Goods for sale")
    assert window.width() <= 1366
    assert window.height() <= 768
    twelfth = pack.visualRect(pack.model().index(11, 1))
    assert pack.viewport().visibleRegion().boundingRect().contains(twelfth)
    assert box_in(window, shop).left() > box_in(window, pack).right()
    assert shop.visibleRegion().boundingRect().height() > 300


@pytest.mark.parametrize(
    ("buyer", "ware", "left", "protection"),
    [
        (lambda: hero(coin=25), "Chain shirt", 5, "Guard: 3"),
        (lambda: pillars_hero(coin=250), "Chainmail", 50, "Armour: 3"),
    ],
)
def test_armour_is_bought_and_worn_with_two_clicks(user, buyer, ware, left, protection):
    user.add(buyer())
    user.click_tab(user.page.tab_bar, 1 if ware == "Chain shirt" else 2)
    user.take("Goods for sale", ware)
    assert user.document.coin == left
    assert protection in user.names()


def test_what_is_too_dear_is_not_bought_without_leave(user):
    user.add(hero(coin=5))
    user.command("Show Gear")
    user.take("Goods for sale", "Chain shirt")
    assert (user.document.coin, user.document.items) == (5, ())
    assert user.find_all("Do it anyway")


def test_a_third_click_wears_it_in_place_of_other_armour(user):
    user.add(pillars_hero(coin=200, gear=[listed_item("cloth_armor", equipped=True)]))
    user.click_tab(user.page.tab_bar, 2)
    user.take("Goods for sale", "Chainmail")
    user.click_cell("Gear", 1, "Use")
    assert [item.equipped for item in user.document.gear] == [False, True]
