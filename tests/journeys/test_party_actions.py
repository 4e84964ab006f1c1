"""The party's page sends the same requests as a sheet, and shows what they will roll against."""

from PySide6.QtTest import QTest

from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.library.files import read_documents
from tests.games.pillars import playing
from tests.games.stillpoint.making import hero
from tests.journeys.gathering import amount, from_menu, gather, listed, screen, write_in

AXE = own_item(name="Axe", damage="2d6")


def odds(user):
    return user.find("Attack").accessibleDescription().splitlines()[0]


def asked(user):
    return user.session.runner.waiting.question


def pillars_fight(user, **foe):
    """Ada, with DEX 12, is up first against a Troll with DEX 9."""
    gather(user, "Pillars", playing.hero(name="Ada", gear=(AXE,)))
    write_in(user, "Add foes", {"Name": "Troll", "DEX": 9, **foe})
    user.command("Player screen")
    user.command("Use my own dice")
    user.command("Let the app roll for foes")
    user.click("Start the fight")


def test_the_shortcut_takes_the_modifier_that_the_button_shows(user):
    pillars_fight(user)
    user.type("Modifier", "-4")
    shown = user.find("Attack").question.target.value
    user.press("Ctrl+Shift+A")
    assert shown == asked(user).target.value == 8


def test_a_parried_blow_says_so_to_the_players_who_also_see_whose_die_is_due(user, tmp_path):
    pillars_fight(user)
    user.click("Attack")
    assert screen().view.waiting_for == "Ada"
    user.type("Axe on Troll: your 3d6", "8")
    assert screen().view.waiting_for == ""
    user.click("Parry*")
    user.type("Parry: your 3d6", "7")
    assert screen().view.first_roll.verdict == "Parried"
    user.answer_file_dialog(tmp_path / "recap.md")
    user.command("Export the recap…")
    user.click("Include the full log")
    user.click("Save…")
    recap = (tmp_path / "recap.md").read_text("utf-8")
    assert "\n- **Ada**: Axe on Troll: parried (rolled 8 ≤ 12)" in recap
    assert "hit" not in recap.lower()


def test_a_hit_that_waits_for_its_parry_holds_up_the_next_turn_and_the_next_attack(user):
    pillars_fight(user)
    user.click("Attack")
    user.type("Axe on Troll: your 3d6", "8")
    for button in ("Next turn", "Attack"):
        user.click(button)
        assert "Finish or cancel that first" in user.toast
    user.click("Take the hit")
    user.type("Damage: your 2d6", "7")
    assert (amount(user, "Troll’s Fatigue"), user.page.fight.heading.text()) == (
        "23",
        "Round 1 · Ada",
    )


def test_a_foe_casts_from_its_row_at_its_target(user):
    gather(user, "Pillars", playing.hero(name="Ada"))
    spell = next(iter(user.page.model.state.rules.spells.values())).name
    user.click("Add foes")
    user.type("Name", "Hexer", enter=False)
    user.click_tab(user.find("Parts of the stat block"), 2)
    user.pick("Add to Spells", spell)
    user.click("Add")
    user.command("Use my own dice")
    user.command("Let the app roll for foes")
    from_menu(user, "More for Hexer", "Magic", f"Cast {spell}")
    user.click("Fire*")
    user.click("Ada*")
    assert asked(user).label == f"{spell} on Ada"


def test_a_row_offers_salt_against_hush_and_checks_with_a_difficulty_and_advantage(user):
    gather(user, "STILLPOINT", hero(name="Ada", finesse=14).but(salt=1))
    user.click("Raise Ada’s Hush")
    assert user.sees("Salt can still cancel it")
    user.command("Use my own dice")
    from_menu(user, "More for Ada", "Rolls", "Check…")
    user.click("FINESSE*")
    user.click("Hard*")
    user.click("Advantage")
    user.click("Roll it")
    hard = user.page.model.state.rules.difficulties["hard"].adjustment
    assert (asked(user).dice, asked(user).target.value) == ("2d20kl1", 14 + hard)


def test_the_crosshair_shows_its_odds_and_makes_its_row_the_target(user):
    gather(user, "STILLPOINT", hero(name="Ada", gear=["longsword"]))
    write_in(user, "Add foes", {"Name": "Rat", "Guard": 0, "Grit": 50})
    write_in(user, "Add foes", {"Name": "Ogre", "Guard": 4, "Grit": 50}, ["Hidden"])
    assert odds(user) == "60%"  # Attack Value 12
    aim = user.find("Attack Ogre")
    QTest.mouseMove(user.window.windowHandle(), aim.mapTo(user.window, aim.rect().center()))
    user.settle()
    assert "Longsword on Ogre: 8 (40%)" in user.find("Attack Ogre").toolTip()
    user.click("Attack Ogre")
    assert (odds(user), user.find("Target").currentText()) == ("40%", "→ Ogre (hidden)")


