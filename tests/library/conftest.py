import pytest

from stillpoint_desktop.library import saver
from stillpoint_desktop.library.workspace import Workspace
from tests.library.making import character


@pytest.fixture
def opened(home, monkeypatch):
    """Opens workspaces that save only when they are flushed or closed."""
    monkeypatch.setattr(saver, "GATHER_SECONDS", 600)
    workspaces = []

    def open_one(library=home, **options):
        workspaces.append(Workspace(library, **options))
        workspaces[-1].refresh()
        return workspaces[-1]

    yield open_one
    for each in workspaces:
        each.saver.close()


@pytest.fixture
def workspace(opened):
    return opened()


@pytest.fixture
def wren(workspace):
    made = character()
    workspace.apply("Add", [made])
    workspace.saver.flush()
    return made
