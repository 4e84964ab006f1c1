"""Characters who are ready to play, and their gear and spells."""

from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Pool, named
from stillpoint_desktop.games.pillars.gear import edited, own_item
from stillpoint_desktop.games.pillars.skills import skill_named
from stillpoint_desktop.games.pillars.spells import current_spell, new_spell
from tests.games.pillars.making import RULES, SCORES

FIRE = named(RULES.schools["fire"])
SWORD = own_item(name="Longsword", damage="2d6", least_str=12, equipped=True)
MAIL = own_item(name="Mail", stops=3, dex_penalty=1, equipped=True)


def altered(item, **changes):
    return edited(item, RULES, changes)


def listed_item(key, **changes):
    return Item.of(RULES.gear[key]).but(**{"equipped": True, **changes})


def hero(fatigue=40, body=30, skills=None, **changes):
    """Every score is 12, and the pools' maximums are 40 and 30."""
    character = PillarsCharacter(
        name="Marta",
        scores=dict.fromkeys(SCORES, 12),
        fatigue=Pool(die=4, damage=40 - fatigue),
        body=Pool(die=6, damage=30 - body),
        skills=[skill_named(RULES, title, points) for title, points in (skills or {}).items()],
    )
    return character.but(**changes)


def spell(entry, **changes):
    edits = {key: changes.pop(key) for key in ("must_hit", "cast_with") if key in changes}
    made = current_spell(RULES, new_spell(RULES.spells[entry], FIRE).but(**changes))
    for field, value in edits.items():
        made = made.with_edit(field, value)
    return made


def caster(*spells, **changes):
    return hero(schools=[FIRE], spells=spells, **changes)
