import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.stillpoint.character import HeldFeature
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import RULES, attacks, bonuses, hero, house, wren


def test_guard_comes_off_the_attack_value():
    assert alone(wren()).do("attack", 9, 3, guard=4).verdict == "Hit for 4"
    assert alone(wren()).do("attack", 10, guard=4).headline == "Longsword: miss"


@pytest.mark.parametrize(("gear", "face", "dealt"), [("longsword", 5, 7), ("sling", 4, 4)])
def test_a_hit_rolls_damage_and_only_melee_adds_vigor(gear, face, dealt):
    assert alone(hero(vigor=16, gear=[gear])).do("attack", 8, face).verdict == f"Hit for {dealt}"


def test_a_perfect_beat_hits_anything_with_one_more_die_or_for_the_maximum():
    strong = hero(vigor=16, gear=["longsword"])
    assert alone(strong).do("attack", 1, "3 6", guard=17).verdict == "Hit for 11"
    strong = strong.but(rule_set=house(damage={"perfect_beat": "maximum damage"}))
    assert alone(strong).do("attack", 1, guard=17).verdict == "Hit for 10"


def test_a_monsters_one_adds_a_die_too():
    party = party_of(wren()).add_foes("Rat", attacks=attacks(0, "d4"))
    assert party["Rat"].do("attack", 1, "2 4").verdict == "Hit for 6"


def test_a_hit_deals_at_least_one_even_with_no_damage_die():
    assert alone(hero(vigor=3, gear=["longsword"])).do("attack", 5, 1).verdict == "Hit for 1"
    assert alone(hero()).do("attack", 1).headline == "Unarmed: hit for 1, a Perfect Beat"


def test_a_twenty_misses_and_only_a_players_banks_a_star():
    party = party_of(wren()).add_foes("Ogre", attacks=attacks(25)).add_paper_player("Pim")
    for attacker, stars in (("Ogre", 0), ("Wren", 1), ("Pim", 2)):
        assert party[attacker].do("attack", 20).verdict == "Miss"
        assert party.document.stars == stars


def test_attacking_while_down_breaks_a_rule():
    question = alone(wren(hurt=9)).stops_at("attack")
    assert (question.label, question.breaks_rule) == ("Wren is Down, and cannot act.", True)


def test_blows_go_against_guard_both_ways_and_wounds_outlast_the_fight():
    party = party_of(wren()).add_foes("Ogre", grit=12, guard=4)
    party.add_foes("Wraith", attacks=attacks(damage_kind="chill")).do("start-fight", 3, 2, 1)
    party["Wren"].do("attack", 10, target="Ogre")
    assert party["Ogre"].vitals == [12, 0]
    party["Wren"].do("attack", 9, 5, target="Ogre")
    assert party["Ogre"].vitals == [6, 0]
    party["Ogre"].do("attack", 8).do("attack", 7, 3)
    party["Wraith"].do("attack", 7, 2)
    party.do("end-fight")
    assert party["Wren"].vitals == [6, 4, 2]
    assert [seat.name for seat in party.document.seats] == ["Wren"]


def test_the_headline_says_who_falls():
    party = party_of(wren()).add_foes("Rat")
    assert party["Wren"].do("attack", 9, 3).headline == "Longsword on Rat: hit for 4. Rat is Down"


def test_the_target_number_follows_the_target():
    party = party_of(wren()).add_foes("Rat", guard=1).add_foes("Ogre", guard=4)
    previews = [party["Wren"].preview("attack", target=name) for name in ("Rat", "Ogre")]
    assert [each.target.value for each in previews] == [12, 9]


def test_a_stand_in_foes_numbers_are_named_plainly_and_never_pass_as_the_books():
    party = party_of(wren()).do("add-foes", foe="Lurcher")
    ours, theirs = (party[name].preview("attack").target.terms for name in ("Wren", "Lurcher"))
    assert (ours[-1].label, ours[-1].amount, ours[-1].source) == ("Their Guard", -1, "stand-in")
    assert (theirs[0].label, theirs[0].amount, theirs[0].source) == ("Attack Value", 10, "stand-in")


def test_a_quickened_attack_has_advantage_and_costs_one_quick():
    party = party_of(wren()).add_foes("Ogre", grit=12)
    party["Wren"].do("attack", "19 4", 2, quicken=True)
    assert (party["Wren"].values("quick"), party["Ogre"].values("grit")) == ([3], [9])


def test_a_bonus_reaches_a_stat_block():
    party = party_of(wren()).add_foes("Ogre", guard=1, attacks=attacks(10, "d4"))
    effects = bonuses(attack_melee=2, damage=1, guard=1, grit_max=3)
    rage = HeldFeature.checked({"fallback": {"name": "Rage"}, "effects": effects})
    ogre = party["Ogre"].do("learn", kind="features", own=rage.resolve({}).model_dump(mode="json"))
    assert ogre.preview("attack").target.value == 10 + 2 - 3
    assert ogre.do("attack", 9, 4).verdict == "Hit for 5"
    assert ogre.do("gain", item="Shield").values("grit", "guard") == [7, 2]
    assert ogre.do("equip", item="Shield").values("guard") == [2 + RULES.gear["shield"].guard]


def test_a_library_character_fights_on_the_foes_side():
    party = party_of(wren(), hero(name="Rival", gear=["dagger"]))
    party["Rival"].do("change-sides").do("attack", 9, 4).do("attack", 20)
    assert (party["Wren"].values("grit"), party.document.stars) == ([5], 0)
    party.do("start-fight", 1, 2).do("end-fight")
    assert [who.name for who in party.state.members] == ["Wren", "Rival"]


def test_a_foe_who_changed_sides_and_back_leaves_with_the_foes():
    party = party_of(wren()).add_foes("Rat")
    party["Rat"].do("change-sides").do("change-sides")
    party.do("start-fight", 1, 2).do("end-fight")
    assert [seat.name for seat in party.document.seats] == ["Wren"]


def test_helping_names_the_ally_and_needs_one():
    party = party_of(wren())
    with pytest.raises(UserError, match="Wren has no ally here"):
        party["Wren"].do("help")
    party.add_paper_player("Pim")["Wren"].do("help", ally="Pim")
    assert (party.headline, [event.who for event in party.events]) == ("Helps Pim", ["Wren", "Pim"])


def test_what_adds_to_any_roll_is_in_the_listed_attack_and_counts_once():
    plain = alone(hero()).combatant.attacks()[0].target.value
    blessed = alone(hero()).do("effect", does="add", on="rolls", amount=2)
    assert blessed.combatant.attacks()[0].target.value == plain + 2
    assert blessed.preview("attack").target.value == plain + 2
