from stillpoint_desktop.games.pillars.creation.timeline import enlist
from stillpoint_desktop.ui.pillars.timeline import YearLine
from tests.exchange.pdf.samples import soldier
from tests.games.pillars.making import character_of, points, year, youth

HARDY = (12, 12, 16, 12, 12, 12)  # too clever to die in any track but the Rangers


def open_career(user, draft):
    user.add(draft)
    user.page.go_to("career")
    user.settle()


def test_each_track_shows_its_odds_or_why_it_is_closed(user):
    open_career(user, youth())
    army = user.find("Army").accessibleDescription()
    assert "Acceptance: 41.7%" in army
    assert "1 year 95.4%, 5 years 78.9%, 10 years 62.2%" in army
    assert not user.find("Officer").isEnabled()
    assert user.sees("Needs a promotion or Rich wealth")


def test_several_years_pause_for_each_pick_and_one_can_be_taken_back(user):
    open_career(user, youth(HARDY))
    user.click("Pick my skills")
    user.click("Worker")
    user.type("Years to serve", "2")
    user.click("Serve in Worker")
    user.click("Mining")
    user.click("Growing")
    assert points(user.document) == {"Survival": 1, "Laborer": 2, "Mining": 1, "Growing": 1}
    user.click("Take a year back")
    assert "Growing" not in points(user.document)


def test_a_refusal_closes_the_track_for_the_year(user):
    open_career(user, year(youth(), "navy", 7))
    assert user.sees("Navy acceptance: Refused (7)")
    assert not user.find("Navy").isEnabled()


def test_a_talent_is_typed_to_its_end(user):
    for draft in (
        year(youth(), "merchant", 12, 10, 10),
        year(youth(), "navy", 12, 10, 11, 12, 8, 10),
    ):
        open_career(user, draft)
        user.click(user.find("Talent"))
        for letter in "Juggling":
            user.keys(letter)
        user.click("Carry on")
        assert points(user.document)["Juggling"] == 1


def test_a_past_year_opens_to_change_its_choices(user):
    open_career(user, year(youth(), "army", 12, 10, 1, 50))
    user.tab_to("Career")
    user.press("Home")
    user.press("Return")
    user.click("Sword parry")
    assert points(user.document)["Sword parry"] == 2


def test_a_death_can_be_kept_or_left_for_a_new_life(user):
    open_career(user, year(youth(), "worker", 3))
    user.type("Epitaph", "Fell off a hayrick", enter=False)
    user.click("Keep the epitaph")
    assert character_of(user.document).epitaph == "Fell off a hayrick"
    user.click("Start again")
    assert user.document.answers == {}
    assert user.page.step_view.step_id == "scores"


def test_the_app_can_take_over_years_begun_on_real_dice(user):
    open_career(user, youth(HARDY))
    user.click("My own dice")
    user.click("Worker")
    user.click("Serve in Worker")
    user.type("Survival: your 3d6", "9")
    user.click("Roll for me")
    assert character_of(user.document).career[0].survival == 12


def test_a_chosen_track_lists_its_lessons_beside_the_skills_so_far(user):
    open_career(user, youth())
    user.click("Worker")
    assert user.sees("Each year gives one of: Laborer, Morale, Growing")
    assert user.sees("Your skills so far: Survival 1.")


def test_the_keyboard_stays_in_the_career_after_a_refusal_and_a_death(user):
    open_career(user, enlist(youth(), "army"))
    user.type("Army acceptance*", "2")
    assert user.find("Navy").hasFocus()
    open_career(user, enlist(youth(), "worker"))
    user.type("Survival*", "3")
    assert user.find("Epitaph").hasFocus()


def test_the_years_and_track_of_one_draft_are_not_preset_in_the_next(user):
    open_career(user, youth(HARDY))
    user.click("Worker")
    user.type("Years to serve", "26")
    user.click("Serve in Worker")
    open_career(user, youth(HARDY))
    assert user.find("Years to serve").value() == 1
    assert not user.find("Choose a track").isEnabled()


def test_a_mage_is_one_path_whose_years_save_points(user):
    open_career(user, youth(HARDY))
    user.click("Mage")
    user.type("Years to serve", "5")
    user.click("Study magic")
    user.click("Push")
    mage = character_of(user.document)
    assert (mage.craft, mage.unspent_points, mage.age) == ("Magic", 5, 21)
    assert user.sees("5 points to spend under Spells")


def test_aging_is_announced_before_the_years_that_bring_it(user):
    open_career(user, youth(HARDY))
    user.click("Worker")
    user.type("Years to serve", "21")
    assert not user.sees("Aging at 38")
    user.type("Years to serve", "22")
    assert user.sees("Aging at 38: STR −1, DEX −1.")


def test_a_typed_year_that_was_survived_on_a_low_roll_claims_no_higher_one():
    lucky = soldier().career[0].but(survival=4, target=5, survived=True)
    assert YearLine(1, lucky, 0, "", is_first=True).roll == "4 ≤ 5"
