"""Odds, chains, secrets and the GM's say, in both games."""

from fractions import Fraction
from itertools import product

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli.as_json import combatant_as_json
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.game import GAME as PILLARS
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.pillars.spells import new_spell
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.effects.rolls import ticks_of
from stillpoint_desktop.games.play.effects.triggers import DEEPEST
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.questions import Answer
from stillpoint_desktop.rules.rule_refs import EntryRef
from tests.games.effects.making import knowing, marks, own, start, uses_left, with_ogre
from tests.games.playing import Player, alone, party_of
from tests.games.stillpoint.making import hero, house


def soldier(name="Cy", **fields):
    scores = dict.fromkeys(PILLARS.rules().scores, 11)
    return PillarsCharacter.checked({"name": name, "scores": scores, **fields})


@pytest.mark.parametrize("rerolls", [False, True])
@pytest.mark.parametrize(("edge", "keep"), [("advantage", min), ("disadvantage", max)])
@pytest.mark.parametrize("game", ["stillpoint", "pillars"])
def test_the_odds_are_those_of_every_throw(game, edge, keep, rerolls):
    if game == "pillars":
        who, score, wins = alone(soldier()), "int", lambda total: total < 11 - 2
        totals = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    else:
        who, score, wins = alone(knowing()), "wits", lambda total: total <= 10 - 2
        totals = range(1, 21)
    who.do("effect", does="add", on="checks", amount=-2).do("effect", does=edge, on="rolls")
    if rerolls:
        who.do("effect", does="reroll", on="checks")
    throws = [wins(keep(pair)) for pair in product(totals, repeat=2)]
    once = Fraction(sum(throws), len(throws))
    roll = who.preview("check", attribute=score)
    assert roll.chance == once + (1 - once) * once * rerolls
    assert (roll.target.terms[-1].label, roll.target.terms[-1].amount) == ("−2 to checks", -2)


def test_three_dice_with_advantage_are_thrown_twice():
    cy = alone(soldier()).do("effect", does="advantage", on="checks", lasts="roll")
    assert cy.do("check", 15, 7, attribute="int").verdict == "Success"
    assert cy.do("check", 15, attribute="int").verdict == "Failure"


def test_advantages_and_disadvantages_cancel_one_for_one():
    ada = alone(knowing()).do("condition", name="Shaken").do("condition", name="Blinded")
    assert ada.preview("attack", advantage=True).dice == "2d20kh1"
    assert ada.preview("attack", advantage=True, quicken=True).dice == "d20"


def test_a_form_has_a_box_for_what_needs_judgement():
    ada = alone(knowing()).do("condition", name="Blinded")
    box = {ada.preview("attack").ticks[0].label: False}
    assert ada.stops_at("attack", asks_first=True).dice == "2d20kh1"
    assert ada.stops_at("attack", asks_first=True, says=box).dice == "d20"


def test_a_plucks_result_follows_an_effect_on_it():
    ada = alone(knowing()).do("effect", does="add", on="rolls", amount=3)
    assert ada.do("pluck", 10).verdict == "Clean"


def test_the_gm_adds_ignores_extends_and_outwaits_a_quick_effect():
    _, _, _, ogre = with_ogre(knowing())
    ogre.do("effect", does="add", on="attacks", amount="−2", count=2)
    name = "−2 to attacks"
    assert (marks(ogre), ogre.preview("attack").target.value) == ([(name, "2 rounds")], 8)
    assert ogre.do("ignore-condition", name=name).preview("attack").target.value == 10
    ogre.do("ignore-condition", name=name).do("extend-condition", name=name, rounds=1)
    assert [ogre.do("next-round").preview("attack").target.value for _ in range(3)] == [8, 8, 10]
    assert f"{name} ends" in ogre.texts


def test_extending_what_is_not_counted_never_shortens_it():
    ada = alone(knowing()).do("condition", name="Pinned", until="scene")
    assert marks(ada.do("extend-condition", name="Pinned")) == [("Pinned", "")]


