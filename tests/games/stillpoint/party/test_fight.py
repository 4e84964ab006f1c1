"""The Stutter, turns and blows."""

from functools import partial

import pytest
from stillpoint_desktop.games.actions import first_roll
from stillpoint_desktop.games.stillpoint.play.quick import act_out_of_tick
from stillpoint_desktop.games.table import moves
from stillpoint_desktop.games.table.encounter import act_last, end_fight, next_turn, reverse_round
from stillpoint_desktop.games.table.seating import add_foes, add_paper_player, remove
from stillpoint_desktop.games.table.table import Aim

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.stillpoint.callings import at_level
from stillpoint_desktop.games.stillpoint.party import combat, magic, tickwarden
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from tests.games.stillpoint.making import RULES, hero


def wren(**fields):
    """Grit 9, Quick 4, Guard 3, and a longsword at Attack Value 13 for d8+1."""
    return hero(gear=["longsword", "chain_shirt"], vigor=14, name="Wren", **fields)


def test_the_stutter_goes_by_blur_count_finesse_and_the_quick(seat):
    blur = at_level(hero("quickling", name="Blur"), RULES, 1)
    table = seat(hero(name="B", finesse=13), hero(name="A"), blur)
    table.edit(add_foes, "D", {"finesse": 9})
    table.edit(add_foes, "C", {"finesse": 9, "is_quick": True})
    table.edit(add_foes, "Regulator", {"is_regulator": True})
    table.do(next_turn, 4, 5, 2, 2)
    assert table.order == ["Blur", "A", "B", "Regulator", "C", "D"]


def test_list_order_breaks_the_last_tie_and_each_round_is_rolled_anew(seat):
    table = seat(hero(name="A"), hero(name="B"))
    table.do(next_turn, 3, 3)
    assert table.order == ["A", "B"]
    table.do(next_turn)
    table.do(next_turn, 1, 6)
    assert (table.party.encounter.round, table.order, table.acting) == (2, ["B", "A"], "B")


def test_a_paper_player_can_have_blur_and_two_blurs_roll_between_them(seat):
    table = seat(hero(name="A"))
    table.edit(add_paper_player, "P", {"blur": True})
    table.edit(add_paper_player, "Q", {"blur": True})
    table.do(next_turn, 6, 1, 2)
    assert table.order == ["Q", "P", "A"]


def test_the_tumult_is_rolled_each_round_in_a_tumult_zone_only(seat):
    table = seat(wren())
    table.do(next_turn, 3)
    assert not table.party.encounter.omen
    table.do(tickwarden.set_tempo, key="tumult")
    table.do(next_turn, 3, 5)
    assert "Surge" in table.party.encounter.omen


def test_out_of_tick_from_a_sheet_costs_quick_and_the_turn_then_resumes(seat):
    table = seat(wren(), hero(name="B"))
    table.do(next_turn, 1, 6)
    table.on_sheet("Wren", act_out_of_tick)
    assert (table.acting, table.vitals("Wren")) == ("Wren", [9, 3, 0])
    turns = []
    for _ in range(2):
        table.do(next_turn)
        turns.append(table.acting)
    assert turns == ["B", "Wren"]


def test_blows_go_against_guard_both_ways_and_wounds_outlast_the_fight(seat):
    table = seat(wren())
    table.edit(add_foes, "Ogre", {"grit": 12, "guard": 4, "attack_value": 10})
    table.edit(add_foes, "Wraith", {"chills": True})
    table.attack("Wren", "Ogre", 10)
    assert table.vitals("Ogre") == [12, 0]
    table.attack("Wren", "Ogre", 9, 5)
    assert table.vitals("Ogre") == [6, 0]
    table.attack("Ogre", "Wren", 8)
    table.attack("Ogre", "Wren", 7, 3)
    table.attack("Wraith", "Wren", 7, 2)
    table.do(end_fight)
    assert table.vitals("Wren") == [6, 4, 2]
    assert [each.name for each in table.party.seats] == ["Wren"]


