"""The party's stash: what goes into it, and who gets what is in it."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed, so_many
from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, Several, Words
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.giving import BELONGING, part_with, receive
from stillpoint_desktop.games.play.loot import LootRow, loot_names, loot_rows, with_loot
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.play.targets import sharer_options
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option

_EMPTY = "The stash is empty."


def _stashed(ctx: AnyContext) -> Options[LootRow]:
    for row in loot_rows(ctx.state, ctx.state.party.stash):
        if row.count:
            yield Option(id=row.id, label=row.name, text=f"{row.count:,} there"), row


def _to_share(ctx: AnyContext) -> Options[list[LootRow]]:
    rows = list(_stashed(ctx))
    if supplies := [row for _, row in rows if row.id in ctx.state.party.stash.supplies]:
        words = listed(row.in_words for row in supplies)
        yield Option(id="supplies", label="All coin and supplies", text=words), supplies
    yield from ((option, [row]) for option, row in rows)


STASHED = Choice("item", "What", _stashed, none=_EMPTY)
SHARED = Choice("item", "What", _to_share, none=_EMPTY, first_by_default=True)
NAME = Words("item", "Gear, or anything else", completions=lambda ctx: loot_names(ctx.state))
COUNT = Number("count", "How many", low=1, default=1)
TAKER = Choice("to", "To whom", sharer_options, noun="member")
TAKERS = Several("who", "Who gets it", sharer_options, noun="member", all_by_default=True)
_OF_MEMBERS = (a_party, members)


def _not_summoned(ctx: AnyContext) -> str:
    return f"{ctx.me.name} was summoned, and can keep nothing." if ctx.me.seat.leaves_with else ""


@action("stash", "Put in the stash…", "Gear", BELONGING, COUNT, needs=(a_party,))
def stash(ctx: AnyContext) -> None:
    state, what = ctx.state, BELONGING(ctx)
    count = COUNT.out_of(ctx, what.quantity)
    ctx.confirm("Stash it")
    text = f"Puts {so_many(what.name, count)} in the stash"
    state.say(ctx.me, Event(kind="gear", text=text), is_open=True)
    lot = part_with(ctx, ctx.me, what.id, count)
    state.party = state.party.but(stash=state.party.stash.with_all_of(lot))


@action("unstash", "Take from the stash…", "Gear", STASHED, COUNT, needs=(a_party, _not_summoned))
def take_from_stash(ctx: AnyContext) -> None:
    row = STASHED(ctx)
    _hand_out(ctx, row, ctx.me)


@action(
    "give", "Give from the stash…", "Gear", STASHED, TAKER, COUNT, needs=_OF_MEMBERS, of_party=True
)
def give(ctx: AnyContext) -> None:
    row = STASHED(ctx)
    ctx.title = f"Give {row.name}"
    _hand_out(ctx, row, TAKER(ctx))


@action("add-to-stash", "Add to the stash…", "Gear", NAME, COUNT, needs=(a_party,), of_party=True)
def add_to_stash(ctx: AnyContext) -> None:
    state = ctx.state
    found = with_loot(state, Stash(), NAME(ctx), COUNT(ctx))
    ctx.confirm("Add it")
    state.party = state.party.but(stash=state.party.stash.with_all_of(found))
    state.note(Event(kind="gear", text=f"Into the stash: {loot_rows(state, found)[0].in_words}"))


@action(
    "discard",
    "Spend or discard from the stash…",
    "Gear",
    STASHED,
    COUNT,
    needs=(a_party,),
    of_party=True,
)
def discard(ctx: AnyContext) -> None:
    row = STASHED(ctx)
    count = COUNT.out_of(ctx, row.count)
    ctx.confirm("Take it off")
    _take(ctx, row, count)
    ctx.state.note(Event(kind="gear", text=f"Gone from the stash: {so_many(row.name, count)}"))


@action(
    "share-out", "Share out the stash…", "Gear", SHARED, TAKERS, needs=_OF_MEMBERS, of_party=True
)
def share_out(ctx: AnyContext) -> None:
    """In equal shares. What does not divide stays."""
    rows, takers = SHARED(ctx), TAKERS(ctx)
    shares = [(row, each) for row in rows if takers and (each := row.count // len(takers))]
    words = listed(so_many(row.name, each) for row, each in shares)
    ctx.confirm("Share it out", f"{words} each" if shares else "It does not go round.")
    if not shares:
        raise UserError("There is too little for a share each." if takers else "Tick someone.")
    ctx.state.note(Event(kind="gear", text=f"Shared out: {for_each(words, takers)}"))
    for who in takers:
        for row, each in shares:
            receive(ctx, who, _take(ctx, row, each))


def for_each(words: str, takers: list[AnyCombatant]) -> str:
    return f"{words}{' each' * (len(takers) > 1)} for {listed(who.name for who in takers)}"


def _hand_out(ctx: AnyContext, row: LootRow, who: AnyCombatant) -> None:
    count = COUNT.out_of(ctx, row.count)
    ctx.confirm("Take it out" if ctx.actor else "Give it")
    text = f"Takes {so_many(row.name, count)} from the stash"
    ctx.state.say(who, Event(kind="gear", text=text), is_open=True)
    receive(ctx, who, _take(ctx, row, count))


def _take(ctx: AnyContext, row: LootRow, count: int) -> Stash:
    rest, lot = ctx.state.party.stash.divided(row.id, count)
    ctx.state.party = ctx.state.party.but(stash=rest)
    taken: Stash = lot
    return taken
