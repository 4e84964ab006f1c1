"""The dice tray: always at hand, with or without a character."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.log_view import LogView
from stillpoint_desktop.ui.tray.offers import Offers
from stillpoint_desktop.ui.tray.result import ResultCard, headline_first
from stillpoint_desktop.ui.tray.roller import Roller
from stillpoint_desktop.ui.tray.saved_rolls import SavedRolls
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row, scrolling
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import tip


class Tray(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.whose_dice = Segments("Who rolls", [("app", "App’s dice"), ("real", "My dice")])
        self.whose_dice.chosen.connect(lambda who: session.use_real_dice(who == "real"))
        self.for_foes = check_box("The app rolls for foes", session.roll_for_foes)
        self.for_foes.setToolTip(tip("And the GM’s secret checks. Players roll their own dice."))
        self.roller = Roller(session)
        self.saved = SavedRolls(session, self.roller)
        self.result = ResultCard()
        self.log = LogView(session.workspace.log)
        self.log.list.picked.connect(lambda line: self._show_record(line[0]))
        parts = column(
            self.whose_dice,
            self.for_foes,
            self.roller,
            row(self.roller.private, STRETCH, self.saved.save),
            self.saved,
            self.result,
            Offers(session),
            self.log,
            grows=self.log,
            gap=6,
        )
        parts.setContentsMargins(12, 8, 12, 8)
        self.setLayout(column(scrolling(parts)))
        self.result.hide()
        self._newest_step = next((each.step for each in session.workspace.log.newest()), "")
        self.log.refresh()
        self.show_character(None)
        self._follow_runner()
        session.logged.connect(self._on_record)
        session.log_reread.connect(self._on_reread)
        session.runner_changed.connect(self._follow_runner)

    def show_character(self, character: Character | None) -> None:
        self.roller.character = character
        self.saved.refresh()

    def _follow_runner(self) -> None:
        runner = self._session.runner
        self.whose_dice.show_choice("real" if runner.real_dice else "app")
        self.for_foes.setChecked(runner.rolls_for_foes)
        self.for_foes.setVisible(runner.real_dice)

    def _on_reread(self) -> None:
        """An action from the command line, or another computer, is a result like any other."""
        self.log.refresh()
        newest = next(self._session.workspace.log.newest(), None)
        if newest and newest.step != self._newest_step:
            self._newest_step = newest.step
            self._show_record(newest)
        elif self.result.record:
            self._show_record(self.result.record)

    def _on_record(self, record: Record) -> None:
        self.log.refresh()
        if record.events:
            self._newest_step = record.step
            self._show_record(record)
            announce(self, ". ".join(event.text for event in headline_first(record.events)))
        elif self.result.record:
            self._show_record(self.result.record)

    def _show_record(self, record: Record) -> None:
        is_undone = self._session.workspace.log.is_undone(record.step)
        self.result.show_record(record, is_undone=is_undone)
        self.result.show()