def test_a_stand_in_foes_numbers_are_named_plainly_and_never_pass_as_the_books(seat):
    table = seat(wren())
    table.edit(add_foes, "Lurcher", table.sitting.table.written_for(RULES.foes["lurcher"], RULES))
    ids = table.card("Wren").id, table.card("Lurcher").id
    ours, theirs = (
        first_roll(partial(combat.attack, table.sitting, aim=Aim(*pair))).target.terms
        for pair in (ids, ids[::-1])
    )
    assert (ours[-1].label, ours[-1].amount, ours[-1].source) == ("Their Guard", -1, "stand-in")
    assert (theirs[0].label, theirs[0].amount, theirs[0].source) == ("Attack Value", 10, "stand-in")


def test_helping_names_the_ally_and_needs_one(seat):
    table = seat(wren())
    with pytest.raises(UserError, match="nobody else"):
        table.do(combat.help_ally, seat_id=table.card("Wren").id)
    table.edit(add_paper_player, "Pim", {})
    says = {"Help whom?": table.card("Pim").id}
    table.do(combat.help_ally, seat_id=table.card("Wren").id, says=says)
    assert [(event.who, event.text) for event in table.events] == [("Wren", "Helps Pim")]


def test_a_quickened_attack_has_advantage_and_costs_one_quick(seat):
    table = seat(wren())
    table.edit(add_foes, "Ogre", {"grit": 12})
    table.attack("Wren", "Ogre", "19 4", 2, edge="quickened")
    assert (table.vitals("Wren")[1], table.vitals("Ogre")[0]) == (3, 9)


def test_only_a_players_twenty_banks_a_star(seat):
    table = seat(wren())
    table.edit(add_foes, "Ogre", {})
    table.edit(add_paper_player, "Pim", {})
    for attacker, target, stars in (("Ogre", "Wren", 0), ("Wren", "Ogre", 1), ("Pim", "Ogre", 2)):
        table.attack(attacker, target, 20)
        assert table.party.stars == stars


def test_the_fallen_and_the_removed_lose_their_turns_and_latecomers_act_last(seat):
    table = seat(wren())
    table.edit(add_foes, "Rat", {}, 3)
    table.do(next_turn, 1, 6, 5, 4)
    table.do(moves.change_vital, seat_id=table.card("Rat 2").id, key="hush", change=10)
    table.edit(remove, [table.card("Rat 1").id])
    table.edit(add_foes, "Ogre", {})
    turns = []
    for _ in range(3):
        table.do(next_turn)
        turns.append(table.acting)
    assert (turns, table.party.encounter.round) == (["Rat 3", "Wren", "Ogre"], 1)


def test_a_round_can_be_reversed_and_someone_sent_last(seat):
    table = seat(hero(name="A"), hero(name="B"), hero(name="C"))
    table.do(next_turn, 6, 5, 4)
    table.do(reverse_round)
    table.do(act_last, seat_id=table.card("C").id)
    assert (table.order, table.acting) == (["B", "A", "C"], "B")


def test_a_foe_gains_and_loses_conditions(seat):
    table = seat(wren())
    table.edit(add_foes, "Ogre", {})
    ogre = table.card("Ogre").id
    table.do(combat.add_condition, seat_id=ogre, name="pinned")
    table.do(combat.add_condition, seat_id=ogre, says={"Condition": "On fire"})
    table.do(combat.end_condition, seat_id=ogre, index=0)
    assert table.card("Ogre").states == ("On fire",)


def test_magic_heals_an_ally_and_hurts_a_foe(seat):
    table = seat(wren(hurt=6), hero("warden", name="Ward"))
    table.edit(add_foes, "Ogre", {"grit": 12})
    ward, says = table.card("Ward").id, {"On whom?": table.card("Wren").id}
    table.do(magic.tend, 4, seat_id=ward, tending=Tending(name="Mend", heals="d6"), says=says)
    assert (table.events[-1].who, table.events[-1].text) == ("Wren", "Mend: Grit 3 → 7")
    says, jolt = {"Against whom?": table.card("Ogre").id}, Working(name="Jolt", damage="d6")
    table.do(magic.cast, 6, 5, seat_id=ward, working=jolt, says=says)
    assert [table.vitals(name)[0] for name in ("Wren", "Ogre")] == [7, 7]
    assert table.vitals("Ward")[1] == 2
