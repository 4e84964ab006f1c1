from tests.games.pillars.making import character_of, youth
from tests.ui.pillars.mages import CLEVER, fire_mage, open_spells


def known(user):
    mage = character_of(user.document)
    return {spell.name: spell.mastery for spell in mage.spells}, mage.unspent_points


def test_spells_are_bought_level_by_level_and_taken_back(user):
    open_spells(user, fire_mage(8))
    user.click("Bolt")
    assert user.sees("Needs a level-2 Fire spell")
    for spell in ("Ball", "Bolt", "Missile"):  # 2, 3, and 2 for a second mastery
        user.click(spell)
    assert known(user) == ({"Missile": 2, "Ball": 1, "Bolt": 1}, 1)
    user.click("Shield")
    assert user.sees("Needs 4 points")
    user.click("Take the last back")
    assert known(user) == ({"Missile": 1, "Ball": 1, "Bolt": 1}, 3)


def test_points_that_were_kept_can_still_buy_a_counter(user):
    open_spells(user, fire_mage(3))
    user.click("Keep for later")
    assert user.page.model.progress.steps["spells"].is_done
    user.click("Show counters")
    user.click("Counter to Missile")
    assert character_of(user.document).spells[-1].is_counter


def test_someone_without_magic_is_shown_the_way_to_it(user):
    open_spells(user, youth(CLEVER))
    user.click("Become a mage")
    user.click("Mage")
    assert user.find("Study magic").isEnabled()
