"""Starting a prepared scene, and taking what it promised."""

from collections.abc import Callable
from functools import partial

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.actions.awards import award_growth
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.foes import Foe, foe_with_id
from stillpoint_desktop.games.play.loot import loot_rows
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.scenes import Scene, SceneFoes
from stillpoint_desktop.games.play.seating import seat_foes, send_off
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option


def _scenes(fits: Callable[[Scene], bool], ctx: AnyContext) -> Options[Scene]:
    scenes: tuple[Scene, ...] = ctx.state.party.scenes
    return ((Option(id=each.id, label=each.title), each) for each in scenes if fits(each))


def _running(ctx: AnyContext) -> str:
    return str(ctx.state.party.running_scene)


def _latest(fits: Callable[[Scene], bool], none: str) -> Choice[Scene]:
    options = partial(_scenes, fits)
    return Choice("scene", "Scene", options, none=none, default=_running, is_quiet=True)


SCENE = Choice("scene", "Scene", partial(_scenes, bool), none="{name} has no prepared scene.")
WITH_LOOT = _latest(lambda scene: scene.has_loot_left, "No scene has loot left to take.")
WITH_AWARD = _latest(lambda scene: scene.has_award_left, "No scene has an award left to give.")


@action("start-scene", "Start a scene…", "Table", SCENE, needs=(a_party,), of_party=True)
def start_scene(ctx: AnyContext) -> None:
    scene = SCENE(ctx)
    names = listed(begin_scene(ctx, scene))
    ctx.state.note(Event(kind="outcome", text=f"{scene.title} begins", detail=names, private=True))


def begin_scene(ctx: AnyContext, scene: Scene, *, is_new_already: bool = False) -> list[str]:
    """Gives its foes' names. Outside a fight, time passes and the last scene's foes leave."""
    state, party_rules = ctx.state, party_rules_of(ctx.state.party.game)
    if not state.encounter.round:
        staying = {row.foe for row in scene.foes}
        send_off(state, {s.id for s in state.party.seats if s.is_foe and s.scene} - staying)
        if not is_new_already:
            action_named(ctx, "new-scene").run(ctx)
    if scene.tempo:
        party_rules.set_tempo(ctx, scene.tempo)
    names = []
    for row in scene.foes:
        if (foe := foe_with_id(state, row.foe)) is None:
            lack = "is in neither the rules nor the bestiary"
            raise UserError(f"{row.name or row.foe} {lack}. Take it out of {scene.title}.")
        if (here := state.find(row.foe)) is None:
            names += _fill_row(state, scene, row, foe)
        elif here.is_foe and not state.encounter.round:  # a named one, from an earlier scene
            state.put_seat(here.seat.but(is_hidden=row.is_hidden, scene=scene.id))
    started = scene.but(is_played=True, is_loot_taken=False, is_award_given=False)
    state.party = state.party.with_scene(started).but(running_scene=scene.id)
    return names


def _fill_row(state: AnyState, scene: Scene, row: SceneFoes, foe: Foe) -> list[str]:
    """Its survivors from a fight that was broken off count, with their wounds."""
    key, before = f"{scene.id}/{row.id}", {seat.id for seat in state.party.seats}
    kept = [s for s in state.party.seats if s.is_foe and not s.scene and s.came_as == key]
    names = seat_foes(
        state, foe, row.count, is_hidden=row.is_hidden, scene=scene.id, seated=len(kept)
    )
    for seat in (*kept, *(s for s in state.party.seats if s.id not in before)):
        state.put_seat(seat.but(scene=scene.id, came_as=key))
    return [*(seat.title for seat in kept), *names]


@action("take-loot", "Take the scene’s loot", "Table", WITH_LOOT, needs=(a_party,), of_party=True)
def take_loot(ctx: AnyContext) -> None:
    state, scene = ctx.state, WITH_LOOT(ctx)
    party = state.party.with_scene(scene.but(is_loot_taken=True))
    state.party = party.but(stash=party.stash.with_all_of(scene.loot))
    found = listed(row.in_words for row in loot_rows(state, scene.loot))
    state.note(Event(kind="gear", text=f"Into the stash: {found}"))


@action(
    "give-award",
    "Give the scene’s award",
    "Table",
    WITH_AWARD,
    needs=(a_party, members),
    of_party=True,
)
def give_award(ctx: AnyContext) -> None:
    state, scene = ctx.state, WITH_AWARD(ctx)
    state.party = state.party.with_scene(scene.but(is_award_given=True))
    award_growth(ctx, state.sharers, scene.award)