def test_advantage_is_the_attackers_own_and_lasts_one_roll(user):
    gather(
        user,
        "STILLPOINT",
        hero(name="Ada", gear=["longsword"]),
        hero(name="Bo", gear=["longsword"]),
    )
    write_in(user, "Add foes", {"Name": "Rat", "Guard": 0, "Grit": 50})
    user.click("Set up the attack")
    assert not user.find_all("Their Guard")
    user.click("Advantage")
    user.front().close()
    assert (odds(user), user.find("Set up the attack").text()) == ("84%", "Advantage")
    user.click("Open Bo")
    assert odds(user) == "60%"
    user.click("Open Ada")
    user.click("Attack")
    assert odds(user) == "60%"


def test_the_round_goes_on_after_a_removal_and_blur_stays_first_when_it_is_reversed(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    write_in(user, "Add foes", {"Name": "Rat", "How many": 2})
    user.click("Add foes")
    user.type("Name", "Flicker", enter=False)
    user.click_tab(user.find("Parts of the stat block"), 3)
    user.pick("Add to Features from the rules", "Blur")
    user.click("Add")
    user.command("Use my own dice")
    user.command("Let the app roll for foes")
    user.click("Start the fight")
    for name, face in (("Ada", 1), ("Rat 1", 6), ("Rat 2", 5)):
        user.type(f"{name}’s Stutter*", str(face))
    user.click("Next turn")
    from_menu(user, "More for Rat 1", "Remove")
    fight = user.page.fight
    assert (fight.heading.text(), listed(user)) == ("Round 1 · Rat 2", ["Flicker", "Rat 2", "Ada"])
    user.command("Reverse the round")
    assert (fight.heading.text(), listed(user)) == (
        "Round 1 · Flicker",
        ["Flicker", "Ada", "Rat 2"],
    )


def test_a_watch_on_the_move_is_a_new_scene(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    user.type("Plucks", "2")
    assert user.sees("GREED −4")
    user.press("Ctrl+Shift+W")
    user.click("Pass the watch")
    assert user.sees("NO GREED")


def test_like_items_handed_over_one_at_a_time_make_one_row(user):
    gather(
        user,
        "Pillars",
        playing.hero(name="Ada", gear=(own_item(name="Bell", quantity=2),)),
        playing.hero(name="Bo"),
    )
    for _ in range(2):
        from_menu(user, "More for Ada", "Gear", "Hand something over")
        user.click("Bell*")
        user.click("Bo")
        user.click("Hand it over")
    assert [(x.name, x.quantity) for x in user.page.model.state.members[1].gear()] == [("Bell", 2)]


def test_a_changed_field_of_a_listed_foe_is_the_tables_own_and_the_gm_can_read_it_all(user):
    gather(user, "STILLPOINT", hero(name="Ada"))
    user.click("Add foes")
    user.pick("Start from", "Glass Hound")
    for name, text in (("Guard", "5"), ("Grit", "9"), ("Guard", "2"), ("Damage", "d10")):
        user.type(name, text, enter=False)
    user.click("Add to Attacks")
    user.keys("Howl")
    user.click("Add")
    block = user.document.seats[1].sheet.stat_block
    bite, howl = block.attacks.values()
    assert [block.source_of(x) for x in ("grit", "guard", "finesse")] == [
        "house",
        *["stand-in"] * 2,
    ]
    assert [bite.source_of(x) for x in ("damage", "attack_value")] == ["house", "stand-in"]
    assert (howl.name, howl.source) == ("Howl", "house")
    from_menu(user, "More for Glass Hound", "Read the stat block")
    assert all(map(user.sees, ("mid-leap", "Attack Value 11, damage d10", "Howl")))


def test_a_library_character_among_the_foes_is_as_secret_as_any(user, tmp_path):
    gather(user, "STILLPOINT", hero(name="Ada"))
    party = user.document
    user.add(hero(name="Turncoat"))
    user.session.open_requested.emit(party.id)
    user.click("Add characters")
    user.click_cell("Characters", 0)
    user.click("With the foes")
    user.click("Hidden")
    user.click("Add to the foes")
    user.command("Player screen")
    user.click("Start the fight")
    from_menu(user, "More for Turncoat", "Open the sheet")
    user.click("VIGOR check*")
    user.type("Dice to roll", "d20")
    assert "Turncoat" not in repr(screen().view)

    user.command("Go to the party")
    user.answer_file_dialog(tmp_path / "recap.md")
    user.command("Export the recap…")
    user.click("Include the full log")
    user.click("Save…")
    for name, ticks in (("players", ()), ("gm", ("Include the foes",))):
        user.command("Export a copy…")
        for tick in ticks:
            user.click(tick)
        user.answer_file_dialog(tmp_path / f"{name}.spparty")
        user.click("Export…")
    assert not [
        x
        for x in ("recap.md", "players.spparty")
        if "Turncoat" in (tmp_path / x).read_text("utf-8")
    ]
    assert [x.name for x in read_documents(tmp_path / "gm.spparty")] == [
        "Friday",
        "Ada",
        "Turncoat",
    ]
