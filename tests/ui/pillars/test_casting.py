from stillpoint_desktop.ui.widgets.sources import SourceTag
from tests.games.pillars.playing import caster, spell
from tests.games.playing import party_of


def test_whoever_is_acting_casts_at_a_foe_in_two_clicks(user):
    party = party_of(caster(spell("missile"), spell("push")), workspace=user.workspace)
    party.add_foes("Wolf")
    user.session.open_requested.emit(party.id)
    user.settle()
    user.click("My dice")
    user.click("Start the fight")
    assert not user.find_all("Cast Push (Fire)")
    user.click("Cast Missile (Fire)")
    user.click("Wolf")
    for total in ("9", "9", "4"):
        user.keys(total)
        user.press("Return")
    assert (party["Marta"].values("fatigue"), party["Wolf"].values("fatigue")) == ([39], [26])


def test_a_spells_card_shows_its_source(user):
    user.add(caster(spell("missile"), spell("wild_magic")))
    user.command("Show Magic")
    tags = {tag.text() for tag in user.page.findChildren(SourceTag) if tag.isVisible()}
    assert tags == {"Author", "Stand-in"}
