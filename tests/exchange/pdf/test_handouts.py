import re

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.base.progress import CancelledError
from stillpoint_desktop.exchange.pdf.export import PdfOptions
from stillpoint_desktop.exchange.pdf.export_request import ExportRequest, Subject, fulfil
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.stillpoint.game import GAME as STILLPOINT
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from tests.exchange.pdf.casters import fire_mage, horologist
from tests.exchange.pdf.reading import GAMES, printed_text, reader, values
from tests.exchange.pdf.samples import marcher, ordinary, rolled, soldier
from tests.exchange.pdf.test_play_sheets import battlemage
from tests.games.playing import party_of

PAPERS = ("a4", "letter")


def made(product, subject, paper="a4", **more):
    return fulfil(ExportRequest(product, subject, PdfOptions(paper), **more)).data


def said(product, subject):
    return " ".join(printed_text(made(product, subject)).split())


def house(game_id, **changes):
    return Subject(game_id, RuleSet(id=new_id(), name="Friday", changes=changes))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("extras", [True, False])
@pytest.mark.parametrize("product", ["reference", "gm"])
@pytest.mark.parametrize("game_id", GAMES)
def test_a_reference_or_a_blank_gm_page_is_one_page(game_id, product, extras, paper):
    pages = reader(made(product, Subject(game_id, RuleSet(extras=extras)), paper)).pages
    assert [round(page.mediabox.height) for page in pages] == [842 if paper == "a4" else 792]


def test_the_reference_marks_stand_ins_and_not_the_book():
    text = said("reference", Subject("stillpoint"))
    assert "Each restores 2 Quick; any more is lost. ◇" in text
    assert "+2 for a strong save. Helping" in text
    assert "◇ Rests on a stand-in" in text


def test_the_reference_follows_house_rules():
    text = said("reference", house("stillpoint", pluck={"careful": 5}))
    assert "A careful minute gives +5" in text
    assert "gives −2. (house)" in text
    assert "House rules: Friday" in text
    assert "3d6 at or under the score" in said(
        "reference", house("pillars", checks={"ties_succeed": True})
    )


def test_with_extras_off_no_handout_has_any():
    subject = Subject("stillpoint", RuleSet(extras=False))
    for product, extra in (("reference", "Lagging"), ("gm", "Dead Calm"), ("cards", "Unspill")):
        assert extra in said(product, Subject("stillpoint"))
        assert extra not in said(product, subject)


def test_a_reference_that_outgrows_its_page_loses_nothing():
    more = {f"own{n}": {"name": f"Own{n:03}", "text": "Long words. " * 20} for n in range(60)}
    assert (
        len(set(re.findall(r"Own\d{3}", said("reference", house("stillpoint", conditions=more)))))
        == 60
    )


def test_the_gm_page_has_everyones_numbers_and_no_secrets():
    party = party_of(marcher(), stars=3, watches_passed=14, notes="The miller did it")
    party.add_paper_player("Pim", grit=17, quick=3, finesse=12)
    party.add_foes("Lurker", hidden=True)
    text = said("gm", Subject.of_party(party.state))
    assert "Wren Ashfall Marcher 1 9/9 5/5 0 14 13 9 13" in text
    assert "Pim On paper 17/17 3/3 0 12 Wren" in text
    assert "Stillpoints: 3" in text
    assert "DAY 3" in text
    for secret in (marcher().quickening.name, "miller", "Lurker"):
        assert secret not in text


def test_the_pillars_gm_page_orders_by_dex():
    party = party_of(soldier().but(gear=()))
    party.add_paper_player("Pim", scores={"dex": 17})
    assert "Pim 17 0 Old Marta 12 0" in said("gm", Subject.of_party(party.state))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game_id", GAMES)
def test_six_fit_one_gm_page_and_forty_are_all_listed(game_id, paper):
    crowd = [ordinary(game_id).but(id=new_id(), name=f"Member{n:02}") for n in range(40)]
    assert len(reader(made("gm", Subject.of_party(party_of(*crowd[:6]).state), paper)).pages) == 1
    text = printed_text(made("gm", Subject.of_party(party_of(*crowd).state), paper))
    assert all(text.count(member.name) >= 2 for member in crowd)


