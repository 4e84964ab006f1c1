"""Which of a Pillars character's values goes in which field."""

from stillpoint_desktop.base.wording import listed, number
from stillpoint_desktop.exchange.pdf.content import Cell, Column, Content, Pips, Row
from stillpoint_desktop.exchange.pdf.pillars.reminders import reminders
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Year
from stillpoint_desktop.games.pillars.details import answer_text, class_text, height_text
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import current_skill, skill_levels
from stillpoint_desktop.games.pillars.spells import casting_costs, current_spell, is_push
from stillpoint_desktop.games.pillars.values import derive_values

POOLS = ("fatigue", "body")
PUSH_COST = Cell("Varies")

_BLANK_PIPS, _MOST_PIPS = 60, 80

_SKILLS = (
    Column("name", "Skill"),
    Column("level", "Level", "figure"),
    Column("points", "Points", "figure"),
)
_SPELLS = (
    Column("name", "Spell"),
    Column("level", "Level", "figure"),
    Column("mastery", "Mastery", "figure"),
    Column("cost", "Fatigue", "figure"),
)
_GEAR = (
    Column("equipped", "Use", "tick"),
    Column("name", "Item"),
    Column("quantity", "Qty", "figure"),
    Column("damage", "Damage", "figure"),
    Column("least_str", "Min STR", "figure"),
    Column("stops", "Stops", "figure"),
    Column("dex_penalty", "DEX", "figure"),
    Column("weight", "lb", "figure"),
    Column("notes", "Notes", "description"),
)
_CAREER = (
    Column("age", "Age", "figure"),
    Column("track", "Track"),
    Column("survival", "Roll", "figure"),
    Column("target", "To beat", "figure"),
    Column("gains", "What the year brought"),
    Column("pay", "Pay", "figure"),
)
_QUESTIONS = (Column("text", "Question"), Column("answer", "Answer"))


def fields_of(character: PillarsCharacter, rules: PillarsRules) -> Content:
    content = Content.of(character, derive_values(character, rules), rules.scores)
    _put_background(content, character, rules)
    _put_pools(content, character)
    _put_skills(content, character, rules)
    _put_spells(content, character, rules)
    content.put_table("gear", "Gear", _GEAR, map(_item_row, character.gear))
    _put_story(content, character)
    content.reminders = reminders(rules, casts="spells" in content.tables)
    return content


def _put_background(content: Content, character: PillarsCharacter, rules: PillarsRules) -> None:
    content.put("age", "Age", str(character.age))
    content.put("social_class", "Social class", class_text(character))
    content.put("location", "Location", character.location.name)
    content.put("wealth", "Wealth", character.wealth.name)
    content.put("appearance", "Appearance", character.appearance.name)
    content.put("craft", "Craft", character.craft)
    content.put("rank", "Rank", _unless_zero(character.rank))
    if (hands := content.values["height_hands"].value) > 0:
        content.hints["height_hands"] = height_text(rules, hands)
    if not character.alive:
        content.put("epitaph", f"Died at {character.age}", character.epitaph)


def _put_pools(content: Content, character: PillarsCharacter) -> None:
    """A pip for each point of the maximum, ticked when it is lost."""
    for key in POOLS:
        most, now = content.values[f"{key}_max"].value, content.values[key].value
        count = most if character.scores else _BLANK_PIPS
        # A pool too large for its pips is kept in figures alone.
        content.pips[key] = Pips(count if 0 < count <= _MOST_PIPS else 0, most - now)


def _put_skills(content: Content, character: PillarsCharacter, rules: PillarsRules) -> None:
    content.values.update(skill_levels(character, rules))
    skills = (current_skill(rules, each) for each in character.skills)
    rows = ((s.title, content.number(s.key), str(s.points)) for s in skills)
    content.put_table("skills", "Skills", _SKILLS, rows)
    content.put("unspent_points", "Points saved", _unless_zero(character.unspent_points))


def _put_spells(content: Content, character: PillarsCharacter, rules: PillarsRules) -> None:
    if character.scores and not (character.schools or character.spells):
        return
    content.put("schools", "School of magic", ", ".join(each.name for each in character.schools))
    content.values.update(casting_costs(character, rules))
    rows = (
        (
            spell.title,
            str(spell.level),
            str(spell.mastery),
            PUSH_COST if is_push(rules, spell) else content.number(spell.key),
        )
        for spell in (current_spell(rules, each) for each in character.spells)
    )
    content.put_table("spells", "Spells", _SPELLS, rows)


def _put_story(content: Content, character: PillarsCharacter) -> None:
    content.put("backstory", "Backstory", character.backstory)
    content.put("backstory_approved", "GM approved", character.backstory_approved)
    content.put_table("career", "Career", _CAREER, map(_year_row, character.career))
    if character.step_backs:
        deaths = listed(f"year {step.year} ({step.track})" for step in character.step_backs)
        content.hints["career"] = f"From a death in {deaths}."
    rows = ((q.text, answer_text(q) if q.is_answered else "") for q in character.questions)
    content.put_table("questions", "Questions for the GM", _QUESTIONS, rows)


def _item_row(item: Item) -> Row:
    figures = map(_unless_zero, (item.least_str, item.stops, -item.dex_penalty))
    weight = f"{item.weight:.15g}" if item.weight else ""
    return (item.equipped, item.name, str(item.quantity), item.damage, *figures, weight, item.notes)


def _year_row(year: Year) -> Row:
    events = [f"Refused by {listed(year.refused_by)}"] if year.refused_by else []
    events += [", ".join(year.gains)] if year.gains else []
    events += [] if year.survived else ["Died"]
    rolls = ("" if each is None else number(each) for each in (year.survival, year.target))
    pay = " + ".join(filter(None, (_unless_zero(year.pay), "GM" if year.gm_pays else "")))
    return (str(year.age), year.track.name, *rolls, "; ".join(events), pay)


def _unless_zero(amount: int) -> str:
    return number(amount) if amount else ""
