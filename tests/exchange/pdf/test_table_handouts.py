"""Cards for features and conditions, a scene's page, and the price list."""

import ctypes
import re
from contextlib import closing
from typing import get_args

import pypdfium2
import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli.main import main
from stillpoint_desktop.exchange.pdf.export_request import Product, Subject
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.pillars.gear import item_named, own_item
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.bestiary import keep_foe
from stillpoint_desktop.library.files import write_document, write_documents
from stillpoint_desktop.library.workspace import Workspace
from tests.exchange.pdf.reading import GAMES, printed_text, reader
from tests.exchange.pdf.samples import LONG_NAME, LONG_NOTES, marcher, ordinary, rolled, soldier
from tests.exchange.pdf.test_handouts import PAPERS, house, made, said
from tests.games.playing import party_of

FOES = {"stillpoint": "hush_preacher", "pillars": "hedge_wizard"}


def scene(character, *foes, **fields):
    party = party_of(character, scenes=[{"name": "Ford", "foes": foes, **fields}])
    return Subject.of_party(party.state).with_scenes()


def counting_down(most):
    return "".join(map(str, range(most, 0, -1)))


def test_a_feature_card_words_its_effect_and_has_its_uses():
    text = said(
        "features", Subject.of_character(rolled("stillpoint", "Wren", calling="marcher", level=3))
    )
    assert "Earned in Blood" in text
    assert "Once a fight, when I fell a foe: regain 1 Quick." in text
    assert text.count("ONCE A FIGHT") == 1
    assert "Carry Through" not in text


def test_an_item_that_does_something_has_a_card():
    effect = {"when": "used", "does": "gain", "on": "fatigue", "dice": "d6"}
    flask = own_item(name="Flask", uses=3, per="day", effects={"main": effect})
    text = said(
        "features", Subject.of_character(soldier().but(gear=[flask, own_item(name="Rope")]))
    )
    assert "3 times a day: regain d6 Fatigue." in text
    assert "3 TIMES A DAY" in text
    assert "Rope" not in text


def test_condition_cards_have_the_rules_own_the_states_and_a_characters_own():
    dazed = {"name": "Dazed", "effects": {"main": {"on": "guard", "amount": -1}}}
    wren = marcher().but(conditions=[Condition.checked({"fallback": dazed})])
    text = said("conditions", Subject.of_character(wren))
    for words in ("Shaken Condition · for the next roll", "take 1 Hurt", "Still", "−1 to Guard"):
        assert words in text
    hurt = said("conditions", house("pillars", wounds={"hurt_percent": 40, "hurt_penalty": -3}))
    assert "40% or less FATIGUE OR BODY Hurt Wounds −3 to rolls" in hurt


def test_a_scene_has_its_notes_gains_and_a_row_of_boxes_for_each_foe():
    hounds = {"foe": "glass_hound", "count": 2}, {"foe": "glass_hound", "is_hidden": True}
    loot = {"supplies": {"salt": 2}}
    text = said("scenes", scene(marcher(), *hounds, notes="A trap", tempo="tumult", loot=loot))
    hound = game_named("stillpoint").rules().foes["glass_hound"]
    bite = next(iter(hound.attacks.values()))
    for words in ("A trap", "Each round, roll", "Salt × 2", "Glass Hound × 3", "Hidden"):
        assert words in text
    assert f"{bite.name} Attack Value {bite.attack_value}, melee: {bite.damage} Hurt." in text
    assert text.replace(" ", "").count(f"GRIT{counting_down(hound.grit)}HUSH") == 3
    assert marcher().quickening.name not in text


def test_a_pillars_foe_has_its_targets_added_up_and_its_thresholds():
    attacks = {"axe": {"name": "Axe", "hit": 2, "parry": 1, "damage": "2d6"}}
    ogre = {"name": "Ogre", "fatigue": 21, "body": 120, "scores": {"dex": 9}, "attacks": attacks}
    rule_set = house("pillars", foes={"ogre": ogre}).rule_set
    party = party_of(soldier(), rule_set=rule_set, scenes=[{"foes": [{"foe": "ogre"}]}])
    text = said("scenes", Subject.of_party(party.state).with_scenes())
    assert "Axe Attack 11, parry 10. 2d6 damage." in text
    assert "−1 to rolls at Fatigue 10 or Body 60" in text
    assert f"FATIGUE{counting_down(21)}BODYof120" in text.replace(" ", "")


