"""The Stutter, and the Tumult that may come with it."""

from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.bearing import cause_of
from stillpoint_desktop.games.play.party import Place
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.party import tempo_of
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import RollQuestion
from stillpoint_desktop.rules.sources import marked


def order_round(ctx: Context) -> list[Place]:
    """Blur, then the count, then FINESSE, then the Quick, then list order."""
    rule = ctx.state.rules.stutter
    able = [who for who in ctx.state.combatants if who.takes_turns]
    blurs = {who.id: x for who in able if (x := cause_of(ctx.state, who, "act_first"))}

    def count_of(who: StillpointCombatant) -> int:
        if (who.stat_block or who.sheet).is_regulator:
            return rule.regulator_count
        if blurs.keys() == {who.id}:  # no die could change its place
            return 0
        label = f"{who.name}’s Stutter" + " (hidden)" * who.is_hidden
        return ctx.roll_dice(who, f"{who.id}.stutter", label, rule.dice).total

    counts = dict(zip((who.id for who in able), ctx.ask_each(able, count_of), strict=True))

    def rank(who: StillpointCombatant) -> tuple[bool, int, int, bool]:
        is_quick = who.stat_block is None or who.stat_block.is_quick
        return who.id in blurs, counts[who.id], who.values["finesse"].value, is_quick

    return [
        Place(seat=who.id, count=str(counts[who.id] or blurs.get(who.id, 0)))
        for who in sorted(able, key=rank, reverse=True)
    ]


def roll_tumult(ctx: Context) -> None:
    state = ctx.state
    tempo, table = tempo_of(state.party, state.rules), state.rules.tumult
    if tempo and tempo.rolls_tumult:
        rolled = ctx.ask.roll(RollQuestion(key="tumult", label=table.name, dice=table.dice))
        omen = f"{table.name}: {rolled.total}"
        row = table.row_for(rolled.total) if table.rows else None
        if row:
            does = described(row, state.rules.vocabulary())
            omen = f"{table.name}: {marked(row.name, row.source)}. {does}".strip()
        state.encounter = state.encounter.but(omen=omen)
        state.note(Event(kind="time", text=omen, roll=rolled))
        if row:
            Application(ctx, row, None, path=table.id).apply()
