"""Setting a sheet beside its export, box by box."""

from stillpoint_desktop.exchange.boxes.declaration import Read, boxes_of
from stillpoint_desktop.exchange.boxes.typed_text import TICKED, Value, as_typed, says_the_same
from stillpoint_desktop.exchange.pdf.hidden import part_keys
from stillpoint_desktop.exchange.readback.differences import Difference, Stage, Step, Unread
from stillpoint_desktop.exchange.readback.sheets import FilledSheet


class Comparison:
    """Each box is claimed by whatever reads it, and `claim_the_rest` reports those left over.

    `then` are the boxes as the exported character would fill them.
    """

    def __init__(self, sheet: FilledSheet) -> None:
        self.sheet = sheet
        self.exported = sheet.exported
        self.then = boxes_of(sheet.character, is_blank=sheet.is_blank)
        self.target = self.then.start(sheet.character) if sheet.is_blank else sheet.character
        self.differences: list[Difference] = []
        self._claimed: set[str] = set()

    def claim(self, key: str, *, is_prose: bool = False) -> Value:
        """What a box says now. One that is missing from the file is unchanged."""
        self._claimed.add(key)
        exported = self.exported.get(key, "")
        return as_typed(self.sheet.typed.get(key, exported), exported, is_prose=is_prose)

    def edit_in(self, key: str) -> str | None:
        typed = self.claim(key)
        return None if says_the_same(typed, self.exported.get(key, "")) else shown(typed)

    def label(self, key: str) -> str:
        return self.then.labels.get(key, key)

    def add(self, key: str, typed: str, step: Step) -> None:
        exported = shown(self.exported.get(key, ""))
        self.differences.append(Difference(self.label(key), exported, typed, (step,)))

    def box(self, key: str, write: Read, stage: Stage = Stage.FACTS) -> None:
        if (text := self.edit_in(key)) is not None:
            self.add(key, text, self._step(stage, key, text, write))

    def prose(self, key: str, write: Read) -> None:
        """A text over several fields."""
        parts = [
            (str(self.exported.get(k, "")), self.claim(k, is_prose=True))
            for k in part_keys(key, self.exported)
        ]
        was = "".join(old for old, _ in parts)
        text = "".join(_with_its_end(str(new), old) for old, new in parts[:-1]) + str(parts[-1][1])
        if text != was:
            step = self._step(Stage.FACTS, key, text, write)
            self.differences.append(Difference(self.label(key), was, text, (step,)))

    def report(self, unread: Unread) -> None:
        note: Step = (Stage.LAST, lambda copy: copy.unread.append(unread))
        self.differences.append(Difference(unread.label, "", unread.text, (note,)))

    def claim_the_rest(self) -> None:
        for key in [key for key in self.sheet.typed if key not in self._claimed]:
            if self.sheet.typed[key] or key in self.exported:
                text = self.edit_in(key)
                if text is not None:
                    self.report(Unread(self.label(key), text, "the app has no place for it"))
        for page in self.sheet.pages:
            for comment in page.comments:
                self.report(Unread(f"Page {page.number}", comment, "it is outside the boxes"))

    def _step(self, stage: Stage, key: str, text: str, write: Read) -> Step:
        return stage, lambda copy: copy.attempt(self.label(key), text, lambda c: write(c, text))


def shown(value: Value) -> str:
    return value if isinstance(value, str) else TICKED if value else "not ticked"


def _with_its_end(part: str, exported: str) -> str:
    """A viewer may trim the space that parts one page's text from the next."""
    return part + exported[len(exported.rstrip()) :] if part[-1:].strip() else part
