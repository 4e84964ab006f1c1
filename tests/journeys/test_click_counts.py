"""The common jobs take few clicks and no scrolling, at 1366×768 with the app's dice."""

from contextlib import contextmanager
from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.games import look_of
from tests.exchange.pdf.reading import values
from tests.games.pillars.playing import FIRE, spell
from tests.games.playing import party_of
from tests.journeys.gathering import choose
from tests.ui.made import marcher, soldier
from tests.ui.user import User

OTHERS = ("Wren", "Odile", "Bram", "Tam")


def ilse(game_id):
    if game_id == "pillars":
        return soldier("Ilse", schools=[FIRE], spells=[spell("missile")])
    wishes = Wishes("Ilse", (12, 12, 16, 14), {"calling": "horologist", "level": 3})
    return game_named(game_id).generate(RuleSet(), wishes, Random(1))


def party_of_five(user, game_id):
    make = soldier if game_id == "pillars" else marcher
    return party_of(ilse(game_id), *map(make, OTHERS), workspace=user.workspace)


def play_until_ilse_acts(user, party):
    user.session.perform(party.request("start-fight"))
    for _ in party.order:
        if party.acting != "Ilse":
            user.session.perform(party.request("next-turn"))
    assert party.acting == "Ilse"


def show(user, document):
    user.window.pages.open(document.id)
    user.settle()


@contextmanager
def at_most(user, most, *, may_type=False):
    """It gives the log's new lines. The job must leave nothing waiting or open."""
    clicks, lines, click_at = [], [], user.click_at

    def counted(widget, spot, *rest, **options):
        seen = widget.visibleRegion()
        is_whole = seen.boundingRect() == widget.rect() or not isinstance(widget, QAbstractButton)
        assert is_whole, f"{widget.accessibleName()} needs scrolling"
        assert seen.contains(spot), f"{widget.accessibleName()} needs scrolling"
        clicks.append(widget)
        click_at(widget, spot, *rest, **options)

    def note(record):
        lines.extend(event.text for event in record.events)

    assert user.window.width() <= 1366
    assert user.window.height() <= 768
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(user, "click_at", counted)
        if not may_type:
            patch.setattr(user, "strike", lambda *_: pytest.fail("a key was needed"))
        patch.setattr(user.workspace.log, "listeners", [*user.workspace.log.listeners, note])
        yield lines
    assert 0 < len(clicks) <= most
    assert not user.session.runner.waiting, ", ".join(user.names(user.prompt))
    assert user.front() is user.window


def clicks(user, most, *names):
    """It gives what was logged."""
    with at_most(user, most) as lines:
        for name in names:
            user.click(name)
    return "\n".join(lines)


def test_the_count_fails_for_a_click_too_many_and_for_scrolling(user):
    user.add(marcher())
    with pytest.raises(AssertionError, match="2 <= 1"):
        clicks(user, 1, "VIGOR check", "VIGOR check")
    user.window.showNormal()
    user.window.resize(1366, 400)
    user.settle()
    with pytest.raises(AssertionError, match="WILL save needs scrolling"):
        clicks(user, 1, "WILL save")


@pytest.mark.parametrize("place", ["sheet", "fight"])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_turn_in_a_fight_of_thirteen(user, game_id, place):
    party, is_pillars = party_of_five(user, game_id), game_id == "pillars"
    party.add_foes("Ogre", 8, **{"fatigue" if is_pillars else "grit": 99})
    play_until_ilse_acts(user, party)
    show(user, party.document if place == "fight" else party["Ilse"].sheet)

    attack = "Attack" if place == "fight" else "Attack: *" if is_pillars else "Attack with *"
    with at_most(user, 1) as lines:
        user.click(attack)
        if user.prompt:  # a hit is rolled, and the click to parry is the defender's
            assert is_pillars
            User.click_at(user, parry := user.find("Parry", QAbstractButton), parry.rect().center())
    assert " on Ogre" in "\n".join(lines)
    check = "DEX check" if is_pillars else "WITS check"
    assert check in clicks(user, 1, check)
    if not is_pillars:  # whose characters have no features
        assert "Marginal Notes" in clicks(user, 1, "Use Marginal Notes")
    cast = ("Cast Missile*", "Ogre 3*") if is_pillars else ("Cast Thicken the Air", "Ogre 3*")
    assert "Ogre 3" in clicks(user, 3, *cast)
    add = "Add a condition to Ilse" if place == "fight" else "Add a condition"
    with at_most(user, 2, may_type=is_pillars):
        user.click(add)
        choose(user, "Another condition" if is_pillars else "Blinded")
        if is_pillars:  # whose rules name none
            user.keys("Blinded\n\n")
    assert "Blinded" in [each.name for each in party["Ilse"].sheet.conditions]
    clicks(user, 1, "Next turn")
    assert party.acting != "Ilse"


@pytest.mark.parametrize(("game_id", "score"), [("stillpoint", "WILL"), ("pillars", "CON")])
def test_a_save_for_the_whole_party(user, game_id, score):
    party = party_of_five(user, game_id)
    party.add_foes("Ogre", 8)
    play_until_ilse_acts(user, party)
    show(user, party.document)
    clicks(user, 3, "Group save", score, "Roll the saves")
    (record,) = list(user.workspace.log.newest())[:1]
    rolled = [event for event in record.events if event.roll and score in event.text]
    assert {event.who for event in rolled} == {"Ilse", *OTHERS}


@pytest.mark.parametrize("place", ["sheet", "party"])
def test_a_watch_with_an_action(user, place):
    party = party_of_five(user, "stillpoint")
    party["Ilse"].do("damage", amount=1)
    show(user, party.document if place == "party" else party["Ilse"].sheet)
    clicks(user, 3, "Pass a watch", "Tend the wounded", "Pass the watch")
    assert (party.document.watches_passed, party["Ilse"].sheet.hurt) == (1, 0)


@pytest.mark.parametrize(
    ("buyer", "search", "ware", "protection"),
    [
        (lambda: marcher(items=(), coin=25), "", "Chain shirt", "Guard: 4"),
        (lambda: soldier(gear=(), coin=250), "chain", "Chainmail", "Armour: 3"),
    ],
)
def test_buying_and_wearing_armour(user, buyer, search, ware, protection):
    user.add(buyer())
    bar = user.page.tab_bar
    with at_most(user, 3, may_type=bool(search)):
        user.click_tab(bar, [bar.tabText(n) for n in range(bar.count())].index("Gear"))
        if search:  # a hundred things cannot all be in view
            user.type("Search the shop", search, enter=False)
        shop = user.find("Goods for sale")
        row = [each.label for each in shop.source.records].index(ware)
        user.click_at(shop.viewport(), shop.button_box(row).center())
    assert protection in user.names()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_from_the_first_start_to_a_printable_character(user, game_id, tmp_path):
    with at_most(user, 3):
        user.click(f"{look_of(game_id).title}: Roll one for me")
        user.click("Export PDF")
        user.answer_file_dialog(tmp_path / "sheet.pdf")
        user.click("Export…")
        user.qtbot.waitUntil(lambda: "sheet.pdf" in user.toast)
    assert values((tmp_path / "sheet.pdf").read_bytes())["name"] == user.document.name
