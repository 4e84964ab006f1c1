"""An evening of STILLPOINT from the sheet, through the real widgets."""

from PySide6.QtWidgets import QLineEdit

from tests.games.stillpoint.making import hero


def numbers(user, *keys):
    return [user.page.model.values[key].value for key in keys]


def odds(user, name):
    return user.find(name).accessibleDescription().splitlines()[:2]


def test_a_fight_on_typed_dice_then_a_pluck_a_rest_and_a_level(user):
    kit = ["longsword", "chain_shirt"]
    wren = hero(gear=kit, vigor=14, finesse=13, will=13, name="Wren", dropglasses=2, salt=3)
    user.add(wren)
    user.command("Type a roll")
    user.click("My dice")

    user.type("Their Guard", "4")
    assert odds(user, "Attack with Longsword") == ["45%", "Target Number: 9"]
    user.click("Attack with Longsword")
    user.type("Longsword: your d20", "10")
    assert user.sees("Longsword: miss")

    user.click("Act Out of Tick")
    user.click("Quicken")
    assert odds(user, "Attack with Longsword")[0] == "69.8%"  # 1 − (11/20)²
    user.press("Ctrl+Shift+A")
    user.type("Longsword, with advantage: your*", "17 1")
    assert numbers(user, "quick") == [4]  # nothing is paid until the action is whole
    user.type("Damage: your 2d8+1", "3 6")
    assert user.sees("Longsword: hit for 10, a Perfect Beat")
    assert numbers(user, "quick") == [3]
    assert not user.find("Quicken").isChecked()

    user.type("Amount of Hurt, Chill or healing", "3")
    user.click("Hurt")
    user.click("Chill")
    user.type("Wren: Doses of salt", "1")
    user.click("Gain 2 Hush")
    assert numbers(user, "grit", "hush", "salt") == [6, 2, 2]
    user.command("Undo")
    assert numbers(user, "grit", "hush", "salt") == [6, 0, 3]

    user.pick("Difficulty", "Hard")
    user.click("WILL save")
    user.type("WILL save: your d20", "20")
    assert user.sees("The Hush Stirs")

    user.pick("Object", "Held or worn")
    user.click("Pluck")
    user.type("Pluck: your d20", "6")
    assert user.sees("Clean, margin +4")
    assert odds(user, "Pluck") == ["40%", "Target Number: 8"]
    user.click("New scene")
    assert odds(user, "Pluck") == ["50%", "Target Number: 10"]

    user.click("Rest")
    user.type("Hit die: your d8", "2")
    user.click("Finish the rest")
    user.click("Drink a dropglass")
    assert user.sees("+1 Quick, 1 wasted")
    user.click("Drink")
    assert numbers(user, "grit", "quick", "dropglasses") == [8, 5, 1]

    user.command("Show Levels")
    user.type(user.find("Grains", QLineEdit), "+10")
    assert user.sees("Level 2 brings: +d8 Grit")
    user.click("Gain a level")
    user.type("Hit die: your d8", "5")
    assert user.sees("Grit maximum 9 → 15")
    user.click("Become level 2")
    user.restart()
    assert numbers(user, "grit", "grit_max", "prowess") == [14, 15, 1]
