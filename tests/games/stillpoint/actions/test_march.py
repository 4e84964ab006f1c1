from stillpoint_desktop.games.stillpoint.character import Item
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import RULES, hero, tendings


def test_six_watches_make_a_day_and_chill_only_the_slowed():
    rope = Item.of(RULES.gear["rope"])
    laden = hero(name="Laden", vigor=8, hush=2, items=[rope.but(quantity=10)])
    party = party_of(laden, hero(name="Light", vigor=8, items=[rope.but(quantity=9)]))
    party.add_paper_player("Pim", is_slowed=True)
    lone = alone(laden)
    for _ in range(6):
        party.do("pass-watch")
        lone.do("pass-watch")
    assert [party[name].values("hush") for name in ("Laden", "Light", "Pim")] == [[8], [0], [6]]
    assert party.view.trackers["The march"] == "Day 2, watch 1 of 6"
    assert (lone.values("hush"), lone.headline) == ([8], "A watch passes. Day 2, watch 1 of 6")


def test_a_watch_logs_the_travel_one_action_and_the_reminder():
    party = party_of(hero(name="A"), hero(name="B"))
    party.do("pass-watch", travel="explore", action="scout", by="B")
    assert [(event.who, event.text) for event in party.events] == [
        ("", "A watch passes: the party explores one site. Day 1, watch 2 of 6"),
        ("B", "Watch action: Scout"),
        ("", "Tickwarden: check for an encounter, and for the Hush"),
    ]


def test_a_rest_proposes_amounts_that_can_be_changed():
    def rested(**arguments):
        known = tendings("warm_hands")
        weary = hero("warden", hurt=5, quick_spent=3, hush=2, tendings_used=1, tendings=known)
        return alone(weary).do("rest", 3, **arguments)

    keys = ("grit", "quick", "hush", "tendings")
    assert rested().values(*keys) == [4, 2, 2, 1]
    assert rested(rest="wellspring").values(*keys) == [4, 4, 1, 1]
    assert rested(says={"Grit regained": 0, "Hush shed": 2}).values(*keys) == [1, 2, 0, 1]
    assert rested().headline.endswith(": Grit +3, Quick +1, Tendings left +1")


def test_a_rest_that_gives_nothing_says_so():
    assert alone(hero()).do("rest").headline == f"{RULES.rests['camp'].name}: nothing regained"


def test_the_party_rests_as_one_step():
    party = party_of(hero(name="A", hurt=6, quick_spent=2), hero(name="B", hurt=1), hero())
    party.do("rest", 3, 8)
    assert (party["A"].vitals, party["B"].vitals) == ([5, 3, 0], [8, 4, 0])
    assert party.headline.endswith(": A (Grit +3, Quick +1), B (Grit +1)")


def test_a_foes_rest_is_not_seen():
    party = party_of(hero()).add_foes("Ogre")
    party["Ogre"].do("damage", amount=2).do("rest", grit=1)
    assert (party["Ogre"].values("grit"), party.view.story) == ([3], ())
