"""The step in which a mage spends the points that the years have saved."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from random import Random
from typing import cast

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import (
    StepProgress,
    players_choice,
    with_answers,
    without_answers,
)
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spells import (
    cost_to_reach,
    is_push,
    next_spells,
    put_spell,
    unknown_spells,
    unmet_need,
)
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import ChoiceQuestion, Fact, Option

KEEP = "(keep)"
_KEY = "spell."


def spend_points(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    """What is bought counts, even while the next purchase waits for an answer."""
    with ask.allow_unanswered():
        for purchase in count(1):
            points = character.unspent_points
            spells = next_spells(character, rules) if points else []
            offers = {offer_id(s): s for s in spells if cost_to_reach(rules, s) <= points}
            if not offers:
                break
            options = (_option(rules, spell, points) for spell in spells)
            question = ChoiceQuestion(
                key=f"{_KEY}{purchase}",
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


def purchases(step: StepProgress) -> list[Option]:
    """What has been bought, in order."""
    questions = ((cast("ChoiceQuestion", each.question), each.answer) for each in step.asked)
    chosen = (question.chosen(answer) for question, answer in questions if answer)
    return [option for option in chosen if option and option.id != KEEP]


def after_purchases(draft: Draft, kept: int, choice: str = "") -> Draft:
    """Only the first `kept` purchases stand, and the next is `choice`: an offer, or `KEEP`."""
    stays = {f"{_KEY}{purchase}" for purchase in range(1, kept + 1)}
    draft = without_answers(draft, lambda key: key.startswith(_KEY) and key not in stays)
    return with_answers(draft, {f"{_KEY}{kept + 1}": players_choice(choice)} if choice else {})


@frozen
class Branch:
    """A spell of the caster's schools, with a `mastery` of 0 while it is unknown.

    `offer` is what a purchase would make of it, and `closed` says why there can be none now.
    """

    spell: Spell
    mastery: int
    offer: Spell | None
    closed: str


def spell_tree(character: PillarsCharacter, rules: PillarsRules) -> list[Branch]:
    offers = {spell.key: spell for spell in next_spells(character, rules)}
    known = {spell.key: spell.mastery for spell in character.spells}
    branches = []
    for spell in (*character.spells, *unknown_spells(character, rules)):
        if offer := offers.get(spell.key):
            cost = cost_to_reach(rules, offer)
            closed = f"Needs {counted(cost, 'point')}" * (cost > character.unspent_points)
        else:
            closed = (
                "Mastered" if spell.key in known else f"Needs {unmet_need(character, rules, spell)}"
            )
        branches.append(Branch(spell, known.get(spell.key, 0), offer, closed))
    return sorted(branches, key=lambda b: (b.spell.level, b.spell.is_counter, b.spell.title))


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


def offer_id(spell: Spell) -> str:
    entry = f"counter.{spell.entry}" if spell.is_counter else spell.entry
    return f"{spell.school.entry}.{entry}.{spell.mastery}"


def _option(rules: PillarsRules, spell: Spell, points: int) -> Option:
    cost, rule = cost_to_reach(rules, spell), rule_of(rules, spell)
    is_new = spell.mastery == 1
    return Option(
        id=offer_id(spell),
        label=spell.title if is_new else f"{spell.title}, mastery {spell.mastery}",
        text=rule.text if is_new else rules.mastery.row_for(spell.mastery).gains,
        facts=(Fact("Level", str(spell.level)), Fact("Cost", counted(cost, "point"))),
        source=rule.source,
        closed=f"Needs {counted(cost, 'point')}" if cost > points else "",
    )
