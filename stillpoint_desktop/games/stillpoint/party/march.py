"""Watches and rests, which the whole party takes together."""

from stillpoint_desktop.games.stillpoint.party.party import Scene, Traveler
from stillpoint_desktop.games.stillpoint.play import kinds, march
from stillpoint_desktop.games.stillpoint.schema.world import Rest
from stillpoint_desktop.games.table.moves import ask_all, choose_actor, require_members
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Option,
)

_REMINDER = "Tickwarden: check for an encounter, and for the Hush"
_NONE = "(none)"
_TRAVELS = {"move": "moves one region", "explore": "explores one site"}


def pass_watch(scene: Scene, ask: Asker, action: str = "", taker: str = "") -> None:
    """`action` and `taker` are offered as the watch action."""
    options = tuple(Option(id=key, label=key.capitalize()) for key in _TRAVELS)
    travel = ask.choose(
        ChoiceQuestion(key="go", label="The party", options=options, default="move")
    )
    text = f"A watch passes: the party {_TRAVELS[travel]}"
    now = march.describe_watches(scene.rules, scene.party.watches_passed + 1)
    scene.note(Event(kind=kinds.WATCH, text=f"{text}. {now}"))
    for place in range(scene.rules.march.watch_actions if scene.members else 0):
        _take_watch_action(scene, ask, place, "" if place else action, taker)
    ask.confirm("pass", "Pass the watch", f"{_REMINDER}.")
    for actor in scene.members:
        scene.take(actor.id, march.endure_watch(actor.character, actor.rules, ask))
    scene.change(watches_passed=scene.party.watches_passed + 1)
    scene.note(Event(kind=kinds.TICKWARDEN, text=_REMINDER, private=True))


def take_rest(scene: Scene, ask: Asker, rest: Rest) -> None:
    def recover(actor: Traveler) -> None:
        whose = f"{actor.name}: "
        scene.take(actor.id, march.recover(actor.character, actor.rules, ask, rest, whose))

    require_members(scene)
    scene.note(Event(kind=kinds.REST, text=f"{rest.name}, for the whole party"))
    ask_all(scene.members, recover)
    ask.confirm("rest", "Finish the rest")


def _take_watch_action(scene: Scene, ask: Asker, place: int, action: str, taker: str) -> None:
    actions = scene.rules.watch_actions
    options = (Option(id=_NONE, label="None"), *map(option_for, actions.values()))
    usual = action if action in actions else _NONE
    question = ChoiceQuestion(
        key=f"action.{place}", label="Watch action", options=options, default=usual
    )
    if chosen := actions.get(ask.choose(question)):
        who = choose_actor(ask, f"taker.{place}", "Taken by", scene.members, taker or None)
        scene.say(who, Event(kind=kinds.WATCH, text=f"Watch action: {chosen.name}"))
