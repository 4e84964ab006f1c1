"""What the Tickwarden keeps and gives: ★, the count of Plucks, and Grains."""

from dataclasses import replace

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.actions.trackers import CHANGE
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Number,
    Options,
    Several,
    Words,
)
from stillpoint_desktop.games.play.effects.aiming import AIMING
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.targets import member_options
from stillpoint_desktop.games.stillpoint.actions.advancement import bank_grains
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.party import StillpointParty
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import GrainAward, StarSpend
from stillpoint_desktop.games.stillpoint.terms import entry_path
from stillpoint_desktop.games.trackers import Tracker, trackers_of
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.events import Event, TrackerChange
from stillpoint_desktop.rules.questions import Option


def _trackers(_ctx: Context) -> Options[Tracker]:
    return ((Option(id=key, label=t.label), t) for key, t in trackers_of(StillpointParty).items())


def _spends(ctx: Context) -> Options[StarSpend]:
    for each in ctx.state.rules.star_spends.values():
        yield Option(id=each.id, label=f"{each.name} ({each.cost} ★)", source=each.source), each


def _awards(ctx: Context) -> Options[GrainAward]:
    for each in ctx.rules.grain_awards.values():
        label = f"{each.name} ({counted(each.grains, 'Grain')})"
        yield Option(id=each.id, label=label, source=each.source), each


TRACKER = Choice("tracker", "Tracker", _trackers)
SPEND = Choice("spend", "From the rules", _spends)
NOTE = Words("on", "Spent on")
COST = Number("amount", "★ spent", low=1, high=MOST, default=1)
AWARD = Choice("award", "From the rules", _awards)
REASON = Words("for", "For", default="")
GRAINS = Number("amount", "Grains each", low=1, high=MOST, default=1)
EARNERS = Several("who", "Who earns them", member_options, noun="member", all_by_default=True)


@action("track", "Change ★ or greed…", "Table", TRACKER, CHANGE, needs=(a_party,), of_party=True)
def track(ctx: Context) -> None:
    tracker = TRACKER(ctx)
    ctx.title = f"Change {tracker.label}"
    _move(ctx, tracker, CHANGE(ctx))


@action(
    "spend-stars",
    "Spend ★…",
    "Table",
    *(SPEND, NOTE, COST, *AIMING),
    needs=(a_party,),
    each=(SPEND, "{}…"),
    of_party=True,
)
def spend_stars(ctx: Context) -> None:
    listed_spend, banked = SPEND(ctx) if SPEND.is_given(ctx) else None, ctx.state.party.stars
    note = NOTE(ctx, default=listed_spend.name if listed_spend else None)
    cost = COST(ctx, default=listed_spend.cost if listed_spend else None)
    stars, effects, does = trackers_of(StillpointParty)["stars"], None, ""
    if listed_spend:
        unnamed = listed_spend.but(name=stars.label)  # players see its saves and conditions
        effects = Application(ctx, unnamed, None, path=entry_path("star_spends", listed_spend))
        does = described(listed_spend, ctx.rules.vocabulary())
    if cost > banked:
        reason = f"That costs {cost} ★, and the bank has {banked}."
        ctx.ask.confirm_override(f"short.{cost}", reason)
    else:
        ctx.confirm("Spend it", f"{does}\nPlayers are not told what it was spent on.".strip())
    ctx.state.note(Event(kind="for_gm", text=f"{cost} ★ spent on: {note}"))
    _move(ctx, stars, -cost)
    if effects:
        effects.apply()


@action(
    "award-grains",
    "Award Grains…",
    "Growth",
    *(AWARD, REASON, GRAINS, EARNERS),
    needs=(a_party, members),
    each=(AWARD, "{}…"),
    of_party=True,
)
def award_grains(ctx: Context) -> None:
    """Unlike the shared `award`, it has a reason, and the rules' own list of those."""
    award = AWARD(ctx) if AWARD.is_given(ctx) else None
    reason = REASON(ctx, default=award.name if award else None)
    grains, earners = GRAINS(ctx, default=award.grains if award else None), EARNERS(ctx)
    ctx.confirm("Award them")
    if not earners:
        raise UserError("Tick someone.")
    text = f"{counted(grains, 'Grain')} for {listed(who.name for who in earners)}"
    ctx.state.note(Event(kind="advancement", text=f"{reason}: {text}" if reason else text))
    for who in earners:
        bank_grains(ctx, who, grains)


@action("bank-award", "Bank an award…", "Growth", replace(AWARD, none="The rules list no award."))
def bank_award(ctx: Context) -> None:
    award = AWARD(ctx)
    text = f"{award.name}: {counted(award.grains, 'Grain')}"
    ctx.state.say(ctx.me, Event(kind="advancement", text=text))
    bank_grains(ctx, ctx.me, award.grains)


def _move(ctx: Context, tracker: Tracker, change: int) -> None:
    state = ctx.state
    before = getattr(state.party, tracker.field)
    if (after := max(0, before + change)) != before:
        state.party = state.party.with_fields({tracker.field: after})
        moved = TrackerChange(key=tracker.key, before=before, after=after)
        text = f"{tracker.label}: {before} → {after}"
        state.note(Event(kind="tracker", text=text, changes=(moved,)))
