"""Saving in the background, soon after each change, until it works."""

from collections.abc import Callable, Mapping
from threading import Condition, Lock, Thread

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.store import Store, Write

GATHER_SECONDS = 0.15
RETRY_SECONDS = 2.0


class Saver:
    """`on_trouble` hears why saving fails, and "" once it works again. It may run on any thread."""

    def __init__(self, store: Store, on_trouble: Callable[[str], None]) -> None:
        self._store = store
        self._on_trouble = on_trouble
        self._trouble = ""
        self._waiting: dict[str, Write] = {}
        self._closed = False
        self._wake = Condition()
        self._writing = Lock()
        self._thread = Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    def schedule(self, writes: Mapping[str, Write]) -> None:
        with self._wake:
            self._waiting.update(writes)
            self._wake.notify()

    def unsaved(self) -> dict[str, Write]:
        with self._wake:
            return dict(self._waiting)

    def flush(self) -> bool:
        """Write what waits, now. False if some of it could not be written."""
        with self._writing:
            trouble = ""
            for file, write in self.unsaved().items():
                try:
                    self._store.write(file, write)
                except UserError as error:
                    trouble = str(error)
                    continue
                with self._wake:
                    if self._waiting[file] is write:
                        del self._waiting[file]
            if trouble != self._trouble:
                self._trouble = trouble
                self._on_trouble(trouble)
            return not trouble

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify()
        self._thread.join()
        self.flush()

    def _work(self) -> None:
        while True:
            with self._wake:
                self._wake.wait_for(lambda: self._waiting or self._closed)
                pause = RETRY_SECONDS if self._trouble else GATHER_SECONDS
                if self._wake.wait_for(lambda: self._closed, pause):
                    return
            self.flush()
