import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QLineEdit

from stillpoint_desktop.games.documents import HouseRules
from stillpoint_desktop.games.pillars.party import PillarsParty
from stillpoint_desktop.library.house_rules.sets import labelled
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.jobs import ProgressDialog
from tests.exchange.pdf.casters import horologist
from tests.exchange.pdf.reading import pdfium_page, printed_text, reader, values
from tests.exchange.pdf.samples import soldier
from tests.games.playing import party_of
from tests.journeys.test_campaign import show_tab
from tests.ui.made import marcher
from tests.ui.printing.printers import page_sizes


def choose(user, title):
    offers = user.find("What to print")
    titles = [lines.title for _, lines in offers.source.records]
    user.click_cell(offers, titles.index(title))


def wait_for_preview(user):
    user.qtbot.waitUntil(lambda: not user.front().preview.leaf.picture.isNull())


def saved(user, path):
    user.answer_file_dialog(path)
    user.click("Save PDF…")
    assert user.sees(f"Saved {path.name}")
    return path.read_bytes()


def when_open(user, kind, act):
    """For a dialog that blocks until it is answered. `act` says whether it is finished."""

    def look():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, kind) and act(dialog):
            timer.stop()

    timer = QTimer(user.window, interval=10)
    timer.timeout.connect(look)
    timer.start()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have dialogs of their own")
def test_a_sheet_is_previewed_and_printed_through_the_system_dialog(user, tmp_path):
    def print_to_file(dialog):
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "wren.pdf"))
        dialog.accept()
        return True

    user.add(marcher().but(notes="For a second page"))
    user.click("Print")
    user.click("Letter")
    wait_for_preview(user)
    user.click("Next page")
    assert user.sees("Page 2 of 2")
    when_open(user, QPrintDialog, print_to_file)
    user.click("Print…")
    assert user.sees("Printed to wren.pdf")
    assert page_sizes(tmp_path / "wren.pdf") == [(612, 792)] * 2


def test_printing_starts_from_a_pencil_sheet_which_can_be_one_page_in_black(user, tmp_path):
    user.add(soldier().but(coin=4321))
    user.press("Ctrl+P")
    assert "was 4321" in printed_text(saved(user, tmp_path / "a.pdf"))
    user.click("One page")
    user.click("Black and white")
    data = saved(user, tmp_path / "b.pdf")
    red, _, blue = pdfium_page(data).split()
    assert (len(reader(data).pages), red.tobytes() == blue.tobytes()) == (1, True)
    user.click("Fillable")
    assert not user.sees("One page")
    assert values(saved(user, tmp_path / "c.pdf"))["coin"] == "4321"


def test_a_quickening_is_printed_only_when_asked_for(user, tmp_path):
    wren = marcher(name="مريم")
    user.add(wren)
    user.press("Ctrl+P")
    user.click("Flat")
    assert wren.quickening.name not in printed_text(saved(user, tmp_path / "a.pdf"))
    user.click("Include my Quickening")
    assert wren.quickening.name in printed_text(saved(user, tmp_path / "b.pdf"))


def test_with_nothing_open_handouts_follow_the_rules_for_new_characters(user, tmp_path):
    changes = RuleSet(changes={"pluck": {"careful": 5}})
    house = HouseRules(game="stillpoint", name="Friday", rule_set=changes, for_new_characters=True)
    user.workspace.apply("Add", [labelled(house)])
    user.command("Print and handouts…")
    assert "−3 −3 +5 −2" in " ".join(printed_text(saved(user, tmp_path / "blank.pdf")).split())
    choose(user, "Quick reference")
    assert "House rules: Friday" in printed_text(saved(user, tmp_path / "a.pdf"))
    user.click("Pillars")
    assert "Demon die" in printed_text(saved(user, tmp_path / "b.pdf"))


def test_a_party_gives_its_members_sheets_and_its_gm_page(user, tmp_path):
    members = marcher(), horologist()
    party = party_of(*members, name="Friday night").add_paper_player("Pim")
    user.add(party.document, *members)
    user.command("Export PDF…")
    user.answer_file_dialog(tmp_path / "party.pdf")
    user.click("Export…")
    fields = values((tmp_path / "party.pdf").read_bytes())
    assert (fields["c1.name"], fields["c2.name"]) == ("Wren Ashfall", "Ada Escapement")
    user.command("Print and handouts…")
    wait_for_preview(user)
    assert user.sees("Page 1 of 2")
    choose(user, "Tickwarden’s page")
    assert "Pim" in printed_text(saved(user, tmp_path / "gm.pdf"))


def test_a_long_pack_shows_progress_and_cancels_without_a_file(user, tmp_path):
    def cancel_midway(dialog):
        if is_under_way := dialog.bar.value() > 0:
            user.find("Cancel").click()
        return is_under_way

    (folder := tmp_path / "out").mkdir()
    user.command("Print and handouts…")
    choose(user, "Ready-made characters")
    user.type("How many", "200", enter=False)
    user.answer_file_dialog(folder / "pack.pdf")
    when_open(user, ProgressDialog, cancel_midway)
    user.click("Save PDF…")
    assert user.sees("Cancelled")
    assert list(folder.iterdir()) == []
    user.type("How many", "2", enter=False)
    assert len(reader(saved(user, folder / "pack.pdf")).outline) == 2


def test_a_party_with_no_sheets_says_so_and_still_has_handouts(user):
    user.add(PillarsParty(name="Friday"))
    user.command("Print and handouts…")
    user.qtbot.waitUntil(lambda: user.sees("Friday has nobody from the library"))
    assert not user.find("Print…").isEnabled()
    choose(user, "GM’s page")
    wait_for_preview(user)
    assert user.find("Print…").isEnabled()


def test_a_scene_is_printed_from_its_card_and_named_nowhere_else(user, tmp_path):
    wren, scenes = marcher(), [{"name": "Mill", "notes": "Zqplan"}, {"name": "Ford"}]
    user.add(party_of(wren, scenes=scenes).document, wren)
    user.command("Print and handouts…")
    assert not user.sees("Mill")
    user.click("Close")
    show_tab(user, "Scenes")
    user.click("Print the scene")
    text = printed_text(saved(user, tmp_path / "mill.pdf"))
    assert "Zqplan" in text
    assert "Ford" not in text
    user.pick("Scene", "All of them")
    assert len(reader(saved(user, tmp_path / "all.pdf")).outline) == 2


def test_the_price_list_is_printed_from_the_shop(user, tmp_path):
    user.add(soldier())
    show_tab(user, "Gear")
    user.click("Print the price list")
    assert "Broadsword" in printed_text(saved(user, tmp_path / "prices.pdf"))
