"""What the GM does for the whole party: rests, and the answers that it waits for."""

from dataclasses import dataclass

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.gm import open_questions
from stillpoint_desktop.games.pillars.party.party import Scene
from stillpoint_desktop.games.pillars.play.story import approve_backstory, hear_answer
from stillpoint_desktop.games.pillars.play.trackers import regain
from stillpoint_desktop.rules.asker import Asker


@dataclass(frozen=True)
class Request:
    """An open question, or with no `question` a backstory to approve."""

    seat: str
    who: str
    text: str
    question: str = ""


def requests(scene: Scene) -> list[Request]:
    found = []
    for actor in scene.members:
        character = actor.character
        found += [Request(actor.id, actor.name, q.text, q.id) for q in open_questions(character)]
        if character.backstory.strip() and not character.backstory_approved:
            found.append(Request(actor.id, actor.name, character.backstory))
    return found


def grant(scene: Scene, ask: Asker, request: Request) -> None:
    actor = scene.actor(request.seat)
    if request.question:
        scene.take(actor.id, hear_answer(actor.character, actor.rules, ask, request.question))
    else:
        scene.take(actor.id, approve_backstory(actor.character, actor.rules, ask))


def take_rest(scene: Scene, ask: Asker) -> None:
    living = (actor for actor in scene.members if actor.character.alive)
    wounded = [a for a in living if a.character.fatigue.damage or a.character.body.damage]
    if not wounded:
        raise UserError("Nobody in the party has anything to recover.")
    for actor in wounded:
        scene.take(actor.id, regain(actor.character, actor.rules, ask, f"{actor.name}: "))
    ask.confirm("go", "Take the rest", "The book has no rate of recovery, so you decide.")
