"""Each spell does what the author's table says."""

import pytest

from stillpoint_desktop.games.pillars.character import named
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.spell_wording import duration_in_words
from stillpoint_desktop.games.pillars.spells import mastery_answers
from stillpoint_desktop.rules.events import headline_of
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import RULES
from tests.games.pillars.playing import caster, hero, spell
from tests.games.playing import alone, party_of

CAST, HIT, HELD, SAVES, FAILS = 9, 9, 100, 10, 11
SERVANT = "Elemental"
ONLY_STORY = """
    detect_magic light knock hold detect_invisibility lock shape_change knowledge cure web_joining
    breaking shaping detect_weather rain minor_illusion illusion major_illusion wild_magic
    any_level_2_spell_enhanced controlled_magic summon control bind ask push
"""


def table(*entries, school="fire", **wolf):
    """Marta has every score 12 and pools of 40 and 30. A foe has 10s, and pools of 30 and 20."""
    known = [spell(each, school=named(RULES.schools[school])) for each in (*entries, "push")]
    party = party_of(caster(*known), hero(name="Osk", body=10))
    return party.add_foes("Wolf", **wolf).add_foes("Bear")


def cast(party, *dice, action="cast", **arguments):
    marta = party["Marta"]
    arguments.setdefault("spell", marta.sheet.spells[0].key)
    return marta.do(action, CAST, *dice, **arguments)


def push(party, *dice, **arguments):
    return cast(party, HELD, *dice, action="push", **arguments)


def marks(who):
    return who.combatant.condition_words()


def to_hit(who, target):
    return who.preview("attack", target=target).target.value


def test_every_spell_is_described_and_only_these_are_story():
    spells = [each for each in RULES.spells.values() if each.id != "push"]
    assert all(each.text and each.range for each in spells)
    acting = {s.id for s in spells if s.effects or s.forms or s.summons or s.counters}
    assert set(RULES.spells) - acting - {"storm"} == set(ONLY_STORY.split())
    stand_ins = {each.id for each in spells if each.source_of("text") == "stand-in"}
    assert stand_ins == {each.id for each in spells if each.schools == ("arcane",)}
    missile = RULES.spells["missile"]
    assert (missile.source, missile.effects["main"].source) == ("book", "author")


def test_the_figures_go_with_the_extras():
    bare = GAME.rules(RuleSet(extras=False))
    assert bare.spells.keys() == RULES.spells.keys()
    assert not any(each.effects or each.increments or each.range for each in bare.spells.values())
    marta = alone(caster(spell("missile"), rule_set=RuleSet(extras=False)))
    assert marta.do("cast", CAST, HIT, spell="Missile").headline == "Missile (Fire): cast; hit"


@pytest.mark.parametrize(
    ("duration", "entries"),
    [
        ("12 turns", "shield hold detect_invisibility flying protection_shield"),
        ("6 turns", "barrier blur transparency pass_wall shield_wall encase calm enrage area"),
        ("1 hour", "light breathing minor_protection_from_element major_protection_from_element"),
        ("while concentrating", "detect_magic knowledge shaping storm_counter"),
        ("while concentrating, then 6 turns", "elemental wind persuade_minor illusion force"),
        ("while concentrating, then 12 turns", "major_illusion"),
        ("while concentrating, then 1 hour", "shape_change rain storm persuade_major"),
        ("for good", "lock web_joining"),
        ("instant", "missile ball bolt knock heal cure breaking fatigue wound"),
    ],
)
def test_durations(duration, entries):
    assert {duration_in_words(RULES.spells[key]) for key in entries.split()} == {duration}


def test_a_missile_pushed_with_4_fatigue_does_d6_and_2():
    party = table("missile")
    asked = party["Marta"].stops_at(
        "push", CAST, HELD, HIT, spell="Missile", target="Wolf", fatigue=4
    )
    assert asked.dice == "d6+2"
    push(party, HIT, 4, target="Wolf", fatigue=4, buy="damage,range")
    assert party.headline == (
        "Missile (Fire) on Wolf: cast; push held, effect +2 (+1 damage, +10 hexes of range); hit; "
        "Wolf takes 5 fire damage"
    )


def test_a_push_cannot_buy_more_than_its_effect_unless_the_gm_says():
    stop = table("bolt")["Marta"].stops_at("push", spell="Bolt", target="Wolf", buy="damage")
    assert stop.label == "That takes 2 effect, and the push gives 1."


