"""The dice tray: results and the log, over the roller. It works with or without a character."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.log import Record, Viewpoint
from stillpoint_desktop.library.parties import party_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.log_view import LogView
from stillpoint_desktop.ui.tray.offers import Offers
from stillpoint_desktop.ui.tray.privacy import private_box
from stillpoint_desktop.ui.tray.result import result_of
from stillpoint_desktop.ui.tray.roller import Roller
from stillpoint_desktop.ui.tray.saved_rolls import SavedRolls
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import column, divider, holder
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import tip


class Tray(QWidget):
    """The controls are at its foot, so that no result or offer moves them."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._log = session, session.workspace.log
        self.player = ""  # the id of the open sheet, unless it is a foe's
        self._made_at: dict[str, str] = {}  # by private step: the sheet that was open
        self.offers = Offers(session)
        self.whose_dice = Segments("Who rolls", [("app", "App’s dice"), ("real", "My dice")])
        self.whose_dice.chosen.connect(lambda who: session.use_real_dice(who == "real"))
        for each in self.whose_dice.buttons.values():
            each.setProperty("kind", "quiet")
        self.for_foes = check_box("The app rolls for foes", session.roll_for_foes)
        self.for_foes.setToolTip(tip("And the GM’s secret checks. Players roll their own dice."))
        self.roller = Roller(session)
        self.saved = SavedRolls(session, self.roller)
        self.log = LogView(self._log)
        self.search = search_field("Search the log")
        self.search.setProperty("kind", "bare")
        self.search.setMinimumHeight(32)
        self.search.textChanged.connect(self.log.search)
        reading = column(self.search, self.log, gap=4, grows=self.log)
        reading.setContentsMargins(12, 4, 0, 0)
        switches = holder(Flow(self.whose_dice, private_box(session), self.for_foes, gap=4))
        foot = column(self.offers, self.saved, self.roller, switches, gap=6)
        foot.setContentsMargins(12, 6, 12, 8)
        self.setLayout(column(reading, divider(), foot, gap=0, grows=reading))
        self._newest_step = next((each.step for each in self._log.newest()), "")
        self.show_character(None)
        self._follow_runner()
        session.logged.connect(self._on_record)
        session.log_reread.connect(self._on_reread)
        session.runner_changed.connect(self._follow_runner)

    def show_character(self, character: Character | None) -> None:
        self.roller.character = character
        self.saved.refresh()
        party = character and party_of(self._session.workspace, character.id)
        is_players = character and (not party or character.id in party.member_ids)
        if (player := character.id if character and is_players else "") != self.player:
            self.player = player
            self.offers.show_to_player(bool(player))
            self.log.viewpoint = Viewpoint(self.readable) if player else None
            self.log.refresh()

    def readable(self, record: Record) -> Record:
        """A player may be looking at a sheet, so the GM's secrets stay off its tray."""
        if not self.player or not any(event.party or event.private for event in record.events):
            return record
        from stillpoint_desktop.games.play.player_view import beside_sheet

        is_from_it = self._made_at.get(record.step) == self.player
        return record.but(events=beside_sheet(self.player, record.events, is_from_it=is_from_it))

    def _follow_runner(self) -> None:
        runner = self._session.runner
        self.whose_dice.show_choice("real" if runner.real_dice else "app")
        self.for_foes.setChecked(runner.rolls_for_foes)
        self.for_foes.setVisible(runner.real_dice)

    def _on_reread(self) -> None:
        """An action from the command line, or another computer, is a result like any other."""
        newest = next(self._log.newest(), None)
        if newest and newest.step != self._newest_step:
            self._show_latest(newest)
        else:
            self.log.refresh()

    def _on_record(self, record: Record) -> None:
        if not record.events:
            self.log.refresh()
            return
        if self._session.runner.is_private or record.events[0].kind == "cancelled":
            self._made_at[record.step] = self.player
        self._show_latest(record)
        if any(event.kind != "roll" for event in record.events):
            self.roller.fold()
        if (readable := self.readable(record)).events:
            announce(self, result_of(readable, is_undone=False).in_words)

    def _show_latest(self, record: Record) -> None:
        """A search that was left standing must not hide it."""
        self._newest_step = record.step
        self.search.clear()
        self.log.show_latest(record.step)
