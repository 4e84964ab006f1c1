"""The party's open questions and backstories, in one list for the GM."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.pillars.gm import open_questions, waits_for_approval
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.ui.party.group_bar import blank_page
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    column,
    holder,
    refill,
    row,
    scrolling,
)
from stillpoint_desktop.ui.widgets.text import label

_EMPTY = "Nothing waits for your word. Players’ questions and backstories come here."


@frozen
class Matter:
    """An open question, or with no `question` a backstory to approve."""

    seat_id: str
    who: str
    text: str
    question: str = ""


def matters_in(state: AnyState) -> list[Matter]:
    found = []
    for who in state.members:
        found += [Matter(who.id, who.name, q.text, q.id) for q in open_questions(who.sheet)]
        if waits_for_approval(who.sheet):
            found.append(Matter(who.id, who.name, who.sheet.backstory))
    return found


class Questions(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self._shown: list[Matter] | None = None
        self._box = column()
        self.setLayout(column(scrolling(column(self._box, STRETCH))))

    def refresh(self) -> None:
        matters = matters_in(self.model.state)
        if matters != self._shown:
            self._shown = matters
            cards = [self._card(matter) for matter in matters]
            refill(self._box, cards or [holder(blank_page(self.model, "No questions", _EMPTY))])

    def _card(self, matter: Matter) -> QWidget:
        verb, what = ("Answer", "question") if matter.question else ("Approve", "backstory")
        title = f"{verb} {matter.who}’s {what}"
        answer = partial(self.model.perform, "answer", matter.seat_id, question=matter.question)
        approve = partial(self.model.perform, "approve", matter.seat_id)
        grant = button(verb, answer if matter.question else approve)
        grant.setAccessibleName(title)
        grant.setAccessibleDescription(shortened(matter.text, 300))
        who = label(f"{matter.who}’s {what}", "name", wrap=True)
        words = column(who, label(matter.text, "reading", wrap=True), gap=0)
        line = row(words, grant, grows=words)
        line.setContentsMargins(0, 0, 0, 8)
        return holder(line, "ruled")
