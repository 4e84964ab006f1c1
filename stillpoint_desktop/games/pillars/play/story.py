"""The GM's answers, and the GM's word on a backstory."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.details import answer_text
from stillpoint_desktop.games.pillars.gm import answer_question
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import NumberQuestion, TextQuestion


def hear_answer(
    character: PillarsCharacter, _rules: PillarsRules, ask: Asker, question_id: str
) -> Played:
    question = next((each for each in character.questions if each.id == question_id), None)
    if question is None:
        raise UserError(f"{character.title} has no such question for the GM.")
    words, coin = question.answer, question.coin
    if question.settles == "coin":
        earlier = coin if question.is_answered else None
        coin = ask.number(
            NumberQuestion(key="coin", label="Coin given", hint=question.text, default=earlier)
        )
    else:
        label = "The GM’s answer"
        words = ask.text(
            TextQuestion(key="answer", label=label, hint=question.text, default=words or None)
        )
    ask.confirm("go", "Note it down")
    answered = answer_question(character, question_id, words, coin)
    given = next(each for each in answered.questions if each.id == question_id)
    event = Event(kind="gm_answer", text=f"The GM says: {answer_text(given)}", detail=question.text)
    return Played(answered, (event,))


def approve_backstory(
    character: PillarsCharacter, _rules: PillarsRules, _ask: Asker, *, approved: bool = True
) -> Played:
    text = "The GM approved the backstory" if approved else "The backstory waits for approval again"
    return Played(character.but(backstory_approved=approved), (Event(kind="backstory", text=text),))
