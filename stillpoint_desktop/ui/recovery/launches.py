"""One window for each library: a second launch hands its files to the first."""

import json
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from stillpoint_desktop.base.errors import UserError

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_PATIENCE_SECONDS = 15
_ANY_PROCESS = -1
_RECEIVED = b"received\n"


class Launches(QObject):
    """The lock decides who is first, so that networking is not loaded before the first paint."""

    arrived = Signal(object)  # the paths that a later launch was given

    def __init__(self, local: Path) -> None:
        super().__init__()
        with suppress(OSError):
            local.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(local / "window.lock"))
        self._lock.setStaleLockTime(0)  # it holds for as long as its process lives
        whose = os.fsencode(local.resolve()) + os.fsencode(Path.home())
        self._name = f"stillpoint-{sha256(whose).hexdigest()[:24]}"
        self._server: QLocalServer | None = None

    def claim(self, paths: Sequence[Path]) -> bool:
        """False if another window is open, which then has the paths."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # a folder that cannot be written must not keep the window shut
            if self._hand_over(paths):
                return False
            if time.monotonic() > deadline:
                raise UserError("Stillpoint is open already, but its window does not answer.")
            time.sleep(0.1)  # it is starting, or quitting
        return True

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        if self._server:
            return

        def take() -> None:
            socket = server.nextPendingConnection()

            def read() -> None:
                if socket.canReadLine():
                    paths = _paths_in(bytes(socket.readLine().data()))
                    socket.write(_RECEIVED)
                    socket.flush()
                    self.arrived.emit(paths)

            socket.readyRead.connect(read)
            socket.disconnected.connect(socket.deleteLater)

        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(take)
        QLocalServer.removeServer(self._name)  # what a killed window left behind
        server.listen(self._name)

    def stop_listening(self) -> None:
        if self._server:
            self._server.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.unlock()

    def _hand_over(self, paths: Sequence[Path]) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        _give_up_the_foreground()
        socket.write(f"{json.dumps([str(path.absolute()) for path in paths])}\n".encode())
        socket.flush()
        return socket.waitForReadyRead(_PATIENCE_SECONDS * 1000)


def _give_up_the_foreground() -> None:
    """Windows lets a window come forward only by leave of the program that was just started."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def _paths_in(line: bytes) -> list[Path]:
    try:
        return [Path(each) for each in json.loads(line)]
    except (ValueError, TypeError):
        return []
