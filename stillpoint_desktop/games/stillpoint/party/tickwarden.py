"""The Tickwarden's trackers: ★, Tempo, greed and Grains."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.stillpoint.party.party import Scene, tempo_of
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.advancement import award_grains
from stillpoint_desktop.games.stillpoint.play.pluck import (
    NEW_SCENE,
    Lift,
    describe_odds,
    pluck,
    pluck_target,
)
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.table.moves import require_members
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    FlagQuestion,
    NumberQuestion,
    TextQuestion,
)


def change_stars(scene: Scene, _ask: Asker, change: int) -> None:
    _set_stars(scene, scene.party.stars + change)


def spend_stars(scene: Scene, ask: Asker, note: str = "", cost: int = 1) -> None:
    note = ask.text(TextQuestion(key="note", label="Spent on", default=note or None))
    cost = ask.number(NumberQuestion(key="cost", label="★ spent", low=1, high=MOST, default=cost))
    if cost > scene.party.stars:
        ask.insist(f"short.{cost}", f"That costs {cost} ★, and the bank has {scene.party.stars}.")
    else:
        ask.confirm("go", "Spend it", "The note stays off the player screen and the recap.")
    _set_stars(scene, scene.party.stars - cost)
    scene.note(Event(kind=kinds.TICKWARDEN, text=f"{cost} ★ spent on: {note}", private=True))


def set_tempo(scene: Scene, _ask: Asker, key: str) -> None:
    tempo = scene.rules.tempos.get(key)
    if tempo is None:
        raise UserError(f"The rules of {scene.party.title} have no such Tempo.")
    if tempo != tempo_of(scene.party, scene.rules):
        scene.change(tempo=key)
        scene.note(Event(kind=kinds.TRACKER, text=f"The Tempo is now {tempo.name}"))


def count_plucks(scene: Scene, _ask: Asker, change: int) -> None:
    """For a Pluck that a paper player rolled alone."""
    scene.change(plucks_this_scene=max(0, scene.party.plucks_this_scene + change))


def new_scene(scene: Scene, _ask: Asker) -> None:
    scene.note(NEW_SCENE)


def pluck_for(scene: Scene, ask: Asker, seat_id: str) -> None:
    actor, thing = scene.actor(seat_id), ""
    if options := tuple(map(option_for, actor.rules.pluck_objects.values())):
        question = ChoiceQuestion(key="on", label="Object", options=options, default=options[0].id)
        thing = ask.choose(question)
    is_careful = ask.flag(FlagQuestion(key="careful", label="A careful minute", default=False))
    tempo = tempo_of(scene.party, scene.rules)
    lift = Lift(thing, tempo.id if tempo else "", is_careful)
    character = scene.table.align(actor.character, scene.party)
    target = pluck_target(character, actor.rules, lift)
    odds = describe_odds(actor.rules, target.value)
    ask.confirm("go", "Pluck it", f"{target.label} {target.text}\n{odds}")
    scene.take(seat_id, pluck(character, actor.rules, ask, lift))


def award(scene: Scene, ask: Asker, reason: str = "", grains: int = 1) -> None:
    require_members(scene)
    reason = ask.text(TextQuestion(key="reason", label="For", default=reason))
    grains = ask.number(
        NumberQuestion(key="grains", label="Grains each", low=1, high=MOST, default=grains)
    )
    earners = [
        actor
        for actor in scene.members
        if ask.flag(FlagQuestion(key=actor.id, label=actor.name, default=True))
    ]
    ask.confirm("go", "Award them")
    if earners:
        text = f"{counted(grains, 'Grain')} for {listed(actor.name for actor in earners)}"
        scene.note(Event(kind=kinds.LEVEL, text=f"{reason}: {text}" if reason else text))
    for actor in earners:
        scene.take(actor.id, award_grains(actor.character, actor.rules, grains))


def _set_stars(scene: Scene, stars: int) -> None:
    before, after = scene.party.stars, max(0, stars)
    if after != before:
        scene.change(stars=after)
        scene.note(Event(kind=kinds.TRACKER, text=f"The Tickwarden’s ★: {before} → {after}"))
