"""What a Pillars foe's printed stat block says. Its targets count the wounds that it has."""

from stillpoint_desktop.base.wording import capitalized, listed, number, signed, with_stop
from stillpoint_desktop.exchange.boxes.pillars.reminders import under
from stillpoint_desktop.exchange.boxes.topics import Paragraph
from stillpoint_desktop.exchange.pdf.handouts.stat_blocks import PrintedBlock, Track
from stillpoint_desktop.games.pillars import spells
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import PillarsCombatant
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spell_wording import figures_of, reach_in_words
from stillpoint_desktop.games.pillars.standing import Standing
from stillpoint_desktop.games.pillars.weapons import Weapon
from stillpoint_desktop.games.pillars.wounds import thresholds

_POOLS = ("fatigue", "body")


def stat_block(who: PillarsCombatant) -> PrintedBlock:
    most = {key: who.amount_of(f"{key}_max") for key in _POOLS}
    steps = {key: thresholds(who.rules, top) for key, top in most.items()}
    hurt = {key: each["Hurt"] for key, each in steps.items() if "Hurt" in each}
    grave = who.rules.wounds.grave_at
    tracks = [
        Track(who.label_of(key), top, top - who.amount_of(key), (hurt.get(key, grave), grave))
        for key, top in most.items()
    ]
    standing = Standing(who.sheet, who.rules, with_wounds=True)
    values, block = who.values, who.stat_block
    assert block
    figures = [(who.label_of(key), number(top)) for key, top in most.items()]
    figures += [(values[key].label, values[key].text) for key in ("armour", *who.rules.scores)]
    if (order := standing.turn_count()).value != values[who.rules.turn_order.score].value:
        figures.append(("Order", order.text))
    weapons = standing.weapons()
    if weapons[1:] and all(weapon.is_natural for weapon in weapons):
        weapons = weapons[:-1]  # it will never be down to bare hands
    lines = [(weapon.name, _weapon(weapon)) for weapon in weapons]
    if natural := [each.name for each in block.attacks.values() if each.is_natural]:
        lines.append(("Natural", f"{listed(natural)} cannot be dropped or broken."))
    if skills := [f"{each.name} {signed(each.level)}" for each in block.skills.values()]:
        lines.append(("Skills", f"{', '.join(skills)}."))
    lines += [_spell(who, standing, spell) for spell in who.spells()]
    terms = standing.check(who.rules.attacks.score).terms
    if penalty := sum(term.amount for term in terms if term.entry == "wounds"):
        lines.insert(
            0, ("Wounded", f"Its {signed(penalty)} is in these targets, but not in its scores.")
        )
    return PrintedBlock(figures, lines, tracks, _wounds(who, most, hurt))


def _weapon(weapon: Weapon) -> str:
    mishap = f" It is {weapon.mishap}." * bool(weapon.mishap)
    return (
        f"Attack {weapon.target.text}, parry {weapon.parry.text}. {weapon.damage_in_words}.{mishap}"
    )


def _spell(who: PillarsCombatant, standing: Standing, spell: Spell) -> Paragraph:
    rules, rule = who.rules, rule_of(who.rules, spell)
    roll = f"Roll {under(rules)} {standing.casting(spell).text}"
    cost = f"{who.values[spell.key].text} {rules.fatigue.name}"
    opening = rules.push.text if spells.is_push(rules, spell) else f"{roll}, for {cost}."
    reach = capitalized(", ".join(reach_in_words(rule)))
    element = f"Element: {rules.elements[who.usual_element].name}." if who.usual_element else ""
    parts = (
        opening,
        f"Then attack at {standing.spell_attack().text}." * spell.must_hit,
        figures_of(rules, spell) or rule.text,
        reach and with_stop(reach),
        element * any(each.on == "element" for each in rule.effects.values()),
    )
    return spell.short_title, " ".join(filter(None, parts))


def _wounds(who: PillarsCombatant, most: dict[str, int], hurt: dict[str, int]) -> str:
    wounds = who.rules.wounds

    def at(amounts: dict[str, int], times: int = 1) -> str:
        return " or ".join(f"{who.label_of(k)} {number(n * times)}" for k, n in amounts.items())

    first = f"{signed(wounds.hurt_penalty)} to rolls at {at(hurt)}, " * bool(hurt)
    return (
        f"{first}{signed(wounds.grave_penalty)} {'instead' if hurt else 'to rolls'} "
        f"at {number(wounds.grave_at)}, "
        f"unconscious at {number(wounds.unconscious_at)}, "
        f"dying at {at(most, -wounds.dying_multiple)}."
    )
