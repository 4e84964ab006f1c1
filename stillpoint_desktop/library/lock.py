"""The lock that lets one process on this computer write to a library at a time."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from stillpoint_desktop.base.errors import UserError

PATIENCE_SECONDS = 5.0
_POLL_SECONDS = 0.005

if sys.platform == "win32":
    import msvcrt

    _TAKEN = OSError  # its code depends on the C library

    def _set_lock(file: BinaryIO, *, on: bool) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _TAKEN = BlockingIOError

    def _set_lock(file: BinaryIO, *, on: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN)


class WriteLock:
    """The system lets it go when its process dies. The thread that holds it may take it again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread_turn = threading.RLock()
        self._is_held = False

    @contextmanager
    def held(self, patience: float | None = None) -> Iterator[None]:
        patience = PATIENCE_SECONDS if patience is None else patience
        if not self._thread_turn.acquire(timeout=patience):
            raise UserError("The library is busy.")
        with ExitStack() as release:
            release.callback(self._thread_turn.release)
            if not self._is_held:
                # Where no lock can be made, that must not stop the saving.
                with suppress(OSError):
                    if not self._path.parent.is_dir():
                        self._path.parent.mkdir(parents=True, exist_ok=True)
                    file = release.enter_context(self._path.open("ab"))
                    _wait_for(file, patience)
                    release.callback(self._let_go, file)
                    self._is_held = True
            yield

    def _let_go(self, file: BinaryIO) -> None:
        self._is_held = False
        with suppress(OSError):  # closing the file lets it go as well
            _set_lock(file, on=False)


def _wait_for(file: BinaryIO, patience: float) -> None:
    deadline = time.monotonic() + patience
    while True:
        try:
            return _set_lock(file, on=True)
        except _TAKEN as error:
            if time.monotonic() >= deadline:
                raise UserError("Another Stillpoint process is writing to the library.") from error
        time.sleep(_POLL_SECONDS)
