"""Awarding the same growth, supplies or item to several members at once."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.actions.stash import NAME, TAKERS, for_each
from stillpoint_desktop.games.play.arguments import Choice, Number, Options
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.giving import receive
from stillpoint_desktop.games.play.loot import (
    award_name,
    loot_rows,
    supply_names,
    with_loot,
)
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option

_AN_ITEM = "item"


def _awards(ctx: AnyContext) -> Options[Option]:
    names = {party_rules_of(ctx.state.party.game).award_tracker: award_name(ctx.state)}
    names |= supply_names(ctx.state)
    options = (Option(id=key, label=name) for key, name in {**names, _AN_ITEM: "An item"}.items())
    return ((option, option) for option in options)


AWARD = Choice("what", "What", _awards, first_by_default=True, noun="award")
EACH = Number("amount", "How many each", low=1, default=1)


@action(
    "award",
    "Award to several…",
    "Growth",
    AWARD,
    NAME,
    EACH,
    TAKERS,
    needs=(a_party, members),
    of_party=True,
)
def award(ctx: AnyContext) -> None:
    state = ctx.state
    if NAME.is_given(ctx) and AWARD.is_given(ctx) and AWARD(ctx).id != _AN_ITEM:
        raise UserError("Give either what= or item=, not both.")
    what = None if NAME.is_given(ctx) else AWARD(ctx)
    name = what.label if what and what.id != _AN_ITEM else NAME(ctx)
    amount, takers = EACH(ctx), TAKERS(ctx)
    ctx.confirm("Award it")
    if not takers:
        raise UserError("Tick someone.")
    if what and what.id == party_rules_of(state.party.game).award_tracker:
        award_growth(ctx, takers, amount)
        return
    lot = with_loot(state, Stash(), name, amount)
    _announce(ctx, loot_rows(state, lot)[0].in_words, takers)
    for who in takers:
        receive(ctx, who, lot)


def award_growth(ctx: AnyContext, takers: list[AnyCombatant], amount: int) -> None:
    _announce(ctx, so_many(award_name(ctx.state), amount), takers)
    for who in takers:
        party_rules_of(ctx.state.party.game).award(ctx, who, amount)


def _announce(ctx: AnyContext, words: str, takers: list[AnyCombatant]) -> None:
    ctx.state.note(Event(kind="advancement", text=f"Award: {for_each(words, takers)}"))
