"""The open page: the step's title, its body, and the character so far in the margin."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.rules.questions import BasketQuestion
from stillpoint_desktop.ui.creation.basket_page import BasketPage
from stillpoint_desktop.ui.creation.form_page import FormPage, StepPage
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.creation.so_far import SoFar
from stillpoint_desktop.ui.games import look_of, steps_of
from stillpoint_desktop.ui.pages import Follower
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row
from stillpoint_desktop.ui.widgets.links import open_rule
from stillpoint_desktop.ui.widgets.ornaments import DoubleRule, Medallion, Tailpiece
from stillpoint_desktop.ui.widgets.text import label

_MARGIN, _BODY, _WIDE_BODY = 172, 620, 1000


class StepView(Follower):
    def __init__(self, model: DraftModel) -> None:
        super().__init__(model)
        self._model = model
        self.step_id = ""
        self._pages: dict[tuple[str, str, bool], StepPage] = {}
        self._page: StepPage | None = None
        self._numeral = Medallion(52)
        self._title = label(role="title", wrap=True)
        self._intro = label(role="prose", wrap=True)
        self._needs = label(role="reading", tone="muted", wrap=True)
        self._go_back = button("Go there", self._open_needed, kind="primary")
        tail = Tailpiece(look_of(model.game.id).large_icon)
        self._waiting = holder(column(self._needs, row(self._go_back, STRETCH), tail, grows=tail))
        self._so_far = SoFar(model)
        rules = button("Rules", self._open_rules, kind="quiet", icon="book-open")
        rules.setAccessibleName("Rules for this step")
        words = column(self._title, self._intro, gap=0)
        top = row(self._numeral, words, rules, gap=12, grows=words)
        self._body = column(self._waiting)
        below = row(self._body, self._so_far, gap=16, grows=self._body)
        sheet = column(top, DoubleRule(), below, grows=below)
        sheet.setContentsMargins(20, 8, 16, 12)
        self.setLayout(column(holder(sheet, "card")))

    @property
    def form(self) -> QuestionForm | None:
        return self._page.form if self._page else None

    def first_field(self) -> QWidget | None:
        return self._page.first_field() if self._page else None

    def forget(self) -> None:
        """What was half typed or half picked does not follow into another draft."""
        for page in self._pages.values():
            page.form.show_asked(())

    def show_step(self, step_id: str) -> None:
        self.step_id = step_id
        self.refresh()
        area: QScrollArea
        for area in self._page.findChildren(QScrollArea) if self._page else ():
            area.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        model = self._model
        progress = model.progress.steps.get(self.step_id)
        if progress is None:
            return
        emblem = model.progress.character.emblem
        self._numeral.show_face(emblem, str(list(model.progress.steps).index(self.step_id) + 1))
        self._title.setText(progress.step.title)
        self._intro.setText(progress.step.intro)
        self._needs.setText(f"This step needs {listed(progress.waits_for)} first.")
        self._waiting.setVisible(bool(progress.waits_for))
        self._page = None if progress.waits_for else self._page_for(progress)
        for page in self._pages.values():
            if page is not self._page:
                page.hide()
        self._fit_margin()
        if self._page:
            self._page.show()
            self._page.show_step(progress)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_margin()

    def _fit_margin(self) -> None:
        body = _WIDE_BODY if self._page and self._page.is_wide else _BODY
        self._so_far.setFixedWidth(px(_MARGIN))
        self._so_far.setVisible(self.width() >= px(body + _MARGIN))

    def _open_rules(self) -> None:
        open_rule(self, f"step.{self.step_id}")

    def _open_needed(self) -> None:
        steps = self._model.progress.steps
        needed = steps[self.step_id]
        while needed.waits_for:
            needed = next(steps[key] for key in needed.step.needs if not steps[key].is_done)
        self._model.step_requested.emit(needed.step.id)

    def _page_for(self, progress: StepProgress) -> StepPage:
        own, mode = steps_of(self._model.game.id), self._model.draft.mode
        make = (own.step_pages if mode == "build" else own.paper_pages).get(self.step_id)
        has_basket = any(isinstance(each.question, BasketQuestion) for each in progress.asked)
        key = (mode, self.step_id, has_basket and not make)
        if key not in self._pages:
            self._pages[key] = (make or (BasketPage if has_basket else FormPage))(self._model)
            self._body.addWidget(self._pages[key])
        return self._pages[key]
