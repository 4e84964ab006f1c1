"""A game's actions: finding, listing, previewing and running them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from random import Random
from typing import get_args

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.suggestions import unknown_name
from stillpoint_desktop.games.play.action import Action, Group
from stillpoint_desktop.games.play.context import ActionContext, AnyContext
from stillpoint_desktop.games.play.effects.triggers import settle
from stillpoint_desktop.games.play.requests import Offer, Outcome, Request, Who
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.questions import Answer, Question, RollQuestion
from stillpoint_desktop.rules.sources import marked


@cache
def catalogue_of(game_id: str) -> tuple[Action, ...]:
    """Every action in the game's `actions` package and in the shared one, by group."""
    found: dict[tuple[str, bool], Action] = {}
    for name in (game_id, "play"):
        package = import_module(f"stillpoint_desktop.games.{name}.actions")
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            for each in vars(import_module(module.name)).values():
                if isinstance(each, Action):
                    found.setdefault((each.id, each.of_party), each)
    return tuple(sorted(found.values(), key=lambda each: get_args(Group).index(each.group)))


def context_for(state: AnyState, who: Who) -> AnyContext:
    """For reading what is on offer. Nothing may be run in it."""
    return ActionContext(state, Request(who, ""), Asker())


def actions_for(ctx: AnyContext) -> Mapping[str, Action]:
    """By id. A combatant may also ask for the party's, where none of its own has that id."""
    return _actions_by_id(ctx.state.party.game, is_combatant=ctx.actor is not None)


@cache
def _actions_by_id(game_id: str, *, is_combatant: bool) -> Mapping[str, Action]:
    catalogue = catalogue_of(game_id)
    own = {each.id for each in catalogue if is_combatant and not each.of_party}
    return {
        each.id: each
        for each in catalogue
        if (each.id not in own if each.of_party else is_combatant)
    }


def action_named(ctx: AnyContext, name: str) -> Action:
    actions, wanted = actions_for(ctx), folded(name)
    if wanted in actions:
        return actions[wanted]
    if any(each.id == wanted for each in catalogue_of(ctx.state.party.game)):
        raise UserError(f"“{wanted}” is for one character, not for the whole party.")
    raise unknown_name("action", name, actions)


def available(ctx: AnyContext) -> list[Action]:
    """What can be done now. Someone in a party leaves the party's actions to the party."""
    acts_for_party = ctx.actor is None or ctx.state.is_lone
    actions = (each for each in actions_for(ctx).values() if acts_for_party or not each.of_party)
    return [each for each in actions if not each.refusal(ctx)]


def offers_of(ctx: AnyContext, action: Action) -> Iterator[Offer]:
    """The action's entries in a menu."""

    def offer(label: str, **arguments: str) -> Offer:
        request = Request(ctx.request.who, action.id, arguments, asks_first=label.endswith("…"))
        return Offer(label, request, action.group)

    if action.each:
        choice, wording = action.each
        for option in choice.question(ctx).options:
            label = wording.format(marked(option.label, option.source))
            yield offer(label, **{choice.name: option.id})
    if not action.each or action.label.endswith("…"):
        yield offer(action.label)


def start(state: AnyState, request: Request, ask: Asker) -> tuple[Action, AnyContext]:
    """Check a request, and set it up on a copy of the state."""
    ctx: AnyContext = ActionContext(state.copy(), request, ask)
    ctx.before = state
    action = action_named(ctx, request.action)
    names = [argument.name for argument in action.arguments]
    for name in request.arguments:
        if not names:
            raise UserError(f"“{action.id}” takes no arguments, so it cannot take “{name}”.")
        if name not in names:
            raise unknown_name(f"argument of “{action.id}”", name, names)
    if reason := action.refusal(ctx):
        raise UserError(reason)
    for argument in action.arguments:
        if argument.is_given(ctx):
            argument.check(ctx)
    ctx.title = _title(ctx, action)
    return action, ctx


def run(state: AnyState, request: Request, ask: Asker) -> Outcome:
    """The state itself is never changed. `UnansweredError` says what is still to be asked."""
    action, ctx = start(state, request, ask)
    return finish(action, ctx)


def carry_out(state: AnyState, request: Request, ask: Asker) -> AnyContext:
    """Run a request of the app's own making in this very state, with nothing to be stored.

    Its arguments are checked only as they are read. An error can leave it half done.
    """
    ctx: AnyContext = ActionContext(state, request, ask)
    action = action_named(ctx, request.action)
    if reason := action.refusal(ctx):
        raise UserError(reason)
    action.run(ctx)
    settle(ctx)
    return ctx


def finish(action: Action, ctx: AnyContext) -> Outcome:
    """Run what `start` has set up, with all the effects that it sets off."""
    action.run(ctx)
    settle(ctx)
    return ctx.outcome()


def preview(state: AnyState, request: Request) -> RollQuestion | None:
    """The first roll with odds that the request would ask for, with its target."""
    try:
        action, ctx = start(state, replace(request, asks_first=False), _Previewer(request.answers))
        action.run(ctx)
    except UnansweredError as stop:
        return stop.question if isinstance(stop.question, RollQuestion) else None
    except UserError:
        pass
    return None


def _title(ctx: AnyContext, action: Action) -> str:
    if action.each and action.each[0].is_given(ctx):
        choice, wording = action.each
        option, _ = choice.named(ctx, str(ctx.request.arguments[choice.name]))
        return wording.removesuffix("…").format(option.label)
    return action.label.removesuffix("…")


class _Previewer(Asker):
    """It answers anything on the way, the same each time, and stops at a roll with odds."""

    def answer(self, question: Question) -> Answer:
        if isinstance(question, RollQuestion) and question.chance is not None:
            raise UnansweredError(question)
        if question.key not in self.answers and question.default is None:
            usual = question.unattended
            guess = question.invent(Random(0)) if usual is None else Answer(value=usual)
            self.answers[question.key] = guess
        return super().answer(question)
