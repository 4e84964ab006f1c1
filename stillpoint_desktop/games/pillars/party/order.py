"""Who acts first, and the death saves that open a turn."""

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.pillars.party.party import Fighter, Scene
from stillpoint_desktop.games.pillars.play.figure import figure_of
from stillpoint_desktop.games.pillars.play.trackers import death_save, death_trial
from stillpoint_desktop.games.pillars.values import health_of
from stillpoint_desktop.games.pillars.wounds import WoundState, wound_state
from stillpoint_desktop.games.table.party import Place
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import ChoiceQuestion, Option


def state_of(actor: Fighter) -> WoundState:
    return wound_state(actor.rules, health_of(actor.character, actor.values))


def order_round(scene: Scene, _ask: Asker) -> list[Place]:
    """By DEX as wounds and gear leave it when the round begins; ties keep list order."""
    counts = {}
    for actor in filter(scene.table.takes_turns, scene.actors):
        terms = figure_of(actor.character, actor.rules).terms(actor.rules.turn_order.score)
        counts[actor.id] = sum(term.amount for term in terms)
    ids = sorted(counts, key=counts.__getitem__, reverse=True)
    return [Place(seat=key, count=number(counts[key])) for key in ids]


def begin_turn(scene: Scene, ask: Asker, seat_id: str) -> None:
    actor = scene.actor(seat_id)
    if state_of(actor) == "Dying":
        odds = death_trial(figure_of(actor.character, actor.rules)).odds
        save = Option(id="roll", label="Death save", text=odds)
        options = (save, Option(id="skip", label="Not this turn"))
        question = ChoiceQuestion(key="dying", label=f"{actor.name} is dying", options=options)
        if ask.choose(question) == "roll":
            scene.take(seat_id, death_save(actor.character, actor.rules, ask))
