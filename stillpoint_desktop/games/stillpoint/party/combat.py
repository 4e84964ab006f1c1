"""Blows between two who sit at the table, and the conditions that they leave."""

from dataclasses import replace

from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.gear import attacks, likeliest_first
from stillpoint_desktop.games.stillpoint.party.party import Scene, Traveler
from stillpoint_desktop.games.stillpoint.play import harm, kinds, trackers
from stillpoint_desktop.games.stillpoint.play.checks import PLAIN, Circumstances, quickened
from stillpoint_desktop.games.stillpoint.play.combat import Blow, Strike, resolve_attack
from stillpoint_desktop.games.stillpoint.play.quick import act_out_of_tick, require_able
from stillpoint_desktop.games.table.moves import choose_actor, fellows_of, require_members
from stillpoint_desktop.games.table.table import Aim
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Entry, find_named
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import TextQuestion
from stillpoint_desktop.rules.sources import marked

EDGE_NAMES = {
    "": "Plain roll",
    "advantage": "Advantage",
    "disadvantage": "Disadvantage",
    "quickened": "Quickened",
}
_EDGES = {
    "advantage": Circumstances(advantages=1),
    "disadvantage": Circumstances(disadvantages=1),
    "quickened": Circumstances(quickens=True),
}


def open_foes(scene: Scene) -> list[Traveler]:
    """Those whom a player can aim at: in sight, and still standing."""
    foes = (actor for actor in scene.actors if actor.seat.is_foe and not actor.seat.is_hidden)
    return [foe for foe in foes if not scene.table.is_out(foe)]


def strikes_of(actor: Traveler) -> list[Strike]:
    """Someone with no weapon strikes for the least damage."""
    found = likeliest_first(actor.character, attacks(actor.character, actor.rules, actor.values))
    bare = Strike("Unarmed", actor.values["attack_melee"], "0")
    return [
        replace(
            each,
            value=actor.explained(replace(each.value, label="Attack Value")),
            is_players=not actor.seat.is_foe,
        )
        for each in [Strike.of(attack) for attack in found] or [bare]
    ]


def attack(scene: Scene, ask: Asker, aim: Aim, how: Circumstances | None = None) -> None:
    """`how` comes from a member's own sheet, and stands in place of the aim's edge."""
    attacker, target = scene.actor(aim.attacker), scene.actor(aim.target)
    strikes, how = strikes_of(attacker), how or _EDGES.get(aim.edge, PLAIN)
    strike = strikes[aim.weapon] if aim.weapon < len(strikes) else strikes[0]
    guard = target.explained(target.values["guard"]).as_term()
    aimed = replace(strike, name=f"{strike.name} on {target.name}")
    blows: list[Blow] = []

    def roll() -> tuple[Event, ...]:
        blows.append(
            resolve_attack(attacker.rules, ask, aimed, guard.amount, how.edge, guard.source)
        )
        return blows[0].events

    require_able(attacker.character, attacker.rules, ask)
    played = quickened(attacker.character, attacker.rules, ask, how, roll)
    scene.take(attacker.id, Result(played.character))
    for event in played.events:
        is_attack = event.kind == kinds.ATTACK
        unseen = target.seat.is_hidden and event.kind in (kinds.ATTACK, kinds.DAMAGE)
        scene.say(attacker.id, event.but(private=unseen), is_open=is_attack)
    if blows[0].hits:
        wound(scene, ask, target.id, blows[0].damage, chills=deals_chill(attacker))


def deals_chill(actor: Traveler) -> bool:
    return bool(actor.seat.written.get("chills"))


def wound(scene: Scene, ask: Asker, seat_id: str, amount: int, *, chills: bool) -> None:
    target = scene.actor(seat_id)
    suffer = harm.take_chill if chills else harm.take_hurt
    scene.take(seat_id, suffer(target.character, target.rules, ask, amount))


def interrupt(scene: Scene, ask: Asker, seat_id: str) -> None:
    """Foes have no Quick to pay with; the Tickwarden may spend ★ on it."""
    actor = scene.actor(seat_id)
    if actor.seat.is_foe:
        event = Event(kind=kinds.OUT_OF_TICK, text=f"Acts {scene.rules.out_of_tick.name}")
        scene.say(seat_id, event, is_open=True)
    else:
        scene.take(seat_id, act_out_of_tick(actor.character, actor.rules, ask))


def choose_interrupter(scene: Scene, ask: Asker) -> None:
    require_members(scene)
    interrupt(scene, ask, choose_actor(ask, "who", "Who acts now?", scene.members))


def help_ally(scene: Scene, ask: Asker, seat_id: str) -> None:
    """What the help is worth is the ally's to apply."""
    helper = scene.actor(seat_id)
    require_able(helper.character, helper.rules, ask)
    ally = scene.actor(choose_actor(ask, "ally", "Help whom?", fellows_of(scene, seat_id)))
    rule = helper.rules.helping
    worth = marked(rule.text, rule.source_of("text"))
    scene.say(seat_id, Event(kind=kinds.HELP, text=f"Helps {ally.name}", detail=worth))


def toggle_regulator(scene: Scene, _ask: Asker, seat_id: str) -> None:
    character = scene.actor(seat_id).character
    scene.take(seat_id, Result(character.but(is_regulator=not character.is_regulator)))


def add_condition(scene: Scene, ask: Asker, seat_id: str, name: str = "") -> None:
    actor = scene.actor(seat_id)
    name = name or ask.text(TextQuestion(key="condition", label="Condition"))
    condition = find_named(actor.rules.conditions, name) or Entry.checked({"name": name})
    scene.take(seat_id, trackers.add_condition(actor.character, condition), is_open=True)


def end_condition(scene: Scene, _ask: Asker, seat_id: str, index: int) -> None:
    actor = scene.actor(seat_id)
    scene.take(seat_id, trackers.end_condition(actor.character, actor.rules, index), is_open=True)
