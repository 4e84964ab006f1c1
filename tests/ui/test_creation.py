import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QToolButton

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.games import look_of


def scores(user):
    return user.page.model.progress.character.scores


def test_a_reroll_keeps_what_was_typed_chosen_or_locked(user):
    user.click("STILLPOINT: Build one")
    user.type("VIGOR: your 3d6", "18")
    user.click("Roll 3d6 for WITS")
    user.click("Keep WITS when rerolling")
    wits = user.page.step_view.form.editors["scores.wits"].answer.roll.total
    user.click("Next")
    user.click("Echo")
    user.click("Roll the rest")
    seen = set()
    for _ in range(4):
        user.click("Reroll unlocked")
        seen.add(tuple(scores(user).values()))
        assert (scores(user)["vigor"], scores(user)["wits"]) == (18, wits)
        assert user.page.model.progress.character.calling.entry == "echo"
    assert len(seen) > 1


def test_entering_dice_moves_on_to_the_next_roll(user):
    user.click("STILLPOINT: Build one")
    user.keys("4 4 5\n")
    assert user.find("FINESSE: your 3d6").hasFocus()


def test_numbers_in_manual_entry_are_typed_one_after_another(user):
    user.click("Pillars: Type mine in")
    for score in ("13", "14", "9"):
        user.type(QApplication.focusWidget(), score)
    editors = list(user.page.step_view.form.editors.values())
    assert [editor.value for editor in editors[:4]] == [13, 14, 9, None]


def test_enter_in_manual_gear_takes_the_only_match_or_else_the_words(user):
    user.click("STILLPOINT: Type mine in")
    user.page.go_to("scores")
    for name in ("VIGOR", "FINESSE", "WITS", "WILL"):
        user.type(user.find(name, QLineEdit), "10")
    user.page.go_to("calling")
    user.click("Marcher")
    user.page.go_to("gear")
    user.type("Search, or type your own", "chain")
    user.type("Search, or type your own", "Lucky spoon")
    assert user.document.answers["gear"].value == {"chain_shirt": 1, "Lucky spoon": 1}
    user.type_in_cell("Gear: taken", 1, "Quantity", "12")
    assert user.page.model.progress.character.items[-1].quantity == 12


def test_a_spell_from_paper_is_marked_as_known_and_then_given_its_mastery(user):
    user.click("Pillars: Type mine in")
    user.page.go_to("spells")
    user.settle()
    user.take("Spells", "Ball (Fire)")
    user.click("3", within=user.find("Mastery of Ball (Fire)"))
    user.type("Search, or type your own", "ball (fire)")
    [ball] = user.page.model.progress.character.spells
    assert (ball.name, ball.mastery) == ("Ball", 3)
    user.take("Spells", "Ball (Fire)")
    assert user.page.model.progress.character.spells == ()


def test_the_books_words_can_be_picked_in_place_of_typing(user):
    user.click("Pillars: Type mine in")
    user.click_cell("Steps", 3)
    field = user.find("Location", QLineEdit)
    user.click_at(field, field.findChild(QToolButton).geometry().center())
    user.click_cell(user.front(), 0)
    assert user.page.model.progress.character.location.entry == "city"


def test_with_large_text_the_pane_that_asks_comes_to_the_front(user):
    for _ in range(3):
        user.command("Larger text")
    user.click("STILLPOINT: Build one")
    user.click("Roll this step")
    user.click("Next")
    user.click("Horologist")
    user.click_cell("Steps", 5)
    user.type("Still-coin: your 2d6", "1 1")
    user.take("The market", "Chain shirt")
    assert user.sees("You are 18 Still-coin short")