def test_a_lost_push_buys_nothing():
    marta, lost = table("missile")["Marta"], (1, 2, 3)
    assert marta.stops_at("push", CAST, *lost, HIT, spell="Missile", target="Wolf").dice == "d6"


def test_the_modifier_and_lightning_on_armour_go_on_the_roll_to_hit():
    marta = table("missile", school="lightning", stops=1)["Marta"]
    targets = [
        marta.stops_at("cast", 5, spell="Missile", target=foe, modifier=-3).target.value
        for foe in ("Wolf", "Bear")
    ]
    assert targets == [10, 9]


def test_a_critical_missile_is_doubled_and_comes_off_body_too():
    party = table("missile")
    cast(party, 4, 5, target="Wolf")
    assert party["Wolf"].vitals == [20, 10]
    assert cast(party, 3, 5, target="elsewhere").headline.endswith("takes 15 fire damage")


def test_a_bolt_ignores_one_of_leathers_two_and_half_goes_on():
    party = table("bolt", stops=2)
    cast(party, HIT, "3 4", target="Wolf", second="Bear")
    assert (party["Wolf"].vitals, party["Bear"].vitals) == ([24, 20], [27, 20])


def test_dex_avoids_a_lightning_bolts_leap():
    party = table("bolt", school="lightning")
    cast(party, HIT, "3 4", SAVES, target="Wolf", second="Bear")
    assert (party["Wolf"].vitals[0], party["Bear"].vitals[0]) == (23, 30)


def test_a_fire_ball_burns_once_more():
    party = table("ball")
    cast(party, HIT, 4)
    assert (party["Wolf"].vitals[0], party["Bear"].vitals[0], party["Osk"].vitals[0]) == (
        25,
        25,
        40,
    )
    party.do("next-round", 6, 3).do("next-round")
    assert (party["Wolf"].vitals[0], party["Bear"].vitals[0], marks(party["Wolf"])) == (21, 24, [])


def test_a_water_ball_leaves_ice_for_d6_turns():
    party = table("ball", school="water")
    cast(party, HIT, 5, 4, target="Wolf")
    assert (marks(party["Wolf"]), marks(party["Bear"])) == (["On ice (4 rounds)"], [])


def test_a_fire_shield_soaks_ten_fire_in_all_and_stings():
    party = table("shield", "missile")
    cast(party, target="Osk")
    for _ in range(2):
        cast(party, HIT, 6, spell="Missile", target="Osk")
    assert party["Osk"].vitals[0] == 38
    party["Wolf"].do("attack", 9, 4, target="Osk", parry="no")
    ((_, offer),) = party.outcome.follow_ups
    party["Osk"].do("use", 6, **offer.request.arguments)
    assert (party["Osk"].vitals[0], party["Wolf"].vitals[0]) == (34, 27)


def test_a_barrier_does_2d6_to_whoever_crosses():
    party = table("barrier")
    cast(party).do("use", "3 4", feature="Barrier (Fire)", target="Wolf")
    assert (party["Wolf"].vitals[0], marks(party["Marta"])) == (23, ["Barrier (Fire) (6 rounds)"])


def test_the_elemental_fights_and_leaves_six_turns_after_concentration():
    party = table("elemental")
    push(party, body=2, buy="strength")
    servant = party[SERVANT]
    assert servant.values("str", "dex", "int") == [14, 10, 6]
    assert servant.combatant.attacks()[0].damage == "d6+2"
    party["Wolf"].do("attack", 9, 6, target=SERVANT, parry="no")
    assert servant.vitals == [30, 20]
    for _ in range(8):
        party.do("next-round")
    party["Marta"].do("end-condition", name="Concentrating on Elemental")
    for _ in range(5):
        party.do("next-round")
    assert SERVANT in party.do("start-fight").order
    while party.document.encounter.round == 1:
        party.do("next-turn")
    assert SERVANT not in party.order
    assert party.view


def test_a_lone_casters_elemental_is_only_noted():
    marta = alone(caster(spell("elemental"))).do("cast", CAST, spell="Elemental")
    assert marks(marta)[1] == "Elemental (until concentration ends, then 6 rounds)"


def test_concentration_is_on_one_spell_and_ends_with_a_fall():
    party = table("force", "knowledge")
    cast(party, FAILS, target="Wolf")
    assert marks(party["Wolf"]) == ["Force (until concentration ends, then 6 rounds)"]
    cast(party, spell="Knowledge")
    assert marks(party["Wolf"]) == ["Force (6 rounds)"]
    assert marks(party["Marta"].do("damage", amount=35)) == []


