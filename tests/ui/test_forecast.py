from random import Random

from stillpoint_desktop.app.forecast import Forecast
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero


def test_the_forecast_follows_the_foes_and_changes_nothing(user, qtbot):
    workspace = user.window.session.workspace
    party = party_of(hero(name="Wren", gear=["longsword"]), workspace=workspace)
    user.window.pages.open(party.id)
    user.settle()
    assert not user.find_all("The party wins")

    party.add_foes("Moth", grit=1, attacks={"main": {"attack_value": 0, "damage": "1"}})
    user.settle()
    win = user.find("The party wins")
    qtbot.waitUntil(lambda: win.accessibleDescription().startswith("100%"))

    before = party.add_foes("Titan", grit=900, attacks={"main": {"damage": "99"}}).document
    qtbot.waitUntil(lambda: win.accessibleDescription().startswith("0%"))
    assert user.find("Wren goes down").accessibleDescription().startswith("100%")
    user.click("Tactics")
    assert user.sees(Forecast(party.state, Random()).tactics[0])
    assert party.document == before

    scene = {"name": "Easy", "foes": [{"foe": "lurcher"}]}
    party.store.put("Prepare", [before.with_fields({"scenes": [scene]})])
    user.command("Show Scenes")
    on_card = user.find("The party wins")
    qtbot.waitUntil(lambda: on_card.accessibleDescription()[:1] not in ("", "0"))
