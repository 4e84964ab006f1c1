"""Whom an effect is offered for first, and effects that would be wasted."""

import pytest

from stillpoint_desktop.games.play import catalogue
from tests.games.effects.making import knowing, own, start, uses_left, with_ogre
from tests.games.playing import Player

MEND = {"when": "used", "does": "gain", "on": "grit", "amount": 3}


def offered(who, spell):
    return [option.label for option in who.stops_at("cast", spell=spell).options]


@pytest.mark.parametrize("spell", ["Rust and Ruin", "Thicken the Air"])
def test_harm_is_offered_for_a_standing_foe_first(spell):
    party, ada, _, ogre = with_ogre(knowing("rust_and_ruin", "thicken_the_air"))
    party.add_foes("Rat")
    ogre.do("damage", amount=30)
    assert offered(ada, spell)[:4] == ["Rat", "Ogre", "Ada", "Bo"]


def test_help_is_offered_first_for_the_ally_who_needs_it():
    _, ada, bo, _ = with_ogre(knowing("warm_hands", "stir_the_blood"))
    bo.do("damage", amount=1)
    ada.do("condition", name="Blinded")
    assert offered(ada, "Warm Hands")[:3] == ["Bo", "Ada", "Ogre"]
    first = ada.stops_at("cast", spell="Stir the Blood").options[0]
    assert (first.label, "Blinded" in first.text) == ("Ada", True)


@pytest.mark.parametrize("spell", ["Warm Hands", "Stir the Blood", "Breath on the Glass"])
def test_a_tending_for_someone_who_is_well_asks_first(spell):
    _, ada, *_ = with_ogre(knowing("warm_hands", "stir_the_blood", "breath_on_the_glass"))
    question = ada.stops_at("cast", spell=spell, target="Bo")
    assert question.label == f"{spell} would do nothing for Bo."


def test_healing_at_full_health_is_spent_only_if_insisted_on():
    _, ada, *_ = with_ogre(knowing(features=(own("Salve", MEND, uses=1),)))
    assert ada.stops_at("use", feature="Salve").breaks_rule
    assert uses_left(ada.do("use", feature="Salve", breaks="would do nothing")) == [0]


def test_a_trigger_keeps_its_use_until_it_helps():
    party, ada, *_ = with_ogre(knowing("earned_in_blood", gear=("dagger",)))
    start(party.add_foes("Rat", 2, grit=1, guard=0), 1, 1)
    assert uses_left(ada.do("attack", 5, 2, target="Rat 1")) == [1]
    ada.do("track", tracker="quick", change=-2).do("attack", 5, 2, target="Rat 2")
    assert (uses_left(ada), ada.values("quick")) == ([0], [7])


def test_players_are_not_told_what_a_star_was_spent_on():
    party, _, bo, _ = with_ogre(knowing(), stars=1)
    party.do("spend-stars", 19, spend="The Cold Leans In", target="Bo")
    assert bo.values("hush") == [1]
    assert "The Cold Leans In" in " ".join(party.texts)
    assert "Cold Leans" not in repr(party.view)


def test_a_save_can_halve_damage_on_several():
    party, ada, bo, _ = with_ogre(knowing(level=1))
    party.do("effect", 2, 19, who="Ada,Bo", does="damage", amount=5, save="will", halves=True)
    assert (ada.sheet.hurt, bo.sheet.hurt) == (2, 5)
    assert party.texts[:2] == ["WILL save: success", "WILL save: failure"]


def test_a_group_save_takes_a_difficulty():
    party, *_ = with_ogre(knowing(level=1))
    party.do("group-save", 7, 8, save="will", difficulty="Hard")
    assert party.headline == "WILL save: Bo fails"


def test_a_foes_success_is_bad_news_in_the_form_as_in_the_log():
    party, *_ = with_ogre(knowing())
    player = Player(2)
    outcome = catalogue.run(
        party.state, party.request("group-save", save="will", who="Ogre"), player
    )
    assert (player.asked[-1].tone, outcome.events[0].tone) == ("bad", "bad")


def test_a_term_named_for_its_amount_gives_it_once():
    *_, ogre = with_ogre(knowing())
    ogre.do("effect", on="attacks", amount=-2).do("attack", 19, target="Bo")
    assert ogre.events[0].detail.count("−2") == 1


def test_damage_on_several_is_told_in_one_breath():
    party, *_ = with_ogre(knowing())
    party.add_foes("Rat", 2, grit=3).do("effect", who="Ogre,Rat 1,Rat 2", does="damage", amount=4)
    assert party.headline == "Take 4 Hurt: 4 Hurt to Ogre, Rat 1 and Rat 2; Rat 1 and Rat 2 fall"
