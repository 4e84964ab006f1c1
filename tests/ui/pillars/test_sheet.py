import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from stillpoint_desktop.games.pillars.character import GmQuestion
from tests.games.pillars.making import numbers
from tests.games.pillars.playing import MAIL, SWORD, caster, hero, spell
from tests.journeys.gathering import from_menu


def show(user, character, tab):
    user.add(character)
    user.command(f"Show {tab}")


def last_line(user):
    return user.result.lead.text


def test_vitals_and_weapons_need_no_scrolling(user):
    user.add(hero(skills={"Cutlass hit": 1}, gear=[SWORD, MAIL]))
    for name in ("Fatigue", "Armour: 3", "CHR check", "Parry: Unarmed", "Take critical"):
        widget = user.find(name)
        assert widget.visibleRegion().boundingRect() == widget.rect(), name


@pytest.mark.parametrize(("keys", "line"), [("Alt+2", "DEX check"), ("Ctrl+Shift+A", "Longsword")])
def test_shortcuts_roll(user, keys, line):
    user.add(hero(gear=[SWORD]))
    user.press(keys)
    assert last_line(user).startswith(line)


def test_a_hit_is_taken_by_keyboard(user):
    user.add(hero(gear=[MAIL]))
    user.press("Ctrl+T")
    user.type("Damage", "10")
    user.press("Return")
    assert numbers(user.document)["fatigue"] == 33


def test_a_modifier_moves_the_targets_of_one_character_only(user):
    user.add(hero())
    user.type("Modifier", "-2")
    assert user.find("Attack: Unarmed").question.target.value == 10
    user.add(hero())
    assert user.find("Attack: Unarmed").question.target.value == 12


def test_points_are_gained_and_spent_on_skills(user):
    show(user, hero(skills={"Ken": 2}, scores={"int": 14}), "Skills")
    user.type("Skill points", "+2")
    user.click("Spend a point on Ken")
    user.pick("Attribute for skill checks", "INT")
    assert user.find("Ken check").question.target.value == 16
    user.click("Learn a skill…")
    user.type("Skill to learn", "<b>Juggling")
    user.click("Learn it")
    assert user.document.unspent_points == 0
    user.click("Spend a point on <b>Juggling")
    user.click("Do it anyway")
    assert [skill.points for skill in user.document.skills] == [3, 2]


def test_spells_are_learned_mastered_and_set_to_wis(user):
    show(user, caster(spell("missile"), unspent_points=4), "Magic")
    user.click("Learn a spell…")
    user.click("Ball")
    user.click("Learn it")
    user.click("Raise mastery of Ball (Fire)")
    user.click("Edit spells")
    user.click_cell("Spells", 1, 3)
    user.press("F2")
    user.pick(QApplication.focusWidget(), "WIS")
    assert user.document.spells[1] == spell("ball", mastery=2, cast_with="wis")
    assert user.document.unspent_points == 0
    assert user.check_models()


def test_new_gear_becomes_a_weapon_and_armour(user):
    show(user, hero(skills={"Archery": 3}, coin=10), "Gear")
    user.type("New item", "Yew bow")
    table = user.find("Gear", QTableView)
    user.type_in_cell(table, 0, "Damage", "d8")
    user.type_in_cell(table, 0, "Stops", "1")
    user.type_in_cell(table, 0, "Lb", "25 lb")
    assert user.document.gear[0].resolve({}).weight == 25
    user.click_cell(table, 0, "Use")
    user.pick("Weapon skill", "Archery")
    user.type(user.find("Coin", QLineEdit), "-4")
    user.type_in_cell(table, 0, "Damage", "lots")
    assert "lots" in QApplication.focusWidget().refusal
    user.press("Esc")
    user.command("Show Play")
    assert user.find("Attack: Yew bow").question.target.value == 14
    assert (numbers(user.document)["armour"], user.document.coin) == (1, 6)


def test_the_gm_answers_and_approves(user):
    show(user, hero(questions=[GmQuestion(id="looks", text="How ugly?")]), "Story")
    user.click("Answer: How ugly?")
    user.type("The GM’s answer", "One ear")
    user.click("Note it down")
    user.type("Backstory", "A smith", enter=False)
    user.click("GM approved")
    user.type("Social class", "nobility")
    marta = user.document
    assert (marta.questions[0].answer, marta.backstory_approved) == ("One ear", True)
    assert marta.social_class.entry == "nobility"


def test_scores_are_edited_and_birthdays_age_them(user):
    show(user, hero(), "Career")
    user.type("Change STR", "16")
    user.type("Change Age", "37")
    user.click("Birthday")
    assert user.find("Change STR").value() == numbers(user.document)["str"] == 15


def test_the_one_modifier_reaches_every_roll_and_the_shortcut(user):
    user.add(caster(spell("missile"), skills={"Ken": 1}, gear=[SWORD]))
    names = {"Play": "STR check", "Skills": "Ken check", "Magic": "Cast Missile (Fire)"}

    def targets():
        for tab, name in names.items():
            user.command(f"Show {tab}")
            assert user.find("Modifier")
            yield user.find(name).question.target.value

    lowered = [target - 4 for target in targets()]
    user.type("Modifier", "-4")
    assert list(targets()) == lowered
    user.click("My dice")
    user.press("Ctrl+Shift+A")
    assert user.sees("Roll at or under 8")


def test_a_target_of_16_says_that_16_still_misses(user):
    user.add(hero(gear=[SWORD]))
    user.type("Modifier", "5")
    user.click("My dice")
    user.click("Attack: Longsword")
    assert user.sees("16 or more always misses")
    user.type("Longsword: your 3d6", "16")
    assert user.sees("16 always misses")


def test_a_condition_is_added_with_its_rounds_and_ended(user):
    user.add(hero())
    from_menu(user, "Add a condition", "Another condition")
    user.type("Condition", "Dazed")
    user.type("Rounds (0*", "3", enter=False)
    user.click("Add it")
    assert user.sees("3 rounds left")
    user.click("End: Dazed")
    assert user.document.conditions == ()


def test_the_cast_key_works_for_a_spell_learned_since_the_sheet_opened(user):
    user.add(hero())
    user.press("Ctrl+Shift+J")
    assert "knows no spell" in user.toast
    user.workspace.apply("Elsewhere", [user.document.but(spells=(spell("missile"),))])
    user.press("Ctrl+Shift+J")
    assert user.session.runner.waiting.title == "Cast a spell"


def test_a_push_that_fails_is_not_headlined_as_cast(user):
    show(user, caster(spell("missile"), spell("push")), "Magic")
    user.click("My dice")
    user.click("Push Missile (Fire)")
    user.click("Cast it")
    for name, dice in (("Missile (", 7), ("Push:", 1), ("Demon die", 2), ("Demon dam", 1)):
        user.type(user.find(f"{name}*", QLineEdit), str(dice))
    user.type("Missile to hit: your 3d6", "15")
    assert (user.result.verdict, user.result.lead.tone) == ("Lost control", "bad")


def test_a_long_list_of_skills_fills_in_by_itself_and_in_order(user, qtbot):
    names = [f"Lore {n}" for n in range(1, 31)]
    user.add(hero(skills=dict.fromkeys(reversed(names), 1)))
    qtbot.waitUntil(lambda: bool(user.find_all("Roll Lore 30")))
    user.settle()
    corners = [user.find(f"Roll {name}").parentWidget().pos() for name in names]
    places = [(corner.y(), corner.x()) for corner in corners]
    assert places == sorted(set(places))
    user.click("Roll Lore 30")
    assert "Lore 30" in last_line(user)
