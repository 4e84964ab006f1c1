"""Skill points and what they buy, and growing older."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill, Spell, named
from stillpoint_desktop.games.pillars.play.figure import figure_of
from stillpoint_desktop.games.pillars.play.harm import settle
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import (
    WEAPON_USES,
    add_skill,
    skill_levels,
    skill_named,
    skill_titles,
)
from stillpoint_desktop.games.pillars.spells import (
    cost_to_reach,
    current_spell,
    put_spell,
    unknown_spells,
    unmet_need,
)
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import ChoiceQuestion, Option, TextQuestion


def change_points(
    character: PillarsCharacter, _rules: PillarsRules, _ask: Asker, amount: int
) -> Played:
    points = max(0, character.unspent_points + amount)
    if not (moved := points - character.unspent_points):
        return Played(character)
    event = Event(kind="points", text=f"Skill points: {signed(moved)}, {points} to spend")
    return Played(character.but(unspent_points=points), (event,))


def train_skill(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, skill: Skill
) -> Played:
    """Put one point into a skill, held or new."""
    trained = add_skill(_pay(character, ask, 1, skill.title), skill.but(points=1))
    before, after = (skill_levels(each, rules).get(skill.key) for each in (character, trained))
    level = after.value if after else 0
    how = "still" if before and before.value == level else "now"
    text = f"A point in {skill.title}: {how} level {level}"
    return Played(trained, (Event(kind="advancement", text=text, tone="good"),))


def learn_skill(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    question = TextQuestion(
        key="skill",
        label="Skill to learn",
        hint="One from the rules, or your own. It takes 1 point.",
        completions=tuple(skill_titles(rules)),
    )
    skill = skill_named(rules, ask.text(question))
    if skill.entry and rules.skills[skill.entry].is_weapon and not skill.use:
        uses = tuple(Option(id=use, label=skill.but(use=use).title) for use in WEAPON_USES)
        use = ask.choose(ChoiceQuestion(key="use", label="Hit or parry", options=uses))
        skill = skill.but(use=use)
    ask.confirm("go", "Learn it")
    return train_skill(character, rules, ask, skill)


def join_school(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    joined = {school.entry for school in character.schools}
    options = tuple(option_for(each) for each in rules.schools.values() if each.id not in joined)
    if not options:
        raise UserError("There is no other school to join.")
    chosen = ask.choose(ChoiceQuestion(key="school", label="School", options=options))
    ask.insist("no_craft", "By the rules, a school comes only with the Magic craft.")
    school = named(rules.schools[chosen])
    event = Event(kind="advancement", text=f"Joined the {school.name} school", tone="good")
    return Played(character.but(schools=(*character.schools, school)), (event,))


def learn_spell(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    offers = {spell.key: spell for spell in unknown_spells(character, rules)}
    if not offers:
        raise UserError(f"{character.title} has no school with a spell left to learn.")
    options = tuple(_offer(character, rules, spell) for spell in offers.values())
    spell = offers[ask.choose(ChoiceQuestion(key="spell", label="Spell to learn", options=options))]
    if need := unmet_need(character, rules, spell):
        ask.insist(f"need.{spell.key}", f"{spell.title} needs {need} first.")
    learned = _buy(character, rules, ask, spell)
    ask.confirm("go", "Learn it")
    return Played(learned, (_bought(rules, spell, f"Learned {spell.title}"),))


def master_spell(character: PillarsCharacter, rules: PillarsRules, ask: Asker, key: str) -> Played:
    known = next((spell for spell in character.spells if spell.key == key), None)
    if known is None:
        raise UserError(f"{character.title} no longer knows that spell.")
    spell = current_spell(rules, known).but(mastery=known.mastery + 1)
    if spell.mastery > (most := rules.mastery.span()[1]):
        ask.insist("most", f"Mastery ends at {most}.")
    event = _bought(rules, spell, f"{spell.title}: mastery {spell.mastery}")
    return Played(_buy(character, rules, ask, spell), (event,))


def have_birthday(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    if not character.alive:
        ask.insist("dead", f"{character.title} is dead, and grows no older.")
    before = figure_of(character, rules)
    after = figure_of(character.but(age=character.age + 1), rules)
    pairs = (
        (before.values[k], after.values[k]) for k in (*rules.scores, "fatigue_max", "body_max")
    )
    moves = [f"{old.label} {old.text} → {new.text}" for old, new in pairs if old.value != new.value]
    event = Event(
        kind="birthday",
        text=f"Turned {after.character.age}{', and feels it' if moves else ''}",
        detail=", ".join(moves),
    )
    settled = settle(rules, before.health, after.health)
    return Played(after.character.but(alive=settled.health.alive), (event, *settled.events))


def _offer(character: PillarsCharacter, rules: PillarsRules, spell: Spell) -> Option:
    need, rule = unmet_need(character, rules, spell), rules.spells[spell.entry]
    cost = counted(cost_to_reach(rules, spell), "point")
    text = f"Level {spell.level}, for {cost}.{f' Needs {need}.' if need else ''} {rule.text}"
    return Option(id=spell.key, label=f"{spell.level} · {spell.title}", text=text.strip())


def _buy(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, spell: Spell
) -> PillarsCharacter:
    return put_spell(_pay(character, ask, cost_to_reach(rules, spell), spell.title), spell)


def _bought(rules: PillarsRules, spell: Spell, text: str) -> Event:
    cost = counted(cost_to_reach(rules, spell), "point")
    detail = f"{cost}. {rules.mastery.row_for(spell.mastery).gains}"
    return Event(kind="advancement", text=text, detail=detail, tone="good")


def _pay(character: PillarsCharacter, ask: Asker, cost: int, what: str) -> PillarsCharacter:
    held = character.unspent_points
    if cost > held:
        takes = f"{what} takes {counted(cost, 'point')}"
        ask.insist("points", f"{takes}, and {character.title} has {held or 'none'} to spend.")
    return character.but(unspent_points=max(0, held - cost))
