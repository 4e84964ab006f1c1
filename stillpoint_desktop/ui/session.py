"""What every screen shares: the workspace, the dice, the settings, and a way to speak up."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random, SystemRandom

from PySide6.QtCore import QObject, QSettings, Signal

from stillpoint_desktop.app.invariants import keep_invariants
from stillpoint_desktop.app.runner import ActionRunner, FreeTask
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.progress import CancelledError
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.games.play.requests import FollowUps, Offer, Request
from stillpoint_desktop.library.folder import chosen_library
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.ui.background import Background
from stillpoint_desktop.ui.recovery.watcher import Watcher
from stillpoint_desktop.ui.widgets.toast import Notice


class Session(QObject):
    changed = Signal(object)  # the ids of the documents that changed
    logged = Signal(object)  # a new record of the log
    log_reread = Signal()  # another process or computer has added to it
    noticed = Signal(object)
    save_trouble = Signal(str)
    open_requested = Signal(str)
    runner_changed = Signal()  # what waits, a set-up, or whose dice are rolled
    follow_ups_changed = Signal()
    privacy_switched = Signal(bool)
    rules_moved = Signal(str)  # what a change of house rules did to the numbers
    _saver_spoke = Signal(str)  # from its own thread; `save_trouble` is on the window’s

    def __init__(self, home: Path, rng: Random | None = None) -> None:
        super().__init__()
        self.rng = rng or SystemRandom()
        self.home = home
        self.settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
        self._saver_spoke.connect(self.save_trouble)
        self.workspace = Workspace(chosen_library(home), self._saver_spoke.emit, home)
        self.workspace.listeners.append(self.changed.emit)
        self.workspace.log.listeners.append(self.logged.emit)
        self.workspace.log.on_reread.append(self.log_reread.emit)
        self.background = Background(self)
        self.odds_worker = Background(self)  # so that odds never wait behind a long job
        self.watcher = Watcher(self, self.workspace)
        keep_invariants(self.workspace, self.tell, self.rules_moved.emit)
        self.runner = ActionRunner(self.workspace, self.rng)
        self.runner.real_dice = bool(self.settings.value("dice/real", False, bool))
        self.runner.rolls_for_foes = bool(self.settings.value("dice/for_foes", True, bool))
        self.runner.is_private = bool(self.settings.value("dice/private", False, bool))
        self.runner.listeners.append(self.runner_changed.emit)
        self.follow_ups: FollowUps = ()
        self.runner.on_outcome.append(lambda outcome: self._offer(outcome.follow_ups))
        self.workspace.listeners.append(lambda _ids: self._offer(()))

    def perform(self, request: Request) -> None:
        with self.reporting():
            self.runner.perform(request)

    def take(self, offer: Offer) -> None:
        with self.reporting():
            self.runner.take(offer, self.follow_ups)

    def roll_freely(self, title: str, task: FreeTask) -> None:
        with self.reporting():
            self.runner.roll_freely(title, task)

    def use_real_dice(self, is_real: bool) -> None:
        self.runner.real_dice = is_real
        self.settings.setValue("dice/real", is_real)
        self.runner_changed.emit()

    def roll_for_foes(self, by_app: bool) -> None:
        self.runner.rolls_for_foes = by_app
        self.settings.setValue("dice/for_foes", by_app)
        self.runner_changed.emit()

    def roll_in_private(self, is_private: bool) -> None:
        self.runner.is_private = is_private
        self.settings.setValue("dice/private", is_private)
        self.privacy_switched.emit(is_private)

    def tell(self, text: str, offer: str = "", accept: Callable[[], object] | None = None) -> None:
        self.noticed.emit(Notice(text, offer=offer, accept=accept))

    def complain(self, text: str) -> None:
        self.noticed.emit(Notice(text, is_problem=True))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a refusal in the window, in place of raising it."""
        try:
            yield
        except UserError as error:
            self.complain(str(error))
        except CancelledError:
            self.tell("Cancelled")

    def add(self, label: str, documents: Iterable[Document]) -> None:
        """Put new documents in the library, and open the first."""
        added = list(documents)
        self.workspace.apply(label, added)
        self.open_requested.emit(added[0].id)

    def look_for_outside_changes(self) -> None:
        """Now, and from now on."""
        self.watcher.look()

    def close(self) -> None:
        self.runner.cancel()
        self.watcher.close()
        self.background.close()
        self.odds_worker.close()
        self.workspace.close()
        self.settings.sync()

    def _offer(self, follow_ups: FollowUps) -> None:
        """They answer one moment, so any later change withdraws them."""
        if follow_ups != self.follow_ups:
            self.follow_ups = follow_ups
            self.follow_ups_changed.emit()
