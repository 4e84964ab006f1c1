"""Order, blows, death saves and the GM's list. Every hero has DEX 12, Fatigue 40 and Body 30."""

import pytest
from stillpoint_desktop.games.table.encounter import next_turn
from stillpoint_desktop.games.table.moves import hand_over
from stillpoint_desktop.games.table.seating import add_foes
from stillpoint_desktop.games.table.table import Aim

from stillpoint_desktop.games.pillars.character import GmQuestion, Item
from stillpoint_desktop.games.pillars.party import combat, gm, order
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from tests.games.pillars.making import dice
from tests.games.pillars.playing import hero

SWORD = Item(name="Sword", damage="2d6", equipped=True)
MAIL = Item(name="Mail", stops=2, equipped=True)


def test_order_is_by_dex_less_wounds_and_ties_keep_list_order(seat):
    table = seat(hero(5, name="Grave"), hero(20, name="Hurt"), hero(name="Fit"))
    table.edit(add_foes, "Wolf", {"dex": 11})
    table.do(next_turn)
    assert table.order == ["Fit", "Hurt", "Wolf", "Grave"]
    assert [place.count for place in table.party.encounter.order] == ["12", "11", "11", "10"]


def test_a_hit_takes_fatigue_and_a_critical_takes_body_too_after_armour(seat):
    table = seat(hero(gear=(SWORD, MAIL)))
    table.edit(add_foes, "Wolf", {"stops": 1, "hit": 2})
    table.attack("Marta", "Wolf", 12, 7, says={"Wolf": "take"})
    assert table.vitals("Wolf") == [24, 20]
    table.attack("Marta", "Wolf", 4, 7)
    assert table.vitals("Wolf") == [18, 14]
    table.attack("Wolf", "Marta", 13)
    table.attack("Wolf", "Marta", 12, 5, says={"Marta": "take"})
    assert table.vitals("Marta") == [37, 30]


def test_one_parry_a_round_cancels_a_hit(seat):
    table = seat(hero(gear=(SWORD,)))
    table.edit(add_foes, "Wolf", {"parry": 2})
    table.do(next_turn)
    table.attack("Marta", "Wolf", 9, 12, says={"Wolf": "parry"})
    assert table.vitals("Wolf") == [30, 20]
    table.attack("Marta", "Wolf", 9, 6)
    table.do(next_turn)
    table.do(next_turn)
    table.attack("Marta", "Wolf", 9, 13, 4, says={"Wolf": "parry"})
    assert table.vitals("Wolf") == [20, 20]


def test_the_dying_are_asked_to_save_each_turn_and_the_unconscious_are_passed_over(seat):
    table = seat(hero(name="Fit"), hero(0, name="Out"), hero(-40, name="Dying"))
    saves = {"Dying is dying": "roll"}
    table.do(next_turn)
    table.do(next_turn, 12, says=saves)
    assert (table.acting, table.character("Dying").alive) == ("Dying", True)
    table.do(next_turn)
    table.do(next_turn, 13, says=saves)
    assert table.card("Dying").states == ("Dead",)
    table.do(next_turn)
    table.do(next_turn)
    assert (table.acting, table.party.encounter.round) == ("Fit", 4)


def test_questions_and_backstories_wait_in_one_list_until_granted(seat):
    pay = GmQuestion(id="pay", text="How much?", settles="coin")
    table = seat(hero(name="A", questions=(pay,)), hero(name="B", backstory="A barge."))
    waiting = gm.requests(table.sitting)
    assert [(each.who, each.text) for each in waiting] == [("A", "How much?"), ("B", "A barge.")]
    for request in waiting:
        table.do(gm.grant, request=request, says={"Coin given": 50})
    assert (gm.requests(table.sitting), table.character("A").coin) == ([], 50)


def test_the_party_rests_by_each_ones_amounts_and_shares_gear(seat):
    table = seat(hero(10, 20, name="A", gear=(SWORD,)), hero(30, name="B"))
    table.do(gm.take_rest, says={"A: Fatigue regained": 5, "A: Body regained": 1})
    assert (table.vitals("A"), table.vitals("B")) == ([15, 21], [40, 30])
    says = {"What": "0.Sword", "To whom": table.card("B").id}
    table.do(hand_over, giver_id=table.card("A").id, says=says)
    assert [[item.name for item in table.character(n).gear] for n in "AB"] == [[], ["Sword"]]


def test_a_parry_and_a_death_save_show_their_odds_before_they_are_chosen(seat):
    table = seat(hero(gear=(SWORD,)), hero(-40, name="Dying"))
    table.edit(add_foes, "Wolf", {"parry": 2})
    marta, dying, wolf = (table.card(name).id for name in ("Marta", "Dying", "Wolf"))
    hit = Asker({"attack": dice("3d6", 9)})
    with pytest.raises(UnansweredError) as parry:
        combat.attack(table.sitting, hit, Aim(marta, wolf))
    with pytest.raises(UnansweredError) as save:
        order.begin_turn(table.sitting, Asker(), dying)
    for stop in (parry, save):  # 160 throws of 216 are 12 or less
        assert stop.value.question.options[0].text.endswith("74.1%")
