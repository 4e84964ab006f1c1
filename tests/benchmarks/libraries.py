"""Libraries to measure with."""

from base64 import b64encode
from io import BytesIO
from random import Random

from PIL import Image
from PySide6.QtCore import QSettings

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.dice.rolling import roll
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library.files import document_bytes, file_name_for
from stillpoint_desktop.library.folder import characters_folder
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


def portrait(seed):
    """Noise, which makes a portrait close to the largest allowed."""
    noise = Image.frombytes("RGB", (384, 384), Random(seed).randbytes(384 * 384 * 3))
    data = BytesIO()
    noise.resize((768, 768)).save(data, "JPEG", quality=50)
    return b64encode(data.getvalue()).decode()


def make_library(home, count, *, portraits=False, log_entries=0):
    """As the app would leave it: indexed, and with a STILLPOINT sheet open."""
    folder, originals = characters_folder(home), characters(100)
    folder.mkdir(parents=True)
    pictures = [portrait(1), portrait(2), portrait(3)] if portraits else [""]
    for n in range(count):
        copy = originals[n % 100].but(id=new_id(), portrait=pictures[n % len(pictures)])
        (folder / file_name_for(copy)).write_bytes(document_bytes(copy))
    workspace, rng = Workspace(home), Random(2)
    workspace.refresh()
    for n in range(log_entries):
        event = Event(kind="roll", text=f"VIGOR check {n}", roll=roll("d20", rng), who="Wren")
        workspace.log.add(new_id(), [event])
    workspace.close()
    opened = next(key for key, each in workspace.listings.items() if each.game == GAME_IDS[0])
    settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
    settings.setValue("window/open", opened)
    settings.sync()
    return home
