"""Effects are made with the pickers, and then happen at the table."""

from PySide6.QtWidgets import QListView

from stillpoint_desktop.library.differences import differences
from stillpoint_desktop.rules.effect_wording import effects_in_words
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import amount, gather, write_in
from tests.library.house_rules.sample_sets import STILLPOINT
from tests.ui.house_rules.driving import open_topic, texts

SENTENCE = "Once a fight, when I fell a foe: regain 2 Quick"


def pick_second_wind(user, *, by_keys=False):
    user.click("Limit its uses")
    user.pick("How often", "Once")
    user.pick("Uses come back", "a fight")
    user.click("Add an effect")
    if by_keys:
        user.keys("When I fell\n")
    else:
        user.pick("When", "When I fell")
    user.pick("Does", "gain")
    user.pick("On what", "Quick")
    user.type("Amount", "2", enter=False)
    user.press("Tab")
    user.qtbot.waitUntil(lambda: user.sees(SENTENCE))
    assert not user.find_all("Only if")


def start_a_fight(user, *foes):
    for foe in foes:
        write_in(user, "Add foes", {"Name": foe, "Grit": 1, "Guard": 0})
    user.click("Start the fight")
    user.type("Ada’s Stutter*", "6")
    for foe in foes:
        user.type(f"{foe}’s Stutter*", "1")


def fell(user, foe):
    user.click("Attack")
    user.type(f"Longsword on {foe}: your d20", "5")
    user.type("Damage: your d8", "6")


def test_a_limited_feature_from_the_editor_fires_runs_out_and_comes_back(user):
    ada = hero(gear=["longsword"], name="Ada", will=16, quick_spent=5)
    user.add(ada)
    user.command("New STILLPOINT house rules")
    blank = user.document
    open_topic(user, "Features")
    user.click("Features: Add")
    user.type("Name", "Second Wind")
    pick_second_wind(user, by_keys=True)
    user.click("Review and apply…")
    user.click("Also use them for all*")
    user.click("Apply")
    told = {each.label: each.now for each in differences(blank, user.document)}
    assert told["Second Wind › Effects"] == SENTENCE
    library = user.find("Library", QListView)
    user.click_cell(library, texts(library).index("Ada"))
    user.command("Show Features")
    user.pick("Add a feature", "Second Wind")

    gather(user, "STILLPOINT", user.document)
    user.command("Use my own dice")
    user.command("Let the app roll for foes")
    before = int(amount(user, "Ada’s Quick"))
    start_a_fight(user, "Rat", "Bat")
    fell(user, "Rat")
    assert int(amount(user, "Ada’s Quick")) == before + 2
    fell(user, "Bat")
    assert int(amount(user, "Ada’s Quick")) == before + 2
    user.click("End the fight")
    start_a_fight(user, "Cat")
    fell(user, "Cat")
    assert int(amount(user, "Ada’s Quick")) == before + 4


def test_a_foe_gets_a_feature_of_its_own(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    user.click("Add foes")
    user.type("Name", "Ogre", enter=False)
    tabs = user.find("Parts of the stat block")
    user.click_tab(tabs, [tabs.tabText(i) for i in range(tabs.count())].index("Features"))
    user.click("Add to Features of its own")
    user.keys("Second Wind")
    pick_second_wind(user)
    user.click("Add")
    (ogre,) = (seat.sheet for seat in user.document.seats if seat.sheet)
    (feature,) = ogre.stat_block.own_features.values()
    assert effects_in_words(feature, STILLPOINT.rules().vocabulary()) == [SENTENCE]


def test_a_faulty_effect_is_named_and_mended(user):
    user.command("New STILLPOINT house rules")
    changes = {"helping": {"effects": {"x": {"when": "used", "does": "gain", "on": "luck"}}}}
    user.page.model.edit("Spoil", user.page.model.working.but(changes=changes))
    open_topic(user, "Helping")
    assert user.sees("“luck” does not fit here")
    (fault,) = user.page.model.faults
    assert fault.where(user.page.model.root) == "Helping › Effects › Effect 2 › On"
    user.click(user.find_all("Remove this effect")[1])
    assert not user.page.model.faults


def test_an_added_effect_comes_into_view(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    user.click("Add foes")
    tabs = user.find("Parts of the stat block")
    user.click_tab(tabs, [tabs.tabText(i) for i in range(tabs.count())].index("Features"))
    user.click("Add to Features of its own")
    for _ in range(4):
        user.click("Add an effect")
        add = user.find("Add an effect")
        assert add.visibleRegion().boundingRect() == add.rect()
