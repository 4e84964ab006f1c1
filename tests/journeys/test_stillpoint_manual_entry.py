"""A STILLPOINT character copied from paper, through the real widgets."""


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