def test_a_party_gets_a_sheet_each_and_hears_who_is_missing():
    party = party_of(marcher(), horologist(), rolled("stillpoint", "Gone", seed=5).but(id=new_id()))
    party.add_paper_player("Pim")
    del party.store.documents[party["Gone"].id]
    export = fulfil(ExportRequest("sheets", Subject.of_party(party.state), PdfOptions("a4")))
    assert [text for key, text in values(export.data).items() if key.endswith(".name")] == [
        "Wren Ashfall",
        "Ada Escapement",
    ]
    assert export.warnings == ("Gone could not be opened from the library, and got no sheet.",)


def test_there_is_a_card_for_each_working_that_is_known():
    text = said("cards", Subject.of_character(horologist()))
    known = [held.resolve(STILLPOINT.rules().workings) for held in horologist().workings]
    assert text.count("Ada Escapement") == text.count("Stand-in ◇") == len(known) == 11
    assert all(working.name in text and working.text in text for working in known)


def test_a_spell_card_has_the_adjusted_cost_and_its_reason():
    assert "4 LEVEL 3 FATIGUE 4 MASTERY" in said("cards", Subject.of_character(fire_mage()))
    wand = Adjustment(key=fire_mage().spells[0].key, amount=-1, reason="Ash wand")
    text = said("cards", Subject.of_character(fire_mage().but(adjustments=[wand])))
    assert "2 FATIGUE †" in text
    assert "† Ash wand" in text


def test_a_spell_card_has_the_targets_of_a_pencil_sheet():
    """INT 14 with a +2 charm, and DEX 12 less 4 for gear; neither wounds nor the blessing."""
    charm = own_item(name="Orb", equipped=True, effects={"e": {"on": "casting", "amount": 2}})
    mage = battlemage().but(gear=[*battlemage().gear, charm])
    assert "under 16 (INT), then 8 or less to hit." in said("cards", Subject.of_character(mage))


def test_a_spell_card_says_whose_each_part_is():
    text = said("cards", Subject.of_character(fire_mage()))
    assert "Level: book. Effect: author." in text


def test_a_long_working_goes_on_over_more_cards():
    words = [f"Word{n:03}" for n in range(150)]
    text = said("cards", house("stillpoint", workings={"pin": {"text": " ".join(words)}}))
    assert re.findall(r"Word\d{3}", text) == words


@pytest.mark.parametrize("game_id", GAMES)
def test_a_pack_has_a_bookmark_and_its_own_fields_for_each(game_id):
    data = made("pack", Subject(game_id), count=3, seed=1)
    names = [values(data)[f"c{number}.name"] for number in (1, 2, 3)]
    assert len(reader(data).outline) == 3
    assert len(set(names)) == 3


def test_a_pack_is_rolled_under_the_house_rules():
    data = made("pack", house("stillpoint", quick={"base": 40}), count=1, seed=1)
    assert 37 <= int(values(data)["quick_max"]) <= 43


def test_a_pack_tells_its_progress_and_stops_when_told():
    steps = []

    def progress(done, total):
        steps.append((done, total))
        if done == 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        fulfil(ExportRequest("pack", Subject("pillars"), PdfOptions("a4"), count=100), progress)
    assert steps == [(0, 100), (1, 100), (2, 100)]


@pytest.mark.parametrize("count", [0, -1, 201])
def test_a_pack_of_no_sensible_size_is_refused(count):
    with pytest.raises(UserError, match="1 to 200"):
        made("pack", Subject("pillars"), count=count)


def test_a_sheet_gives_the_whole_range_of_a_widened_perfect_beat():
    text = said("blank", house("stillpoint", checks={"perfect_beat": 2, "hush_stirs": 19}))
    assert "A roll of 2 or less always succeeds; 19 or more always fails" in text
