"""Spells and states as cards."""

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import capitalized, number, signed
from stillpoint_desktop.exchange.attribution import sources_of
from stillpoint_desktop.exchange.boxes.content import ADJUSTED_MARK, Cell, marked
from stillpoint_desktop.exchange.boxes.pillars.reminders import under
from stillpoint_desktop.exchange.boxes.pillars.tables import PUSH_COST
from stillpoint_desktop.exchange.pdf.handouts.cards import PrintedCard
from stillpoint_desktop.games.pillars import spells
from stillpoint_desktop.games.pillars.character import NO_ENTRY, PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spell_wording import (
    description_of,
    figures_of,
    increments_in_words,
    reach_in_words,
)
from stillpoint_desktop.games.pillars.standing import Standing
from stillpoint_desktop.rules.sources import SOURCE_NAMES

BLANK = PrintedCard(figures=[("Level", Cell()), ("Fatigue", Cell()), ("Mastery", Cell())])


def cards(character: PillarsCharacter, rules: PillarsRules) -> list[PrintedCard]:
    """With the targets of a pencil sheet, since cards outlast wounds and conditions."""
    costs = spells.casting_costs(character, rules)
    known = (spells.current_spell(rules, spell) for spell in character.spells)
    standing, found = Standing(character.but(conditions=()), rules, with_wounds=False), []
    for spell in sorted(known, key=lambda spell: (sort_key(spell.school.name), spell.level)):
        score = rules.scores[spells.casting_score(rules, spell)]
        reasons = [
            f"{ADJUSTED_MARK} {each.reason or 'Adjusted'}"
            for each in character.adjustments
            if each.key == spell.key
        ]
        cost = marked(character, costs, spell.key)
        target = f"{standing.casting(spell).text} ({score.name})"
        target += f", then {standing.spell_attack().text} or less to hit" * spell.must_hit
        found.append(_card(rules, spell, spell.school.name, cost, target, reasons))
    return found


def deck(rules: PillarsRules) -> list[PrintedCard]:
    found = []
    for rule in rules.spells.values():
        spell = spells.new_spell(rule, NO_ENTRY)
        schools = ", ".join(rules.schools[key].name for key in rule.schools) or "Every school"
        cost = Cell(spells.casting_cost(rules, spell).text)
        target = rules.scores[spells.casting_score(rules, spell)].name
        target += ", then roll to hit" * spell.must_hit
        found.append(_card(rules, spell, schools, cost, target, []))
    return found


def _card(
    rules: PillarsRules, spell: Spell, kind: str, cost: Cell, target: str, reasons: list[str]
) -> PrintedCard:
    rule, mastery = rule_of(rules, spell), rules.mastery
    lines = [description_of(rules, spell), figures_of(rules, spell)]
    if spells.is_push(rules, spell):
        cost, lines = PUSH_COST, [rules.push.text]
    else:
        lines.append(f"Roll {rules.casting.dice} {under(rules)} {target}.")
    if rule.counters and not rule.text:
        stopped = rule.counters_only or f"a spell of level {spell.level} or lower"
        lines.append(f"It stops {stopped}.")
    reached = mastery.row_for(spell.mastery)
    gained = [f"{reached.name}: {reached.gains}"] * (spell.mastery > 1)
    gained += ["Earlier gains stay."] * (spell.mastery > 2)
    figures = [
        ("Level", Cell(str(spell.level))),
        (rules.fatigue.name, cost),
        ("Mastery", Cell(str(spell.mastery))),
    ]
    reach = " · ".join(reach_in_words(rule))
    paragraphs = (
        capitalized(reach),
        " ".join(filter(None, lines)),
        increments_in_words(rule),
        " ".join(gained),
        *reasons,
    )
    text = "\n".join(filter(None, paragraphs))
    name = spell.but(school=NO_ENTRY).title
    credits = "" if spells.is_push(rules, spell) else _credits(rule)
    return PrintedCard(name, kind, figures, text, sources_of(rule), credits)


def _credits(rule: SpellRule) -> str:
    """Such as "Level: book. Effect: author."."""
    effect = next((each.source for each in rule.effects.values()), rule.source_of("text"))
    parts = {"Level": rule.source_of("level"), "Effect": effect}
    return " ".join(f"{part}: {SOURCE_NAMES[source].lower()}." for part, source in parts.items())


def states(rules: PillarsRules) -> list[PrintedCard]:
    """The steps of being wounded, and concentration."""
    wounds, held = rules.wounds, rules.concentration
    score = rules.scores[wounds.save_score].name
    save = f"Each turn, roll {wounds.save_dice} at or under {score} to stay alive."
    death = f"You die at −{wounds.dead_multiple} × the maximum."
    pools, sources = f"{rules.fatigue.name} or {rules.body.name}", sources_of(wounds)

    def step(name: str, at: str, text: str) -> PrintedCard:
        return PrintedCard(name, "Wounds", [(pools, Cell(at))], text, sources)

    def penalty(name: str, at: str, amount: int) -> PrintedCard:
        return step(name, at, f"{signed(amount)} to rolls. The worse of the two pools counts.")

    return [
        penalty("Hurt", f"{wounds.hurt_percent}% or less", wounds.hurt_penalty),
        penalty("Gravely hurt", f"{number(wounds.grave_at)} or less", wounds.grave_penalty),
        step("Unconscious", f"{number(wounds.unconscious_at)} or less", "You cannot act."),
        step("Dying", f"−{wounds.dying_multiple} × maximum", f"{save} {death}"),
        PrintedCard(held.name, "While you hold a spell", (), held.text, sources_of(held)),
    ]
