from stillpoint_desktop.games.documents import Condition
from tests.games.pillars import playing as pillars
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import NO_EXTRAS, hero, wren


def test_a_foe_gains_and_loses_conditions():
    ogre = party_of(wren()).add_foes("Ogre")["Ogre"]
    ogre.do("condition", name="pinned").do("condition", name="On fire")
    assert ogre.do("end-condition", name="Pinned").card.states == ("On fire",)


def test_without_extras_a_condition_is_the_tables_own():
    pinned = alone(hero(rule_set=NO_EXTRAS)).do("condition", name="Pinned")
    assert pinned.sheet.conditions[0].fallback.source == "house"


def test_a_slip_in_a_conditions_name_is_pointed_out():
    assert "Did you mean “Pinned”?" in alone(hero()).stops_at("condition", name="Pined").label


def test_rounds_count_down_as_each_round_ends_and_stop_with_the_fight():
    party = party_of(pillars.hero()).do("start-fight")
    marta = party["Marta"].do("condition", name="Cursed")
    marta.do("condition", name="Dazed", rounds=2).do("condition", name="Blind", rounds=5)
    party.do("next-turn")
    assert marta.card.states == ("Cursed", "Dazed (1 round)", "Blind (4 rounds)")
    party.do("next-turn")
    assert marta.card.states == ("Cursed", "Blind (3 rounds)")
    party.do("end-fight")
    assert marta.card.states == ("Cursed",)


def test_one_that_is_given_anew_drops_the_time_that_a_spell_gave_it():
    asleep = Condition.called("Asleep").but(minutes=60)
    ada = alone(hero(conditions=[asleep])).do("condition", name="Asleep", rounds=2)
    assert [row.time_left for row in ada.sheet.conditions] == ["2 rounds"]
