"""The forecast, against duels worked out exactly from the rules and with none of the app's code."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest

from stillpoint_desktop.app import mock_fight
from stillpoint_desktop.app.forecast import Forecast, Share, basis_of
from stillpoint_desktop.app.unattended import UnattendedAsker
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.play.catalogue import finish, start
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.playing import PartyInPlay, Store, Who, party_of
from tests.games.stillpoint.making import hero

FIGHTS = 500
CLAWS = {"main": {"is_natural": True}}


def empty_party(game):
    party = party_rules_of(game).party_type(name="Friday")
    return PartyInPlay(Store([party]), Who(party.id))


def forecast(party, fights=20, seed=1):
    return Forecast(party.state, Random(seed)).play(fights)


def dice(count, sides):
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    return {total: ways / sides**count for total, ways in totals.items()}


def exact_duel(pools, blow, goes_first):
    """Side 0's chance to win, and the mean number of rounds.

    `blow(side, pools)` is the chance of each damage that side deals, and `goes_first(pools)` the
    chance that side 0 opens the round.
    """

    def after(side, pools):
        if min(pools) <= 0:
            yield pools, 1
            return
        for damage, chance in blow(side, pools).items():
            yield (pools[0] - damage * side, pools[1] - damage * (1 - side)), chance

    @cache
    def solve(pools):
        if min(pools) <= 0:
            return pools[0] > 0, 0
        ends = Counter()
        for side, opens in ((0, goes_first(pools)), (1, 1 - goes_first(pools))):
            for middle, first in after(side, pools):
                for end, second in after(1 - side, middle):
                    ends[end] += opens * first * second
        moves = 1 - ends.pop(pools, 0)  # a round without a wound is only played again
        win, rounds = (sum(p * solve(end)[i] for end, p in ends.items()) for i in (0, 1))
        return win / moves, (1 + rounds) / moves

    return solve(pools)


def stillpoint_duel():
    def block(grit, guard, finesse, attack_value):
        attack = {"attack_value": attack_value, "damage": "d6"}
        return {"grit": grit, "guard": guard, "finesse": finesse, "attacks": {"main": attack}}

    def blow(side, _pools):
        """A d20 at or under Attack Value less Guard. A 1 adds a die."""
        target, odds = (15 - 1, 13 - 3)[side], Counter()
        for face in range(1, 21):
            dealt = dice(2, 6) if face == 1 else dice(1, 6) if face <= target else {0: 1}
            odds.update({damage: chance / 20 for damage, chance in dealt.items()})
        return odds

    party = empty_party("stillpoint").add_paper_player("Ada", **block(4, 3, 12, 15))
    party.add_foes("Ogre", **block(6, 1, 10, 13))
    return party, exact_duel((4, 6), blow, lambda _pools: 21 / 36)  # FINESSE wins a tied d6


def pillars_duel():
    dex, hit, parry, stops, fatigue = (8, 8), (6, 4), (1, 0), (1, 0), (8, 12)

    def block(side):
        attack = {"hit": hit[side], "parry": parry[side], "damage": "2d6", "is_natural": True}
        numbers = {"fatigue": fatigue[side], "body": 999, "stops": stops[side]}
        return {**numbers, "scores": {"dex": dex[side]}, "attacks": {"main": attack}}

    def wounded_dex(side, pools):
        return dex[side] - (2 if pools[side] <= 5 else pools[side] * 2 <= fatigue[side])

    def succeeds(total, target):
        return total <= 5 or total <= min(target, 15)

    def blow(side, pools):
        """3d6 at or under DEX and skill. A 3 triples, a 4 doubles, and neither can be parried."""
        other, odds = 1 - side, Counter()
        guard = wounded_dex(other, pools) + parry[other]
        parried = sum(p for total, p in dice(3, 6).items() if succeeds(total, guard))
        for total, chance in dice(3, 6).items():
            lands = succeeds(total, wounded_dex(side, pools) + hit[side])
            lands *= 1 if total <= 4 else 1 - parried
            odds[0] += chance * (1 - lands)
            for damage, p in dice(2, 6).items():
                odds[damage * {3: 3, 4: 2}.get(total, 1) - stops[other]] += chance * lands * p
        return odds

    party = empty_party("pillars").add_paper_player("Ada", **block(0)).add_foes("Ogre", **block(1))
    return party, exact_duel(fatigue, blow, lambda p: wounded_dex(0, p) >= wounded_dex(1, p))


@pytest.mark.parametrize("duel", [stillpoint_duel, pillars_duel])
def test_a_duel_agrees_with_the_exact_calculation(duel):
    party, (win, rounds) = duel()
    found = forecast(party, FIGHTS)
    assert 0.3 < win < 0.8
    assert found.win.chance == pytest.approx(win, abs=3 * sqrt(win * (1 - win) / FIGHTS))
    assert found.rounds == pytest.approx(rounds, abs=1.5 * found.rounds_margin)
    assert found.down == [("Ada", Share(FIGHTS - found.win.count, FIGHTS))]


def test_a_seed_gives_one_answer_and_the_party_is_left_alone():
    state = party_of(hero(gear=["longsword"]), hero()).add_foes("Ogre", 2, grit=8).state
    before = state.documents()
    first, again, other = (Forecast(state, Random(seed)).play(20) for seed in (1, 1, 2))
    assert (first.down, first.rounds) == (again.down, again.rounds) != (other.down, other.rounds)
    assert (state.documents(), state.events) == (before, [])


@pytest.mark.parametrize("game", ["stillpoint", "pillars"])
def test_each_foe_is_fought_as_in_ordinary_play_with_the_same_dice(game, monkeypatch):
    members = [game_named(game).generate(RuleSet(), Wishes(), Random(seed)) for seed in range(3)]
    foes = party_rules_of(game).foes(party_of(*members).state.rules)
    states = [party_of(*members).do("add-foes", foe=foe, count=2).state for foe in foes]

    def fought(state):
        rng = Random(1)
        found = Forecast(state, rng).play(1)
        return found.win, found.rounds, found.down, rng.random()

    def with_checks_questions_and_log(state, request, ask):
        state.is_logged = True
        action, ctx = start(state, request, ask)
        finish(action, ctx)
        vars(state).update(vars(ctx.state))
        return ctx

    quick = list(map(fought, states))
    monkeypatch.setattr(mock_fight, "_Unwatched", UnattendedAsker)
    monkeypatch.setattr(mock_fight, "carry_out", with_checks_questions_and_log)
    assert list(map(fought, states)) == quick


def test_a_fight_that_cannot_end_is_cut_off_and_not_won():
    party = empty_party("pillars").add_paper_player("Ada", stops=99, attacks=CLAWS)
    found = forecast(party.add_foes("Wall", stops=99, attacks=CLAWS), 2)
    assert (found.cut_off.count, found.win.count, found.rounds) == (2, 0, None)
    shares = (found.win, found.anyone_down, *(share for _, share in found.down))
    assert {share.range_text for share in shares} == {"(0–100%)"}
    assert (found.fights_in_words, found.length_in_words) == (
        "2 fights, 2 cut off",
        "No fight ended",
    )


def test_a_dropped_weapon_takes_a_turn_to_pick_up():
    axe = {"main": {"hit": 9, "damage": "99"}}
    party = empty_party("pillars").add_paper_player("Ada", fatigue=999, attacks=axe)
    party.add_foes("Rat", fatigue=1, scores={"dex": 1}, attacks=CLAWS)
    party["Ada"].do("attack", 17, target="Rat")
    found = forecast(party)
    assert found.win.chance == 1
    assert 2 <= found.rounds < 2.6


def test_a_healer_raises_the_fallen_who_still_count_as_having_gone_down():
    def wins(**magic):
        party = empty_party("stillpoint")
        party.add_paper_player("Ada", grit=9, attacks={"a": {"attack_value": 30, "damage": "99"}})
        party.add_paper_player("Bo", grit=9, attacks={"a": {"damage": "1"}}, **magic)
        party.add_foes("Ogre", grit=90, attacks={"a": {"damage": "1"}})["Ada"].do(
            "damage", amount=9
        )
        found = forecast(party)
        assert found.down[0][1].chance == 1
        return found.win.chance

    assert wins() == 0
    assert wins(tendings=["rekindle"]) > 0.7


def test_damaging_magic_is_cast_and_a_hidden_foe_is_fought():
    party = empty_party("stillpoint").add_paper_player("Ada", grit=50, workings=["rust_and_ruin"])
    found = forecast(party.add_foes("Shade", hidden=True, grit=2, guard=50))
    assert (found.win.chance, found.rounds) == (1, 1)


def test_a_mage_casts_only_while_above_half_fatigue():
    def rounds(fatigue):
        party = empty_party("pillars")
        jab = {"main": {"hit": 9, "damage": "1", "is_natural": True}}
        scores = {"int": 15, "dex": 15}
        party.add_paper_player(
            "Ada", fatigue=fatigue, stops=99, scores=scores, attacks=jab, spells=["bolt"]
        )
        return forecast(
            party.add_foes("Ogre", fatigue=8, scores={"dex": 1}, attacks=CLAWS), 5
        ).rounds

    assert rounds(200) < 4 < 8 <= rounds(2)


def test_a_fight_under_way_goes_on_from_its_turn():
    party = empty_party("stillpoint").add_paper_player("Ada", workings=["rust_and_ruin"])
    party.add_foes("Ogre", grit=2, attacks={"a": {"attack_value": 30, "damage": "99"}})
    party.do("start-fight", 6, 1).do("next-turn").do("next-turn", 6, 1)
    found = forecast(party)
    assert (party.document.encounter.round, found.win.chance, found.rounds) == (2, 1, 1)


def test_it_needs_someone_standing_on_each_side():
    with pytest.raises(UserError, match="no foe"):
        forecast(party_of(hero()))
    with pytest.raises(UserError, match="No member"):
        forecast(empty_party("pillars").add_foes("Ogre"))


def test_only_what_bears_on_the_fight_changes_its_basis():
    party = party_of(hero()).add_foes("Ogre")
    before = basis_of(party.state)
    party.store.put("Notes", [party.document.but(notes="Bring snacks")])
    assert basis_of(party.state) == before
    assert basis_of(party["Ogre"].do("damage", amount=1).state) != before


def test_the_margin_is_that_of_wilsons_interval():
    assert Share(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Share(20, 20).margin == pytest.approx(0.1611, abs=1e-4)
