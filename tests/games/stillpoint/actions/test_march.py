from stillpoint_desktop.games.stillpoint.character import Item
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import NO_EXTRAS, RULES, hero, tendings


def test_six_watches_make_a_day_and_chill_only_the_slowed():
    rope = Item.of(RULES.gear["rope"])
    laden = hero(name="Laden", vigor=8, hush=2, items=[rope.but(quantity=10)], rule_set=NO_EXTRAS)
    light = hero(name="Light", vigor=8, items=[rope.but(quantity=9)], rule_set=NO_EXTRAS)
    party = party_of(laden, light, rule_set=NO_EXTRAS)
    party.add_paper_player("Pim", is_slowed=True)
    lone = alone(laden)
    for _ in range(6):
        party.do("pass-watch")
        lone.do("pass-watch")
    assert [party[name].values("hush") for name in ("Laden", "Light", "Pim")] == [[8], [0], [6]]
    assert party.view.trackers["The march"] == "Day 2, watch 1 of 6"
    assert (lone.values("hush"), lone.headline) == ([8], "A watch passes. Day 2, watch 1 of 6")


def test_without_extras_a_watch_logs_the_travel_one_action_and_the_reminder():
    party = party_of(*(hero(name=name, rule_set=NO_EXTRAS) for name in "AB"), rule_set=NO_EXTRAS)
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


def test_a_rest_takes_its_watches_with_all_that_they_do():
    laden = hero(name="Laden", hush=2, items=[Item.of(RULES.gear["rope"]).but(quantity=11)])
    party = party_of(laden, watches_passed=4, plucks_this_scene=2)
    party["Laden"].do("effect", does="advantage", on="rolls", lasts="day")
    party.do("rest", rest="wellspring", says={"The encounter check": 20})
    assert party.view.trackers["The march"] == "Day 2, watch 1 of 6"
    assert (party["Laden"].values("hush"), party["Laden"].sheet.conditions) == ([2 + 2 - 1], ())
    assert (party.document.plucks_this_scene, len(party.document.seats)) == (0, 1)
    assert party.headline.endswith(": Laden (Hush +1)")
    assert alone(laden).do("rest").sheet.watches_passed == 1


def test_a_members_own_rest_and_a_rest_without_extras_take_no_time():
    party = party_of(hero(name="A"))
    party["A"].do("rest")
    bare = party_of(hero(rule_set=NO_EXTRAS), rule_set=NO_EXTRAS).do("rest")
    assert (party.document.watches_passed, bare.document.watches_passed) == (0, 0)


def test_forage_and_tending_give_back_one():
    party = party_of(*(hero(name=name, hurt=3, quick_spent=2) for name in "AB"))
    party.do("pass-watch", action="forage", by="B").do("pass-watch", action="tend")
    assert (party["A"].vitals, party["B"].vitals) == ([6, 2, 0], [6, 3, 0])


def test_a_scouted_party_acts_first_for_one_round():
    party = party_of(hero(name="A")).do("pass-watch", action="scout").add_foes("Ogre")
    assert any("Forewarned\xa0◇" in text for text in party["A"].card.states)
    assert party.do("start-fight", 6).order == ["A", "Ogre"]
    assert party.do("next-turn").do("next-turn", 1, 6).order == ["Ogre", "A"]


def test_scouting_in_camp_counts_for_the_fight_that_the_night_brings():
    party = party_of(hero()).do("rest", rest="camp", action="scout", encounter="lurchers")
    assert [row.name for row in party[0].sheet.conditions] == ["Forewarned"]


def test_a_rest_rolls_a_paper_players_hit_die():
    party = party_of(hero()).add_paper_player("Pim", grit=12, hit_die="d10")
    party["Pim"].do("track", tracker="grit", change=-11)
    assert party["Pim"].do("rest", 9).values("grit") == [10]
