from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.ui.widgets.sources import SourceTag
from tests.games.pillars.playing import caster, hero, listed_item, spell
from tests.games.playing import party_of


def test_whoever_is_acting_casts_at_a_foe_in_two_clicks(user):
    party = party_of(caster(spell("missile"), spell("push")), workspace=user.workspace)
    party.add_foes("Wolf")
    user.session.open_requested.emit(party.id)
    user.settle()
    user.click("My dice")
    user.click("Start the fight")
    assert not user.find_all("Cast Push")
    user.click("Cast Missile")
    user.click("Wolf")
    for total in ("9", "9", "4"):
        user.keys(total)
        user.press("Return")
    assert (party["Marta"].values("fatigue"), party["Wolf"].values("fatigue")) == ([39], [26])


def in_a_fight(user, character):
    party = party_of(character, workspace=user.workspace).add_foes("Wolf").add_foes("Bear")
    user.session.open_requested.emit(party.do("start-fight").id)
    user.settle()
    return party


def test_a_bolt_offers_the_rows_target_first_and_its_form_stays_put(user):
    party = in_a_fight(user, caster(spell("bolt")))
    user.click("My dice")
    user.pick("Target", "→ Bear")
    user.click("Cast Bolt")
    top = user.prompt.y()
    user.press("Return")
    user.press("Right")  # past Nobody
    user.press("Return")
    user.keys("9\n9\n")
    assert user.prompt.y() == top
    user.keys("8\n")
    assert (party["Bear"].values("fatigue"), party["Wolf"].values("fatigue")) == ([22], [26])


def test_the_apps_dice_wait_for_a_bolts_second_target(user):
    party = in_a_fight(user, caster(spell("bolt")))
    user.click("Cast Bolt")
    user.click("Bear", within=user.prompt)
    assert user.find("Nobody", within=user.prompt)
    assert party["Marta"].values("fatigue") == [40]


def test_a_dropped_weapon_is_picked_up_from_the_row(user):
    party = in_a_fight(user, hero(gear=[listed_item("saber", mishap="dropped")]))
    user.click("Pick up Saber")
    assert party["Marta"].sheet.gear[0].mishap == ""
    assert not user.find_all("Pick up Saber")


def test_an_equipped_weapon_takes_over_from_the_one_used_last(user):
    dagger, saber = listed_item("dagger"), listed_item("saber", equipped=False)
    marta, runner = in_a_fight(user, hero(gear=[dagger, saber]))["Marta"], user.session.runner
    who = Who(marta.sheet.id)
    runner.set_up(who, "weapon", dagger.id)
    runner.perform(marta.request("equip", item="Saber"))
    assert [item.equipped for item in marta.sheet.gear] == [False, True]
    assert runner.set_up_of(who, "attack")["weapon"] == saber.id


def test_a_price_typed_as_the_form_opens_is_the_price(user):
    marta = party_of(hero(gear=[listed_item("saber")], coin=0), workspace=user.workspace)["Marta"]
    user.session.open_requested.emit(marta.sheet.id)
    user.session.perform(marta.request("sell", asks_first=True, item="Saber"))
    user.settle()
    user.keys("25\n\n")
    assert marta.sheet.coin == 25


def test_a_spells_card_shows_its_source(user):
    user.add(caster(spell("missile"), spell("wild_magic")))
    user.command("Show Magic")
    tags = {tag.text() for tag in user.page.findChildren(SourceTag) if tag.isVisible()}
    assert tags == {"Author", "Stand-in"}


def test_the_chance_of_death_stays_in_view_when_a_push_form_scrolls(user):
    user.add(caster(spell("bolt"), spell("push")))
    user.window.resize(1100, 600)
    user.command("Show Magic")
    user.click("Push Bolt (Fire)")
    summary = user.prompt.summary
    assert "Death" in summary.text()
    assert summary.visibleRegion().boundingRect() == summary.rect()
