"""A prepared scene as it would come to the table, worked out without starting it."""

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.foes import foe_with_id
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.seating import name_of, seat_foes
from stillpoint_desktop.games.play.state import AnyState


@frozen
class StagedFoes:
    """All those of one stat block, in the open or hidden."""

    name: str
    each: tuple[AnyCombatant, ...]


@frozen
class StagedScene:
    """`missing` names the foes that are in neither the rules nor the bestiary."""

    scene: Scene
    foes: tuple[StagedFoes, ...]
    missing: tuple[str, ...]


def staged(state: AnyState, scene: Scene) -> StagedScene:
    """The foes are numbered as they will be, and a named one has the wounds that it keeps."""
    state = state.copy()
    state.remove_seats([seat.id for seat in state.party.seats if seat.is_foe])
    groups: dict[str, StagedFoes] = {}
    missing = []
    for row in scene.foes:
        if (foe := foe_with_id(state, row.foe)) is None:
            missing.append(row.name or row.foe)
        elif state.find(row.foe) is None:
            before = len(state.combatants)
            seat_foes(state, foe, row.count, is_hidden=row.is_hidden)
            earlier = groups[row.foe].each if row.foe in groups else ()
            groups[row.foe] = StagedFoes(name_of(foe), (*earlier, *state.combatants[before:]))
    return StagedScene(scene, tuple(groups.values()), tuple(missing))