def test_blur_is_minus_two_until_its_bearer_attacks():
    party = table("blur")
    cast(party, target="Marta")
    assert to_hit(party["Wolf"], "Marta") == 8
    party["Marta"].do("attack", 15, target="Wolf")
    assert to_hit(party["Wolf"], "Marta") == 10


def test_transparency_ends_with_harm_or_a_spell():
    party = table("transparency", "knock")
    assert marks(cast(party, target="Marta")) == ["Transparency (6 rounds)"]
    assert marks(cast(party, spell="Knock")) == []
    assert marks(cast(party, target="Marta").do("damage", amount=1)) == []


def test_flying_is_minus_two_in_a_fight():
    assert to_hit(cast(table("flying")), "Wolf") == 10


def test_shield_and_shield_wall_are_minus_one_to_weapons_and_never_add():
    party = table("protection_shield", "shield_wall", school="protection", spells=["missile"])
    cast(party)
    asked = party["Wolf"].stops_at("cast", 5, spell="Missile", target="Marta", element="fire")
    assert (to_hit(party["Wolf"], "Marta"), asked.target.value) == (9, 10)
    cast(party, spell="Shield Wall")
    assert [to_hit(party["Wolf"], name) for name in ("Marta", "Osk", "Bear")] == [9, 9, 10]


@pytest.mark.parametrize(("element", "taken"), [("fire", [7, 2]), ("wind", [12, 12])])
def test_protection_is_five_or_ten_from_one_element(element, taken):
    wards = ("minor_protection_from_element", "major_protection_from_element")
    party, found = table(*wards, school="protection", spells=["bolt"]), []
    for ward in party["Marta"].sheet.spells[:2]:
        cast(party, spell=ward.key, target="Osk", element="fire")
        before = party["Osk"].vitals[0]
        party["Wolf"].do("cast", 5, 5, "6 6", spell="Bolt", target="Osk", element=element)
        found.append(before - party["Osk"].vitals[0])
    assert found == taken


def test_hours_run_down_and_a_push_buys_a_second_subject():
    party = table("breathing")
    push(party, target="Marta", targets="Osk", body=3, buy="time,targets")
    party.do("start-fight").do("end-fight").do("pass-time", minutes=30)
    assert marks(party["Marta"]) == marks(party["Osk"]) == ["Breathing (1 hour)"]
    assert marks(party["Osk"].do("rest")) == []
    assert marks(party.do("pass-time", minutes=60)["Marta"]) == []


def test_encase_keeps_harm_out():
    party = table("encase")
    cast(party, FAILS, target="Wolf")
    assert party["Wolf"].do("damage", amount=9).vitals == [30, 20]


def test_the_days_third_heal_of_4_gives_2():
    party, body = table("heal"), []
    for _ in range(3):
        cast(party, 4, target="Osk")
        body.append(party["Osk"].vitals[1])
    assert body == [14, 17, 19]
    assert party.headline == "Heal (Fire) on Osk: cast; Osk regains 2 Body"
    party.do("new-day")
    party["Osk"].do("damage", amount=5)
    push(party, "3 4", target="Osk", body=3, buy="healing,fatigue")
    assert party["Osk"].vitals == [36, 25]


def test_healing_someone_who_is_whole_asks_before_anything_is_spent():
    party = table("heal")
    question = party["Marta"].stops_at("cast", spell="Heal", target="Wolf")
    assert question.label == "Heal would do nothing for Wolf."
    assert question.breaks_rule


def test_a_heal_is_offered_first_for_whoever_has_lost_body():
    party = table("heal")
    assert party["Marta"].stops_at("cast", spell="Heal").options[0].label == "Osk"


def test_a_lone_caster_heals_herself_or_reads_it_out():
    marta = alone(caster(spell("heal"), body=20))
    assert marta.do("cast", CAST, 4, spell="Heal", target="elsewhere").vitals[1] == 20
    assert marta.headline.endswith("regains 4 Body")
    assert marta.do("cast", CAST, 4, spell="Heal", target="Marta").vitals[1] == 24


def test_wind_is_minus_two_and_a_gale_minus_four():
    party = table("wind")
    cast(party)
    assert to_hit(party["Wolf"], "Osk") == 8
    push(party, buy="gale")
    assert to_hit(party["Wolf"], "Osk") == 6


def test_a_storms_aimed_strike_is_3d6():
    party = table("storm")
    push(party, "2 3 4", target="Wolf", body=2, buy="strike")
    assert party["Wolf"].vitals[0] == 21


