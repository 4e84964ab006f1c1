import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.rolling import roll_with_faces
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.questions import Answer, NumberQuestion

DAMAGE = NumberQuestion(key="damage", label="Damage", low=1, high=5, takes_dice=True)
TIER = NumberQuestion(key="damage", label="Tier", low=1, high=5)


def test_only_an_amount_reads_as_dice():
    assert [DAMAGE.read(text) for text in ("3+2", " １ｄ６ ", "2W6")] == [5, "1d6", "2W6"]
    assert not TIER.fits(Answer(value="1d6"))
    with pytest.raises(UserError, match="not a number"):
        TIER.read("1d6")


@pytest.mark.parametrize(
    ("text", "cause"), [("6x3d6", "separate rolls"), ("-1d6", "never rolls more"), ("6", "1 to 5")]
)
def test_what_is_no_amount_is_refused(text, cause):
    assert not DAMAGE.fits(Answer(value=text))
    with pytest.raises(UserError, match=cause):
        DAMAGE.read(text)


@pytest.mark.parametrize(("face", "amount"), [(1, 0), (5, 3), (10, 5)])
def test_dice_are_asked_for_like_any_roll_and_kept_for_the_log(face, amount):
    answers = {"damage": Answer(value="d10-2")}
    with pytest.raises(UnansweredError) as stop:
        Asker(answers).number(DAMAGE)
    rolled = roll_with_faces(stop.value.question.dice, [face])
    asker = Asker(answers | {stop.value.question.key: Answer(roll=rolled)})
    assert asker.number(DAMAGE) == amount
    assert [(each.text, each.roll) for each in asker.amount_rolls] == [
        (f"Damage: {amount}", rolled)
    ]
