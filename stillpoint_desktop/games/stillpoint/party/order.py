"""The Stutter, and the Tumult that may come with it."""

from stillpoint_desktop.games.stillpoint.party.party import Scene, Traveler, tempo_of
from stillpoint_desktop.games.table.moves import ask_all
from stillpoint_desktop.games.table.party import Place
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import RollQuestion
from stillpoint_desktop.rules.sources import marked


def has_blur(actor: Traveler) -> bool:
    return any(held.resolve(actor.rules.features).acts_first for held in actor.character.features)


def order_round(scene: Scene, ask: Asker) -> list[Place]:
    """Blur, then the count, then FINESSE, then the Quick, then list order."""
    rule = scene.rules.stutter
    actors = [actor for actor in scene.actors if scene.table.takes_turns(actor)]
    blurs = {actor.id for actor in actors if has_blur(actor)}

    def count_of(actor: Traveler) -> int:
        if actor.character.is_regulator:
            return rule.regulator_count
        if blurs == {actor.id}:  # no die could change its place
            return 0
        label = f"{actor.name}’s Stutter" + " (hidden)" * actor.seat.is_hidden
        question = RollQuestion(key=actor.id, label=label, dice=rule.dice)
        return ask.roll(question).total

    counts = dict(zip((actor.id for actor in actors), ask_all(actors, count_of), strict=True))

    def rank(actor: Traveler) -> tuple[bool, int, int, bool]:
        is_quick = not actor.seat.is_foe or bool(actor.seat.written.get("is_quick"))
        return actor.id in blurs, counts[actor.id], actor.values["finesse"].value, is_quick

    _roll_tumult(scene, ask)
    return [
        Place(seat=actor.id, count="Blur" if actor.id in blurs else str(counts[actor.id]))
        for actor in sorted(actors, key=rank, reverse=True)
    ]


def _roll_tumult(scene: Scene, ask: Asker) -> None:
    tempo, table = tempo_of(scene.party, scene.rules), scene.rules.tumult
    if tempo and tempo.rolls_tumult:
        rolled = ask.roll(RollQuestion(key="tumult", label=table.name, dice=table.dice))
        omen = f"{table.name}: {rolled.total}"
        if table.rows:
            row = table.row_for(rolled.total)
            omen = f"{table.name}: {marked(row.name, row.source)}. {row.text}".strip()
        scene.change_encounter(omen=omen)
        scene.note(Event(kind="tumult", text=omen, roll=rolled))
