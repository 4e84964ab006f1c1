from stillpoint_desktop.games.pillars.character import GmQuestion
from stillpoint_desktop.games.pillars.gm import open_questions, waits_for_approval
from tests.games.pillars.playing import hero
from tests.games.playing import alone


def test_the_gms_coin_is_paid_when_answered():
    owed = alone(hero(coin=5, questions=[GmQuestion(id="pay", text="How much?", settles="coin")]))
    assert owed.do("answer", coin=300).texts == ["The GM says: 300 coin"]
    assert (owed.sheet.coin, open_questions(owed.sheet)) == (305, [])


def test_a_backstory_waits_until_it_is_approved():
    teller = alone(hero(backstory="A barge."))
    assert waits_for_approval(teller.sheet)
    assert not waits_for_approval(teller.do("approve").sheet)
    assert waits_for_approval(teller.do("approve", withdraw=True).sheet)
