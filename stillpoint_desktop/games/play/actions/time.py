"""Time passing outside a fight, so that effects end and uses come back."""

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.action import action, no_fight
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.lasting import end_round, pass_time, start_turn
from stillpoint_desktop.games.play.effects.triggers import settle
from stillpoint_desktop.games.play.party_rules import party_rules_of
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
        party_rules_of(state.party.game).begin_turn(ctx, who)
    end_round(state)
    offer_another_round(ctx)


def offer_another_round(ctx: AnyContext) -> None:
    """A member who is down but has turns, as the dying do, is not safe when the fight is over."""
    for who in ctx.state.members:
        if who.is_out and who.takes_turns:
            sentence = f"{who.name} is still {listed(who.state_words()).lower()}."
            ctx.offer(who, sentence, "Count a round", "next-round", {})
            return


@action("new-scene", "New scene", "Time", of_party=True)
def new_scene(ctx: AnyContext) -> None:
    ctx.state.note(Event(kind="scene", text="New scene"))
    pass_time(ctx, "scene", ctx.state.combatants)
