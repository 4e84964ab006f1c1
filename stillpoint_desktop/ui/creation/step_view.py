"""The current step: its questions, and what they have given."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.games import view_of
from stillpoint_desktop.ui.pages import Follower
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.facts import FactsView
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row, scrolling
from stillpoint_desktop.ui.widgets.links import open_rule
from stillpoint_desktop.ui.widgets.text import label, show_text


class StepView(Follower):
    def __init__(self, model: DraftModel) -> None:
        super().__init__(model)
        self._model = model
        self.step_id = ""
        self.form = QuestionForm(FormStyle(model.session.rng, is_creation=True))
        self.form.answered.connect(model.answer)
        self.own_pages: dict[str, QWidget] = {}
        self._title = label(role="title", wrap=True)
        self._intro = label(role="reading", tone="muted", wrap=True)
        self._waiting = label(role="strong", tone="accent", wrap=True)
        self._body = column(self.form)
        self._facts = FactsView()
        rules = button("Rules", self._open_rules, kind="quiet", icon="book-open")
        rules.setAccessibleName("Rules for this step")
        top = row(self._title, rules, grows=self._title)
        parts = column(top, self._intro, self._waiting, self._body, self._facts, STRETCH)
        parts.setContentsMargins(16, 8, 16, 16)
        self.scroller = scrolling(parts)
        self.setLayout(column(self.scroller))

    def show_step(self, step_id: str) -> None:
        self.step_id = step_id
        self.refresh()
        self.scroller.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        model = self._model
        progress = model.progress.steps.get(self.step_id)
        if progress is None:
            return
        step = progress.step
        self._title.setText(step.title)
        self._intro.setText(step.intro)
        waiting = f"This step needs {listed(progress.waits_for)} first."
        show_text(self._waiting, waiting if progress.waits_for else "")
        own_page = None if progress.waits_for else self._own_page(step.id)
        for page in self.own_pages.values():
            page.setVisible(page is own_page)
        is_built = model.draft.mode == "build"
        self.form.form_style = replace(self.form.form_style, offers_chance=is_built)
        self.form.show_asked(() if own_page else progress.asked)
        facts = step.facts if progress.is_done else None
        self._facts.show_facts(facts(model.progress.character, model.rules) if facts else ())

    def _open_rules(self) -> None:
        open_rule(self, f"step.{self.step_id}")

    def _own_page(self, step_id: str) -> QWidget | None:
        make = view_of(self._model.game.id).step_pages.get(step_id)
        if make and step_id not in self.own_pages:
            self.own_pages[step_id] = make(self._model)
            self._body.addWidget(self.own_pages[step_id])
        return self.own_pages.get(step_id)
