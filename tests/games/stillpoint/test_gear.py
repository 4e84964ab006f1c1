import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.rolling import roll_with_faces
from stillpoint_desktop.games.possessions import with_quantity
from stillpoint_desktop.games.stillpoint import gear
from stillpoint_desktop.games.stillpoint.attacks import weapon_attacks
from stillpoint_desktop.games.stillpoint.game import GAME
from tests.games.stillpoint.making import RULES, bonuses, hero, house, number


def attacks(character):
    return weapon_attacks(character, RULES, GAME.values(character, RULES))


def first(character):
    return character.items[0].id


def with_edits(character, **changes):
    return gear.edit_item(character, RULES, first(character), changes)


@pytest.mark.parametrize(
    ("vigor", "weapon", "face", "dealt"),
    [
        (16, "longsword", 5, 7),
        (16, "quick_bow", 5, 5),
        (16, "sling", 4, 4),
        (4, "longsword", 5, 3),
        (4, "dagger", 3, 3),
    ],
)
def test_only_melee_adds_vigor_to_damage(vigor, weapon, face, dealt):
    [attack] = attacks(hero(vigor=vigor, gear=[weapon]))
    assert roll_with_faces(attack.damage, [face]).total == dealt


def test_each_weapon_attacks_with_its_attribute():
    armed = hero(vigor=16, finesse=7, gear=["longsword", "dagger", "sling"])
    assert [attack.target.value for attack in attacks(armed)] == [14, 11, 11]


def test_a_weapons_bonus_helps_that_weapon_alone():
    armed = hero(gear=["longsword", "hafted_weapon"])
    armed = gear.set_effects(armed, RULES, first(armed), bonuses(attack_melee=1, damage=2))
    assert [(a.target.value, a.damage) for a in attacks(armed)] == [(13, "d8+2"), (12, "d6")]


def test_an_items_bonus_counts_while_it_is_equipped():
    cloaked = hero(gear=["cloak"])
    cloaked = gear.set_effects(cloaked, RULES, first(cloaked), bonuses(guard=1))
    assert number(cloaked, "guard") == 0
    assert number(gear.equip_item(cloaked, RULES, first(cloaked)), "guard") == 1


def test_one_suit_of_armor_is_worn_at_a_time():
    armored = hero(gear=["leathers", "scale", "rags"])
    assert [item.equipped for item in armored.items] == [False, True, False]
    assert number(gear.equip_item(armored, RULES, first(armored)), "guard") == 1


def test_like_items_stack_unless_edited():
    named = with_edits(hero(gear=["dagger", "dagger"]), name="Fang")
    more = gear.add_item(named, RULES, gear.gear_named(RULES, "DAGGER"))
    assert [(held.name, item.quantity) for item, held in gear.carried(more, RULES)] == [
        ("Fang", 2),
        ("Dagger", 1),
    ]
    assert [item.name for item in with_quantity(more.items, first(more), 0)] == ["Dagger"]


def test_an_edit_is_house_and_the_rest_follows_the_rules():
    edited = with_edits(hero(gear=["longsword"]), slots=3)
    sword = edited.items[0].resolve(GAME.rules(house(gear={"longsword": {"damage": "d12"}})).gear)
    assert (sword.slots, sword.source_of("slots"), sword.damage) == (3, "house", "d12")
    assert with_edits(edited, slots=1).items[0].edits == {}


@pytest.mark.parametrize(
    "change", [{"damage": "lots"}, {"slots": -1}, {"source": "ruling"}, {"hue": "red"}]
)
def test_a_bad_edit_is_refused(change):
    with pytest.raises(UserError, match=next(iter(change))):
        with_edits(hero(gear=["longsword"]), **change)


def test_an_item_outlives_its_entry():
    rules = GAME.rules(
        house(
            gear={"scale": {"removed": True}},
            callings={"warden": {"removed": True}},
            features={
                key: {"removed": True}
                for key, each in RULES.features.items()
                if each.calling == "warden"
            },
        )
    )
    warden = hero("warden", gear=["scale"])
    assert (number(warden, "guard", rules), number(warden, "grit_max", rules)) == (3, 6)
    assert GAME.summary(warden, rules) == "Warden 1"
