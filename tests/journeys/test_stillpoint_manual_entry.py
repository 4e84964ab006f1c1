"""A STILLPOINT character copied from paper, through the real widgets."""

from tests.games.stillpoint.making import RULES


def test_a_warden_is_typed_in_and_played(user):
    user.click("STILLPOINT: Type mine in")
    user.type("Name", "Old Marta", enter=False)
    user.click("Next")
    for attribute, score in [("VIGOR", "9"), ("FINESSE", "13"), ("WITS", "8"), ("WILL", "16")]:
        user.type(attribute, score)
    user.click("Next")
    user.click("Warden")
    user.click("Next")
    user.type("Level", "3")
    user.type("Search, or type your own", "Hearth Circle")
    user.click("Next")
    user.type("Grit maximum", "17")
    user.click("Next")
    user.type("Salt", "7")
    for item in ("Scale armor", "Hafted weapon", "Grandmother’s kettle"):
        user.type("Search, or type your own", item)
    user.click("Finish")
    user.restart()

    shown = {"Grit maximum: 17", "Quick maximum: 7", "Guard: 4", "Slots used: 4"}
    assert shown | {"Attack with Hafted weapon"} <= set(user.names())
    user.command("Show Magic")
    user.click("Perform: Hearth Circle")
    user.click("Go ahead")
    assert (user.document.quick_spent, user.document.tendings_used) == (1, 1)
    assert (user.document.name, user.document.salt) == ("Old Marta", 7)


def test_the_callings_kit_and_a_weapon_typed_with_its_die(user):
    user.click("STILLPOINT: Type mine in")
    user.type("Name", "Tam", enter=False)
    user.click("Next")
    for attribute in ("VIGOR", "FINESSE", "WITS", "WILL"):
        user.type(attribute, "10")
    user.click("Next")
    user.click("Warden")
    for _ in range(3):
        user.click("Next")
    user.click("Take my Calling’s kit")
    for choice in RULES.callings["warden"].kit_choices.values():
        user.click(next(iter(choice.options.values())).name)
    for item in ("Mace d6", "Throwing stick (1D4 + 1, ranged)", "Map of D12 Street"):
        user.type("Search, or type your own", item)
    user.click("Finish")
    gear = {item.name: item.resolve(RULES.gear) for item in user.document.items}
    assert {RULES.gear[key].name for key in RULES.callings["warden"].kit} <= gear.keys()
    assert [(gear[name].kind, gear[name].damage) for name in list(gear)[-3:]] == [
        ("melee", "d6"),
        ("ranged", "1d4+1"),
        ("gear", ""),
    ]
    assert user.find_all("Attack with Mace*")