def test_coin_and_slots_follow_each_purchase_beside_the_market(user):
    user.click("STILLPOINT: Build one")
    for name in ("VIGOR", "FINESSE", "WITS", "WILL"):
        user.type(f"{name}: your 3d6", "10")
    user.click("Next")
    user.click("Horologist")
    user.page.go_to("gear")
    user.settle()
    assert user.sees("The market opens once")
    user.type("Still-coin: your 2d6", "5 5")
    slots = user.find("Slots used: *").explained.value
    user.take("The market", "Shield")
    assert {"Still-coin: 4", f"Slots used: {slots + 1}"} <= set(user.names())
    user.type_in_cell("The market: taken", 0, "Quantity", "0")
    assert {"Still-coin: 10", f"Slots used: {slots}"} <= set(user.names())


def test_a_step_that_must_wait_leads_to_the_first_that_can_be_done(user):
    user.click("Pillars: Build one")
    user.click_cell("Steps", 5)
    user.click("Go there")
    assert user.page.step_view.step_id == "scores"


def test_sixty_five_points_count_only_once_they_add_up(user):
    user.click("Pillars: Build one")
    user.click("Share points")
    assert user.sees("5 points left to place")
    user.type("STR", "18")
    assert user.sees("3 points too many")
    user.restart()
    assert user.sees("3 points too many")
    user.type("CHR", "7")
    assert user.page.model.progress.steps["scores"].is_done


def test_the_limits_on_shared_points_follow_a_change_of_rule_set(user):
    user.click("Pillars: Build one")
    user.click("Share points")
    heroic = RuleSet(id="ours", name="Heroic", changes={"scoring": {"most": 20}})
    user.add(user.document.but(rule_set=heroic))
    user.type("STR", "20")
    assert user.sees("5 points too many")  # the other five have 10 each, of 65


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_step_can_be_revisited_and_finishing_can_be_undone(user, game_id):
    user.click(f"{look_of(game_id).title}: Build one")
    assert not user.find("Finish").isEnabled()
    user.click("Roll the rest")
    for progress in user.page.model.progress.steps.values():
        assert user.sees(progress.step.intro)
        user.command("Next step")
    draft = user.document
    user.click("Finish")
    assert user.document.kind == "character"
    user.command("Undo")
    assert user.document == draft


def test_a_name_over_the_limit_is_taken_back_with_its_figure(user):
    user.click("STILLPOINT: Build one")
    user.page.go_to("name")
    field = user.page.step_view.form.first_field().field
    user.type(field, "Wren", enter=False)
    QApplication.clipboard().setText("word " * 40_000)
    user.press("Ctrl+V")
    assert user.sees("200,000 characters")
    assert field.text() == user.document.name == "Wren"


def test_roll_clicked_right_after_typing_real_dice_keeps_them(user):
    user.click("STILLPOINT: Build one")
    user.type("VIGOR: your 3d6", "6 6 5", enter=False)
    user.click("Roll 3d6 for VIGOR")
    [answer] = user.document.answers.values()
    assert answer.by_player
    assert answer.roll.faces == (6, 6, 5)
    user.click("Roll 3d6 for VIGOR")
    [answer] = user.document.answers.values()
    assert not answer.by_player


def test_a_rolled_background_leaves_its_tables_their_height(user):
    user.command("Pillars: Build one")
    user.page.model.roll_step("scores")
    user.page.go_to("background")
    user.settle()
    user.click("Roll this step")
    user.settle()
    nobility = user.find("Nobility")
    assert nobility.height() >= nobility.heightForWidth(nobility.width()) > 32


def test_the_pack_lists_the_supplies_whose_slots_it_counts(user):
    user.click("STILLPOINT: Build one")
    user.click("Roll the rest")
    user.page.go_to("gear")
    user.settle()
    vials = user.page.model.progress.character.dropglasses
    assert vials > 1
    assert user.sees(f"{vials} dropglasses")


def test_a_draft_begun_from_the_library_is_ready_for_typing(user):
    user.click("STILLPOINT: Roll one for me")
    user.click_cell("Library", 0)
    user.command("STILLPOINT: Build one")
    assert user.find("VIGOR: your 3d6").hasFocus()
