"""People who have one rule's effects, and a foe to try them on."""

from stillpoint_desktop.games.stillpoint.character import HeldFeature, HeldTending, HeldWorking
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from tests.games.playing import party_of
from tests.games.stillpoint.making import RULES, hero

_HELD = {"features": HeldFeature, "workings": HeldWorking, "tendings": HeldTending}


def knowing(*keys, name="Ada", level=9, **fields):
    """A Marcher with scores of 10. At level 9: 8 Quick, Prowess 4 and a Save Bonus of 3."""
    for section, held in _HELD.items():
        listed = getattr(RULES, section)
        rows = tuple(held.of(listed[key]) for key in keys if key in listed)
        fields[section] = rows + fields.get(section, ())
    return hero(name=name, level=level, **fields)


def own(name, *effects, **fields):
    listed = {str(place): each for place, each in enumerate(effects)}
    return HeldFeature.of(Feature.checked({"name": name, "effects": listed, **fields}))


def with_ogre(ada, bo=None, **fields):
    """Bo is of level 1: 8 Grit, 4 Quick, WILL saves at 10. The Ogre attacks at 10 for d4."""
    party = party_of(ada, bo or knowing(name="Bo", level=1), **fields)
    party.add_foes("Ogre", grit=30, guard=0)
    return party, party["Ada"], party["Bo"], party["Ogre"]


def start(party, *more_dice):
    """Ada, then Bo, then the Ogre."""
    return party.do("start-fight", 6, 4, 2, *more_dice)


def marks(who):
    return [(rule.name, row.time_left) for row, rule in who.combatant.conditions()]


def uses_left(who):
    return [who.combatant.uses_left(key) for key in who.combatant.usables()]


def take_offer(party, *dice):
    ((_, offer),) = party.outcome.follow_ups
    taker = next(party[x.name] for x in party.state.combatants if x.id == offer.request.who.id)
    assert offer.request.who == taker.who
    return taker.do(offer.request.action, *dice, **offer.request.arguments)
