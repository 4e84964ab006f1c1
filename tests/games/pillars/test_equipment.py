from random import Random

import pytest

from stillpoint_desktop.base import limits
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import (
    players_choice,
    roll_the_rest,
    run_draft,
    with_answers,
    without_answers,
)
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars import gear as pack
from stillpoint_desktop.games.pillars.character import GmQuestion, named
from stillpoint_desktop.games.pillars.creation.equipment import buy_a_kit
from stillpoint_desktop.games.pillars.creation.timeline import stop
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.gm import answer_question
from stillpoint_desktop.games.pillars.kit import kit_for
from stillpoint_desktop.games.pillars.naming import with_particular
from stillpoint_desktop.games.pillars.shop import Fitting, total_of, try_on
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.rules.asker import Asker, everything
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import RULES, youth
from tests.games.pillars.playing import hero, listed_item
from tests.games.playing import alone


@pytest.mark.parametrize("first_seed", range(0, 200, 50))
def test_everyone_rolled_can_afford_lift_and_use_what_they_carry(first_seed):
    for seed in range(first_seed, first_seed + 50):
        rng = Random(seed)
        who = GAME.surprise(RuleSet(), rng) if seed % 2 else GAME.generate(RuleSet(), Wishes(), rng)
        values, carried = GAME.values(who, RULES), pack.carried(who, RULES)
        keys = {gear.id for _, gear in carried}
        assert who.coin >= 0
        assert all(gear.least_str <= values["str"].value for _, gear in carried)
        assert all(gear.ammunition in {"", *keys} for _, gear in carried)
        weapon, used = weapons_of(who, RULES, values)[0], pack.in_use(who, RULES)
        assert weapon.damage
        assert weapon.id in {item.id for item, _ in used}
        assert all(each in used for each in carried if each[1].is_protection)
        assert weapon.target.value >= 9 or not values["dex_penalty"].value


def test_the_rich_are_equipped_out_of_the_sum_that_the_gm_will_name():
    rich = RULES.wealth.rows["rich"]
    question = GmQuestion(id="wealth", text=rich.question, settles="coin")
    heir = hero(coin=0, scores={"str": 12}).but(wealth=named(rich), questions=(question,))
    heir = buy_a_kit(heir, RULES, Asker())
    # A War Ax for 60, a Small Shield for 30 and the usual pack for 3.2.
    assert [item.name for item in heir.gear[:2]] == ["War Ax", "Small Shield"]
    assert (heir.coin, answer_question(heir, "wealth", coin=1000).coin) == (0, 906)


def test_a_rich_draft_has_the_same_advance_and_draws_only_what_it_spends():
    draft = stop(youth((12,) * 6, wealth="rich"))
    untouched = run_draft(GAME, draft).character
    assert (untouched.coin, untouched.gear, untouched.questions[-1].coin) == (0, (), 0)
    armed = run_draft(GAME, with_answers(draft, {"equipment": players_choice({"war_ax": 1})}))
    assert armed.steps["equipment"].is_done
    assert (armed.character.coin, answer_question(armed.character, "wealth", coin=1000).coin) == (
        0,
        940,
    )
    greedy = run_draft(GAME, with_answers(draft, {"equipment": players_choice({"war_ax": 2})}))
    assert greedy.steps["equipment"].asked[-1].question.label == "You are 20 coin short"
    equipped = run_draft(GAME, draft, everything, Random(1), "equipment").character
    assert [item.name for item in equipped.gear[:2]] == ["War Ax", "Small Shield"]


@pytest.mark.parametrize("coin", [0, 2, 10, 11, 35, 100, 5000])
@pytest.mark.parametrize("strength", [3, 10, 18])
def test_any_purse_gives_a_weapon(coin, strength):
    kit = kit_for(hero(coin=coin, scores={"str": strength}), RULES)
    assert total_of(kit, RULES) <= coin
    assert RULES.gear[next(iter(kit))].damage


