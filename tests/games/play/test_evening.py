"""The recap tells an evening, and not its log."""

from stillpoint_desktop.exchange.recap import recap_of
from tests.games.pillars import playing
from tests.games.playing import party_of
from tests.games.stillpoint.making import attacks, hero


def test_an_evening_has_scenes_a_fight_in_brief_notable_rolls_and_gains(workspace):
    party = party_of(hero(name="Wren", gear=["longsword"], coin=9), workspace=workspace)
    wren = party["Wren"]
    wren.do("check", 7, attribute="wits").do("check", 1, attribute="will")
    party.do("new-scene").add_foes("Rat", grit=3, guard=0, attacks=attacks(15, "d6"))
    party.do("start-fight", 6, 1)["Rat"].do("attack", 5, 2)
    wren.do("attack", 5, 6)
    party.do("end-fight").do("award-grains", amount=2)
    wren.do("track", tracker="coin", change=-5).do("track", tracker="coin", change=1)
    text = recap_of(workspace, party.id)
    assert text[text.index("## Scene 1") : text.index("## Where")].splitlines() == [
        "## Scene 1",
        "",
        "- **Wren**: WILL check: success, a Perfect Beat (rolled 1 ≤ 10)",
        "",
        "## Scene 2",
        "",
        "- **A fight.** Enter Rat. Rat falls. The fight ends after 1 round.",
        "  - Wren: Grit −2.",
        "- 2 Grains for Wren",
        "",
        "## Gains and losses",
        "",
        "- **Wren**: Grains +2, Still-coin −4",
        "",
    ]
    assert "WITS" not in text
    assert "WITS check" in recap_of(workspace, party.id, with_log=True)


def test_a_lost_push_and_a_servants_leaving_are_told(workspace):
    marta = playing.caster(*map(playing.spell, ("elemental", "push")))
    party = party_of(marta, workspace=workspace).do("start-fight")
    party["Marta"].do("push", 9, 20, 5, 4, spell="Elemental", fatigue=2)
    party["Elemental"].do("end-condition", name="Summoned")
    text = recap_of(workspace, party.id)
    assert "**A fight.** Elemental is gone." in text
    assert "lost control, the demon takes 6" in text


def test_an_escape_is_told_unless_it_was_unseen(workspace):
    party = party_of(hero(), workspace=workspace).add_foes("Ogre").add_foes("Spy")
    party["Spy"].do("hide")
    party.do("start-fight", 6, 1, 1).do("remove", who="Ogre").do("remove", who="Spy")
    text = recap_of(workspace, party.id, with_log=True)
    assert "Enter Ogre. Ogre leaves." in text
    assert "Spy" not in text


def test_a_scenes_skill_points_are_told(workspace):
    scenes = [{"name": "Ford", "award": 2}]
    party = party_of(playing.hero(name="Ann"), workspace=workspace, scenes=scenes)
    party.do("start-scene", scene="Ford").do("give-award")
    assert "- Award: Skill points × 2 for Ann" in recap_of(workspace, party.id)


def test_a_watch_that_resets_greed_opens_no_scene(workspace):
    party = party_of(hero(), workspace=workspace, plucks_this_scene=1)
    party.do("pass-watch").do("pass-watch")
    assert party.document.plucks_this_scene == 0
    assert "## Scene 2" not in recap_of(workspace, party.id)


def test_breaking_off_and_a_pillars_rest_are_told(workspace):
    party = party_of(playing.hero(name="Ann"), workspace=workspace).add_foes("Rat")
    party.do("start-fight")
    party["Ann"].do("damage", amount=4)
    party.do("break-off").do("rest")
    text = recap_of(workspace, party.id)
    assert "The fight is broken off after 1 round." in text
    assert "- Rest: Ann (Fatigue +4)" in text


def test_a_members_death_save_is_told(workspace):
    party = party_of(playing.hero(-40), workspace=workspace)
    party["Marta"].do("death-save", 12)
    assert "holds on (rolled 12 ≤ 12)" in recap_of(workspace, party.id)


def test_a_fights_cost_names_the_state_that_it_left(workspace):
    party = party_of(hero(name="Wren"), workspace=workspace).do("start-fight", 6)
    party["Wren"].do("damage", amount=50)
    assert ", Down." in recap_of(workspace, party.id)
