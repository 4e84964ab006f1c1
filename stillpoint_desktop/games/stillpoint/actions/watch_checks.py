"""The Tickwarden's two checks of a watch: for an encounter, and for the Hush."""

from dataclasses import replace
from functools import partial

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import called
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.action import a_party, action
from stillpoint_desktop.games.play.actions.scenes import begin_scene
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.effects.aiming import Aim
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.foes import foe_options, foe_with_id
from stillpoint_desktop.games.play.scenes import BY_CHANCE
from stillpoint_desktop.games.play.seating import seat_foes
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.schema.fields import OpenTable
from stillpoint_desktop.games.stillpoint.schema.world import MarchRow
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import GM, Option, RollQuestion
from stillpoint_desktop.rules.sources import marked

_OCCASIONS = {"encounter": "for an encounter", "hush-check": "for the Hush"}


def _table(ctx: Context, name: str) -> OpenTable[MarchRow]:
    rules = ctx.state.rules
    return rules.encounter_check if name == "encounter" else rules.hush_check


def _results(name: str, ctx: Context) -> Options[MarchRow]:
    """The table's rows. Any prepared scene can be the encounter instead."""
    for row in _table(ctx, name).in_order:
        yield Option(id=row.id, label=row.name, source=row.source), row
    for scene in ctx.state.party.scenes if name == "encounter" and ctx.is_from_gm else ():
        row = MarchRow(name="A prepared scene", low=0, high=0, scene=scene.id)
        yield Option(id=scene.id, label=f"Scene: {scene.title}"), row


RESULTS = (
    Choice("encounter", "Encounter", partial(_results, "encounter")),
    Choice("hush-check", "The Hush", partial(_results, "hush-check"), noun="Hush check"),
)


@frozen
class Check:
    """`row` is what happens. It was `rolled`, unless the Tickwarden chose it."""

    table: OpenTable[MarchRow]
    row: MarchRow
    rolled: Roll | None


def _tables(ctx: Context) -> str:
    if ctx.actor or not _rolled_here(ctx):
        return "The watch’s checks need their tables, and are made on the party’s page."
    return ""


@action(
    "watch-checks",
    "Make the watch’s checks…",
    "Time",
    *RESULTS,
    needs=(a_party, _tables),
    of_party=True,
)
def watch_checks(ctx: Context) -> None:
    """With no time passing: after a noise, or a watch that was passed from a sheet."""
    checks = ask_checks(ctx)
    ctx.confirm("Let it happen")
    found = [words for check in checks for words in bring(ctx, check)]
    for check in checks:
        apply_effects(ctx, check)
    conclude_checks(ctx, "On the march", found)


def conclude_checks(ctx: Context, cause: str, found: list[str]) -> None:
    """Players get a headline of their own, or the first one's save would stand for it all."""
    if any(event.roll and not event.private for event in ctx.state.events):
        ctx.conclude_with_gains(cause, otherwise="no harm done")
    ctx.state.note(Event(kind="outcome", text=". ".join(found), private=True))


def reminder(ctx: Context) -> str:
    """Of the checks that are left to the Tickwarden, if any are."""
    made = {each.name for each in _rolled_here(ctx)}
    left = [words for name, words in _OCCASIONS.items() if name not in made]
    return f"Tickwarden: check {', and '.join(left)}" if left else ""


def ask_checks(ctx: Context, suffix: str = "") -> list[Check]:
    """Each is rolled, and then stands as a choice that the Tickwarden can change."""
    return ctx.ask_each(_rolled_here(ctx), lambda result: _ask(ctx, result, suffix))


def bring(ctx: Context, check: Check) -> list[str]:
    """Log it in secret, and seat its foes in hiding. Gives sentences for the headline."""
    state, table, row, rolled = ctx.state, check.table, check.row, check.rolled
    is_chosen = rolled is None or table.row_for(rolled.total) != row
    name = marked(row.name, row.source)
    text = f"{table.name}: {name}" + ", by the Tickwarden’s choice" * is_chosen
    state.note(Event(kind="for_gm", text=text, detail=row.text, roll=rolled, private=True))
    found = [name]
    if row.scene:
        found.append(_start_scene(ctx, row.scene))
    if row.foe:
        found.append(_hide_foes(ctx, row.foe, row.count or 1))
    return found


def apply_effects(ctx: Context, check: Check) -> None:
    """They fall on the party alone, which is how the players learn of them."""
    row, members = check.row, ctx.state.members
    if row.effects and members:
        aim: Aim = {"self": [*members], "everyone": [*members]}
        Application(ctx, row, None, path=check.table.id, aim=aim).apply()


def _rolled_here(ctx: Context) -> list[Choice[MarchRow]]:
    """A sheet is in front of a player, so no secret check is made there."""
    return [each for each in RESULTS if ctx.is_from_gm and _table(ctx, each.name).rows]


def _ask(ctx: Context, result: Choice[MarchRow], suffix: str) -> Check:
    table = _table(ctx, result.name)
    if result.is_given(ctx):
        return Check(table, result(ctx), None)
    key = result.name + suffix
    rolled = ctx.ask.roll_aside(
        RollQuestion(
            key=f"{key}.die",
            label=table.name,
            dice=table.dice,
            source=table.source_of("dice"),
            asked_of=GM,
        )
    )
    shown = replace(result, name=key, label=f"{result.label} ({rolled.total})", is_compact=True)
    return Check(table, shown(ctx, default=table.row_for(rolled.total).id), rolled)


def _start_scene(ctx: Context, name: str) -> str:
    scenes = ctx.state.party.scenes
    scene = next((each for each in scenes if each.id == name), None)
    if (scene := scene or called(scenes, name, lambda each: each.title)) is None:
        return f"No prepared scene is called “{name}”"
    ctx.state.note(Event(kind="scene", text="New scene"))
    begin_scene(ctx, scene, is_new_already=True)  # or it would undo the scouting
    return f"{scene.title} begins"


def _hide_foes(ctx: Context, name: str, count: int) -> str:
    state = ctx.state
    option = called(foe_options(state), name, lambda each: each.label)
    if (foe := foe_with_id(state, option.id if option else name)) is None:
        return f"“{name}” is in neither the rules nor the bestiary"
    if state.find(foe.id):
        return f"{name} is here already"
    return f"In hiding: {listed(seat_foes(state, foe, count, is_hidden=True, scene=BY_CHANCE))}"
