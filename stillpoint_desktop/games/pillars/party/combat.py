"""Blows between two who sit at the table: the attack, the parry, the armour and the wound."""

from stillpoint_desktop.games.pillars.party.party import Fighter, Scene
from stillpoint_desktop.games.pillars.play import combat
from stillpoint_desktop.games.pillars.play.figure import figure_of
from stillpoint_desktop.games.pillars.play.trackers import MOST_DAMAGE, take_hit
from stillpoint_desktop.games.pillars.weapons import Weapon, weapon_skill, weapons_of
from stillpoint_desktop.games.table.table import Aim
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import ChoiceQuestion, NumberQuestion, Option


def attack(scene: Scene, ask: Asker, aim: Aim) -> None:
    attacker, target = scene.actor(aim.attacker), scene.actor(aim.target)
    character, rules = attacker.character, attacker.rules
    weapons = weapons_of(character, rules)
    weapon = weapons[aim.weapon] if aim.weapon < len(weapons) else weapons[0]
    terms = combat.weapon_terms(character, rules, ask, weapon, "hit", int(aim.edge or 0))
    swing = combat.roll_attack(rules, ask, f"{weapon.name} on {target.name}", terms)
    _tell(scene, attacker, target, swing.event)
    if not swing.succeeded or (not swing.is_critical and _parries(scene, ask, target, attacker)):
        return
    damage, dealt = _damage(ask, weapon)
    scene.say(attacker.id, dealt.but(private=target.seat.is_hidden))
    hit = take_hit(target.character, target.rules, ask, damage, is_critical=swing.is_critical)
    scene.take(target.id, hit)


def _parries(scene: Scene, ask: Asker, target: Fighter, attacker: Fighter) -> bool:
    used = scene.party.encounter.parried
    if scene.table.is_out(target) or used.count(target.id) >= target.rules.attacks.parries_per_turn:
        return False
    terms = _best_parry(target)
    odds = combat.weapon_trial(target.rules, "Parry", terms).odds
    options = (
        Option(id="parry", label="Parry", text=odds),
        Option(id="take", label="Take the hit"),
    )
    if ask.choose(ChoiceQuestion(key="defence", label=target.name, options=options)) == "take":
        return False
    if scene.party.encounter.round:
        scene.change_encounter(parried=(*used, target.id))
    swing = combat.roll_parry(target.rules, ask, "Parry", terms)
    _tell(scene, target, attacker, swing.event)
    return swing.succeeded


def _best_parry(actor: Fighter) -> tuple[Term, ...]:
    character, rules = actor.character, actor.rules
    skills = (weapon_skill(character, rules, w, "parry") for w in weapons_of(character, rules))
    targets = [figure_of(character, rules).terms(rules.attacks.score, skill) for skill in skills]
    return max(targets, key=lambda terms: sum(term.amount for term in terms))


def _damage(ask: Asker, weapon: Weapon) -> tuple[int, Event]:
    if weapon.damage:
        return combat.roll_damage(ask, weapon.name, weapon.damage)
    hint = f"{weapon.name} has no damage dice."
    damage = ask.number(
        NumberQuestion(key="dealt", label="Damage", hint=hint, high=MOST_DAMAGE, takes_dice=True)
    )
    return damage, Event(kind="damage", text=f"{weapon.name}: {damage} damage")


def _tell(scene: Scene, roller: Fighter, other: Fighter, event: Event) -> None:
    """Players see a foe's dice and how they fell, but not what it needed."""
    event = event.but(told=event.text if roller.seat.is_foe else "", private=other.seat.is_hidden)
    scene.say(roller.id, event, is_open=True)
