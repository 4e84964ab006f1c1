"""Spells as cards."""

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.exchange.boxes.pillars.tables import PUSH_COST
from stillpoint_desktop.exchange.pdf.content import ADJUSTED_MARK, Cell, marked, sources_of
from stillpoint_desktop.exchange.pdf.handouts.cards import Card
from stillpoint_desktop.exchange.pdf.pillars.reminders import under
from stillpoint_desktop.games.pillars import spells
from stillpoint_desktop.games.pillars.character import NO_ENTRY, PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.values import score_values

BLANK = Card(figures=[("Level", Cell()), ("Fatigue", Cell()), ("Mastery", Cell())])


def cards(character: PillarsCharacter, rules: PillarsRules) -> list[Card]:
    costs, scores = spells.casting_costs(character, rules), score_values(character, rules)
    known = (spells.current_spell(rules, spell) for spell in character.spells)
    found = []
    for spell in sorted(known, key=lambda spell: (sort_key(spell.school.name), spell.level)):
        score = scores[spells.casting_score(rules, spell)]
        reasons = [
            f"{ADJUSTED_MARK} {each.reason or 'Adjusted'}"
            for each in character.adjustments
            if each.key == spell.key
        ]
        cost, target = marked(character, costs, spell.key), f"{score.label} {score.text}"
        found.append(_card(rules, spell, spell.school.name, cost, target, reasons))
    return found


def deck(rules: PillarsRules) -> list[Card]:
    found = []
    for rule in rules.spells.values():
        spell = spells.new_spell(rule, NO_ENTRY)
        schools = ", ".join(rules.schools[key].name for key in rule.schools) or "Every school"
        cost = Cell(spells.casting_cost(rules, spell).text)
        target = rules.scores[spells.casting_score(rules, spell)].name
        found.append(_card(rules, spell, schools, cost, target, []))
    return found


def _card(
    rules: PillarsRules, spell: Spell, kind: str, cost: Cell, target: str, reasons: list[str]
) -> Card:
    rule, mastery = rules.spells.get(spell.entry), rules.mastery
    lines = [rule.text if rule and not spell.is_counter else ""]
    if spells.is_push(rules, spell):
        cost, lines = PUSH_COST, [rules.push.text]
    else:
        lines.append(f"Roll {rules.casting.dice} {under(rules)} {target}.")
        lines += ["Then roll to hit."] * spell.must_hit
    if spells.is_counter(rules, spell):
        lines.append(f"It stops a spell of level {spell.level} or lower.")
    reached = mastery.row_for(spell.mastery)
    gained = [f"{reached.name}: {reached.gains}"] * (spell.mastery > 1)
    gained += ["Earlier gains stay."] * (spell.mastery > 2)
    figures = [
        ("Level", Cell(str(spell.level))),
        (rules.fatigue.name, cost),
        ("Mastery", Cell(str(spell.mastery))),
    ]
    paragraphs = (" ".join(filter(None, lines)), " ".join(gained), *reasons)
    text = "\n".join(filter(None, paragraphs))
    name = spell.but(school=NO_ENTRY).title
    return Card(name, kind, figures, text, sources_of(rule) if rule else ["house"])
