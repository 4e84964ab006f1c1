from random import Random

import pytest

from stillpoint_desktop.dice.rolling import read_real_dice
from stillpoint_desktop.rules.asker import Asker, UnansweredError, everything, only_dice
from stillpoint_desktop.rules.entries import RollTable, Row
from stillpoint_desktop.rules.questions import (
    Answer,
    BasketQuestion,
    ChoiceQuestion,
    FlagQuestion,
    NumberQuestion,
    Option,
    PicksQuestion,
    RollQuestion,
    SpreadQuestion,
    TextQuestion,
)

OPTIONS = (
    Option(id="a", label="A"),
    Option(id="b", label="B"),
    Option(id="c", label="C", closed="No"),
)
ROLL = RollQuestion(key="roll", label="Roll", dice="2d6")
FACES = RollQuestion(key="faces", label="Faces", dice="2d6", needs_faces=True)
CHOICE = ChoiceQuestion(key="choice", label="Choice", options=OPTIONS)
PICKS = PicksQuestion(key="picks", label="Picks", options=OPTIONS, count=2)
NUMBER = NumberQuestion(key="number", label="Number", low=1, high=3)
FLAG = FlagQuestion(key="flag", label="Flag")
TEXT = TextQuestion(key="text", label="Text")
BASKET = BasketQuestion(key="basket", label="Basket", options=OPTIONS)
SPREAD = SpreadQuestion(key="spread", label="Spread", options=OPTIONS, total=10, low=2, high=4)
LUCK = RollTable[Row](
    name="Luck",
    dice="d6",
    rows={
        "bad": Row(id="bad", name="Bad", low=1, high=4),
        "good": Row(id="good", name="Good", low=5, high=6),
    },
)


def thrown(notation, typed):
    return Answer(roll=read_real_dice(notation, typed))


def test_an_action_stops_at_the_question_that_lacks_an_answer():
    asker = Asker({"roll": thrown("2d6", "3 4")})
    assert asker.roll(ROLL).total == 7
    with pytest.raises(UnansweredError) as stop:
        asker.choose(CHOICE)
    assert stop.value.question is CHOICE


def test_the_apps_own_rolls_stand_when_the_action_runs_again():
    first = Asker(fills=only_dice, rng=Random(1))
    rolled = first.roll(ROLL)
    with pytest.raises(UnansweredError):
        first.choose(CHOICE)
    assert Asker(first.answers).roll(ROLL) == rolled


def test_a_default_holds_nothing_up_and_yields_to_an_answer():
    question = FlagQuestion(key="flag", label="Flag", default=False)
    assert Asker().flag(question) is False
    assert Asker({"flag": Answer(value=True)}).flag(question) is True


def test_a_block_apart_does_not_hide_later_questions():
    asker = Asker({"number": Answer(value=2)})
    with asker.allow_unanswered():
        asker.choose(CHOICE)
    assert asker.number(NUMBER) == 2
    assert [asked.answer for asked in asker.asked] == [None, Answer(value=2)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (ROLL, thrown("3d6", "9")),
        (FACES, thrown("2d6", "7")),
        (CHOICE, Answer(value="c")),
        (CHOICE, Answer(value="z")),
        (PICKS, Answer(value=("a", "a"))),
        (PICKS, Answer(value=("a", "c"))),
        (NUMBER, Answer(value=4)),
        (NUMBER, Answer(value=True)),
        (FLAG, Answer(value=1)),
        (TEXT, Answer(value="  ")),
        (BASKET, Answer(value={"z": 1})),
        (BASKET, Answer(value={"a": 0})),
        (SPREAD, Answer(value={"a": 4, "b": 4, "c": 4})),
        (SPREAD, Answer(value={"a": 6, "b": 2, "c": 2})),
    ],
)
def test_an_answer_that_does_not_fit_counts_as_none(question, answer):
    with pytest.raises(UnansweredError):
        Asker({question.key: answer}).answer(question)


@pytest.mark.parametrize("question", [FACES, CHOICE, PICKS, NUMBER, FLAG, TEXT, BASKET, SPREAD])
def test_the_apps_answers_still_fit_after_saving_and_loading(question):
    for seed in range(20):
        answer = Asker(fills=everything, rng=Random(seed)).answer(question)
        loaded = Answer.model_validate_json(answer.model_dump_json())
        assert loaded == answer
        assert question.fits(loaded)


def test_a_row_can_be_rolled_or_picked():
    assert Asker({"luck": thrown("d6", "5")}).roll_or_choose("luck", LUCK).id == "good"
    assert Asker({"luck": Answer(value="bad")}).roll_or_choose("luck", LUCK).id == "bad"


def test_a_row_for_the_dice_alone_cannot_be_picked():
    asker = Asker({"luck": thrown("d6", "4")})
    assert asker.roll_on("luck", LUCK).id == "bad"
    assert asker.asked[-1].outcome == "Bad"
    with pytest.raises(UnansweredError):
        Asker({"luck": Answer(value="good")}).roll_on("luck", LUCK)
