"""The GM's answers, and the GM's word on a backstory."""

from stillpoint_desktop.games.pillars.character import GmQuestion
from stillpoint_desktop.games.pillars.combatant import Context
from stillpoint_desktop.games.pillars.details import answer_text
from stillpoint_desktop.games.pillars.gm import answer_question
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Flag, Number, Options, Words
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option


def _questions(ctx: Context) -> Options[GmQuestion]:
    """Open ones first."""
    questions = sorted(ctx.me.sheet.questions, key=lambda each: each.is_answered)
    return ((Option(id=each.id, label=each.text), each) for each in questions)


def _a_backstory(ctx: Context) -> str:
    return "" if ctx.me.sheet.backstory.strip() else f"{ctx.me.name} has no backstory."


QUESTION = Choice(
    "question",
    "Question",
    _questions,
    first_by_default=True,
    is_quiet=True,
    none="{name} has no question for the GM.",
)
ANSWER = Words("answer", "The GM’s answer")
COIN = Number("coin", "Coin given", takes_dice=True)
WITHDRAWN = Flag("withdraw", "Take the approval back", is_quiet=True)


@action("answer", "Answer a question for the GM…", "Growth", QUESTION, ANSWER, COIN)
def hear_answer(ctx: Context) -> None:
    question = QUESTION(ctx)
    words, coin = question.answer, question.coin
    if question.settles == "coin":
        coin = COIN(ctx, default=coin if question.is_answered else None, hint=question.text)
    else:
        words = ANSWER(ctx, default=words, hint=question.text)
    ctx.confirm("Note it down")
    answered = answer_question(ctx.me.sheet, question.id, words, coin)
    given = next(each for each in answered.questions if each.id == question.id)
    text = f"The GM says: {answer_text(given)}"
    ctx.state.update(ctx.me, answered, Event(kind="advancement", text=text, detail=question.text))


@action("approve", "Approve the backstory", "Growth", WITHDRAWN, needs=(_a_backstory,))
def approve_backstory(ctx: Context) -> None:
    approved = not WITHDRAWN(ctx)
    text = "The GM approved the backstory" if approved else "The backstory waits for approval again"
    sheet = ctx.me.sheet.but(backstory_approved=approved)
    ctx.state.update(ctx.me, sheet, Event(kind="advancement", text=text))
