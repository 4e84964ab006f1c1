"""A fight on typed dice, from the first swing to the last death save."""

from fractions import Fraction

from tests.games.pillars.making import numbers
from tests.games.pillars.playing import MAIL, SWORD, caster, spell


def pools(user):
    found = numbers(user.document)
    return found["fatigue"], found["body"]


def take(user, damage, button):
    user.type("Damage taken", str(damage), enter=False)
    user.click(button)


def test_a_fight_on_real_dice(user):
    skills = {"Sword hit": 3, "Sword parry": 1}
    marta = caster(spell("missile"), spell("push"), skills=skills, gear=[SWORD, MAIL])
    user.add(marta)
    user.click("My dice")

    # DEX 12, Sword hit +2, mail −1
    assert user.find("Attack: Longsword").question.chance == Fraction(181, 216)
    user.click("Attack: Longsword")
    assert user.sees("Roll at or under 13")
    user.type("Longsword: your 3d6", "4 4 5")
    user.type("Damage: your 2d6", "3 6")
    assert user.sees("13 ≤ 13")
    assert user.sees("Longsword: 9 damage")
    user.click("Parry: Longsword")
    user.type("Longsword parry: your 3d6", "13")
    assert user.sees("Longsword parry: failed")
    take(user, 11, "Take hit")
    take(user, 18, "Take critical")
    assert pools(user) == (17, 15)
    assert user.find("Attack: Longsword").question.target.value == 12

    user.command("Show Magic")
    user.click("Push Missile (Fire)")
    user.type("Extra Fatigue", "8")
    assert user.sees("Failure 90%\nDeath 0.4% (1 in 240)")
    user.click("Cast it")
    user.type("Missile (Fire): your 3d6", "7")
    user.type("Push: your d100", "90")
    user.type("Demon die: your d6", "2")
    user.type("Demon damage: your d6", "3")
    assert pools(user) == (17, 15)
    user.type("Missile to hit: your 3d6", "8")
    user.type("Missile (Fire): fire damage: your d6", "4")
    assert pools(user) == (-3, 15)
    assert user.sees("Unconscious")
    user.command("Undo")
    assert pools(user) == (17, 15)

    user.type("Fatigue", "-57")
    user.restart()
    for roll, lives in (("12", True), ("13", False)):
        user.click("Death save")
        user.type("Death save: your 3d6", roll)
        assert user.document.alive == lives
    user.command("Undo")
    user.click("Rest…")
    user.type("Body regained", "4")
    user.click("Take the rest")
    assert pools(user) == (40, 19)
    assert user.sees("Fit")
