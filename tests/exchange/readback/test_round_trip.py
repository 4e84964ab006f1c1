"""The Marcher has VIGOR 14, Grit 9 and Quick 5."""

from io import BytesIO
from random import Random

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import NameObject

from stillpoint_desktop.exchange.importing import from_pdf
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from tests.exchange.pdf.reading import GAMES, exported, values, widgets
from tests.exchange.pdf.samples import LONG_NOTES, marcher, soldier
from tests.exchange.readback.editing import (
    by_pdfium,
    by_pypdf,
    by_widget,
    merged,
    numbers,
    parsed,
    read_back,
    review_edits,
    review_of,
    saved,
    sheet,
)

ODD_TEXTS = ("Łucja O’Brien", "a\r\nb\rc\n\n", "  (x)\\ \t", "Ярослава 7", "<b>&amp;", "")


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_export_then_import_changes_nothing(game_id, seed):
    rng, game = Random(seed), game_named(game_id)
    character = game.surprise(RuleSet(), rng)
    key = rng.choice(list(game.values(character, game.rules())))
    character = character.but(
        name=rng.choice(ODD_TEXTS),
        notes="".join(rng.choices(ODD_TEXTS, k=rng.randrange(300))),
        adjustments=[Adjustment(key=key, mode=rng.choice(["add", "set"]), amount=rng.randrange(9))],
    )
    options = PdfOptions(rng.choice(["a4", "letter"]), secrets=True)
    review = review_of(export_characters([character], options).data)
    assert (review.differences, review.unread, review.remarks) == ([], [], [])
    assert review.result() == character


@pytest.mark.parametrize("edit", [by_pypdf, by_pdfium])
def test_a_viewers_edits_come_back(edit):
    edits = {"name": "Ярослава", "grit": " 7 ", "coin": "+2", "hush_pip_1": True, "notes": "Cold"}
    wren = review_of(edit(sheet("stillpoint"), edits)).result()
    assert (wren.id, wren.name, wren.notes) == (marcher().id, "Ярослава", "Cold")
    assert (wren.hurt, wren.coin, wren.hush, wren.adjustments) == (2, 2, 1, ())


def test_what_a_viewer_does_by_itself_is_no_edit():
    character = marcher().but(name="Wren 🐉", notes="One 🐉\nTwo\r\nThree\n")
    data = exported(character)
    visited = by_pdfium(data, {"name": None, "notes": None})
    assert not review_of(visited, character).differences
    assert review_of(visited).result().name == "Wren 🐉"
    noise = {"name": "Wren \uf409", "notes": "One \uf409\rTwo\rThree", "vigor_mod": "1"}
    assert not review_edits(data, noise).differences
    assert read_back(data, {"notes": "One \uf409\rFour"}).notes == "One 🐉\nFour"


def test_a_tick_counts_when_only_its_shown_state_was_changed():
    writer = PdfWriter(clone_from=BytesIO(sheet("stillpoint")))
    pip = next(each for each in widgets(writer.pages[0]) if each["/T"] == "hush_pip_1")
    pip[NameObject("/AS")] = NameObject("/Yes")
    assert review_of(saved(writer)).result().hush == 1


def test_a_party_brings_back_each_member():
    data = by_pdfium(exported(marcher(), soldier()), {"c1.coin": "3", "c2.coin": "44"})
    members = [arrival.as_new.result() for arrival in from_pdf(data)]
    assert [(m.id, m.coin) for m in members] == [(marcher().id, 3), (soldier().id, 44)]


def test_merged_sheets_keep_their_own_edits_even_when_their_pages_are_shuffled():
    other = marcher().but(id="b" * 32, name="Twin", notes="Second")
    first = by_pdfium(exported(marcher().but(notes="First")), {"coin": "1", "notes": "Mine"})
    data = merged((first, 0), (exported(other), 0), (first, 1), (exported(other), 1))
    data = by_widget(data, {"coin": "2"}, pages=slice(1, 2))
    members = [arrival.as_new.result() for arrival in from_pdf(data)]
    assert [(m.coin, m.notes) for m in members] == [(1, "Mine"), (2, "Second")]


