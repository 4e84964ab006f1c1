"""The manual's pictures. `dev.py screenshots` runs this through pytest, for its `user` fixture."""

from contextlib import closing
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.creation.timeline import enlist, roll_on
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.party.player_screen import PlayerScreen
from tests.journeys.gathering import gather, write_in

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def made(game_id, name, scores, **particular):
    return game_named(game_id).generate(RuleSet(), Wishes(name, scores, particular), Random(3))


def party():
    return [
        made("stillpoint", name, scores, calling=calling, level=3).but(**wear)
        for name, scores, calling, wear in [
            ("Wren Ashfall", (14, 13, 9, 13), "marcher", {"hurt": 5, "quick_spent": 2, "hush": 2}),
            ("Ilse Ninth-Bell", (9, 12, 16, 14), "horologist", {"quick_spent": 3}),
            ("Noll Candlewick", (11, 10, 12, 16), "warden", {"hurt": 2}),
            ("Tam Secondhand", (10, 16, 13, 9), "picker", {"hush": 4}),
        ]
    ]


def sailor():
    gear = (
        own_item(name="Cutlass", damage="2d6", weight=3, equipped=True),
        own_item(name="Leather coat", stops=1, weight=8, equipped=True),
    )
    marta = made("pillars", "Marta Vane", (14, 14, 12, 11, 12, 9), track="navy", years=8)
    return marta.but(gear=gear)


def save(user, name, widget=None):
    user.window.toast.hide()
    if focused := QApplication.focusWidget():
        focused.clearFocus()
    user.qtbot.wait(300)  # for the odds, which come from another thread
    assert (widget or user.window).grab().save(str(IMAGES / f"{name}.png"))


def test_sheets_in_the_window(user):
    user.command("Dark theme")
    marta = sailor()
    user.add(*party(), marta)
    user.type("Dice to roll", "2d6+1")
    for roll in ("WILL save", "FINESSE check", "VIGOR check"):
        user.click(roll)
    save(user, "sheet-stillpoint")
    user.command("Light theme")
    user.window.pages.open(marta.id)
    user.settle()
    user.click("DEX check")
    save(user, "sheet-pillars")


def test_creation(user):
    user.click("STILLPOINT: Build one")
    for attribute, total in zip(("VIGOR", "FINESSE", "WITS", "WILL"), (14, 13, 9, 13), strict=True):
        user.type(f"{attribute}: your 3d6", str(total))
    user.click("Next")
    user.click("Marcher")
    save(user, "creation-calling")
    user.command("Pillars: Build one")
    for step in ("scores", "looks", "pools", "background"):
        user.page.model.roll_step(step)
    user.page.go_to("career")
    user.page.model.edit("Serve", lambda draft: roll_on(enlist(draft, "worker", 3), Random(1)))
    save(user, "creation-career")


def test_the_table(user):
    user.command("Dark theme")
    gather(user, "STILLPOINT", *party(), name="Friday game")
    write_in(user, "Add foes", {"Name": "Lurching bellringer", "Grit": 12, "Guard": 2})
    write_in(user, "Add foes", {"Name": "Frost hound", "Grit": 6})
    user.click("Add foes")
    user.pick("Start from", "Echo-wraith")
    user.type("Grit", "11\t", enter=False)
    save(user, "stat-block", user.front())
    user.click("Cancel")
    user.click("Start the fight")
    user.click("Attack")
    save(user, "table")
    user.click("Player screen")
    (screen,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, PlayerScreen))
    screen.resize(1280, 720)
    save(user, "player-screen", screen)


def test_preparing(user):
    user.command("New STILLPOINT foe or NPC…")
    user.click_cell(user.find("Start from"), 1)
    user.click("Add to the bestiary")
    user.type("Name", "The Ferrywoman", enter=False)
    user.type("GM’s notes", "She asks a memory for the crossing, and flees when hurt.", enter=False)
    save(user, "bestiary")
    gather(user, "STILLPOINT", *party(), name="Friday game")
    user.command("Show Scenes")
    user.click("Prepare a new scene")
    user.keys("The frozen ford")
    user.type("Notes on the scene", "Moths nest under the hanging wave.", enter=False)
    for foe in ("Last Sentry", "Last Sentry", "Minute Moths", "The Ferrywoman"):
        user.pick("Add a foe", foe)
    user.click("Hidden: Minute Moths")
    user.type("Loot to add", "Ferry bell")
    user.qtbot.wait(3000)  # for the forecast
    save(user, "scenes")


def test_house_rules(user):
    user.command("New STILLPOINT house rules")
    save(user, "house-rules")


def test_printed_sheets():
    pages = []
    for character in (party()[0], sailor()):
        data = export_characters([character], PdfOptions(page_size="a4", flat=True)).data
        with closing(pypdfium2.PdfDocument(data)) as document:
            pages.append(document[0].render(scale=1.1).to_pil().convert("RGB"))
    width, height = pages[0].size
    both = Image.new("RGB", (2 * width + 48, height + 32), "#DFD8C6")
    for position, page in enumerate(pages):
        both.paste(page, (16 + position * (width + 16), 16))
    both.save(IMAGES / "sheets.png")
    assert pages[1].size == (width, height)
