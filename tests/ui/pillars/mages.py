"""A mage who is being created, at the step that buys her spells."""

from random import Random

from stillpoint_desktop.games.drafting import with_answers
from stillpoint_desktop.games.pillars.creation.keys import service_key
from stillpoint_desktop.games.pillars.creation.timeline import enlist, roll_on, stop
from tests.games.pillars.making import choose, dice, youth

CLEVER = (12, 12, 18, 12, 12, 12)


def open_spells(user, draft):
    user.add(stop(draft))
    user.page.go_to("spells")
    user.settle()


def fire_mage(years):
    """She knows Missile, and has a point for each year."""
    draft = enlist(youth(CLEVER), "crafts", years, as_mage=True)
    rolls = {"school": dice("d100", 1), "school.common.row": dice("d12", 1)}
    draft = with_answers(draft, {service_key(1, "crafts", k): roll for k, roll in rolls.items()})
    return roll_on(
        choose(draft, service_key(1, "crafts", "school.fire.spell"), "missile"), Random(1)
    )
