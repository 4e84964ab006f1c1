"""Opening the player screen, and keeping it up to date."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library.parties import view_for_players
from stillpoint_desktop.ui.party.player_screen import PlayerScreen
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.placement import keep_on_screen

SETTING = "table/screen"


class ScreenWindow(QObject):
    """The screen has no parent, so that it neither covers nor hides with the GM's window."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._party_id, self._asked_of = window, "", ""
        self.screen = PlayerScreen()
        self.screen.dismissed.connect(self._forget)
        window.session.changed.connect(self._follow)
        window.session.runner_changed.connect(self._follow_question)
        window.pages.switched.connect(self._follow_open_party)
        window.closing.connect(self._put_away)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._on_unplugged, Qt.ConnectionType.QueuedConnection)

    def present(self, party_id: str) -> None:
        """Full screen on another display if there is one, and otherwise as a window."""
        self._turn_to(party_id)
        others = [each for each in QGuiApplication.screens() if each is not self._window.screen()]
        if self.screen.isVisible():
            keep_on_screen(self.screen)
            self.screen.raise_()
        elif others:
            self.screen.setScreen(others[0])
            self.screen.setGeometry(others[0].geometry())
            self.screen.showFullScreen()
        else:
            self._show_as_window()
            self._window.session.tell("Drag the player screen to the TV, and double-click it.")

    def _turn_to(self, party_id: str) -> None:
        self._party_id = party_id
        self._window.session.settings.setValue(SETTING, party_id)
        self._follow()

    def _follow_open_party(self) -> None:
        if self._party_id and isinstance(party := self._window.pages.document, Party):
            self._turn_to(party.id)

    def _follow_question(self) -> None:
        waiting = self._window.session.runner.waiting
        asked_of = waiting.question.asked_of if waiting and waiting.question else ""
        if asked_of != self._asked_of:
            self._asked_of = asked_of
            self._follow()

    def _show_as_window(self) -> None:
        self.screen.showNormal()
        keep_on_screen(self.screen)

    def _on_unplugged(self) -> None:
        """Without its TV it would cover the GM's window, or lie where no screen is."""
        if self._party_id and len(QGuiApplication.screens()) == 1:
            self._show_as_window()

    def _follow(self) -> None:
        if self._party_id:
            session = self._window.session
            waiting = None if session.runner.is_private else session.runner.waiting
            question = waiting.question if waiting else None
            try:
                view = view_for_players(session.workspace, self._party_id, question)
            except UserError:  # deleted or damaged: the screen waits for it to come back
                view = None
            self.screen.show_view(view)

    def _forget(self) -> None:
        self._party_id = ""
        self._window.session.settings.remove(SETTING)

    def _put_away(self) -> None:
        """It opens again at the next start."""
        self._party_id = ""
        self.screen.hide()
        self.screen.deleteLater()
