"""Characters to export."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from random import Random

from PIL import Image

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.stillpoint import character as stillpoint
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.rules.layers import RuleSet

LONG_NAME = ("Wilhelmina Aldous-Featherstonehaugh " * 9)[:299] + "Z"
LONG_NOTES = "".join(
    f"Entry{n:04} of the march.{chr(10) if n % 9 == 0 else ' '}" for n in range(420)
)
ITEM_NAMES = [f"Curio{number:02}" for number in range(1, 61)]


def rolled(game_id, name, scores=(), seed=1, **particular):
    wishes = Wishes(name, scores, particular)
    return game_named(game_id).generate(RuleSet(), wishes, Random(seed))


@cache
def marcher():
    return rolled("stillpoint", "Wren Ashfall", (14, 13, 9, 13), calling="marcher")


@cache
def soldier():
    return rolled("pillars", "Old Marta", (15, 12, 14, 7, 10, 9), track="army", years=4)


def ordinary(game_id):
    return marcher() if game_id == "stillpoint" else soldier()


@cache
def overflowing(game_id):
    if game_id == "stillpoint":
        items = [stillpoint.Item(fallback=Gear(name=name)) for name in ITEM_NAMES]
        character = rolled(game_id, "", calling="horologist", level=10).but(items=items)
    else:
        veteran = rolled(game_id, "", (16, 16, 16, 16, 16, 16), track="army", years=45)
        character = veteran.but(gear=[own_item(name=name) for name in ITEM_NAMES])
    return character.but(name=LONG_NAME, notes=LONG_NOTES)


def portrait(colour):
    jpeg = BytesIO()
    Image.new("RGB", (300, 400), colour).save(jpeg, "JPEG")
    return b64encode(jpeg.getvalue()).decode()
