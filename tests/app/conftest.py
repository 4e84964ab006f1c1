import pytest

from stillpoint_desktop.app.invariants import keep_invariants
from stillpoint_desktop.library.workspace import Workspace


@pytest.fixture
def open_library(tmp_path):
    """Opens a new, empty library each time. `tell` hears of what its invariants change."""
    opened = []

    def open_one(tell=lambda _words: None):
        opened.append(Workspace(tmp_path / str(len(opened))))
        keep_invariants(opened[-1], tell, tell)
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()


@pytest.fixture
def workspace(open_library):
    return open_library()
