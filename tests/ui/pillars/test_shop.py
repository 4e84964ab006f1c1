from random import Random

from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import roll_the_rest, without_answers
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from tests.games.pillars.playing import hero, listed_item


def test_whole_coin_is_paid_at_once_and_small_change_together(user):
    user.add(hero(coin=100))
    user.command("Show Gear")
    user.type("Search the shop", "shortsword")
    assert user.document.coin == 40
    user.take("Goods for sale", "Candle")
    user.click("Usual pack")
    assert user.sees("4 coin, which leaves 36")  # 0.01 and 3.2, rounded up once
    user.click("Pay")
    assert (user.document.coin, len(user.document.gear)) == (36, 7)
    assert not user.find_all("Pay")


def test_the_shop_says_what_each_thing_would_do(user):
    user.add(hero(scores={"str": 12, "dex": 13}))
    user.command("Show Gear")
    user.type("Search the shop", "chainmail", enter=False)
    assert user.sees("armour 0→3 · attack 13→10")
    user.type("Search the shop", "club", enter=False)
    assert user.sees("The GM sets the damage")
    user.type("Search the shop", "great sword", enter=False)
    assert user.sees("Needs STR 16, and you have 12")


def test_a_typed_item_is_offered_the_listed_figures(user):
    user.add(hero(gear=[own_item(name="Longbow")]))
    user.command("Show Gear")
    user.click_cell("Gear", 0, "Item")
    user.click("Use the listed figures")
    assert user.document.gear[0].entry == "longbow"


def test_a_dropped_weapon_is_picked_up_from_its_card(user):
    user.add(hero(gear=[listed_item("mace", mishap="dropped")]))
    user.click("Pick up: Mace")
    assert user.document.gear[0].is_in_use


def test_equip_me_fills_the_basket_in_creation(user):
    rolled = roll_the_rest(GAME, Draft(game="pillars"), Random(1)).draft
    user.add(without_answers(rolled, lambda key: key == "equipment"))
    user.page.go_to("equipment")
    user.settle()
    user.click("Equip me")
    assert user.page.model.progress.character.gear[0].fallback.is_weapon


def test_an_items_dialog_grows_to_hold_a_new_effect(user):
    user.add(hero(gear=[listed_item("mace")]))
    user.command("Show Gear")
    user.click_cell("Gear", 0, "Item")
    user.click("Edit…")
    user.click("Add an effect")
    editor = user.front().effects
    assert editor.height() >= editor.heightForWidth(editor.width())
    user.click("Keep")
    assert len(user.document.gear[0].effects) == 1


def test_a_long_name_in_the_pack_takes_a_second_line(user):
    user.add(hero(gear=[own_item(name="Pot"), own_item(name="Hemp rope (50 feet), knotted")]))
    user.command("Show Gear")
    table = user.find("Gear", RecordsTable)
    assert table.rowHeight(1) > 2 * table.fontMetrics().height() > table.rowHeight(0)
    assert table.verticalScrollBar().maximum() == 0
