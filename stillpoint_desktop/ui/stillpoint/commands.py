"""The Play menu of a STILLPOINT sheet."""

from collections.abc import Iterator
from functools import partial

from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.stillpoint.deeds import Deeds, Sheet


def commands(model: Sheet) -> Iterator[Command]:
    deeds = Deeds.of(model)
    yield from _rolls(model, deeds)
    yield Command("Take Hurt…", deeds.hurt, group=3, shortcut="Ctrl+T")
    yield Command("Take Chill…", deeds.chill, group=3, shortcut="Ctrl+Shift+T")
    yield Command("Heal…", deeds.heal, group=3, shortcut="Ctrl+Shift+G")
    yield Command("Use salt…", deeds.use_salt, group=3)
    yield Command("Act Out of Tick", deeds.out_of_tick, group=4, shortcut="Ctrl+J")
    yield Command("Spend Quick…", deeds.spend_quick, group=4)
    yield Command("Drink a dropglass…", deeds.drink, group=4, shortcut="Ctrl+G")
    yield from _magic(model, deeds)
    yield Command("New scene", deeds.new_scene, group=6, shortcut="Ctrl+Shift+N")
    yield Command("Pass a watch", deeds.pass_watch, group=6, shortcut="Ctrl+Shift+W")
    for place, rest in enumerate(model.rules.rests.values()):
        shortcut = "" if place else "Ctrl+R"
        yield Command(f"{rest.name}…", partial(deeds.rest, rest), group=6, shortcut=shortcut)
    yield Command(
        "Gain a level…",
        deeds.gain_level,
        group=7,
        is_enabled=lambda: model.character.level < model.rules.top_level,
    )


def _rolls(model: Sheet, deeds: Deeds) -> Iterator[Command]:
    for is_save, kind in ((False, "check"), (True, "save")):
        for place, key in enumerate(ATTRIBUTES, start=1 + len(ATTRIBUTES) * is_save):
            title = f"{model.values[key].label} {kind}"
            yield Command(title, partial(deeds.check, key, is_save), shortcut=f"Alt+{place}")
    # The first weapon has its shortcut even if it is picked up after the menu was laid out.
    yield Command(
        "Attack with the first weapon",
        partial(deeds.attack, 0),
        group=1,
        shortcut="Ctrl+Shift+A",
        is_enabled=lambda: bool(deeds.weapons()),
    )
    for place, attack in enumerate(deeds.weapons()):
        yield Command(f"Attack with {attack.weapon.name}", partial(deeds.attack, place), group=1)
    yield Command("Pluck", deeds.pluck, group=1, shortcut="Ctrl+Shift+K")
    yield Command(
        "Quicken the next roll",
        lambda: deeds.set_up(quickens=not deeds.how.quickens),
        group=1,
        shortcut="Ctrl+Shift+J",
    )


def _magic(model: Sheet, deeds: Deeds) -> Iterator[Command]:
    for known in model.character.workings:
        working = known.resolve(model.rules.workings)
        yield Command(f"Cast {working.name}", partial(deeds.cast, working), group=5)
    for held in model.character.tendings:
        tending = held.resolve(model.rules.tendings)
        yield Command(f"Perform {tending.name}", partial(deeds.tend, tending), group=5)
