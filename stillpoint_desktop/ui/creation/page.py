"""Creation as a book: its contents on the left, and the current step as the open page."""

from collections.abc import Iterable

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.creation.contents import Contents
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.creation.step_view import StepView
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row
from stillpoint_desktop.ui.widgets.lists import LinesList
from stillpoint_desktop.ui.widgets.text import label, restyle, tip

_CONTENTS_WIDTH, _FOLDED_WIDTH, _ROOM_FOR_CONTENTS, _WIDEST_PAGE = 204, 44, 1100, 1280


class CreationPage(Page):
    wants_room = True

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self.model = model = DraftModel(session, game_named(game_id))
        self._document_id = ""
        self.setProperty("accent", look_of(game_id).accent)
        self.steps = Contents(model)
        self.steps.picked.connect(lambda picked: self.go_to(picked.step.id))
        self.steps.opened.connect(self._focus_step)
        self.step_view = StepView(model)
        model.step_requested.connect(self._turn_to)
        self._heading = label(role="heading", tone="accent", wrap=True)
        self.roll_rest = button("Roll the rest", model.roll_the_rest, icon="dices")
        self.reroll = button("Reroll unlocked", model.reroll_unlocked, kind="quiet")
        self.reroll.setToolTip(
            tip("Keeps what you chose, typed or locked, and rolls all else anew.")
        )
        self.finish = button("Finish", model.finish, kind="primary")
        self.back = button("Back", lambda: self._step_by(-1), kind="quiet", icon="arrow-left")
        self.roll_step = button("Roll this step", self._roll_step, icon="dices")
        self.next = button("Next", lambda: self._step_by(1))
        self._lay_out()

    def _lay_out(self) -> None:
        chance = (self.reroll, self.roll_rest, self.roll_step)
        foot = row(self.back, STRETCH, *chance, STRETCH, self.next, self.finish, gap=6)
        self._heading.setContentsMargins(8, 8, 0, 0)
        self._left = holder(column(self._heading, self.steps, grows=self.steps))
        spread = row(self._left, self.step_view, gap=4, grows=self.step_view)
        self._book = holder(column(spread, foot, grows=spread))
        self.setLayout(row(self._book, margin=8))

    def show_document(self, document_id: str) -> None:
        is_another, self._document_id = document_id != self._document_id, document_id
        was_open = not is_another and not self._current().waits_for
        self.model.bind(document_id)
        steps = self.model.progress.steps
        self.steps.source.show_records(list(steps.values()))
        if is_another or (was_open and self._current().waits_for):
            self.step_view.forget()
            self.go_to(next((key for key in steps if not steps[key].is_done), next(iter(steps))))
        self._show_state()

    def go_to(self, step_id: str) -> None:
        self.step_view.show_step(step_id)
        self.steps.select(lambda each: each.step.id == step_id)
        self._show_state()

    def commands(self, *, keyed_only: bool = False) -> Iterable[Command]:
        model = self.model
        yield Command("Next step", lambda: self._step_by(1), shortcut="Alt+Right")
        yield Command("Previous step", lambda: self._step_by(-1), shortcut="Alt+Left")
        if model.draft.mode == "build":
            yield Command("Roll this step", self._roll_step, group=1, shortcut="Ctrl+R")
            yield Command("Roll the rest", model.roll_the_rest, group=1, shortcut="Ctrl+Shift+R")
            yield Command("Reroll unlocked", model.reroll_unlocked, group=1)
        yield Command(
            "Finish the character",
            model.finish,
            group=2,
            shortcut="Ctrl+Return",
            is_enabled=lambda: model.progress.is_done,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.width() >= px(_ROOM_FOR_CONTENTS)
        self._left.setFixedWidth(px(_CONTENTS_WIDTH if is_roomy else _FOLDED_WIDTH))
        self._heading.setVisible(is_roomy)
        self._book.setMaximumWidth(px(_WIDEST_PAGE + _CONTENTS_WIDTH))

    def _current(self) -> StepProgress:
        return self.model.progress.steps[self.step_view.step_id]

    def _show_state(self) -> None:
        progress = self.model.progress
        keys, current = list(progress.steps), self._current()
        is_built = progress.draft.mode == "build"
        game = self.model.game.title
        self._heading.setText(f"A new {game} character" if is_built else f"{game}, from paper")
        for each in (self.roll_rest, self.reroll, self.roll_step):
            each.setVisible(is_built)
        self.roll_rest.setEnabled(not progress.is_done)
        self.roll_step.setEnabled(not current.is_done and not current.waits_for)
        self.finish.setEnabled(progress.is_done)
        open_steps = [each.step.title for each in progress.steps.values() if not each.is_done]
        self.finish.setToolTip(tip(f"Still open: {', '.join(open_steps)}" if open_steps else ""))
        self.back.setEnabled(current.step.id != keys[0])
        self.next.setEnabled(current.step.id != keys[-1])
        restyle(self.next, "kind", "primary" if current.is_done and open_steps else "")

    def _step_by(self, by: int) -> None:
        keys = list(self.model.progress.steps)
        if 0 <= (position := keys.index(self.step_view.step_id) + by) < len(keys):
            self._turn_to(keys[position])

    def _turn_to(self, step_id: str) -> None:
        self.go_to(step_id)
        self._focus_step()

    def _focus_step(self) -> None:
        """A field is ready for typing. Options are left alone, so that none looks chosen."""
        (self.step_view.first_field() or self.steps).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and not isinstance(QApplication.focusWidget(), LinesList):
            self._focus_step()

    def _roll_step(self) -> None:
        self.model.roll_step(self.step_view.step_id)
