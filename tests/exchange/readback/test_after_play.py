"""All that play and a campaign leave on a character comes back from her sheet."""

from dataclasses import replace
from functools import cache

import pytest

from stillpoint_desktop.exchange.readback.reading import review_sheet
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.pillars import spells
from stillpoint_desktop.games.pillars.character import named
from stillpoint_desktop.games.pillars.gear import item_named, own_item
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.stillpoint.character import Item
from tests.exchange.pdf.reading import GAMES, exported
from tests.exchange.pdf.samples import rolled, soldier
from tests.exchange.readback.editing import numbers, parsed, read_back
from tests.games.playing import alone

DEFENCE = {"stillpoint": "guard", "pillars": "armour"}


def own_rule(name, game_id, **fields):
    effects = {
        "own_1": {"on": DEFENCE[game_id], "amount": 2, "only_if": f"{name} glows"},
        "own_2": {"when": "turn", "does": "remind", "text": f"{name} hums"},
    }
    return {"name": name, "effects": effects, **fields}


def belongings(game_id):
    """A flask in use, and an anvil that is elsewhere."""
    flask, anvil = (own_rule(name, game_id, uses=3) for name in ("Flask", "Anvil"))
    make = own_item if game_id == "pillars" else lambda **rule: Item.checked({"fallback": rule})
    return (
        make(**flask).but(uses_spent=1, equipped=True),
        make(**anvil).but(uses_spent=2, left_at="The mill"),
    )


def marcher_after_play():
    wren = rolled("stillpoint", "Wren", calling="marcher", level=3)
    return wren.but(items=belongings("stillpoint"), uses_spent={wren.features[-1].id: 1})


def old_mage_after_play():
    rules = game_named("pillars").rules()
    shield = next(rule for rule in rules.spells_of("fire") if rule.name == "Shield")
    fire = named(rules.schools["fire"])
    weapons = (
        item_named(rules, "Broadsword").but(mishap="broken"),
        item_named(rules, "Dagger").but(mishap="dropped", equipped=True),
    )
    marta = rolled("pillars", "Marta", (16,) * 6, track="army", years=24).but(
        schools=[fire],
        spells=[spells.new_spell(shield, fire)],
        gear=(*belongings("pillars"), *weapons),
    )
    return alone(marta).do("cast", 8, spell="Shield", target="Marta").sheet


@cache
def played(game_id):
    character = marcher_after_play() if game_id == "stillpoint" else old_mage_after_play()
    cursed = Condition.checked({"fallback": own_rule("Cursed", game_id, text="By a toad.")})
    character = character.but(conditions=(*character.conditions, cursed.but(turns=2)))
    return character, exported(character, secrets=True)


def gear_of(character):
    return {item.name: item for item in getattr(character, "items", None) or character.gear}


@pytest.mark.parametrize("game_id", GAMES)
def test_it_all_comes_back_to_a_library_that_never_had_her(game_id):
    character, data = played(game_id)
    assert read_back(data, {}) == character


@pytest.mark.parametrize("game_id", GAMES)
def test_edits_change_only_what_they_name(game_id):
    character, data = played(game_id)
    conditions = parsed(data).typed["conditions"].replace("2 turns", "today")
    edits = {"gear_1_uses": "0", "left_behind_1_left_at": "", "conditions": conditions}
    after, before = read_back(data, edits), gear_of(character)
    assert gear_of(after) == before | {
        "Flask": before["Flask"].but(uses_spent=3),
        "Anvil": before["Anvil"].but(left_at=""),
    }
    *others, cursed = character.conditions
    assert after.conditions == (*others, cursed.but(turns=None, until="day"))


def test_weapons_are_mended_a_spell_runs_down_and_age_tells():
    marta, data = played("pillars")
    conditions = parsed(data).typed["conditions"].replace("12 rounds", "4 rounds")
    edits = {"gear_2_mishap": "", "gear_3_mishap": "Broken", "conditions": conditions, "age": "70"}
    after = read_back(data, edits)
    assert [gear_of(after)[name].mishap for name in ("Broadsword", "Dagger")] == ["", "broken"]
    assert after.conditions[0] == marta.conditions[0].but(rounds=4)
    assert numbers(after, "str") == numbers(marta.but(age=70), "str") < numbers(marta, "str")


@pytest.mark.parametrize("game_id", GAMES)
def test_an_effect_whose_words_were_on_a_lost_page_does_not_come_to_hold_always(game_id):
    character, data = played(game_id)
    filled = parsed(data)
    wordless = replace(filled, remains=replace(filled.remains, printed={}))
    stranger = game_named(game_id).blank(game_named(game_id).rules())
    after = review_sheet(wordless.completed(stranger)).result()
    assert gear_of(after)["Flask"].fallback.effects["own_1"].only_if
    assert numbers(after, DEFENCE[game_id]) == numbers(character, DEFENCE[game_id])


def test_an_effect_keeps_an_id_of_the_users_own_where_she_is_known():
    charm = own_item(name="Charm", effects={"lucky_penny": {"on": "armour"}})
    marta = soldier().but(gear=[charm])
    assert parsed(exported(marta)).completed(marta).character.gear == marta.gear
