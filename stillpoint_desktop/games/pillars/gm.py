"""What waits for the GM's word: open questions and the backstory."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import GmQuestion, PillarsCharacter
from stillpoint_desktop.rules.rule_refs import EntryRef


def open_questions(character: PillarsCharacter) -> list[GmQuestion]:
    return [question for question in character.questions if not question.is_answered]


def waits_for_approval(character: PillarsCharacter) -> bool:
    return bool(character.backstory.strip()) and not character.backstory_approved


def put_question(character: PillarsCharacter, question: GmQuestion) -> PillarsCharacter:
    """Add a question, or replace the one with its id."""
    by_id = {each.id: each for each in (*character.questions, question)}
    return character.but(questions=tuple(by_id.values()))


def answer_question(
    character: PillarsCharacter, question_id: str, answer: str = "", coin: int = 0
) -> PillarsCharacter:
    """Answering again replaces the earlier answer, and pays only the difference."""
    question = next((each for each in character.questions if each.id == question_id), None)
    if question is None:
        raise UserError(f"{character.title} has no such question for the GM.")
    answer = answer.strip()
    if not answer and question.settles != "coin":
        raise UserError("Type the GM’s answer.")
    character = put_question(character, question.but(is_answered=True, answer=answer, coin=coin))
    if question.settles == "location":
        character = character.but(location=EntryRef.called(answer, character.location.entry))
    return character.but(coin=character.coin + coin - question.coin)


def rewrite_backstory(character: PillarsCharacter, backstory: str) -> PillarsCharacter:
    """The GM's approval was for the old words."""
    still_approved = character.backstory_approved and backstory == character.backstory
    return character.but(backstory=backstory, backstory_approved=still_approved)
