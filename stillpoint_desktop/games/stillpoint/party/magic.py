"""Workings and Tendings that reach others at the table."""

from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.party.combat import open_foes, wound
from stillpoint_desktop.games.stillpoint.party.party import Scene, Traveler
from stillpoint_desktop.games.stillpoint.play import kinds, magic
from stillpoint_desktop.games.stillpoint.schema.magic import Magic, Tending, Working
from stillpoint_desktop.games.table.moves import choose_actor
from stillpoint_desktop.rules.asker import Asker


def cast(
    scene: Scene, ask: Asker, seat_id: str, working: Working, *, out_of_tick: bool = False
) -> None:
    caster = scene.actor(seat_id)
    played = magic.cast_working(
        caster.character, caster.rules, ask, working, out_of_tick=out_of_tick, bestows=False
    )
    scene.take(seat_id, played)
    if out_of_tick and scene.party.encounter.round:
        scene.change_encounter(interrupter=seat_id)
    foes = open_foes(scene)
    for event in played.events:
        if foes and event.kind == kinds.DAMAGE and event.roll:
            target = choose_actor(ask, "target", "Against whom?", foes)
            wound(scene, ask, target, max(0, event.roll.total), chills=False)
    _bestow(scene, ask, seat_id, working)


def tend(scene: Scene, ask: Asker, seat_id: str, tending: Tending) -> None:
    tender = scene.actor(seat_id)
    played = magic.perform_tending(tender.character, tender.rules, ask, tending, bestows=False)
    scene.take(seat_id, played)
    _bestow(scene, ask, seat_id, tending)


def _bestow(scene: Scene, ask: Asker, seat_id: str, given: Magic) -> None:
    if given.heals or given.sheds_hush:
        ally = scene.actor(choose_actor(ask, "on", "On whom?", scene.members, describe=_needs))
        relief = magic.roll_relief(ask, given)
        scene.take(seat_id, Result(scene.actor(seat_id).character, relief.events))
        scene.take(ally.id, magic.receive_relief(ally.character, ally.rules, relief))


def _needs(ally: Traveler) -> str:
    values = ally.values
    return f"Grit {values['grit'].text} of {values['grit_max'].text}, Hush {values['hush'].text}"
