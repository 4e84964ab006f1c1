"""Libraries to measure with."""

from base64 import b64encode
from io import BytesIO
from itertools import cycle
from random import Random

from PIL import Image
from PySide6.QtCore import QSettings

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.dice.rolling import roll
from stillpoint_desktop.games.pillars.skills import skill_named
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library.files import document_bytes, file_name_for
from stillpoint_desktop.library.folder import characters_folder
from stillpoint_desktop.library.house_rules.sets import new_set
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import Asker, only_dice
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.playing import party_of


def characters(count):
    rng = Random(1)
    return [game_named(GAME_IDS[n % 2]).surprise(RuleSet(), rng) for n in range(count)]


def crowded_fight(workspace):
    """6 members, 8 foes and 30 running effects, at the last turn of a round."""
    party = party_of(*characters(12)[::2], workspace=workspace).add_foes("Lurcher", 8, grit=40)
    kinds = [("attacks", -1), ("guard", 1), ("saves", 1)]
    for n in range(30):
        on, amount = kinds[n // 14]
        party[n % 14].do("effect", does="add", on=on, amount=str(amount), lasts="rounds", count=9)
    rng = Random(3)
    for action in ("start-fight", *["next-turn"] * 13):
        outcome = catalogue.run(party.state, party.request(action), Asker({}, only_dice, rng))
        workspace.apply(outcome.title, outcome.changes, outcome.events)
    assert party.acting == party.order[-1]
    return party


def laden(character, count):
    """With so many different items, of every kind in turn, and as many skills if it has skills."""
    rules = game_named(character.game).rules(character.rule_set)
    field = "gear" if character.game == "pillars" else "items"
    item = type(getattr(character, field)[0])
    kinds = zip(range(count), cycle(rules.gear.values()))
    items = [item.of(x).edited(rules.gear, {"name": f"{x.name} {n}"}) for n, x in kinds]
    changes = {"id": new_id(), field: items}
    if character.game == "pillars":
        changes["skills"] = [skill_named(rules, f"Lore {n}", 1 + n % 9) for n in range(count)]
    return character.with_fields(changes)


def pending_house_rules():
    """A change that moves a number of every STILLPOINT character."""
    house = new_set("stillpoint", "Ours", RuleSet(), [])
    return house.but(pending=house.rule_set.but(changes={"quick": {"base": 6}}))


def portrait(seed):
    """Noise, which makes a portrait close to the largest allowed."""
    noise = Image.frombytes("RGB", (384, 384), Random(seed).randbytes(384 * 384 * 3))
    data = BytesIO()
    noise.resize((768, 768)).save(data, "JPEG", quality=50)
    return b64encode(data.getvalue()).decode()


def make_library(home, count, *, portraits=False, log_entries=0, house=None):
    """As the app would leave it: indexed, and with a STILLPOINT sheet open.

    With a `house`, all are of its game and under its rules.
    """
    folder, originals = characters_folder(home), characters(100)
    folder.mkdir(parents=True)
    if house:
        (folder / file_name_for(house)).write_bytes(document_bytes(house))
        originals = [x.but(rule_set=house.rule_set) for x in originals if x.game == house.game]
    pictures = [portrait(1), portrait(2), portrait(3)] if portraits else [""]
    for n in range(count):
        copy = originals[n % len(originals)].but(id=new_id(), portrait=pictures[n % len(pictures)])
        (folder / file_name_for(copy)).write_bytes(document_bytes(copy))
    workspace, rng = Workspace(home), Random(2)
    workspace.refresh()
    for n in range(log_entries):
        event = Event(kind="roll", text=f"VIGOR check {n}", roll=roll("d20", rng), who="Wren")
        workspace.log.add(new_id(), [event])
    workspace.close()
    listings = workspace.listings.values()
    opened = next(x.id for x in listings if (x.kind, x.game) == ("character", GAME_IDS[0]))
    settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
    settings.setValue("window/open", opened)
    settings.sync()
    return home


def with_parties(home):
    """Adds a party of four for each game, of characters that the library does not list first."""
    workspace = Workspace(home)
    for game in range(len(GAME_IDS)):
        party_of(*characters(8)[game::2], workspace=workspace)
    workspace.close()
    return home