def test_a_foes_spell_has_its_target_its_cost_and_its_attack():
    wizard = game_named("pillars").rules().foes["hedge_wizard"]
    text = said("scenes", scene(soldier(), {"foe": "hedge_wizard"}))
    assert f"Missile Roll under {wizard.scores['int']}, for 1 Fatigue. Then attack at 10." in text


def test_a_named_foe_keeps_its_wounds_and_a_lost_one_is_named(tmp_path):
    workspace = Workspace(tmp_path, home=tmp_path, autosave=False)
    party = party_of(marcher(), workspace=workspace).add_foes("Ogre", grit=200)
    party["Ogre"].do("track", tracker="grit", change=-4)
    keep_foe(workspace, party.state, party["Ogre"].id)
    state = party.state
    (ogre,) = state.characters.bestiary("stillpoint")
    state.party = state.party.but(scenes=[{"foes": [{"foe": ogre}, {"foe": "x", "name": "Imp"}]}])
    text = said("scenes", Subject.of_party(state).with_scenes())
    assert "GRIT 196 of 200" in text
    assert "Missing Imp" in text


def test_a_wounded_pillars_foes_targets_count_its_penalty(tmp_path):
    workspace = Workspace(tmp_path, home=tmp_path, autosave=False)
    attacks = {"axe": {"name": "Axe", "hit": 2, "parry": 1, "damage": "2d6"}}
    party = party_of(soldier(), workspace=workspace)
    party.add_foes("Ogre", fatigue=20, scores={"dex": 9}, attacks=attacks)
    party["Ogre"].do("track", tracker="fatigue", change=-10)
    keep_foe(workspace, party.state, party["Ogre"].id)
    state = party.state
    (ogre,) = state.characters.bestiary("pillars")
    state.party = state.party.but(scenes=[{"foes": [{"foe": ogre}]}])
    text = said("scenes", Subject.of_party(state).with_scenes())
    assert "Its −1 is in these targets, but not in its scores. Axe Attack 10, parry 9." in text
    assert "Ogre (8)." in text


def test_a_crowded_pillars_scene_has_its_turn_order_and_how_to_attack():
    """DEX 12 in chainmail is 9; the adder has 13, and the wizard 10."""
    mail = item_named(game_named("pillars").rules(), "Chainmail").but(equipped=True)
    foes = {"foe": "hedge_wizard"}, {"foe": "fen_adder", "count": 30}
    text = said("scenes", scene(soldier().but(name="Tam", gear=[mail]), *foes))
    assert "Turn order Fen Adder × 30 (13), Hedge Wizard (10), Tam (9)." in text
    assert "Up to 3 is critical for ×3 damage, up to 4 for ×2, and up to 5 always hits." in text


def test_a_pool_whose_half_is_five_or_less_goes_straight_to_the_greater_penalty():
    text = said("scenes", scene(soldier(), {"foe": "fen_adder"}))  # Fatigue 14 and Body 10
    assert "−1 to rolls at Fatigue 7, −2 instead at 5," in text
    assert "Fangs cannot be dropped or broken." in text


def test_a_regulators_stat_block_has_its_count():
    assert "It never rolls, and counts 4." in said("scenes", scene(marcher(), {"foe": "regulator"}))


def test_a_long_scene_loses_nothing():
    text = said(
        "scenes",
        scene(soldier(), {"foe": "footpad", "count": 30}, name=LONG_NAME, notes=LONG_NOTES),
    )
    assert re.findall(r"Entry\d{4}", text) == re.findall(r"Entry\d{4}", LONG_NOTES)
    assert len(set(re.findall(r"Footpad \d+", text))) == 30


