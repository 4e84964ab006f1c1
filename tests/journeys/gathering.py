"""Seating a party through the window."""


def gather(user, game, *characters, name="Friday"):
    user.add(*characters)
    user.command(f"New {game} party")
    user.type("Name of the party", name)
    user.click("Add characters")
    offered = user.find("Characters")
    for row in range(len(characters)):
        user.click_cell(offered, row)
    user.click("Add to the party")


def write_in(user, button, numbers, ticks=()):
    user.click(button)
    for name, value in numbers.items():
        user.type(name, str(value), enter=False)
    for tick in ticks:
        user.click(tick)
    user.click("Add")
