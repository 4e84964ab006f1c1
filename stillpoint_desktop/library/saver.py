"""Saving in the background, soon after each change, until it works."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from threading import Condition, Lock, Thread

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.log import Log
from stillpoint_desktop.library.store import Store, Write

GATHER_SECONDS = 0.15
RETRY_SECONDS = 2.0


class Saver:
    """`on_trouble` hears why saving fails, and "" once it works again. It may run on any thread.

    Without `autosave`, only `flush` saves.
    """

    def __init__(
        self, store: Store, log: Log, on_trouble: Callable[[str], None], *, autosave: bool = True
    ) -> None:
        self.trouble = ""
        self._store, self._log, self._on_trouble = store, log, on_trouble
        self._batches: list[dict[str, Write]] = []  # files that share a step share a batch
        self._has_news = self._is_closed = False
        self._wake = Condition()
        self._writing = Lock()
        self._thread = Thread(target=self._work, name="saver", daemon=True) if autosave else None
        if self._thread:
            self._thread.start()

    def schedule(self, writes: Mapping[str, Write]) -> None:
        """One step's files, which are saved together or not at all. The log and history follow."""
        with self._wake:
            if writes:
                linked = [batch for batch in self._batches if batch.keys() & writes.keys()]
                merged = {file: write for batch in linked for file, write in batch.items()}
                others = [batch for batch in self._batches if not batch.keys() & writes.keys()]
                self._batches = [*others, {**merged, **writes}]
            self._has_news = True
            self._wake.notify()

    def unsaved(self) -> dict[str, Write]:
        with self._wake:
            return {file: write for batch in self._batches for file, write in batch.items()}

    def flush(self) -> bool:
        """Write what waits, now. False if some of it could not be written."""
        with self._writing:
            with self._wake:
                batches, self._has_news = list(self._batches), False
            causes = [self._attempt(partial(self._write, batch)) for batch in batches]
            # With no retry to come, the log must not tell of a change that was not saved.
            if self._log.has_unwritten and (self._thread or not any(causes)):
                causes.append(self._attempt(self._write_log))
            self._store.finish_journal()
            self._store.update_history()
            trouble = next(filter(None, causes), "")
            if trouble != self.trouble:
                self.trouble = trouble
                self._on_trouble(trouble)
            return not trouble

    def close(self) -> None:
        with self._wake:
            self._is_closed = True
            self._wake.notify()
        if self._thread:
            self._thread.join()
        self.flush()

    def _write(self, batch: dict[str, Write]) -> None:
        self._store.write(batch)
        with self._wake:
            self._batches = [each for each in self._batches if each is not batch]

    def _write_log(self) -> None:
        with self._store.writing():
            self._log.write()

    def _attempt(self, write: Callable[[], None]) -> str:
        """Why it failed, or nothing."""
        try:
            write()
        except UserError as error:
            return str(error)
        except Exception as error:  # a fault of ours must not end all saving
            cause = f"Something unexpected went wrong ({type(error).__name__})."
            if cause != self.trouble:
                sys.excepthook(type(error), error, error.__traceback__)
            return cause
        return ""

    def _work(self) -> None:
        while True:
            with self._wake:
                if not (self._has_news or self._is_closed):
                    self._wake.wait(RETRY_SECONDS)
                if self._wake.wait_for(lambda: self._is_closed, GATHER_SECONDS):
                    return
            self.flush()