@pytest.mark.parametrize(
    ("entry", "dice", "left"),
    [
        ("fatigue", (SAVES,), [30, 20]),
        ("fatigue", (FAILS, 6), [24, 20]),
        ("wound", (SAVES, 6), [30, 17]),
        ("wound", (FAILS, 6), [30, 13]),
    ],
)
def test_con_negates_fatigue_and_halves_a_wound(entry, dice, left):
    party = table(entry, stops=3)
    cast(party, *dice, target="Wolf")
    assert party["Wolf"].vitals == left


@pytest.mark.parametrize("entry", ["persuade_minor", "calm", "enrage", "persuade_major", "force"])
def test_wis_resists(entry):
    party = table(entry, scores={"wis": 14})
    cast(party, 14, target="Wolf")
    assert (party.verdict, marks(party["Wolf"])) == ("Resisted", [])
    cast(party, 15, target="Wolf")
    assert len(marks(party["Wolf"])) == 1


@pytest.mark.parametrize("entry", ["affect_one_sense", "area", "affect_senses"])
def test_blindness_is_minus_six_and_resisted_each_turn(entry):
    party = table(entry)
    cast(party, FAILS, target="Wolf", form="blindness")
    assert to_hit(party.do("next-round", FAILS)["Wolf"], "Osk") == 4
    assert to_hit(party.do("next-round", SAVES)["Wolf"], "Osk") == 10


def test_sleep_deafness_and_laughter():
    party = table("affect_one_sense")
    cast(party, FAILS, target="Bear", form="sleep")
    assert marks(party["Bear"]) == ["Affect One Sense (Sleep) (6 rounds)"]
    assert marks(party["Bear"].do("damage", amount=1)) == []
    cast(party, FAILS, target="Bear", form="laughter")
    cast(party, FAILS, target="Wolf", form="deafness")
    assert [p.count for p in party.do("start-fight").document.encounter.order][2:] == ["8", "6"]


def test_a_house_spell_has_the_same_means():
    soak = {"when": "used", "to": "ally", "does": "soak", "amount": 8, "lasts": "ended"}
    more = {"name": "+3 turns", "raises": "turns", "amount": 3}
    mail = {"name": "Mail", "turns": 6, "effects": {"main": soak}, "increments": {"time": more}}
    house = RuleSet(id="ours", changes={"spells": {"light": mail | {"minutes": 0}}})
    marta = alone(caster(spell("light"), spell("push"), rule_set=house))
    marta.do("push", CAST, HELD, spell="Mail", target="Marta", buy="+3 turns")
    assert marks(marta) == ["Mail (9 rounds)"]
    assert marta.do("damage", amount=10).vitals[0] == 35


def test_a_spell_that_misses_shows_the_roll_that_missed():
    party = table("missile")
    cast(party, 14, target="Wolf")
    shown = headline_of(party.events)
    assert (shown.against, shown.verdict) == ("14 > 12", "Miss")


def test_the_headline_names_what_a_spell_leaves_behind():
    party = table("ball")
    cast(party, HIT, 3, targets=["Wolf"])
    assert party.headline.endswith("Wolf takes 4 fire damage; Burning on Wolf for 1 turn")


def test_the_log_says_why_a_second_heal_is_weaker():
    party = table("heal", school="mending")
    for _ in range(2):
        cast(party, 4, target="Osk")
    assert "1 less, for 1 earlier casting today" in party.texts


def test_a_stat_block_has_its_spells_at_its_mastery():
    wolf = table("missile", spells=["shield"], mastery=5)["Wolf"].combatant
    (shield,) = wolf.spells()
    assert wolf.amount_of(shield.key) == 2  # half of its level, 4
    assert "reflect" in mastery_answers(wolf.rules, wolf.spells(), shield)


def test_a_stat_block_casts_with_its_own_element():
    party = table("missile", spells=["missile"], element="lightning")
    party["Wolf"].do("cast", 5, HIT, 4, spell="Missile", target="Osk")
    assert party.headline.endswith("Osk takes 4 lightning damage")


def test_the_dice_for_burning_say_who_burns():
    party = table("ball").do("start-fight")
    cast(party, HIT, 3, targets=["Wolf"])
    while party.acting != party.order[party.order.index("Wolf") - 1]:
        party.do("next-turn")
    assert party.stops_at("next-turn").label == "Burning: fire damage for Wolf"
