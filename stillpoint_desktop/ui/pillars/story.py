"""The Story tab: what waits for the GM, the backstory, and the particulars."""

from functools import partial

from stillpoint_desktop.games.pillars.character import GmQuestion
from stillpoint_desktop.games.pillars.details import answer_text, height_text
from stillpoint_desktop.games.pillars.gm import rewrite_backstory
from stillpoint_desktop.games.pillars.naming import with_particular
from stillpoint_desktop.rules.rule_refs import RuleRef
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetCard, SheetCards, SheetPanel
from stillpoint_desktop.ui.sheet.notes import NotesPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import LineField, TextField, labelled
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.text import heading, label

_PARTICULARS = {
    "social_class": "Social class",
    "sub_class": "Title or trade",
    "location": "Location",
    "wealth": "Wealth",
    "appearance": "Appearance",
    "craft": "Craft",
    "epitaph": "Epitaph",
}


class GmQuestionCard(SheetCard):
    def __init__(self, model: Sheet, question: GmQuestion) -> None:
        super().__init__()
        verb = "Change" if question.is_answered else "Answer"
        answer = button(f"{verb}…", lambda: model.ask("answer", question=question.id))
        answer.setAccessibleName(f"{verb}: {question.text}")
        tone = "good" if question.is_answered else "accent"
        words = column(
            label(question.text, wrap=True),
            label(answer_text(question), "small", tone=tone, wrap=True),
            gap=0,
        )
        self.setLayout(row(words, answer, margin=4, grows=words))

    def refresh(self) -> None:
        """The question is the card's key, so an answer brings a new card."""


class BackstoryPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._title = holder(heading("Questions for the GM"))
        self._questions: SheetCards[GmQuestion] = SheetCards(
            560, partial(GmQuestionCard, model), gap=4
        )
        self._approved = check_box("GM approved", self._approve)
        self._backstory = TextField("Backstory", "It becomes fact once your GM approves it.")
        self._backstory.setFixedHeight(px(140))
        self._backstory.edited.connect(self._rewrite)
        top = heading("Backstory", self._approved)
        self.setLayout(column(self._title, self._questions, top, self._backstory, gap=6))

    def refresh(self) -> None:
        character = self.model.character
        self._title.setVisible(bool(character.questions))
        self._questions.setVisible(bool(character.questions))
        self._questions.show_keys(character.questions)
        self._backstory.show_text(character.backstory)
        self._approved.setChecked(character.backstory_approved)
        self._approved.setEnabled(bool(character.backstory.strip()))

    def _approve(self, approved: bool) -> None:
        self.model.perform("approve", withdraw=not approved)

    def _rewrite(self, text: str) -> None:
        self.model.edit("Edit the backstory", lambda c: rewrite_backstory(c, text), "backstory")


class ParticularsPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._fields = {key: LineField(title) for key, title in _PARTICULARS.items()}
        for key, field in self._fields.items():
            field.textEdited.connect(partial(self._rewrite, key))
        *cells, self._epitaph = (
            labelled(_PARTICULARS[k], field) for k, field in self._fields.items()
        )
        self._hands, self._feet = NumberButton(title="Hands tall"), label(role="small")
        self._weight = NumberButton(title="Pounds")
        size = row(self._hands, self._feet, self._weight, STRETCH)
        self.setLayout(column(heading("Particulars"), Grid(180, cells), self._epitaph, size, gap=6))

    def refresh(self) -> None:
        model = self.model
        for key, field in self._fields.items():
            held = getattr(model.character, key)
            field.show_text(held.name if isinstance(held, RuleRef) else held)
        self._epitaph.setHidden(model.character.alive)
        model.show_value(self._hands, "height_hands")
        model.show_value(self._weight, "weight_lb")
        self._feet.setText(height_text(model.rules, max(0, model.values["height_hands"].value)))

    def _rewrite(self, key: str, text: str) -> None:
        change = partial(with_particular, rules=self.model.rules, key=key, text=text)
        self.model.edit("Edit particulars", change, typing_in=key)


TAB: Tab = (BackstoryPanel, ParticularsPanel, NotesPanel)