def test_a_missing_page_is_unchanged_and_said_to_be_missing():
    character = marcher().but(notes="Keep me")
    review = review_of(merged((by_widget(exported(character), {"salt": "4"}), 0)), character)
    assert (review.result().notes, review.result().salt) == ("Keep me", 4)
    assert "The file lacks" in review.remarks[-1]


def test_an_edit_in_the_middle_of_long_notes_leaves_the_rest():
    data = exported(marcher().but(notes=LONG_NOTES))
    edited = values(data)["notes_2"].replace("Entry0200", "Changed").rstrip()
    assert read_back(data, {"notes_2": edited}).notes == LONG_NOTES.replace("Entry0200", "Changed")


def test_a_comment_beside_the_boxes_is_kept_in_the_notes():
    writer = PdfWriter(clone_from=BytesIO(sheet("pillars")))
    writer.add_annotation(0, FreeText(text="Owes Bran a horse", rect=(9, 9, 99, 40)))
    assert "Owes Bran a horse" in review_of(saved(writer)).result().notes


@pytest.mark.parametrize("game_id", GAMES)
def test_no_edit_to_any_box_is_silently_dropped(game_id):
    filled = parsed(sheet(game_id))
    base = filled.character
    for key, value in filled.exported.items():
        if any(part.isdigit() and int(part) > 1 for part in key.split("_")):
            continue
        for edit in [not value] if isinstance(value, bool) else ["lots", "23"]:
            review = review_edits(sheet(game_id), {key: edit})
            assert review.differences or review.unread, (key, edit)
            assert review.result() != base, (key, edit)


def test_an_edited_derived_number_becomes_an_adjustment():
    review = review_edits(sheet("stillpoint"), {"vigor_mod": "−1"})
    (adjustment,) = review.result().adjustments
    assert (adjustment.key, adjustment.amount) == ("vigor_mod", -2)
    assert list(review.effects.values()) == ["Becomes an adjustment of −2"]


def test_a_score_and_the_numbers_that_rest_on_it_all_end_as_written():
    wren = read_back(
        sheet("stillpoint"), {"vigor": "16", "vigor_mod": "+2", "grit_max": "13", "grit": "11"}
    )
    assert numbers(wren, "vigor", "vigor_mod", "grit_max", "grit") == [16, 2, 13, 11]
    assert [(a.key, a.amount) for a in wren.adjustments] == [("grit_max", 3)]
    assert (wren.scores["vigor"], wren.hurt) == (16, 2)


def test_text_that_is_no_number_is_reported_and_kept_once():
    data = by_widget(sheet("stillpoint"), {"grit": "lots", "salt": "-3"})
    review = review_of(data)
    assert [each.text for each in review.unread] == ["lots", "-3"]
    wren = review.result()
    assert "Grit: “lots”" in wren.notes
    assert (wren.hurt, wren.salt) == (0, marcher().salt)


def test_a_tracker_stops_at_its_ends_and_says_so():
    wren = read_back(sheet("stillpoint"), {"grit": "−1", "hush": "14"})
    assert (wren.hurt, wren.hush) == (9, 10)
    assert "stops at 0" in wren.notes
    assert "stops at 10" in wren.notes


def test_the_figure_wins_over_pips_that_disagree():
    wren = read_back(sheet("stillpoint"), {"quick": "2", "quick_pip_5": False})
    assert wren.quick_spent == 3
    assert "4 ticked" in wren.notes
    assert not read_back(sheet("stillpoint"), {"quick": "4", "quick_pip_5": False}).notes


def test_a_withheld_quickening_is_named():
    data = by_widget(sheet("stillpoint"), {"coin": "5"})
    assert "Quickening was withheld" in review_of(data).withheld
    assert review_of(data).result().quickening_withheld
