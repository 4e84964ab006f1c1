"""A short-lived process's turn at the library, whether or not a window has it open."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.library.folder import chosen_library, visit_file
from stillpoint_desktop.library.workspace import Workspace

PATIENCE_SECONDS = 30.0


@contextmanager
def visiting(home: Path) -> Iterator[Workspace]:
    """No other process writes between the first read and the save, so keep it short.

    The changes are saved at the end, or a `UserError` says why not. After an error in the
    block, nothing is saved.
    """
    workspace = Workspace(chosen_library(home), home=home, autosave=False)
    with workspace.store.writing(PATIENCE_SECONDS):
        workspace.refresh()
        yield workspace
        is_saved = workspace.saver.flush()
    with suppress(OSError):  # the window's next look finds the changes too
        visit_file(workspace.library, home).write_text(new_id(), "ascii")
    workspace.save_index()
    if not is_saved:
        is_only_the_log = workspace.steps.done and not workspace.saver.unsaved()
        what = "Not logged, though any change is saved." if is_only_the_log else "Not saved."
        raise UserError(f"{what} {workspace.saver.trouble}")
