from tests.games.playing import party_of
from tests.games.stillpoint.making import hero, wren


def test_the_fallen_and_the_removed_lose_their_turns_and_latecomers_act_last():
    party = party_of(wren()).add_foes("Rat", 4).do("start-fight", 1, 6, 5, 4, 3)
    party["Rat 2"].do("track", tracker="hush", change=10)
    party.do("remove", who="Rat 3").add_foes("Ogre")
    assert [party.do("next-turn").acting for _ in range(3)] == ["Rat 4", "Wren", "Ogre"]
    assert party.document.encounter.round == 1


def test_removing_the_foe_whose_turn_it_is_gives_it_to_the_next_in_order():
    party = party_of(wren()).add_foes("Rat", 2).do("start-fight", 1, 6, 5)
    party.do("remove", who="Rat 1")
    assert (party.acting, party.document.encounter.round) == ("Rat 2", 1)
    assert [each.name for each in party.state.still_to_act()] == ["Wren"]
    assert party.headline == "Rat 1 leaves. Round 1: Rat 2’s turn"


def test_a_round_can_be_reversed_and_someone_sent_last():
    party = party_of(hero(name="A"), hero(name="B"), hero(name="C")).do("start-fight", 6, 5, 4)
    assert party.do("reverse-round").headline == "The round is reversed. Round 1: C’s turn"
    party["C"].do("act-last")
    assert (party.order, party.acting) == (["B", "A", "C"], "B")


def test_players_hear_of_a_latecomer_however_the_turn_moves_on():
    party = party_of(wren()).do("start-fight", 3).add_foes("Ogre")
    party["Ogre"].do("take-turn")
    assert [event.text for event in party.view.story[0]] == ["Enter Ogre"]


def test_a_hidden_foe_that_has_fallen_leaves_with_the_rest():
    party = party_of(wren()).add_foes("Rat", 2, hidden=True).do("start-fight", 1, 6, 5)
    party["Rat 1"].do("track", tracker="hush", change=10)
    assert [who.name for who in party.do("end-fight").state.combatants] == ["Wren", "Rat 2"]
