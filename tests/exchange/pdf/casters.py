"""Casters to print."""

from functools import cache

from stillpoint_desktop.games.pillars import spells
from stillpoint_desktop.games.pillars.character import named
from stillpoint_desktop.games.pillars.game import GAME as PILLARS
from tests.exchange.pdf.samples import rolled, soldier


@cache
def horologist():
    return rolled("stillpoint", "Ada Escapement", calling="horologist", level=10)


@cache
def fire_mage():
    """She knows only Shield, of level 4, at mastery 4: it costs 3 Fatigue."""
    rules = PILLARS.rules()
    fire = named(rules.schools["fire"])
    shield = next(rule for rule in rules.spells_of("fire") if rule.name == "Shield")
    return soldier().but(schools=[fire], spells=[spells.new_spell(shield, fire).but(mastery=4)])
