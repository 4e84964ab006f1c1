import re

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_blank
from stillpoint_desktop.games.documents import FORMAT
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.rules.explained import Adjustment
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
from tests.exchange.pdf.samples import marcher, ordinary, portrait, soldier

KEYS = {
    "stillpoint": [
        *(a + end for a in ("vigor", "finesse", "wits", "will") for end in ("", "_mod", "_save")),
        *("grit", "grit_max", "quick", "quick_max", "hush", "guard", "prowess"),
        *("slots_used", "slots_max", "dropglasses", "salt"),
    ],
    "pillars": [
        *(a + end for a in ("str", "dex", "int", "wis", "con", "chr") for end in ("", "_mod")),
        *("fatigue", "fatigue_max", "body", "body_max", "height_hands", "weight_lb", "coin"),
    ],
}


def ticked(fields, key):
    return [value == "/Yes" for name, value in fields.items() if name.startswith(f"{key}_pip_")]


@pytest.mark.parametrize("game_id", GAMES)
def test_page_one_has_a_field_for_every_number_that_play_needs(game_id):
    character, game = ordinary(game_id), game_named(game_id)
    derived = game.values(character, game.rules())
    first = {w["/T"]: w["/V"] for w in widgets(reader(exported(character)).pages[0])}
    assert {key: first[key] for key in KEYS[game_id]} == {k: derived[k].text for k in KEYS[game_id]}
    assert first["name"] == character.name


def test_a_marchers_trackers_show_as_figures_and_pips():
    fields = values(exported(marcher().but(hurt=2, quick_spent=1, hush=3)))
    shown = [fields[key] for key in ("vigor_mod", "grit", "grit_max", "quick", "calling")]
    assert shown == ["+1", "7", "9", "4", "Marcher"]
    assert ticked(fields, "quick") == [True] * 4 + [False]
    assert ticked(fields, "hush") == [True] * 3 + [False] * 7


def test_a_soldiers_lost_fatigue_is_ticked_off():
    fields = values(exported(soldier().but(fatigue=soldier().fatigue.but(damage=6))))
    assert ticked(fields, "fatigue") == [True] * 6 + [False] * (int(fields["fatigue_max"]) - 6)
    assert [fields[f"career_{year}_age"] for year in (1, 2, 3, 4)] == ["16", "17", "18", "19"]


@pytest.mark.parametrize("game_id", GAMES)
def test_the_hidden_field_holds_numbers_and_ids_with_gaps_for_the_texts(game_id):
    character = ordinary(game_id).but(notes="(a) \\ Łucja", portrait=portrait("red"))
    data = exported(character, secrets=True)
    hidden, fields = hidden_data(data), values(data)
    assert (hidden["game"], hidden["format"], hidden["blank"]) == (game_id, FORMAT, False)
    carried = hidden["character"]
    assert (carried["id"], carried["scores"]) == (character.id, character.scores)
    assert all(re.fullmatch(r"\{\d+\}", carried[key]) for key in ("name", "notes", "portrait"))
    assert hidden["values"].keys() == {key for key in fields if not is_hidden(key)}
    assert (hidden["values"]["notes"], hidden["values"]["coin"]) == (
        carried["notes"],
        fields["coin"],
    )


@pytest.mark.parametrize("flat", [False, True])
def test_the_quickening_makes_no_difference_to_the_file(flat):
    secrets = (Quickening(name="Thawed", text="By a kiss"), Quickening(name="Born so"), None)
    assert len({exported(marcher().but(quickening=each), flat=flat) for each in secrets}) == 1


def test_the_quickening_is_printed_by_choice():
    character = marcher().but(quickening=Quickening(name="Thawed", text="By a kiss"))
    fields = values(exported(character, secrets=True))
    assert (fields["quickening"], fields["quickening_text"]) == ("Thawed", "By a kiss")
    assert "Kept secret" in printed_text(exported(character))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_blank_sheet_has_empty_fields_and_spare_rows(game_id):
    data = export_blank(game_id, PdfOptions("letter")).data
    fields = values(data)
    assert {*KEYS[game_id], "name", "notes", "gear_5_name"} <= fields.keys()
    assert {value for key, value in fields.items() if not is_hidden(key)} == {"", "/Off"}
    assert hidden_data(data)["blank"] is True


def test_a_blank_sheet_follows_its_rule_set():
    house = RuleSet(id="ours", changes={"hush": {"maximum": 12}})
    assert (
        len(ticked(values(export_blank("stillpoint", PdfOptions("a4"), house).data), "hush")) == 12
    )


def test_every_attribute_of_a_house_rule_has_a_field():
    added = {f"luck{n}": {"name": f"LUCK{n}"} for n in range(4)}
    fields = values(exported(soldier().but(rule_set=RuleSet(id="ours", changes={"scores": added}))))
    assert [fields[key] for key in added] == ["10"] * 4


def test_several_sheets_have_their_own_fields_and_bookmarks():
    document = reader(exported(marcher(), soldier(), marcher().but(name="Łucja")))
    fields = document.get_fields()
    names = ["Wren Ashfall", "Old Marta", "Łucja"]
    assert [fields[f"c{n}.name"]["/V"] for n in (1, 2, 3)] == names
    assert "c2.sheet_data" in fields
    assert [mark.title for mark in document.outline] == [f"Character {n}" for n in (1, 2, 3)]
    flat = reader(exported(marcher(), soldier(), flat=True))
    assert [mark.title for mark in flat.outline] == names[:2]
    assert [document.get_destination_page_number(mark) for mark in document.outline] == [0, 1, 3]


def test_a_flat_sheet_has_its_values_as_text_and_no_fields():
    data = exported(marcher().but(notes="<b>Bold</b> & (odd)"), flat=True)
    assert values(data) == {}
    assert reader(data).get_fields() is None
    assert "<b>Bold</b> & (odd)" in printed_text(data)


def test_stand_ins_are_marked_and_the_mark_is_explained():
    text = printed_text(exported(marcher()))
    assert "MELEE AV ◇" in text
    assert "PROWESS ◇" not in text  # the book gives level 1's
    assert "◇ Rests on a stand-in" in text
    assert "◇" not in printed_text(exported(soldier()))


def test_an_adjustment_is_marked_and_gives_its_reason():
    blessed = Adjustment(key="grit_max", mode="set", amount=20, reason="Blessed by a Warden")
    data = exported(marcher().but(adjustments=[blessed]))
    text = " ".join(printed_text(data).split())
    assert values(data)["grit_max"] == "20"
    assert "MAX ◇†" in text
    assert "† Grit maximum set to 20 Blessed by a Warden" in text


def test_exporting_nobody_is_refused():
    with pytest.raises(UserError, match="no character"):
        exported()
