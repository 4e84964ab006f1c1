"""A page's rule, worked for whoever is open: their numbers, and the requests that play it."""

from collections.abc import Iterator, Mapping

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.games.play.arguments import Choice
from stillpoint_desktop.games.play.catalogue import actions_for, offers_of
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.requests import Offer, Request
from stillpoint_desktop.reference.pages import Page, Span, Value, joined
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import RollQuestion

_MOST_CHOICES = 4


def numbers_for(
    ctx: AnyContext, page: Page, rolls: Mapping[str, RollQuestion | None] | None = None
) -> Iterator[Value]:
    """Each is labelled with its total, and has its terms for words.

    One that shares its key with an action in `rolls` is that roll's target, as things stand.
    """
    values = ctx.actor.values if ctx.actor else {}
    for key in (key for key in page.yours if key in values):
        roll = (rolls or {}).get(key)
        yield _worked(values[key].label, roll.target if roll and roll.target else values[key])


def offers_for(ctx: AnyContext, page: Page) -> Iterator[Offer]:
    """Only what can be done now: a spell's page has no button for someone who lacks the spell."""
    for text in page.does:
        action_id, _, argument = text.partition(" ")
        action = actions_for(ctx).get(action_id)
        if action is None or action.refusal(ctx):
            continue
        if not argument:
            offers = list(offers_of(ctx, action))
            if len(offers) > _MOST_CHOICES:  # a form, where there is one, has the rest
                offers[_MOST_CHOICES:] = (x for x in offers[-1:] if x.request.asks_first)
            yield from offers
            continue
        name, _, wanted = argument.partition("=")
        choice = next(x for x in action.arguments if x.name == name and isinstance(x, Choice))
        try:
            option, _ = choice.named(ctx, wanted)
        except UserError:
            continue
        arguments = {name: option.id}
        listed = (each for each in offers_of(ctx, action) if each.request.arguments == arguments)
        label = f"{action.label.removesuffix('…')}: {wanted}"
        yield next(listed, Offer(label, Request(ctx.request.who, action.id, arguments)))


def _worked(label: str, value: Explained) -> Value:
    terms = [term for term in value.terms if term.amount]
    amounts = (signed(term.amount) if at else number(term.amount) for at, term in enumerate(terms))
    parts = [
        (Span(f"{term.label} {amount}", source=term.source),)
        for term, amount in zip(terms, amounts, strict=True)
    ]
    says_more = len(parts) > 1 or value.has_stand_in
    return Value(f"{label} {value.text}", joined(parts) if says_more else ())