def test_the_shop_says_what_a_thing_would_do():
    marta = hero(skills={"Sword hit": 3}, gear=[listed_item("dagger"), listed_item("small_shield")])
    mail, sword = (try_on(marta, RULES, RULES.gear[key]) for key in ("chainmail", "great_sword"))
    assert (mail.damage, mail.attack, mail.parry, mail.armour, mail.warning) == ("", 11, 9, 4, "")
    assert mail.changes == "attack 14 → 11 · parry 12 → 9 · armour 1 → 4"
    assert mail.in_brief == "armour 1→4 · attack 14→11 · parry 12→9"
    assert sword.in_brief == "3d6+1 · attack 14 · parry 12 · armour 1→0 · two hands"
    assert (sword.damage, sword.attack, sword.armour) == ("3d6+1", 14, 0)
    assert sword.warning == "Needs STR 16, and you have 12"


def test_the_shop_the_list_and_the_roll_agree_under_effects():
    def adding(on, amount):
        return {"a": {"does": "add", "on": on, "amount": amount}}

    rings = [pack.own_item(name="Ring", effects=adding("rolls", 1), equipped=True) for _ in "ab"]
    blade = pack.own_item(name="Edge", damage="d6", effects=adding("attacks", 3), equipped=True)
    marta = alone(hero(gear=[*rings, blade])).do("effect", does="add", on="parries", amount=-4)
    edge, hands = marta.combatant.attacks()
    assert (edge.target.value, edge.parry.value, hands.target.value) == (17, 10, 14)
    assert [marta.preview(each).target.value for each in ("attack", "parry")] == [17, 10]
    dagger = try_on(marta.sheet, RULES, RULES.gear["dagger"])
    assert (dagger.attack, dagger.parry) == (14, 10)


def test_a_swordsman_who_can_shoot_gets_a_bow_too():
    kit = kit_for(hero(coin=900, skills={"Sword hit": 3, "Archery": 1}), RULES)
    assert {"broadsword", "longbow", "arrows"} <= kit.keys()


def test_listed_gear_follows_house_rules_but_for_what_was_edited():
    rules = GAME.rules(RuleSet(changes={"gear": {"mace": {"damage": "d12", "weight": 9}}}))
    mace = pack.edited(listed_item("mace"), RULES, {"weight": 2.5}).resolve(rules.gear)
    assert (mace.damage, mace.weight) == ("d12", 2.5)


def test_a_typed_item_takes_the_listed_figures_only_when_asked():
    marta = hero(gear=[pack.own_item(name="dagger", damage="d4", quantity=2, notes="Bone hilt")])
    assert pack.carried(marta, RULES)[0][1].damage == "d4"
    ((item, gear),) = pack.carried(pack.take_listed_figures(marta, RULES, marta.gear[0].id), RULES)
    assert (gear.damage, item.quantity, item.notes) == ("d6-1", 2, "Bone hilt")


def test_a_draft_buys_a_kit_only_when_rolled_and_is_not_left_in_debt_unasked():
    rolled = roll_the_rest(GAME, Draft(game="pillars"), Random(1))
    assert rolled.character.gear[0].fallback.is_weapon
    assert run_draft(GAME, rolled.draft).character == rolled.character
    done = run_draft(GAME, without_answers(rolled.draft, lambda key: key == "equipment"))
    assert (done.is_done, done.character.gear) == (True, ())
    greedy = with_answers(done.draft, {"equipment": players_choice({"fine_plate": 9, "sack": 1})})
    assert not run_draft(GAME, greedy).is_done
    trimmed = roll_the_rest(GAME, greedy).character
    assert ([item.name for item in trimmed.gear], trimmed.coin) == (
        ["Sack"],
        done.character.coin - 1,
    )


def test_the_shop_can_be_looked_at_with_a_pack_at_its_limit():
    laden = hero(gear=[listed_item("dagger") for _ in range(limits.LIST_ENTRIES)])
    assert try_on(laden, RULES, RULES.gear["chainmail"]) == Fitting()


def test_a_typed_particular_stays_as_typed_and_finds_its_row():
    rich = with_particular(hero(), RULES, "wealth", "rich ")
    assert (rich.wealth.name, rich.wealth.entry) == ("rich ", "rich")
    assert with_particular(rich, RULES, "wealth", "Richer").wealth.entry == ""
    assert with_particular(rich, RULES, "craft", "Cooper").craft == "Cooper"
