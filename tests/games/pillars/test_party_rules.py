from tests.games.pillars.playing import hero
from tests.games.playing import party_of


def test_order_is_by_dex_less_wounds_and_ties_keep_list_order():
    party = party_of(hero(5, name="Grave"), hero(20, name="Hurt"), hero(name="Fit"))
    party.add_foes("Wolf", scores={"dex": 11}).do("start-fight")
    assert party.order == ["Fit", "Hurt", "Wolf", "Grave"]
    assert [place.count for place in party.document.encounter.order] == ["12", "11", "11", "10"]
