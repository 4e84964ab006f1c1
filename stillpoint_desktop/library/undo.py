"""The one undo stack."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field, replace

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.documents import Document

UNDO_STEPS = 200

Snapshots = Mapping[str, Document | None]


@frozen
class UndoStep:
    """Documents by id, before and after; None where one is not in the library."""

    label: str
    before: Snapshots
    after: Snapshots
    typing_in: str = ""
    is_logged: bool = False
    id: str = field(default_factory=new_id)


class UndoStack:
    def __init__(self) -> None:
        self.done: deque[UndoStep] = deque(maxlen=UNDO_STEPS)
        self.undone: list[UndoStep] = []
        self._typing_in = ""

    def push(self, step: UndoStep) -> None:
        """Changes in a row from one field become one step."""
        self.undone.clear()
        typing_on = step.typing_in and step.typing_in == self._typing_in
        if typing_on and self.done and self.done[-1].after.keys() == step.after.keys():
            step = replace(self.done.pop(), after=step.after)
        self.done.append(step)
        self._typing_in = step.typing_in

    @contextmanager
    def as_one(self) -> Iterator[None]:
        """The steps that are pushed meanwhile become one."""
        earlier = {step.id for step in self.done}
        yield
        while len(self.done) > 1 and self.done[-2].id not in earlier:
            last, first = self.done.pop(), self.done.pop()
            before, after = {**last.before, **first.before}, {**first.after, **last.after}
            self.done.append(replace(last, before=before, after=after))

    def end_typing(self) -> None:
        self._typing_in = ""

    def undo(self) -> UndoStep:
        self.end_typing()
        self.undone.append(self.done.pop())
        return self.undone[-1]

    def redo(self) -> UndoStep:
        self.end_typing()
        self.done.append(self.undone.pop())
        return self.done[-1]

    def forget(self, document_id: str) -> None:
        """Drop a document's steps, and those of any document that shares a step with it."""
        steps = [*self.done, *self.undone]
        ids = {document_id}
        while linked := {i for s in steps if ids & s.after.keys() for i in s.after} - ids:
            ids |= linked
        self.done = deque((s for s in self.done if not ids & s.after.keys()), maxlen=UNDO_STEPS)
        self.undone = [s for s in self.undone if not ids & s.after.keys()]
        self.end_typing()
