"""Effects in words, their faults, and what format 1 had in their place."""

from itertools import product

import pytest

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.stillpoint.attacks import weapon_attacks
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file
from stillpoint_desktop.library.migrations import upgraded
from stillpoint_desktop.rules.effect_choices import DOES, WHEN, faults_of_effect, fitted
from stillpoint_desktop.rules.effect_wording import effect_in_words, effects_in_words
from stillpoint_desktop.rules.effects import Effect
from tests.games.stillpoint.making import RULES


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (RULES.features["earned_in_blood"], "Once a fight, when I fell a foe: regain 1 Quick"),
        (RULES.features["marginal_notes"], "Once between rests"),
        (RULES.tendings["warm_hands"], "One ally regains d6 Grit"),
        (RULES.conditions["bleeding"], "When a round starts: take 1 Hurt"),
        (RULES.tumult.rows["cold_gust"], "Everyone saves with WILL or gains 1 Hush"),
        (
            RULES.workings["thicken_the_air"],
            "One foe has disadvantage on the next attack",
        ),
    ],
)
def test_an_entry_reads_as_a_sentence(entry, words):
    assert effects_in_words(entry, RULES.vocabulary()) == [words]


@pytest.mark.parametrize("game", ["stillpoint", "pillars"])
def test_whatever_is_picked_fits_into_a_sound_effect(game):
    words = game_named(game).rules().vocabulary()
    for when, does in product(WHEN, DOES):
        if does != "condition" or words.conditions:
            effect = fitted(Effect(when=when, does=does, to="other", dice="d6", may=True), words)
            assert not list(faults_of_effect(effect, words))
            assert effect_in_words(effect, words)


def rule_file(tmp_path, text):
    path = tmp_path / "ours.toml"
    path.write_text(f'game = "stillpoint"\n{text}', encoding="utf-8")
    return read_rule_file(path)


@pytest.mark.parametrize(
    ("entry", "effect", "cause"),
    [
        ("features.vigil", 'on = "luck"', "on: “luck” does not fit"),
        ("features.vigil", 'does = "gain", on = "grit"', "does: “gain” does not fit"),
        ("features.vigil", 'on = "guard", lasts = "fight"', "lasts: it means nothing"),
        ("workings.pin", 'when = "used", on = "guard"', "lasts: “instant” does not fit"),
        ("workings.pin", 'on = "guard"', "when: here it must be used"),
        ("tempos.drag", 'on = "guard"', "on: here it must be a roll"),
    ],
)
def test_a_fault_names_its_entry_and_cause(tmp_path, entry, effect, cause):
    (fault,) = rule_file(tmp_path, f"format = 2\n[{entry}]\neffects.x = {{ {effect} }}").faults()
    assert f"{entry}.effects.x.{cause}" in fault


def test_an_old_rule_file_keeps_its_numbers(tmp_path):
    file = rule_file(
        tmp_path,
        """
        features.blur.acts_first = false
        features.vigil.bonuses.alert = { amount = 2 }
        features.earned_in_blood.text = "As our own book has it."
        workings.unspill = { heals = "", damage = "d4" }
        tendings.warm_hands.heals = "d8"
        tendings.balm = { name = "Balm", heals = "", sheds_hush = 2 }
        """,
    )
    assert not file.faults()
    rules = GAME.rules(file.rule_set)
    entries = [rules.features[key] for key in ("blur", "vigil", "earned_in_blood")]
    entries += [rules.workings["unspill"], rules.tendings["warm_hands"], rules.tendings["balm"]]
    assert [effects_in_words(each, rules.vocabulary()) for each in entries] == [
        [],
        ["+2 to Guard"],
        [],
        ["One foe takes d4 Hurt"],
        ["One ally regains d8 Grit"],
        ["One ally sheds 2 Hush"],
    ]


def test_an_old_sheet_keeps_its_bonuses_and_edits():
    blade = {"name": "Blade", "kind": "melee", "damage": "d8", "bonuses": {"a": {"amount": 1}}}
    old = {
        "format": 1,
        "game": "stillpoint",
        "items": [{"fallback": blade, "equipped": True, "bonuses": {"guard": 2, "damage": 3}}],
        "features": [{"entry": "blur", "edits": {"acts_first": False}, "fallback": {"name": "B"}}],
        "workings": [{"entry": "unspill", "edits": {"heals": "d12"}, "fallback": {"name": "U"}}],
    }
    sheet = StillpointCharacter.checked(upgraded(old))
    values = GAME.values(sheet, RULES)
    assert (values["guard"].value, values["damage"].value) == (3, 0)
    assert weapon_attacks(sheet, RULES, values)[0].damage == "d8+3"
    assert not sheet.features[0].resolve(RULES.features).effects
    assert sheet.workings[0].resolve(RULES.workings).effects["heals"].dice == "d12"


def test_a_text_of_ours_that_a_table_confirmed_keeps_its_effect(tmp_path):
    file = rule_file(tmp_path, 'conditions.shaken.text = "Your next roll has disadvantage."')
    rules = GAME.rules(file.rule_set)
    shaken = rules.conditions["shaken"]
    assert effects_in_words(shaken, rules.vocabulary()) == ["Disadvantage on any roll"]
    assert shaken.until == "roll"
