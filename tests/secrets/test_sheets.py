"""A fillable sheet holds nothing that its pages do not show, and still reads back."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

from stillpoint_desktop.exchange.pdf.rules_used import rules_used
from stillpoint_desktop.exchange.readback.reading import review_sheet
from stillpoint_desktop.exchange.readback.sheets import read_sheets
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet
from tests.exchange.pdf.reading import (
    GAMES,
    exported,
    hidden_data,
    is_hidden,
    printed_text,
    reader,
    values,
    widgets,
)
from tests.exchange.pdf.samples import LONG_NOTES, marcher, overflowing, soldier
from tests.exchange.readback.editing import by_pdfium, by_pypdf, merged, numbers, saved
from tests.secrets import planted
from tests.secrets.planted import QUICKENING, markers_in, markers_in_pdf


@cache
def sheet(game_id):
    return exported(planted.character(game_id), secrets=True)


def shown(data):
    boxes = (str(text) for key, text in values(data).items() if not is_hidden(key))
    return markers_in(" ".join([printed_text(data), *boxes]))


def read(data, known=None):
    (filled,) = read_sheets(data)
    return review_sheet(filled.completed(known) if known else filled)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_file_and_each_page_of_it_hold_only_what_they_show(game_id):
    data = sheet(game_id)
    first, second = (merged((data, index)) for index in range(2))
    for part in (data, first, second):
        assert markers_in_pdf(part) == shown(part)
    assert {"zqname", "zqitem"} <= shown(first)
    assert {"zqnotes", "zqreason"} <= shown(second)
    assert not shown(first) & {"zqnotes", "zqstory", *QUICKENING}
    assert not shown(data) & {"zqfoe", "zqrelic", "zqroll", "zqtable"}


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("edit", [by_pdfium, by_pypdf])
def test_a_cleared_box_takes_its_text_with_it(game_id, edit):
    boxes = [k for k, v in values(sheet(game_id)).items() if markers_in(v) and not is_hidden(k)]
    data = edit(sheet(game_id), dict.fromkeys(boxes, ""))
    assert markers_in_pdf(data) == markers_in(printed_text(data))
    assert not markers_in_pdf(data) & {"zqnotes", "zqstory", "zqcraft", "zqeffect", *QUICKENING}
    assert read(data).result().notes.partition("Not understood")[0] == ""


def test_nothing_but_its_box_depends_on_a_text():
    """So there is no digest or length to test a guess against."""
    one, other = (
        marcher().but(quickening={"name": name, "text": name * 2}, notes=name * 3)
        for name in ("Thawed", "Born between two ticks")
    )
    assert hidden_data(exported(one, secrets=True)) == hidden_data(exported(other, secrets=True))


def test_the_fonts_do_not_spell_a_text():
    def fonts(notes):
        page = reader(exported(marcher().but(notes=notes))).pages[0]
        return [f["/ToUnicode"].get_data() for f in page["/Resources"]["/Font"].values()]

    assert fonts("предатель") == fonts("друг")


def test_no_page_of_a_party_refers_to_the_boxes_of_another():
    """Tools that extract a page copy all that it refers to."""
    for page in reader(exported(marcher(), soldier())).pages:
        kin = {kid.idnum for widget in widgets(page) for kid in widget["/Parent"]["/Kids"]}
        assert kin == {each.idnum for each in page["/Annots"]}


@pytest.mark.parametrize("game_id", GAMES)
def test_alone_it_gives_the_character_as_its_pages_show_her(game_id):
    review = read(sheet(game_id))
    assert (review.differences, review.unread) == ([], [])
    again = exported(review.result(), secrets=True)
    visible = (
        {k: v for k, v in values(d).items() if not is_hidden(k)} for d in (again, sheet(game_id))
    )
    assert next(visible) == next(visible)
    assert printed_text(again) == printed_text(sheet(game_id))
    assert review.result().portrait
    assert review.result().rule_set.is_partial


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("page", [None, 0])
def test_with_her_own_copy_nothing_is_lacking(game_id, page):
    (filled,) = read_sheets(merged((sheet(game_id), page)))
    assert filled.completed(planted.character(game_id)).character == planted.character(game_id)


def test_without_its_page_the_quickening_counts_as_withheld():
    came = read(merged((sheet("stillpoint"), 0))).result()
    assert (came.quickening, came.quickening_withheld, came.notes) == (None, True, "")


@pytest.mark.parametrize("edit", [by_pdfium, by_pypdf])
def test_edits_are_told_from_what_was_left_alone(edit):
    sent = planted.character("pillars")
    row = len(sent.skills) - 1
    data = edit(
        sheet("pillars"), {f"skills_{row}_name": "Sling hit", "gear_1_name": "", "craft": "Tinker"}
    )
    for known in (None, sent):
        review = read(data, known)
        assert len(review.differences) == 3
        came = review.result()
        assert (came.gear, came.craft, came.backstory) == ((), "Tinker", "Zqstory")
        assert numbers(came, "skill_sling_hit") == numbers(sent, "skill_zqskill_two_hit")
    assert "Zqcraft" in [each.exported for each in review.differences]


def test_a_viewer_that_draws_every_box_again_makes_no_edits():
    boxes = {k: v for k, v in values(sheet("pillars")).items() if v[:1] != "/" and not is_hidden(k)}
    data = by_pypdf(sheet("pillars"), {k: v for k, v in boxes.items() if v} | {"coin": "5"})
    sent = planted.character("pillars")
    assert read(data, sent).result() == sent.but(coin=5)
    assert read(data).result() == read(sheet("pillars")).result().but(coin=5)


def test_long_notes_lose_only_the_page_that_is_gone():
    sent = marcher().but(notes=LONG_NOTES)
    data = exported(sent)
    boxes, pages = values(data), len(reader(data).pages)
    assert "notes_3" in boxes
    data = by_pdfium(data, {"notes_3": "The end"})
    data = merged(*((data, index) for index in range(pages) if index != 1))
    rest = boxes["notes_2"].replace("\r", "") + "The end"
    assert read(data).result().notes == rest
    assert read(data, sent).result().notes == boxes["notes"].replace("\r", "") + rest


def test_a_sheet_has_only_the_rules_that_she_uses():
    changes = rules_used(planted.character("stillpoint")).changes
    assert (changes.keys(), changes["gear"].keys()) == ({"hush", "gear"}, {"zqblade", "longsword"})
    assert "98765" not in json.dumps(hidden_data(sheet("stillpoint")))


def test_unused_rules_go_even_when_they_refer_to_one_another():
    changes = {
        "gear": {f"curio{n}": {"name": f"Curio {n}"} for n in range(300)},
        "callings": {"tinker": {"name": "Tinker", "kit": ["curio7"]}},
        "features": {"mend": {"name": "Mend", "calling": "tinker"}},
        "quick": {"base": 9},
    }
    used = rules_used(marcher().but(rule_set=RuleSet(id="ours", changes=changes)))
    assert used.changes == {"quick": {"base": 9}}


def test_a_new_portrait_is_told_from_the_old_one():
    sent = planted.character("pillars")
    (filled,) = read_sheets(sheet("pillars"))
    other = sent.but(portrait=planted.portrait("red"))
    assert filled.completed(other).character.portrait == filled.character.portrait != sent.portrait


@pytest.mark.parametrize(("game_id", "hidden"), [("stillpoint", 4), ("pillars", 2)])
def test_the_corners_that_the_frame_hides_are_not_in_the_file(game_id, hidden):
    (filled,) = read_sheets(sheet(game_id))
    picture = Image.open(BytesIO(filled.pages[0].picture))
    corners = [picture.getpixel((x, y)) for y in (0, -1) for x in (0, -1)]
    assert [min(each) > 245 for each in corners] == [True] * hidden + [False] * (4 - hidden)


def test_a_lost_portrait_costs_only_the_portrait():
    writer = PdfWriter(clone_from=BytesIO(sheet("stillpoint")))
    del writer.pages[0]["/Resources"]["/XObject"]
    assert read(saved(writer)).result() == read(sheet("stillpoint")).result().but(portrait="")


def test_hidden_strings_stay_under_32_kb():
    laden = overflowing("stillpoint")
    laden = laden.but(items=laden.items * 3, name="Wren")
    data = exported(laden, secrets=True)
    hidden = {key: len(text) for key, text in values(data).items() if is_hidden(key)}
    assert "sheet_data_2" in hidden
    assert max(hidden.values()) < 32_000
    assert read(data).result() == laden


def test_a_sheet_of_the_first_release_still_imports_whole():
    """The fixture is as version 0.1.0 exported it, less its embedded fonts."""
    data = Path(__file__).with_name("sheet-0.1.0.pdf").read_bytes()
    assert not read(data).differences
    came = read(by_pypdf(data, {"coin": "9"})).result()
    assert (came.name, came.notes, came.coin) == ("Wren Ashfall", "Owes {1} coin.\nAsk Łucja.", 9)
    assert (came.saved_rolls[0].name, came.rule_set.name) == ("Ambush", "Ours")
    assert game_named("stillpoint").rules(came.rule_set).hush.maximum == 12
    assert came.portrait
    assert came.quickening


def test_dice_typed_on_a_sheet_of_the_first_release_mean_what_they_meant_then():
    old = Path(__file__).with_name("sheet-0.1.0.pdf").read_bytes()
    for data, dice in ((old, "d066"), (sheet("stillpoint"), "d66")):
        came = read(by_pypdf(data, {"weapons_1_damage": "d66+2"})).result()
        assert [item.edits["damage"] for item in came.items if "damage" in item.edits] == [dice]
