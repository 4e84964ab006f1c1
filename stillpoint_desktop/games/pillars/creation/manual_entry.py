"""Manual entry of a character who already exists. Typed numbers are kept as they are."""

from collections.abc import Mapping, Sized
from dataclasses import replace
from functools import partial
from random import Random

from stillpoint_desktop.base.names import called
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.dice.rolling import roll
from stillpoint_desktop.games.pillars.character import (
    Item,
    PillarsCharacter,
    Pool,
    Spell,
    named,
)
from stillpoint_desktop.games.pillars.creation import facts
from stillpoint_desktop.games.pillars.creation.equipment import on_sale
from stillpoint_desktop.games.pillars.creation.identity import copy_story
from stillpoint_desktop.games.pillars.creation.steps import STORY, PillarsStep
from stillpoint_desktop.games.pillars.gear import add_item, own_item
from stillpoint_desktop.games.pillars.naming import named_in, sub_classes_of
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.body import PoolRule
from stillpoint_desktop.games.pillars.skills import add_skill, points_for, skill_named, skill_titles
from stillpoint_desktop.games.pillars.spells import new_spell, put_spell
from stillpoint_desktop.games.pillars.values import pool_formula, score_values
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.questions import (
    BasketQuestion,
    Fact,
    NumberQuestion,
    Option,
    TextQuestion,
)
from stillpoint_desktop.rules.rule_refs import EntryRef

_MOST_SCORE = 99
_MOST = 9_999


def _number(ask: Asker, key: str, label: str, default: int = 0, hint: str = "") -> int:
    return ask.number(NumberQuestion(key=key, label=label, hint=hint, high=_MOST, default=default))


def _named(ask: Asker, key: str, label: str, entries: Mapping[str, Entry]) -> EntryRef:
    names = tuple(entry.name for entry in entries.values())
    text = ask.text(TextQuestion(key=key, label=label, completions=names, default=""))
    return named_in(entries, text)


