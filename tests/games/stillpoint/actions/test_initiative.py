from stillpoint_desktop.games.stillpoint.callings import at_level
from tests.games.playing import party_of
from tests.games.stillpoint.making import NO_EXTRAS, RULES, hero, wren


def blur():
    return at_level(hero("quickling", name="Blur"), RULES, 1)


def test_the_stutter_goes_by_blur_count_finesse_and_the_quick():
    party = party_of(hero(name="B", finesse=13), hero(name="A"), blur())
    party.add_foes("D", finesse=9).add_foes("C", finesse=9, is_quick=True)
    party.add_foes("Regulator", is_regulator=True).do("start-fight", 4, 5, 2, 2)
    assert party.order == ["Blur", "A", "B", "Regulator", "C", "D"]


def test_list_order_breaks_the_last_tie_and_each_round_is_rolled_anew():
    party = party_of(hero(name="A"), hero(name="B")).do("start-fight", 3, 3)
    assert party.order == ["A", "B"]
    party.do("next-turn").do("next-turn", 1, 6)
    assert (party.order, party.headline) == (["B", "A"], "Round 2: B’s turn")


def test_a_paper_player_can_have_blur_and_two_blurs_roll_between_them():
    party = party_of(hero(name="A"))
    party.add_paper_player("P", features=["blur"]).add_paper_player("Q", features=["blur"])
    assert party.do("start-fight", 6, 1, 2).order == ["Q", "P", "A"]


def test_blur_stays_first_in_a_reversed_round():
    party = party_of(hero(name="A"), hero(name="B"), blur()).do("start-fight", 6, 5)
    assert (party.do("reverse-round").order, party.acting) == (["Blur", "B", "A"], "Blur")


def test_the_tumult_is_rolled_each_round_in_a_tumult_zone_only():
    party = party_of(wren()).do("start-fight", 3)
    assert not party.document.encounter.omen
    party.do("set-tempo", tempo="tumult").do("next-turn", 3, 5)
    assert "Surge" in party.document.encounter.omen


def test_without_extras_the_tumult_is_a_bare_roll():
    party = party_of(hero(rule_set=NO_EXTRAS), rule_set=NO_EXTRAS, tempo="tumult")
    assert party.do("start-fight", 3, 5).document.encounter.omen == "The Tumult: 5"
