"""The party's list: its order, the opened row, the fallen, and several rows at once."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton

from stillpoint_desktop.games.registry import game_named
from tests.games.effects.making import knowing
from tests.games.pillars.playing import hero as pillars_hero
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import amount, choose, from_menu, gather, listed, screen


def show(user, party):
    user.session.open_requested.emit(party.id)
    user.settle()


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def small_fight(user):
    """By their Stutters: Rat 1, Ada, Rat 2, Rat 3, Bo."""
    ada = hero(name="Ada", gear=["longsword", "dagger"])
    party = party_of(ada, hero(name="Bo"), workspace=user.workspace).add_foes("Rat", 3, grit=20)
    show(user, party.do("start-fight", 5, 1, 6, 4, 3))
    return party


def test_five_members_and_eight_foes_show_at_once_with_their_conditions(user):
    heroes = (hero(name=f"Member {n}", gear=["longsword"]) for n in range(5))
    party = party_of(*heroes, workspace=user.workspace).add_foes("Rat", 8)
    for seat in range(13):
        party[seat].do("condition", name="Blinded", rounds=3).do("condition", name="Shaken")
    show(user, party)
    user.click("Start the fight")
    assert user.window.frameGeometry().size().toTuple() == (1366, 768)
    assert listed(user) == party.order
    wanted = ("Open *", "Blinded", "Shaken", "Attack", "WILL check")
    found = [user.find_all(name, QAbstractButton, user.page.seats) for name in wanted]
    assert [sum(map(is_in_view, each)) for each in found] == [13, 13, 13, 1, 1]


def test_a_long_list_scrolls_to_the_turn(user):
    party = party_of(hero(name="Ada"), workspace=user.workspace).add_foes("Rat", 24)
    show(user, party)
    user.click("Start the fight")
    party[party.order[-1]].do("take-turn")
    user.settle()
    assert is_in_view(user.find("Attack"))
    user.click("Next turn")
    assert is_in_view(user.find("Attack"))
    assert is_in_view(user.find(f"Open {party.acting}"))


def test_the_opened_row_follows_the_turn_and_keeps_the_weapon_used_last(user):
    small_fight(user)
    assert listed(user) == ["Rat 1", "Ada", "Rat 2", "Rat 3", "Bo"]
    assert user.find("Attack").question.label == "Attack on Ada"
    user.click("Next turn")
    user.click("Attack with Dagger")
    assert user.find("Attack").question.label == "Dagger on Rat 1"
    user.click("Open Bo")
    user.click("WILL check")
    assert user.sees("WILL check")
    assert user.page.fight.heading.text() == "Round 1 · Ada"


def test_a_double_click_opens_the_sheet_although_the_rows_move(user):
    small_fight(user)
    user.click_at(user.find("Open Bo"), QPoint(8, 8), twice=True)
    assert user.document.name == "Bo"


def test_a_fallen_foe_stays_until_the_turn_passes_and_can_be_brought_back(user):
    small_fight(user)
    user.type("Rat 2’s Grit", "0")
    assert "Rat 2" in listed(user)
    user.click("Next turn")
    assert listed(user) == ["Rat 1", "Ada", "Rat 3", "Bo"]
    user.click("Show the fallen")
    assert listed(user)[-1] == "Rat 2"
    user.click("Raise Rat 2’s Grit")
    assert listed(user) == ["Rat 1", "Ada", "Rat 2", "Rat 3", "Bo"]


def test_selected_rows_take_a_condition_and_damage_together(user):
    party = small_fight(user)
    user.click("Select Rat 2")
    user.click_at(user.find("Open Bo"), QPoint(8, 8), Qt.KeyboardModifier.ShiftModifier)
    user.click_at(user.find("Open Rat 3"), QPoint(8, 8), Qt.KeyboardModifier.ControlModifier)
    user.click("Group condition")
    choose(user, "Blinded")
    assert [who.name for who in party.state.combatants if who.conditions()] == ["Bo", "Rat 2"]
    user.click("Group damage")
    user.click("Apply it")
    assert [who.name for who in party.state.combatants if who.sheet.hurt] == ["Bo", "Rat 2"]
    user.click("Next turn")
    assert not user.find_all("Clear the selection")


def test_a_chip_is_extended_from_its_menu_and_ended_by_its_cross(user):
    party = small_fight(user)
    party["Bo"].do("condition", name="Blinded", rounds=2)
    user.settle()
    from_menu(user, "Blinded", "One more round")
    chip = user.find("Blinded")
    assert chip.accessibleDescription() == "3 rounds"
    user.click_at(chip, QPoint(chip.width() - 10, 20))
    assert not party["Bo"].sheet.conditions


def test_the_list_works_by_keyboard(user):
    small_fight(user)
    user.tab_to("Select Rat 1")
    for key in ("Down", "Space"):
        user.press(key)
    assert user.find("Select Ada").isChecked()
    user.press("Escape")
    assert not user.find("Select Ada").isChecked()
    user.tab_to("Ada’s Grit")
    user.keys("-3\n")
    assert amount(user, "Ada’s Grit") == "5"


def test_a_spare_enter_after_a_form_does_not_pass_the_turn(user):
    party = small_fight(user)
    user.click("Group damage")
    user.tab_to("Apply it")
    user.keys("\n\n")
    assert (party["Ada"].sheet.hurt, party.acting) == (1, "Rat 1")


def test_the_player_screen_turns_to_the_party_that_is_opened(user):
    small_fight(user)
    user.click("Player screen")
    show(user, party_of(hero(name="Cy"), workspace=user.workspace, name="Sunday"))
    assert screen().view.title == "Sunday"


def test_damage_is_typed_over_its_amount_and_the_last_fall_points_to_the_end(user):
    party = small_fight(user)
    user.click("Group damage")
    user.keys("2\n\n")
    assert party["Bo"].sheet.hurt == 2
    user.click("Group damage")
    for name in ("Nobody", "Rat 1", "Rat 2", "Rat 3"):
        user.click(name, within=user.prompt)
    user.click(user.find("Amount", within=user.prompt))
    user.keys("20\n\n")
    assert user.document.seats[-1].sheet.hurt == 20
    assert user.sees("No foe is left standing.")
    assert not any("Falls" in step.text for step in user.result.steps)


def test_a_casters_row_has_each_cost_and_the_tendings_left(user):
    ada = knowing("rust_and_ruin", "warm_hands", level=3, calling="warden")
    show(user, party_of(ada, workspace=user.workspace))
    notes = [user.find(f"Cast {x}").accessibleDescription() for x in ("Rust*", "Warm Hands")]
    assert notes == ["2 Quick", "1 Quick · 3 left"]


def test_a_dozen_spells_take_two_lines_of_a_crowded_list(user):
    tendings = game_named("stillpoint").rules().tendings
    warden = knowing(*tendings, level=10, calling="warden")
    show(user, party_of(warden, workspace=user.workspace).add_foes("Rat", 12))
    spells = user.find_all("Cast *", QAbstractButton, user.page.seats)
    assert len(spells) == len(tendings)
    assert len({each.y() for each in spells}) == 2


def test_the_log_heads_a_round_with_its_number_once(user):
    small_fight(user)
    for _ in range(5):
        user.click("Next turn")
    assert user.result.round == "Round 2"
    assert "Round 2" not in [step.text for step in user.result.steps]


def test_keys_do_not_rename_the_party_once_its_first_members_are_added(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    user.keys("5")
    assert user.document.name == "Friday"


def test_the_columns_stay_put_when_the_list_begins_to_scroll(user):
    party = small_fight(user)
    before, bar = user.find("More for Ada").x(), user.page.scroller.verticalScrollBar()
    assert not bar.maximum()
    party.add_foes("Bat", 16)
    user.settle()
    assert bar.maximum()
    assert bar.isEnabled()
    assert user.find("More for Ada").x() == before


def test_a_dying_members_row_offers_the_death_save_before_any_attack(user):
    party = party_of(pillars_hero(-40), workspace=user.workspace).add_foes("Wolf")
    show(user, party)
    save = user.find("Death save")
    assert save.mapToGlobal(QPoint()).y() < user.find("Attack").mapToGlobal(QPoint()).y()
    user.click("My dice")
    user.click(save)
    user.keys("13\n")  # over CON 12
    assert not party[0].sheet.alive
    assert not user.find_all("Death save")