def _copy_scores(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    scores = {}
    for key, score in rules.scores.items():
        question = NumberQuestion(
            key=f"manual.score.{key}",
            label=score.name,
            hint=score.text,
            low=rules.scoring.floor,
            high=_MOST_SCORE,
            suggest=lambda _rng: rules.scoring.ordinary,
        )
        with ask.allow_unanswered():
            scores[key] = ask.number(question)
    hint = "Your scores are taken to include aging so far."
    age = _number(ask, "manual.age", "Age", rules.career.starting_age, hint)
    return character.but(scores=scores, score_origin="manual_entry", age=age, entered_at_age=age)


def _rolled_pool(rule: PoolRule, formula: int, rng: Random) -> int:
    return max(rule.least, formula + roll(rule.dice, rng).total)


def _copy_pools(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    values = score_values(character, rules)
    for rule in (rules.fatigue, rules.body):
        formula = pool_formula(values, rule).value
        question = NumberQuestion(
            key=f"manual.{rule.id}_max",
            label=f"{rule.name} maximum",
            hint=f"By the rules, your scores give {formula} + {rule.dice}.",
            low=rule.least,
            high=_MOST,
            suggest=partial(_rolled_pool, rule, formula),
        )
        with ask.allow_unanswered():
            most = ask.number(question)
            damage = _number(ask, f"manual.{rule.id}_lost", f"{rule.name} lost")
            character = character.with_fields({rule.id: Pool(offset=most - formula, damage=damage)})
    return character


def _copy_looks(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    hint = f"A hand is {rules.height.inches_per_hand} inches."
    return character.but(
        appearance=_named(ask, "manual.appearance", "Appearance", rules.appearance.rows),
        height_hands=_number(ask, "manual.height", "Height in hands", hint=hint),
        entered_weight_lb=_number(ask, "manual.weight", "Weight in pounds"),
    )


def _copy_background(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker
) -> PillarsCharacter:
    social = _named(ask, "manual.class", "Social class", rules.classes.rows)
    return character.but(
        social_class=social,
        sub_class=_named(ask, "manual.sub_class", "Title or trade", sub_classes_of(rules, social)),
        location=_named(ask, "manual.location", "Location", rules.locations.rows),
        wealth=_named(ask, "manual.wealth", "Wealth", rules.wealth.rows),
        rank=_number(ask, "manual.rank", "Officer rank"),
    )


def _basket(
    ask: Asker, key: str, label: str, hint: str, amount: str, most: int, options: list[Option]
) -> dict[str, int]:
    question = BasketQuestion(
        key=key,
        label=label,
        hint=hint,
        options=tuple(options),
        amount_label=amount,
        most=most,
        takes_own=True,
        default={},
    )
    return {name.strip(): n for name, n in ask.amounts(question).items() if name.strip()}


def _copy_skills(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    options = [Option(id=title, label=title) for title in skill_titles(rules)]
    hint = "Add any that are not listed. A weapon has two, such as “Axe hit” and “Axe parry”."
    levels = _basket(ask, "manual.skills", "Skills", hint, "Level", _MOST_SCORE, options)
    typed = [skill_named(rules, title, points_for(rules, n)) for title, n in levels.items()]
    for skill in {skill.key: skill for skill in typed}.values():
        character = add_skill(character, skill)
    return character.but(unspent_points=_number(ask, "manual.points", "Unspent skill points"))


def _copy_spells(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    spells = [
        new_spell(rule, named(school))
        for school in rules.schools.values()
        for rule in rules.spells_of(school.id)
    ]
    options = [
        Option(
            id=s.title,
            label=s.title,
            text=rules.spells[s.entry].text,
            facts=(Fact("Level", f"Level {s.level}"),),
            group=s.school.name,
        )
        for s in spells
    ]
    hint = "Add each, then mark its mastery. One that is simply known has mastery 1."
    most = rules.mastery.span()[1]
    known = _basket(ask, "manual.spells", "Spells", hint, "Mastery", most, options)
    for title, mastery in known.items():
        spell = called(spells, title, lambda each: each.title) or Spell.called(title)
        character = put_spell(character, spell.but(mastery=mastery))
    schools = dict.fromkeys(spell.school for spell in character.spells if spell.school.entry)
    return character.but(schools=tuple(schools))


def _copy_gear(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    purse = {
        supply.field: ask.number(NumberQuestion(key=f"manual.{key}", label=supply.label, default=0))
        for key, supply in trackers_of(PillarsCharacter, "supply").items()
    }
    hint = "Listed gear comes with its figures. Fill in any other on the finished sheet."
    listed = {f"gear.{key}": gear for key, gear in rules.gear.items() if gear.kind != "service"}
    wares = (replace(ware, id=f"gear.{ware.id}") for ware in on_sale(rules))
    options = [ware for ware in wares if ware.id in listed]
    for key, count in _basket(ask, "manual.gear", "Gear", hint, "Quantity", _MOST, options).items():
        item = Item.of(listed[key]) if key in listed else own_item(name=key)
        character = add_item(character, item.but(quantity=count))
    return character.with_fields(purse)


def _how_many(things: Sized, noun: str) -> str:
    return counted(len(things), noun) if len(things) else f"No {noun}s"


STEPS = (
    PillarsStep(
        id="scores",
        title="Attributes and age",
        intro="Copy your scores as they stand today. Nothing is added to them.",
        run=_copy_scores,
        brief=facts.scores_brief,
        settles=lambda rules: rules.scores,
    ),
    PillarsStep(
        id="pools",
        title="Fatigue and Body",
        intro="Copy both pools. From now on they follow your scores.",
        run=_copy_pools,
        needs=("scores",),
        brief=facts.pools_brief,
        settles=facts.POOL_KEYS,
    ),
    PillarsStep(
        id="looks",
        title="Looks and size",
        intro="Skip whatever your sheet does not say.",
        run=_copy_looks,
        brief=facts.looks_brief,
    ),
    PillarsStep(
        id="background",
        title="Background",
        intro="Use the book’s words or your own.",
        run=_copy_background,
        brief=facts.background_brief,
    ),
    PillarsStep(
        id="skills",
        title="Skills",
        intro="Give each skill’s level, not its points.",
        run=_copy_skills,
        brief=lambda character, _rules: _how_many(character.skills, "skill"),
    ),
    PillarsStep(
        id="spells",
        title="Spells",
        intro="Add the spells you know, if any. Your schools follow from them.",
        run=_copy_spells,
        brief=facts.spells_brief,
    ),
    PillarsStep(
        id="gear",
        title="Coin and gear",
        intro="Copy what you carry. Nothing is charged for.",
        run=_copy_gear,
        brief=lambda character, _rules: _how_many(character.gear, "item"),
        settles=tuple(trackers_of(PillarsCharacter, "supply")),
    ),
    replace(STORY, intro="Say who this is.", run=copy_story),
)
