"""The checks. Between them they use every library and plugin that an installer must carry."""

from base64 import b64decode
from fractions import Fraction
from importlib import import_module
from io import BytesIO
from pkgutil import walk_packages

from PIL import Image
from pypdf import PdfWriter
from PySide6.QtGui import QFontInfo, QImage
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QLabel, QListView, QMenu, QMenuBar, QPushButton, QTabBar

import stillpoint_desktop
from stillpoint_desktop.dice.odds import distribution
from stillpoint_desktop.exchange.importing import read_arrivals
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.reference.book import book_for
from stillpoint_desktop.reference.pages import GLOSSARY
from stillpoint_desktop.ui.about.notices import all_notices
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.printing.pictures import page_picture
from stillpoint_desktop.ui.printing.printer import print_pdf
from stillpoint_desktop.ui.selftest.trial import CheckError, Trial, expect
from stillpoint_desktop.ui.sheet.pictures import read_portrait
from stillpoint_desktop.ui.theme.icons import app_icon
from stillpoint_desktop.ui.theme.theme import font

_PICTURE_SUFFIXES = ("bmp", "gif", "jpg", "png", "webp")
_NAME = "Łucja O’Brien"
_NOTES = "Typed in a viewer"
_DARK = 192
_LEAST_INK = 0.01


def _load_modules(trial: Trial) -> None:
    for module in walk_packages(stillpoint_desktop.__path__, f"{stillpoint_desktop.__name__}."):
        import_module(module.name)


def _find_fonts(trial: Trial) -> None:
    for kind in (QMenuBar, QMenu, QLabel, QPushButton, QListView):
        family = QFontInfo(QApplication.font(kind())).family()
        expect(family == font("body").family(), f"a {kind.__name__} is set in {family}")


def _create_characters(trial: Trial) -> None:
    for game_id in GAME_IDS:
        trial.command(f"{look_of(game_id).title}: Roll one for me")
        character = trial.window.character
        if character is None or character.game != game_id:
            raise CheckError(f"no {game_id} sheet opened")
        trial.characters.append(character)
        tabs: QTabBar
        for tabs in trial.window.pages.page.findChildren(QTabBar):
            for position in range(tabs.count()):
                tabs.setCurrentIndex(position)
                trial.settle()


def _add_portraits(trial: Trial) -> None:
    expect(not app_icon().pixmap(64).isNull(), "the app’s icon cannot be drawn")
    for suffix in _PICTURE_SUFFIXES:
        Image.radial_gradient("L").save(picture := trial.folder / f"portrait.{suffix}")
        portrait = read_portrait(picture)
        expect(not QImage.fromData(b64decode(portrait)).isNull(), "a portrait cannot be shown")
    trial.characters = [each.but(name=_NAME, portrait=portrait) for each in trial.characters]
    trial.window.session.workspace.apply("Add portraits", trial.characters)


def _compute_odds(trial: Trial) -> None:
    # Of 6⁴ throws, one has four sixes and 4 × 5 have three.
    chance = distribution("4d6dl1")[18]
    expect(chance == Fraction(21, 6**4), f"4d6dl1 gives 18 with a chance of {chance}")


def _search_rules(trial: Trial) -> None:
    trial.command("Search the rules")
    for game_id in GAME_IDS:
        found = [page.path for page in book_for(game_id).search("glosary")]
        expect(GLOSSARY in found, f"a misspelt search in {game_id} found {found}")


def _round_trip(trial: Trial) -> None:
    for character in trial.characters:
        export = export_characters([character], PdfOptions("a4", secrets=True))
        expect(not export.warnings, " ".join(export.warnings))
        viewer = PdfWriter(clone_from=BytesIO(export.data))
        viewer.update_page_form_field_values(None, {"notes": _NOTES})
        viewer.write(path := trial.folder / f"{character.game}.pdf")
        (arrival,) = read_arrivals(path)
        came_back = arrival.incoming(character).document
        expect(came_back == character.but(notes=_NOTES), f"the {character.game} sheet changed")


def _print_page(trial: Trial) -> None:
    printer = QPrinter()
    printer.setOutputFileName(str(path := trial.folder / "printed.pdf"))
    print_pdf(export_characters(trial.characters[:1], PdfOptions("a4", flat=True)).data, printer)
    page = page_picture(path.read_bytes(), 0, 1)  # named, since its bits do not keep it alive
    channels = bytes(page.constBits())
    ink = sum(channel < _DARK for channel in channels) / len(channels)
    expect(_LEAST_INK < ink < 0.5, f"ink covers {ink:.1%} of the page")


def _read_licences(trial: Trial) -> None:
    notices = all_notices()
    expect(any("LESSER GENERAL PUBLIC" in each.text for each in notices), "Qt’s is missing")


def _restart(trial: Trial) -> None:
    trial.close()
    trial.open()
    workspace = trial.window.session.workspace
    workspace.refresh()
    for character in trial.characters:
        expect(workspace.document(character.id) == character, "a character was not saved whole")


CHECKS = {
    "Load every module": _load_modules,
    "Open the window": Trial.open,
    "Find the fonts": _find_fonts,
    "Create a character in each game": _create_characters,
    "Add portraits": _add_portraits,
    "Compute odds": _compute_odds,
    "Search the rules": _search_rules,
    "Export PDFs, fill them in and read them back": _round_trip,
    "Print a page to a file": _print_page,
    "Read the licences": _read_licences,
    "Find the characters after a restart": _restart,
}