def test_a_spent_limit_can_be_overruled_or_given_back():
    ada = alone(knowing("marginal_notes")).do("use", feature="Marginal Notes")
    assert combatant_as_json(ada.combatant)["features"][0]["uses_left"] == 0
    ada.do("use", feature="Marginal Notes", breaks="no use left")
    assert uses_left(ada.do("give-back-use", feature="Marginal Notes")) == [1]


def test_a_days_use_comes_back_with_the_sixth_watch():
    ada = alone(knowing("set_the_pace")).do("use", feature="Set the Pace")
    ada.do("rest", grit=0, watches=0)
    assert [uses_left(ada.do("pass-watch"))[0] for _ in range(6)] == [0, 0, 0, 0, 0, 1]


def test_a_save_by_several_is_asked_all_at_once():
    party, *_ = with_ogre(knowing())
    ask = Asker({"go": Answer(value=True)})
    with pytest.raises(UnansweredError):
        catalogue.run(party.state, party.request("group-save", save="will"), ask)
    waiting = [each.question.label for each in ask.asked if each.answer is None]
    assert waiting == ["Ada: WILL save", "Bo: WILL save"]
    assert party.do("group-save", 13, 11, save="will").headline == "WILL save: Bo fails"


def test_a_save_can_halve_damage():
    party, ada, bo, _ = with_ogre(knowing())
    blast = {"does": "damage", "on": "hurt", "dice": "2d6", "save": "wits", "halves": True}
    party.do("effect", 2, 19, "3 4", own=blast)
    assert (ada.sheet.hurt, bo.sheet.hurt) == (3, 7)


def test_an_effect_that_sets_itself_off_stops_with_a_message():
    wound = own("Thin Skin", {"when": "harm", "does": "damage", "on": "hurt"})
    ada = alone(knowing(features=(wound,))).do("damage", amount=1)
    assert ada.sheet.hurt == 1 + DEEPEST
    assert f"{DEEPEST} deep" in ada.texts[-1]
    assert "Thin Skin" in ada.texts[-1]


def test_a_crowd_that_sets_itself_off_stops_too():
    party, *_ = with_ogre(knowing())
    shriek = {"when": "ally_harm", "does": "damage", "on": "hurt"}
    features = {"shriek": {"name": "Shriek", "effects": {"main": shriek}}}
    party.add_foes("Bat", 8, grit=999, own_features=features)
    assert "setting each other off" in party["Bat 1"].do("damage", amount=1).texts[-1]
    assert len(party.events) < 150


def test_a_foes_offer_is_made_only_on_the_partys_page():
    party, ada, _, _ = with_ogre(knowing())
    party.add_foes("Rat", grit=1, guard=0, features=["the_last_step"])
    from_sheet = Request(Who(ada.id), "attack", {"target": "Rat"})
    outcome = catalogue.run(party.state, from_sheet, Player(5))
    assert not outcome.follow_ups
    assert all(event.private for event in outcome.events if "Last Step" in event.text)
    assert ada.do("attack", 5, target="Rat").outcome.follow_ups


def test_players_hear_nothing_of_a_hidden_foe_under_an_effect():
    party, ada, *_ = with_ogre(knowing("long_second"), tempo="tumult")
    party.add_foes("Lurker", hidden=True)
    party.do("start-fight", 6, 4, 2, 1, 2, 19, 19, 19, 19)
    ada.do("cast", 6, spell="Long Second")
    party.do("group-save", 19, save="will", who=["Lurker"])
    assert party["Lurker"].sheet.hush == 1
    assert "Lurker" not in repr(party.view)


def test_a_fight_in_which_nobody_can_act_still_passes_round_by_round():
    party, *_ = with_ogre(knowing())
    party.do("effect", does="skip_turn", lasts="ended", who=["Ada", "Bo", "Ogre"])
    assert start(party).do("next-turn", 6, 4, 2).document.encounter.round == 2


def test_a_faulty_quick_effect_is_refused_with_its_cause():
    with pytest.raises(UserError, match="on: “luck” does not fit"):
        alone(knowing()).do("effect", own={"on": "luck", "lasts": "fight"})


