"""The step in which a caster spends saved points."""

from itertools import count

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.spells import cost_to_reach, next_spells, put_spell
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import ChoiceQuestion, Fact, Option

KEEP = "(keep)"


def spend_points(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    purchases = count(1)
    while points := character.unspent_points:
        offers = {_offer_id(spell): spell for spell in next_spells(character, rules)}
        options = [_option(rules, spell, points) for spell in offers.values()]
        question = ChoiceQuestion(
            key=f"spell.{next(purchases)}",
            label=f"{counted(points, 'point')} to spend",
            source=rules.learning.source,
            options=(Option(id=KEEP, label="Keep for later"), *options),
            default=KEEP,
        )
        if (choice := ask.choose(question)) == KEEP:
            break
        left = points - cost_to_reach(rules, offers[choice])
        character = put_spell(character.but(unspent_points=left), offers[choice])
    return character


def _offer_id(spell: Spell) -> str:
    entry = f"counter.{spell.entry}" if spell.is_counter else spell.entry
    return f"{spell.school.entry}.{entry}.{spell.mastery}"


def _option(rules: PillarsRules, spell: Spell, points: int) -> Option:
    cost, rule = cost_to_reach(rules, spell), rules.spells[spell.entry]
    is_new = spell.mastery == 1
    return Option(
        id=_offer_id(spell),
        label=spell.title if is_new else f"{spell.title}, mastery {spell.mastery}",
        text=rule.text if is_new else rules.mastery.row_for(spell.mastery).gains,
        facts=(Fact("Level", str(spell.level)), Fact("Cost", counted(cost, "point"))),
        source=rule.source,
        closed=f"Needs {counted(cost, 'point')}" if cost > points else "",
    )
