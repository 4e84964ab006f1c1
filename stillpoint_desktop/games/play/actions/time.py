"""Time passing outside a fight, so that effects end and uses come back."""

from stillpoint_desktop.games.play.action import action, no_fight
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.lasting import end_round, pass_time, start_turn
from stillpoint_desktop.games.play.effects.triggers import settle
from stillpoint_desktop.rules.events import Event


@action("next-round", "Count a round", "Time", needs=(no_fight,), of_party=True)
def count_round(ctx: AnyContext) -> None:
    """For a character on their own, or a chase: a round passes, with a turn for everyone."""
    state = ctx.state
    state.note(Event(kind="time", text="A round passes"))
    for who in state.combatants:
        ctx.happen("round", who)
        start_turn(ctx, who)
        settle(ctx)
    end_round(state)


@action("new-scene", "New scene", "Time", of_party=True)
def new_scene(ctx: AnyContext) -> None:
    ctx.state.note(Event(kind="scene", text="New scene"))
    pass_time(ctx, "scene", ctx.state.combatants)