@pytest.mark.parametrize("paper", PAPERS)
def test_the_price_list_is_two_pages_with_everything_and_the_licence(paper):
    data = made("prices", Subject("pillars"), paper)
    text = " ".join(printed_text(data).split())
    assert len(reader(data).pages) == 2
    assert all(gear.name in text for gear in game_named("pillars").rules().gear.values())
    assert "Broadsword 2d6 12 5 80" in text
    assert "Cestus 2 20 Damage as with bare hands." in text
    assert "Copyright (c) 2025 Origami Software Permission is hereby granted" in text


def test_the_price_list_follows_house_rules_of_any_length():
    more = {f"own{n}": {"name": f"Own{n:03}", "price": 3} for n in range(150)}
    more["own0"]["text"] = LONG_NOTES
    text = said("prices", house("pillars", gear={"broadsword": {"price": 95}, **more}))
    assert "Broadsword (house) 2d6 12 5 95" in text
    assert len(set(re.findall(r"Own\d{3} \(house\) 3", text))) == 150
    assert text.count("Entry") == LONG_NOTES.count("Entry")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_file_has_a_title_and_a_language_and_handouts_keep_their_limits(game_id):
    subject = scene(ordinary(game_id), {"foe": FOES[game_id]})
    for product in get_args(Product):
        if (product, game_id) == ("prices", "stillpoint"):
            with pytest.raises(UserError, match="no price list for STILLPOINT"):
                made(product, subject)
            continue
        document = reader(data := made(product, subject, "letter", count=1))
        assert document.metadata.title, product
        assert document.root_object["/Lang"] == "en", product
        if product in ("features", "conditions", "scenes", "prices"):
            assert_within_margins_and_legible(data)


def assert_within_margins_and_legible(data):
    with closing(pypdfium2.PdfDocument(data)) as document:
        for page in document:
            for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
                (left, bottom, right, top), size = text.get_bounds(), ctypes.c_float()
                pypdfium2.raw.FPDFTextObj_GetFontSize(text, size)
                assert size.value >= 7
                assert min(left, bottom, 612 - right, 792 - top) > 28


def test_the_command_line_makes_each_of_them(home, tmp_path, capsys):
    def pdf(*words):
        assert main(["pdf", *map(str, words), "-o", str(tmp_path / "out.pdf")]) == 0
        return printed_text((tmp_path / "out.pdf").read_bytes())

    party = party_of(marcher(), scenes=[{"name": "Ford"}, {"name": "Mill"}]).document
    write_documents(friday := tmp_path / "friday.spparty", [party, marcher()])
    write_document(wren := tmp_path / "wren.spchar", marcher())
    assert "Never Planted" in pdf(wren, "--features")
    assert "Shaken" in pdf("--conditions", "stillpoint")
    assert "Broadsword" in pdf("--prices", "pillars")
    assert "Mill" in pdf("--scenes", friday)
    assert "Mill" not in pdf("--scenes", friday, "--scene", "ford")
    assert main(["pdf", "--scenes", str(wren), "-o", str(tmp_path / "out.pdf")]) == 1
    assert "is not a party" in capsys.readouterr().err


def test_the_tickwarden_has_the_checks_that_a_rest_calls_for_and_the_foes_attack():
    text = said("gm", Subject("stillpoint"))
    assert "(17) Lurcher × 3." in text
    assert "(10–11) Everyone saves with WILL or gains 1 Hush." in text
    text = said("scenes", scene(marcher(), {"foe": "hush_preacher"}))
    assert "A 20 misses, for no ★." in text
    assert text.count("Once a fight") == 1


def test_the_gms_turn_order_has_gear_in_it():
    mail = item_named(game_named("pillars").rules(), "Chainmail").but(equipped=True)
    party = party_of(soldier().but(name="Tam", gear=[mail]))
    text = said("gm", Subject.of_party(party.state))
    assert "Tam 9 3 " in text.partition("TURN ORDER")[2]  # DEX 12, less 3; it stops 3
