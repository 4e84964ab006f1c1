"""What players see is the same whatever the secrets are."""

import re
from datetime import timedelta
from functools import partial

import pytest
from stillpoint_desktop.games.stillpoint.play.checks import make_check
from stillpoint_desktop.games.stillpoint.play.combat import make_attack
from stillpoint_desktop.games.table.encounter import next_turn
from stillpoint_desktop.games.table.seating import add_foes, set_hidden
from stillpoint_desktop.games.table.table import Aim

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.recap import recap_of
from stillpoint_desktop.games.pillars.character import Item
from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.games.stillpoint.gear import attacks
from stillpoint_desktop.games.stillpoint.party import tickwarden
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.library.parties import view_for_players
from stillpoint_desktop.rules.free_rolls import FreeRoll
from tests.games.pillars import playing
from tests.games.stillpoint.making import hero
from tests.games.stillpoint.play.table import Player


def view(table):
    return view_for_players(table.workspace, table.id)


def seen(table):
    return view(table), re.sub(r"\d\d:\d\d", "", recap_of(table.workspace, table.id))


def tray_roll(table, face, *, private):
    event = FreeRoll("d20").make(Player(face)).but(private=private)
    table.workspace.apply("Roll", events=[event])


def attack_from_sheet(character, rules, ask, guard):
    attack = attacks(character, rules, derive_values(character, rules))[0]
    return make_attack(character, rules, ask, attack, guard)


def test_two_stillpoint_evenings_that_differ_only_in_secrets_look_the_same(seat):
    def evening(n):
        table = seat(hero(name="Wren", gear=["longsword"], quickening=Quickening(name=f"Q{n}")))
        numbers = {"grit": 20 + n, "guard": n, "attack_value": 12 + n, "damage": f"d{4 + 2 * n}"}
        steps = [
            partial(table.edit, add_foes, "Rat", numbers, 1 + n, is_hidden=True),
            partial(table.edit, add_foes, "Rat", numbers | {"finesse": 5 + n}, 2),
            partial(table.edit, lambda sitting: sitting.change(notes=f"Trap {n}")),
            partial(table.do, next_turn, 6, *[1] * (1 + n), 4 + n, 2),
            partial(attack_between, table, 0, -1, 5, 3),
            partial(attack_between, table, -1, 0, 5, 2),
            partial(attack_between, table, 1, 0, 5 + n, 1),
            partial(attack_between, table, 0, 1, 3 + n, 1 + n),
            partial(table.on_sheet, "Wren", partial(attack_from_sheet, guard=n), 19),
            partial(tray_roll, table, 7 + n, private=True),
            partial(table.do, tickwarden.spend_stars, note=f"Plot {n}"),
        ]
        views = []
        for step in steps:
            step()
            views.append(view(table))
        return views, seen(table)

    assert evening(0) == evening(1)


def attack_between(table, attacker, target, *dice):
    """By places in the list, since a hidden foe may share its name with another."""
    seats = table.party.seats
    aim = Aim(seats[attacker].id, seats[target].id)
    table.do(lambda sitting, ask: sitting.table.attack(sitting, ask, aim), *dice)


def test_two_pillars_fights_that_differ_only_in_a_foes_numbers_look_the_same(seat):
    def fight(n):
        table = seat(playing.hero(gear=(Item(name="Axe", damage="2d6"),)))
        numbers = {"fatigue": 12 + 30 * n, "dex": 10 + n, "stops": n, "hit": n, "parry": n}
        table.edit(add_foes, "Wolf", numbers | {"damage": f"d{6 + 2 * n}"})
        table.do(next_turn)
        table.attack("Marta", "Wolf", 8, 15, 9, says={"Wolf": "parry"})
        first = view(table)
        table.attack("Wolf", "Marta", 6, 4, says={"Marta": "take"})
        return first, seen(table)

    assert fight(0) == fight(1)


def test_a_hidden_foes_turn_leaves_the_screen_as_it_was_until_it_is_revealed(seat):
    table = seat(hero(name="Wren"))
    table.edit(add_foes, "Wraith", {}, is_hidden=True)
    table.do(next_turn, 6, 1)
    before = view(table)
    table.do(next_turn)
    assert (table.acting, view(table)) == ("Wraith", before)
    table.edit(set_hidden, table.card("Wraith").id, is_hidden=False)
    assert [(t.name, t.is_acting) for t in view(table).turns] == [("Wren", False), ("Wraith", True)]


def test_the_latest_open_roll_follows_undo_and_ignores_strangers(seat):
    table, stranger = seat(hero(name="Wren")), hero(name="Stranger")
    table.on_sheet("Wren", partial(make_check, attribute="will"), 7)
    tray_roll(table, 13, private=False)
    assert view(table).roll.figure == "13"
    table.workspace.undo()
    event = FreeRoll("d20").make(Player(2)).but(subject=stranger.id)
    table.workspace.apply("Roll", [stranger], [event])
    assert (view(table).roll.who, view(table).roll.figure) == ("Wren", "7 ≤ 10")


def test_the_recap_keeps_text_as_text_and_leaves_out_what_was_undone(seat):
    table = seat(hero(name="<b>*W*"))
    with pytest.raises(UserError, match="nothing in the log"):
        recap_of(table.workspace, table.id)
    table.do(next_turn, 3)
    table.on_sheet("<b>*W*", partial(make_check, attribute="will"), 7)
    table.on_sheet("<b>*W*", partial(make_check, attribute="wits"), 20)
    table.workspace.undo()
    recap = recap_of(table.workspace, table.id)
    assert "### Round 1\n\n- **\\<b\\>\\*W\\***: WILL check: success (rolled 7 ≤ 10)\n" in recap
    assert "WITS" not in recap
    assert "★ 0" in recap


def test_the_recap_stops_at_the_last_long_pause(seat, monkeypatch):
    table = seat(hero(name="Wren"))
    for attribute in ("vigor", "wits", "will"):
        table.on_sheet("Wren", partial(make_check, attribute=attribute), 7)
    hours = zip(table.workspace.log.newest(), (0, 5, 12), strict=True)
    records = [record.but(at=record.at - timedelta(hours=ago)) for record, ago in hours]
    monkeypatch.setattr(table.workspace.log, "newest", lambda: iter(records))
    assert re.findall(r"(\w+) check", recap_of(table.workspace, table.id)) == ["WITS", "WILL"]
