"""What players see is the same whatever the secrets are."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.recap import recap_of
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.library.parties import view_for_players
from stillpoint_desktop.rules.free_rolls import FreeRoll
from tests.games.pillars import playing
from tests.games.playing import Player, party_of
from tests.games.stillpoint.making import attacks, hero


def view(party):
    """Without the ids, which differ from one library to the next."""
    seen = view_for_players(party.store.workspace, party.id)
    story = tuple(tuple(event.but(subject="") for event in events) for events in seen.story)
    return replace(seen, story=story, member_names=[name for _, name in seen.member_names])


def recap(party):
    return re.sub(r"\d\d:\d\d", "", recap_of(party.store.workspace, party.id, with_log=True))


def tray_roll(workspace, face, **fields):
    workspace.apply("Roll", events=[FreeRoll("d20").make(Player(face)).but(**fields)])


def test_two_stillpoint_evenings_that_differ_only_in_secrets_look_the_same(open_library):
    def evening(n):
        wren = hero(name="Wren", gear=["longsword"], quickening=Quickening(name=f"Q{n}"))
        party = party_of(wren, workspace=open_library(), notes=f"Trap {n}")
        block = {"grit": 20 + n, "guard": n, "attacks": attacks(12 + n, f"d{4 + 2 * n}")}
        steps = [
            lambda: party.add_foes("Rat", 1 + n, hidden=True, **block),
            lambda: party.add_foes("Rat", 2, finesse=5 + n, **block),
            lambda: party.do("start-fight", 6, *[1] * (1 + n), 4 + n, 2),
            lambda: party[0].do("attack", 5, 3, target=party[-1].id),
            lambda: party[-1].do("attack", 5, 2),
            lambda: party[1].do("attack", 5 + n, 1),
            lambda: party[0].do("attack", 3 + n, 1 + n, target=party[1].id),
            lambda: party[0].do("attack", 19, target="elsewhere", guard=n),
            lambda: tray_roll(party.store.workspace, 7 + n, private=True),
            lambda: party.do("spend-stars", on=f"Plot {n}", breaks="has 0"),
        ]
        views = []
        for step in steps:
            step()
            views.append(view(party))
        return views, recap(party)

    assert evening(0) == evening(1)


def test_two_pillars_fights_that_differ_only_in_a_foes_numbers_look_the_same(open_library):
    def fight(n):
        party = party_of(
            playing.hero(gear=[own_item(name="Axe", damage="2d6")]), workspace=open_library()
        )
        bite = {"name": "Bite", "hit": n, "parry": n, "damage": f"d{6 + 2 * n}"}
        party.add_foes(
            "Wolf", fatigue=12 + 30 * n, scores={"dex": 10 + n}, stops=n, attacks={"a": bite}
        )
        party.do("start-fight")["Marta"].do("attack", 8, 15, 9, parry=True)
        party["Wolf"].do("attack", 6, 4, parry=False)
        return view(party), recap(party)

    assert fight(0) == fight(1)


def test_a_hidden_foes_turn_leaves_the_screen_as_it_was_until_it_is_revealed():
    party = party_of(hero(name="Wren")).add_foes("Wraith", hidden=True).do("start-fight", 6, 1)
    before = party.view
    assert (party.do("next-turn").acting, party.view) == ("Wraith", before)
    party["Wraith"].do("reveal")
    assert [(t.name, t.is_acting) for t in party.view.turns] == [("Wren", False), ("Wraith", True)]


def test_the_latest_open_roll_follows_undo_and_ignores_strangers(workspace):
    party, stranger = party_of(hero(name="Wren"), workspace=workspace), hero(name="Stranger")
    party["Wren"].do("check", 7, attribute="will")
    tray_roll(workspace, 13)
    assert view(party).first_roll.figure == "13"
    workspace.undo()
    workspace.apply("Add", [stranger])
    tray_roll(workspace, 2, subject=stranger.id)
    assert (view(party).first_roll.who, view(party).first_roll.figure) == ("Wren", "7 ≤ 10")


def test_the_recap_keeps_text_as_text_and_leaves_out_what_was_undone(workspace):
    party = party_of(hero(name="<b>*W*"), workspace=workspace)
    with pytest.raises(UserError, match="nothing in the log"):
        recap(party)
    party.do("start-fight", 3)[0].do("check", 7, attribute="will").do("check", 20, attribute="wits")
    workspace.undo()
    text = recap(party)
    assert "### Round 1\n\n- **\\<b\\>\\*W\\***: WILL check: success (rolled 7 ≤ 10)\n" in text
    assert "WITS" not in text
    assert "★ 0" in text


def test_the_recap_stops_at_the_last_long_pause(workspace, monkeypatch):
    party = party_of(hero(name="Wren"), workspace=workspace)
    for attribute in ("vigor", "wits", "will"):
        party["Wren"].do("check", 7, attribute=attribute)
    hours = zip(workspace.log.newest(), (0, 5, 12, 12), strict=True)
    records = [record.but(at=record.at - timedelta(hours=ago)) for record, ago in hours]
    monkeypatch.setattr(workspace.log, "newest", lambda: iter(records))
    assert re.findall(r"(\w+) check", recap(party)) == ["WITS", "WILL"]
