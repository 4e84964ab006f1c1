"""The workspace against a plain model of it, over any sequence of steps."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.library.workspace import Workspace
from tests.library.making import character

picks = st.integers(0, 5)
has_documents = precondition(lambda self: self.documents)


class Library(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.workspace = Workspace(Path(self.folder.name))
        self.documents, self.done, self.undone = {}, [], []
        self.ever, self.edits = set(), 0

    def teardown(self):
        self.workspace.close()
        self.folder.cleanup()

    def pick(self, position):
        return list(self.documents.values())[position % len(self.documents)]

    def edited(self, position):
        self.edits += 1
        return self.pick(position).but(notes=str(self.edits))

    def expect(self, *changed, without=""):
        self.done.append(self.documents)
        self.undone = []
        merged = self.documents | {document.id: document for document in changed}
        self.documents = {key: each for key, each in merged.items() if key != without}
        self.ever |= merged.keys()

    @rule(name=st.sampled_from(["Wren", "wren", "../x", ""]))
    def add(self, name):
        self.workspace.apply("Add", [added := character(name)])
        self.expect(added)

    @has_documents
    @rule(positions=st.lists(picks, min_size=1, max_size=3))
    def edit(self, positions):
        changed = [self.edited(position) for position in positions]
        self.workspace.apply("Edit", changed)
        self.expect(*changed)

    @has_documents
    @rule(position=picks)
    def trash(self, position):
        housekeeping.trash(self.workspace, key := self.pick(position).id)
        self.expect(without=key)

    @rule()
    def restore(self):
        trashed = housekeeping.in_trash(self.workspace)
        assert sorted(each.id for each in trashed) == sorted(self.ever - self.documents.keys())
        if trashed:
            self.expect(housekeeping.restore(self.workspace, trashed[0]))

    @rule()
    def undo(self):
        assert bool(self.workspace.undo()) == bool(self.done)
        if self.done:
            self.undone.append(self.documents)
            self.documents = self.done.pop()

    @rule()
    def redo(self):
        assert bool(self.workspace.redo()) == bool(self.undone)
        if self.undone:
            self.done.append(self.documents)
            self.documents = self.undone.pop()

    @rule(saves=st.booleans())
    def look_at_the_folder(self, saves):
        assert not saves or self.workspace.saver.flush()
        self.workspace.refresh()

    @rule(crashes=st.booleans(), edits_outside=st.booleans())
    def restart(self, crashes, edits_outside):
        (self.workspace.saver if crashes else self.workspace).close()
        if edits_outside and self.documents:
            outside = self.edited(0)
            write_document(self.workspace.path_of(outside.id), outside)
            self.expect(outside)
        self.workspace = Workspace(self.workspace.library)
        self.workspace.refresh()
        self.done, self.undone = [], []

    @invariant()
    def holds_what_the_model_holds(self):
        listed = self.workspace.listings
        assert {key: self.workspace.document(key) for key in listed} == self.documents


TestLibrary = Library.TestCase
TestLibrary.settings = settings(
    max_examples=30, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
