"""A Pillars character in words, for the sheet, the PDF and the command line."""

from collections import Counter

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import counted, listed, number, so_many
from stillpoint_desktop.games.carriers import condition_facts
from stillpoint_desktop.games.pillars.character import GmQuestion, Item, PillarsCharacter, Year
from stillpoint_desktop.games.pillars.gear import carried
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.scores import aging_in
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.games.pillars.spells import current_spell, known_spells
from stillpoint_desktop.games.pillars.values import derive_values
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.games.possessions import left_behind_facts
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.questions import Fact

_INCHES_PER_FOOT = 12


def summarise(character: PillarsCharacter) -> str:
    """Such as "Army, age 20": a mage's school, the longest-served track, or else the class."""
    tracks = Counter(year.track.name for year in character.career)
    known_for = max(tracks, key=tracks.__getitem__, default=character.social_class.name)
    if character.schools:
        known_for = f"{character.schools[0].name} mage"
    age = f"age {character.age}" if character.alive else f"died at {character.age}"
    return f"{known_for}, {age}" if known_for else age.capitalize()


def describe(character: PillarsCharacter, rules: PillarsRules) -> dict[str, list[Fact]]:
    backstory = "GM approved" if character.backstory_approved else "Not yet approved"
    sections = {
        **_opening(character, rules),
        "Conditions": condition_facts(character, rules.conditions, rules.vocabulary()),
        "Skills": skill_facts(character, rules),
        "Spells": spell_facts(character, rules),
        "Career": career_facts(character, rules),
        "Gear": [
            Fact(gear.name, item_text(item, gear)) for item, gear in carried(character, rules)
        ],
        "Left behind": left_behind_facts(character.gear),
        "Questions for the GM": question_facts(character),
        "Backstory": [Fact(backstory, character.backstory)] if character.backstory else [],
    }
    return {heading: facts for heading, facts in sections.items() if facts}


def _opening(character: PillarsCharacter, rules: PillarsRules) -> dict[str, list[Fact]]:
    """A stat block has attacks and features in place of a background."""
    if character.stat_block is None:
        return {"Background": [*life_facts(character, rules), *background_facts(character)]}
    attacks = (
        Fact(
            w.name,
            f"Hit {w.target.text}, parry {w.parry.text}" + f", damage {w.damage}" * bool(w.damage),
        )
        for w in weapons_of(character, rules, derive_values(character, rules))
    )
    features = (
        Fact(f.name, described(f, rules.vocabulary()), f.source)
        for f in character.stat_block.features.values()
    )
    return {"Attacks": list(attacks), "Features": list(features)}


def height_text(rules: PillarsRules, hands: int) -> str:
    feet, inches = divmod(hands * rules.height.inches_per_hand, _INCHES_PER_FOOT)
    return f"{feet}′{inches}″"


def class_text(character: PillarsCharacter) -> str:
    social, sub = character.social_class.name, character.sub_class.name
    return f"{social} ({sub})" if social and sub else social or sub


def life_facts(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    hands = derive_values(character, rules)["height_hands"].value
    facts = [
        Fact("Age", str(character.age)),
        Fact("Epitaph", "" if character.alive else character.epitaph or "Dead", tone="bad"),
        Fact("Appearance", character.appearance.name),
        Fact("Height", height_text(rules, hands) if hands > 0 else ""),
        Fact("Craft", character.craft),
        Fact("Rank", str(character.rank or "")),
    ]
    return [fact for fact in facts if fact.text]


def background_facts(character: PillarsCharacter) -> list[Fact]:
    facts = [
        Fact("Social class", class_text(character)),
        Fact("Location", character.location.name),
        Fact("Wealth", character.wealth.name),
    ]
    return [fact for fact in facts if fact.text]


def skill_facts(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    levels = sorted(
        skill_levels(character, rules).values(), key=lambda n: (-n.value, sort_key(n.label))
    )
    facts = [Fact(level.label, number=level) for level in levels]
    if character.unspent_points:
        facts.append(Fact("Unspent points", str(character.unspent_points)))
    return facts


def spell_facts(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    schools = [Fact("School", school.name) for school in character.schools]
    return schools + [
        Fact(spell.title, f"Level {spell.level}, mastery {spell.mastery}")
        for spell in (current_spell(rules, each) for each in known_spells(character, rules))
    ]


def career_facts(character: PillarsCharacter, rules: PillarsRules) -> list[Fact]:
    years = [
        Fact(
            f"Age {y.age}, {y.track.name}",
            year_text(y, aging_in(character, rules, y)),
            tone="plain" if y.survived else "bad",
        )
        for y in character.career
    ]
    return years + [
        Fact("Stepped back", f"From a death in year {step.year} ({step.track})")
        for step in character.step_backs
    ]


def gains_text(year: Year) -> str:
    """Such as "Laborer × 2, Literacy"."""
    return ", ".join(so_many(*each) for each in Counter(year.gains).items())


def year_text(year: Year, aging: str) -> str:
    parts = [f"Refused by {listed(year.refused_by)}"] if year.refused_by else []
    if not year.survived:
        parts.append("Died")
    if year.gains:
        parts.append(gains_text(year))
    if year.pay:
        parts.append(f"{number(year.pay)} coin")
    if year.gm_pays:
        parts.append("pay set by the GM")
    return "; ".join(filter(None, (*parts, aging)))


def item_text(item: Item, gear: Gear) -> str:
    parts = (
        item.quantity != 1 and f"×{item.quantity}",
        item.mishap or (item.equipped and "equipped"),
        gear.damage and f"damage {gear.damage}",
        gear.least_str and f"needs STR {gear.least_str}",
        gear.two_handed and "two hands",
        gear.stops and f"stops {gear.stops}",
        gear.dex_penalty and f"DEX {number(-gear.dex_penalty)}",
        gear.weight and f"{gear.weight:g} lb",
        item.notes,
    )
    return ", ".join(str(part) for part in parts if part)


def answer_text(question: GmQuestion) -> str:
    if not question.is_answered:
        return "Open"
    paid = question.coin or question.settles == "coin"
    coin = counted(question.coin, "coin", "coin") if paid else ""
    return "; ".join(part for part in (coin, question.answer) if part)


def question_facts(character: PillarsCharacter) -> list[Fact]:
    return [Fact(question.text, answer_text(question)) for question in character.questions]
