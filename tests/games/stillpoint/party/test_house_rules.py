"""Whole evenings under a table's own rules."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest
from stillpoint_desktop.games.stillpoint.play import advancement, march
from stillpoint_desktop.games.stillpoint.play.checks import make_check
from stillpoint_desktop.games.stillpoint.play.trackers import TRACKERS
from stillpoint_desktop.games.table import encounter, moves, seating
from stillpoint_desktop.games.table.public import player_view
from stillpoint_desktop.games.table.sitting import Sitting
from stillpoint_desktop.games.table.table import Aim

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.party import StillpointParty, combat, magic, tickwarden
from stillpoint_desktop.games.stillpoint.party import march as party_march
from stillpoint_desktop.rules.asker import everything
from tests.games.stillpoint.making import NO_EXTRAS, RULES, hero, house
from tests.games.stillpoint.oddities import odd_rule_set
from tests.games.stillpoint.play.whims import Whimsical, open_actions

RINGERS = house(
    callings={
        "ringer": {
            "name": "Ringer",
            "hit_die": "d10",
            "strong_saves": ["wits"],
            "guard_bonus": 1,
            "magic": "tendings",
            "kit": ["bell"],
        }
    },
    gear={"bell": {"name": "Hand bell", "kind": "melee", "damage": "d12"}},
    features={"peal": {"name": "Peal", "calling": "ringer", "level": 2, "acts_first": True}},
)


def test_a_seventh_calling_fights_tends_rests_and_gains_its_feature(seat):
    wishes = Wishes(scores=(10, 10, 10, 10), particular={"calling": "ringer"})
    table = seat(GAME.generate(RINGERS, wishes, Random(1)).but(name="Bell", grains=10, tendings=()))
    bell = table.card("Bell").id
    table.edit(seating.add_foes, "Ogre", {"grit": 20, "damage": "d10"})
    table.attack("Bell", "Ogre", 11, 12)
    table.attack("Ogre", "Bell", 10)
    table.attack("Ogre", "Bell", 9, 9)
    assert (table.vitals("Ogre")[0], table.vitals("Bell")[0]) == (8, 1)
    table.on_sheet("Bell", partial(make_check, attribute="wits", is_save=True), 12)
    assert table.events[0].against == "12 ≤ 12"
    hands = RULES.tendings["warm_hands"]
    table.do(magic.tend, 2, seat_id=bell, tending=hands, says={"On whom?": bell})
    table.on_sheet("Bell", partial(march.take_rest, rest=RULES.rests["camp"]), 7)
    assert table.vitals("Bell") == [10, 4, 0]
    says = {"A new Tending": "rekindle"}
    table.do(moves.act, 9, seat_id=bell, action=advancement.gain_level, says=says)
    table.do(encounter.next_turn, 6)
    assert (table.vitals("Bell")[0], table.order) == (19, ["Bell", "Ogre"])


def test_without_extras_the_tumult_is_a_bare_roll_and_conditions_are_typed(seat):
    table = seat(hero(name="A", rule_set=NO_EXTRAS))
    table.edit(lambda sitting: sitting.change(rule_set=NO_EXTRAS))
    table.do(tickwarden.set_tempo, key="tumult")
    table.do(encounter.next_turn, 3, 5)
    table.do(combat.add_condition, seat_id=table.card("A").id, says={"Condition": "Pinned"})
    assert table.party.encounter.omen == "The Tumult: 5"
    assert table.character("A").conditions[0].fallback.source == "house"


def open_moves(scene, rng):
    member, target = rng.choice(scene.members), rng.choice(scene.actors)
    for action in open_actions(member.character, member.rules, rng):
        yield partial(moves.act, seat_id=member.id, action=action)
    for attacker in scene.actors:
        yield partial(combat.attack, aim=Aim(attacker.id, target.id))
    yield from (encounter.next_turn, encounter.next_turn, party_march.pass_watch, tickwarden.award)
    yield from (
        partial(each, seat_id=member.id) for each in (tickwarden.pluck_for, combat.help_ally)
    )
    yield partial(moves.hand_over, giver_id=member.id)
    yield partial(tickwarden.set_tempo, key="tumult")
    yield from (partial(party_march.take_rest, rest=rest) for rest in scene.rules.rests.values())


@pytest.mark.parametrize("seed", range(6))
def test_odd_but_valid_rules_end_in_a_result_or_a_refusal(seed):
    rng = Random(seed)
    rule_set = odd_rule_set(rng) if seed else NO_EXTRAS
    members = [hero("warden", ["sling"], rule_set=rule_set)]
    with suppress(UserError):
        members.append(GAME.generate(rule_set, Wishes(), rng))
    scene = Sitting(StillpointParty(rule_set=rule_set), {each.id: each for each in members})
    seating.join(scene, members)
    seating.add_paper_player(scene, "Pim", {})
    seating.add_foes(scene, "Ogre", {})
    done = 0
    for _ in range(60):
        with suppress(UserError):
            rng.choice(list(open_moves(scene, rng)))(scene, Whimsical({}, everything, rng))
            done += 1
        assert len(player_view(scene, None).members) == len(members) + 1
        for actor in scene.actors:
            assert all(actor.values[key].value >= 0 for key in TRACKERS if key in actor.values)
    assert done > 30
