"""★, greed, the march, rests, Grains and gear."""

from functools import partial

from stillpoint_desktop.games.stillpoint.play.checks import make_check
from stillpoint_desktop.games.stillpoint.play.pluck import Lift, new_scene, pluck
from stillpoint_desktop.games.table.moves import hand_over
from stillpoint_desktop.games.table.seating import add_paper_player

from stillpoint_desktop.games.stillpoint.character import Item
from stillpoint_desktop.games.stillpoint.party import march, tickwarden
from tests.games.stillpoint.making import RULES, hero


def test_a_twenty_on_a_sheet_banks_a_star_in_the_same_undo_step(seat):
    table = seat(hero(name="A"))
    table.on_sheet("A", partial(make_check, attribute="will"), 20)
    assert table.party.stars == 1
    table.workspace.undo()
    assert table.party.stars == 0


def test_stars_are_spent_with_a_note_and_never_go_below_none(seat):
    table = seat(hero(name="A"))
    table.do(tickwarden.change_stars, change=3)
    table.do(tickwarden.spend_stars, note="The bell falls", cost=2)
    assert (table.party.stars, table.events[-1].text) == (1, "2 ★ spent on: The bell falls")
    table.do(tickwarden.spend_stars, note="Thaw", cost=3)
    assert (table.party.stars, len(table.broken)) == (0, 1)


def test_greed_counts_everyones_plucks_until_a_new_scene(seat):
    table = seat(hero(name="A", finesse=14), hero(name="B", finesse=14))
    table.edit(add_paper_player, "Pim", {"finesse": 14})
    lift, targets = partial(pluck, lift=Lift("loose")), []
    for name in "AB":
        table.on_sheet(name, lift, 19)
        targets.append(table.events[0].against)
    table.do(tickwarden.pluck_for, 19, seat_id=table.card("Pim").id)
    targets.append(table.events[0].against)
    table.on_sheet("B", new_scene)
    table.on_sheet("A", lift, 19)
    assert [*targets, table.events[0].against] == ["19 > 14", "19 > 12", "19 > 10", "19 > 14"]


def test_six_watches_make_a_day_and_chill_only_the_slowed(seat):
    rope = Item.of(RULES.gear["rope"])
    laden = hero(name="Laden", vigor=8, hush=2, items=(rope.but(quantity=10),))
    table = seat(laden, hero(name="Light", vigor=8, items=(rope.but(quantity=9),)))
    table.edit(add_paper_player, "Pim", {"slowed": True})
    for _ in range(6):
        table.do(march.pass_watch)
    assert [table.vitals(name)[2] for name in ("Laden", "Light", "Pim")] == [8, 0, 6]
    assert table.sitting.table.trackers(table.sitting)["The march"] == "Day 2, watch 1 of 6"
    assert table.character("Light").watches_passed == 6


def test_a_watch_logs_the_travel_one_action_and_the_reminder(seat):
    table = seat(hero(name="A"), hero(name="B"))
    says = {"The party": "explore", "Watch action": "scout", "Taken by": table.card("B").id}
    table.do(march.pass_watch, says=says)
    assert [(event.who, event.text) for event in table.events] == [
        ("", "A watch passes: the party explores one site. Day 1, watch 2 of 6"),
        ("B", "Watch action: Scout"),
        ("", "Tickwarden: check for an encounter, and for the Hush"),
    ]


def test_the_party_rests_and_earns_grains_as_one_step_each(seat):
    table = seat(hero(name="A", hurt=6, quick_spent=2), hero(name="B", hurt=1))
    table.do(march.take_rest, 3, 8, rest=next(iter(RULES.rests.values())))
    assert (table.vitals("A"), table.vitals("B")) == ([5, 3, 0], [8, 4, 0])
    table.workspace.undo()
    assert (table.vitals("A")[0], table.vitals("B")[0]) == (2, 7)
    table.do(tickwarden.award, grains=5, says={"B": False})
    assert [table.character(name).grains for name in "AB"] == [5, 0]
    assert table.events[0].text == "5 Grains for A"


def test_an_item_keeps_its_bonuses_when_handed_over_and_supplies_are_counted(seat):
    charm = Item.of(RULES.gear["rope"]).but(quantity=3, bonuses={"guard": 1})
    table = seat(hero(name="A", items=(charm,), salt=5), hero(name="B"))
    a, b, rope = table.card("A").id, table.card("B").id, RULES.gear["rope"].name
    table.do(hand_over, giver_id=a, says={"What": f"0.{rope}", "To whom": b, "How many": 2})
    table.do(hand_over, giver_id=a, says={"What": "salt", "To whom": b, "How many": 4})
    held = [(c.items, c.salt) for c in map(table.character, "AB")]
    assert held == [((charm.but(quantity=1),), 1), ((charm.but(quantity=2),), 4)]