def test_a_pillars_item_works_while_equipped_and_is_used_by_the_day():
    effects = {
        "ward": {"on": "armour", "amount": 2},
        "mend": {"when": "used", "does": "gain", "on": "fatigue", "dice": "d6"},
    }
    ring = own_item(name="Ring", effects=effects, uses=1, per="day")
    cy = alone(soldier(gear=[ring.but(equipped=True)])).do("damage", amount=7)
    assert cy.do("use", 4, feature="Ring").sheet.fatigue.damage == 7 - 2 - 4
    assert (uses_left(cy), uses_left(cy.do("new-day"))) == ([0], [1])


def test_a_pillars_weapon_helps_only_its_own_attacks():
    effects = {"hit": {"on": "attacks", "amount": 1}, "cut": {"on": "damage", "amount": 2}}
    axe = own_item(name="Axe", damage="d6", equipped=True, effects=effects)
    cy = alone(soldier(gear=[axe, own_item(name="Club", damage="d6")]))
    assert [cy.preview("attack", weapon=x).target.value for x in ("Axe", "Club")] == [12, 11]
    assert [each.damage for each in cy.combatant.attacks()[:2]] == ["d6+2", "d6"]


def test_a_pillars_house_spell_is_resisted_and_a_foes_feature_answers_it():
    wither = {"when": "used", "to": "foe", "does": "lose", "on": "body", "dice": "d6"}
    spell = {"name": "Wither", "effects": {"main": wither | {"save": "con", "halves": True}}}
    rule_set = house(spells={"wither": spell})
    known = new_spell(PILLARS.rules(rule_set).spells["wither"], EntryRef.called(""))
    party = party_of(soldier(rule_set=rule_set, spells=[known]))
    spite = {"when": "harm", "to": "other", "does": "damage", "on": "hit", "amount": 3}
    party.add_foes("Imp", features={"spite": {"name": "Spite", "effects": {"main": spite}}})
    party["Cy"].do("cast", 8, 10, 5, spell="Wither", target="Imp")
    assert (party["Imp"].values("body"), party["Cy"].sheet.fatigue.damage) == ([20 - 2], 1 + 3)


def test_a_check_by_several_has_no_save_bonus():
    party = party_of(hero(name="Ada", vigor=12), hero(name="Bo", vigor=9))
    assert party.do("group-save", 11, 9, check="vigor", modifier=-1).headline == (
        "VIGOR check: Bo fails"
    )
    assert party.do("group-save", 13, 2, check="vigor").headline == "VIGOR check: Ada fails"


@pytest.mark.parametrize(("without", "headline"), [("", "nobody fails"), ("Brave", "Ada fails")])
def test_a_save_by_several_can_leave_out_what_needs_judgement(without, headline):
    brave = own("Brave", {"on": "will_save", "amount": 5, "only_if": "it is against fear"})
    party, *_ = with_ogre(knowing(level=1, features=(brave,)))
    party.do("group-save", 13, save="will", who="Ada", without=without)
    assert party.outcome.headline == f"WILL save: {headline}"


def test_what_lasts_until_the_givers_turn_names_them():
    _, ada, bo, _ = with_ogre(knowing("stand_behind_me"))
    ada.do("cast", spell="Stand Behind Me", ally="Bo")
    assert marks(bo) == [("Stand Behind Me", "until Ada’s turn")]


@pytest.mark.parametrize("incoming", ["attacked", "attacked_by_weapon"])
def test_what_bears_on_an_attacker_is_no_tick_for_ones_own_rolls(incoming):
    effects = {
        "shade": {"does": "disadvantage", "on": incoming, "only_if": "it is dusk"},
        "hood": {"on": "checks", "amount": 1, "only_if": "you are hiding"},
    }
    who = alone(soldier(gear=[own_item(name="Cloak", equipped=True, effects=effects)]))
    labels = [tick.label for tick in ticks_of(who.state, who.combatant)]
    assert labels == ["Cloak: counts if you are hiding"]


def test_a_condition_of_ones_own_has_that_source_in_either_game():
    for sheet in (soldier(), knowing()):
        who = alone(sheet).do("condition", name="Soaked", text="Wet through.", rounds=2)
        (fact,) = who.state.game.details(who.sheet, who.combatant.rules)["Conditions"]
        assert (fact.label, fact.source) == ("Soaked", "house")
        assert fact.text == "2 rounds left. Wet through."
