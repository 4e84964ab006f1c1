"""The step in which a mage spends the points that the years have saved."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from random import Random

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spells import cost_to_reach, is_push, next_spells, put_spell
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import ChoiceQuestion, Fact, Option

KEEP = "(keep)"


def spend_points(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    """What is bought counts, even while the next purchase waits for an answer."""
    with ask.allow_unanswered():
        for purchase in count(1):
            points = character.unspent_points
            spells = next_spells(character, rules) if points else []
            offers = {_offer_id(s): s for s in spells if cost_to_reach(rules, s) <= points}
            if not offers:
                break
            options = (_option(rules, spell, points) for spell in spells)
            question = ChoiceQuestion(
                key=f"spell.{purchase}",
                label=f"{counted(points, 'point')} to spend",
                source=rules.learning.source,
                options=(*options, Option(id=KEEP, label="Keep for later")),
                suggest=partial(_most_useful, character, rules, offers),
            )
            if (choice := ask.choose(question)) == KEEP:
                break
            left = points - cost_to_reach(rules, offers[choice])
            character = put_spell(character.but(unspent_points=left), offers[choice])
    return character


def _most_useful(
    character: PillarsCharacter, rules: PillarsRules, offers: Mapping[str, Spell], rng: Random
) -> str:
    """A higher spell, then another of the list, Push, mastery, and last a counter to one spell."""
    highest = max((spell.level for spell in character.spells), default=0)

    def rank(key: str) -> tuple[bool, ...]:
        spell = offers[key]
        return spell.is_counter, spell.mastery > 1, is_push(rules, spell), spell.level <= highest

    best = min(map(rank, offers))
    return rng.choice([key for key in offers if rank(key) == best])


def _offer_id(spell: Spell) -> str:
    entry = f"counter.{spell.entry}" if spell.is_counter else spell.entry
    return f"{spell.school.entry}.{entry}.{spell.mastery}"


def _option(rules: PillarsRules, spell: Spell, points: int) -> Option:
    cost, rule = cost_to_reach(rules, spell), rule_of(rules, spell)
    is_new = spell.mastery == 1
    return Option(
        id=_offer_id(spell),
        label=spell.title if is_new else f"{spell.title}, mastery {spell.mastery}",
        text=rule.text if is_new else rules.mastery.row_for(spell.mastery).gains,
        facts=(Fact("Level", str(spell.level)), Fact("Cost", counted(cost, "point"))),
        source=rule.source,
        closed=f"Needs {counted(cost, 'point')}" if cost > points else "",
    )
