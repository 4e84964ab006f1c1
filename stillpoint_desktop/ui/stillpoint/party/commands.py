"""The menus of a STILLPOINT party."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from stillpoint_desktop.base.wording import percent
from stillpoint_desktop.games.actions import first_roll
from stillpoint_desktop.games.stillpoint.details import conditions_of, states_of
from stillpoint_desktop.games.stillpoint.party import Traveler, combat, magic, march, tickwarden
from stillpoint_desktop.games.stillpoint.play import harm, quick
from stillpoint_desktop.games.stillpoint.play.checks import make_check
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.table.view import offer
from stillpoint_desktop.ui.widgets.links import open_rule


def commands(model: PartyModel) -> Iterator[Command]:
    def command(
        title: str, move: Callable[..., object], group: int, keys: str = "", **details: object
    ) -> Command:
        run = partial(model.perform, title.removesuffix("…"), move, **details)
        return Command(title, run, group=group, shortcut=keys)

    yield command("Act Out of Tick…", combat.choose_interrupter, 0, "Ctrl+J")
    yield command("Spend ★…", tickwarden.spend_stars, 1)
    yield command("New scene", tickwarden.new_scene, 1, "Ctrl+Shift+N")
    yield command("Pass a watch…", march.pass_watch, 1, "Ctrl+Shift+W")
    for place, rest in enumerate(model.sitting.rules.rests.values()):
        yield command(f"{rest.name}…", march.take_rest, 2, "" if place else "Ctrl+R", rest=rest)
    yield command("Award Grains…", tickwarden.award, 2)


def fill_seat_menu(menu: QMenu, model: PartyModel, seat_id: str) -> None:
    actor: Traveler = model.sitting.actor(seat_id)
    title = f"Act {actor.rules.out_of_tick.name}"
    offer(menu, title, partial(model.perform, title, combat.interrupt, seat_id=seat_id))
    actions = {"Take Hurt": harm.take_hurt, "Take Chill": harm.take_chill, "Heal": harm.heal}
    for title, action in actions.items():
        offer(menu, f"{title}…", partial(model.act, f"{actor.name}: {title}", seat_id, action))
    _offer_conditions(menu.addMenu("Conditions"), model, actor)
    if not actor.seat.is_foe:
        for title, move in (("Pluck", tickwarden.pluck_for), ("Help an ally", combat.help_ally)):
            offer(menu, f"{title}…", partial(model.perform, title, move, seat_id=seat_id))
    if actor.seat.sheet is None:
        _offer_rolls(menu.addMenu("Checks and saves"), model, actor)
        _offer_magic(menu, model, actor)
        supplies = {"Drink a dropglass": quick.drink_dropglass, "Use salt": harm.use_salt}
        for title, use in supplies.items():
            offer(menu, f"{title}…", partial(model.act, title, seat_id, use))
        title = "No longer a Regulator" if actor.character.is_regulator else "Mark as a Regulator"
        offer(menu, title, partial(model.perform, title, combat.toggle_regulator, seat_id=seat_id))


def _offer_conditions(menu: QMenu, model: PartyModel, actor: Traveler) -> None:
    conditions = conditions_of(actor.character, actor.rules)
    held = [entry.name for entry, _ in conditions]
    for index, name in enumerate(held):
        end = partial(model.perform, f"End {name}", combat.end_condition, seat_id=actor.id)
        offer(menu, f"End {name}", partial(end, index=index))
    states = [(entry, path) for path, entry in states_of(actor.rules, actor.values).items()]
    for entry, path in (*states, *conditions):
        if path:
            offer(menu, f"Look up {entry.name}", partial(open_rule, menu, path))
    menu.addSeparator()
    add = partial(model.perform, "Add a condition", combat.add_condition, seat_id=actor.id)
    for condition in actor.rules.conditions.values():
        if condition.name not in held:
            offer(menu, marked(condition.name, condition.source), partial(add, name=condition.id))
    offer(menu, "Another…", add)


def _offer_magic(menu: QMenu, model: PartyModel, actor: Traveler) -> None:
    perform, character = partial(model.perform, seat_id=actor.id), actor.character
    if character.workings or character.tendings:
        menu = menu.addMenu("Magic")
    for working in (held.resolve(actor.rules.workings) for held in character.workings):
        title = f"Cast {working.name}"
        offer(menu, title, partial(perform, title, magic.cast, working=working))
        if working.out_of_tick:
            title += f" {actor.rules.out_of_tick.name}"
            offer(
                menu, title, partial(perform, title, magic.cast, working=working, out_of_tick=True)
            )
    for tending in (held.resolve(actor.rules.tendings) for held in character.tendings):
        offer(menu, tending.name, partial(perform, tending.name, magic.tend, tending=tending))


def _offer_rolls(menu: QMenu, model: PartyModel, actor: Traveler) -> None:
    for is_save in (False, True):
        menu.addSeparator()
        for key in ATTRIBUTES:
            title = f"{actor.values[key].label} {'save' if is_save else 'check'}"
            check = partial(make_check, attribute=key, is_save=is_save)
            roll, odds = first_roll(partial(check, actor.character, actor.rules)), ""
            if roll and roll.target and roll.chance is not None:
                odds = f" {roll.target.text} ({percent(roll.chance)})"
            offer(menu, title + odds, partial(model.act, title, actor.id, check))
