"""What differs, side by side. In each row one side is chosen."""

from base64 import b64decode
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QLabel, QRadioButton, QWidget

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.library.travel.merge import Change, Side
from stillpoint_desktop.library.travel.wording import Worded
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row
from stillpoint_desktop.ui.widgets.text import breakable, caption, label, restyle

_MOST_ROWS = 200
_FIRST_COLUMN, _PORTRAIT = 176, 64
_TOP = Qt.AlignmentFlag.AlignTop


class ChoiceTable(QWidget):
    """`groups` are rows under a title, and `heads` name the sides. `undecided` start on none."""

    picked = Signal()

    def __init__(
        self,
        groups: Mapping[str, Sequence[Worded]],
        heads: dict[Side, str],
        undecided: Collection[Change] = (),
    ) -> None:
        super().__init__()
        self._heads = heads
        self._changes = [x.change for lines in groups.values() for x in lines]
        self.picks = {each: each.default for each in self._changes if each not in undecided}
        self._tiles: dict[tuple[Change, Side], _Tile] = {}
        self.setLayout(
            column(*(self._grid(*group) for group in groups.items() if group[1]), gap=16)
        )

    @property
    def left_to_pick(self) -> int:
        return len(self._changes) - len(self.picks)

    def pick_all(self, side: Side) -> None:
        for change in self._changes:
            self.picks[change] = side
            if tile := self._tiles.get((change, side)):
                tile.radio.setChecked(True)
        self.picked.emit()

    def reveal(self, is_shown: bool) -> None:
        for tile in self._tiles.values():
            tile.show_text(reveals=is_shown)

    def _grid(self, title: str, lines: Sequence[Worded]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setColumnMinimumWidth(0, px(_FIRST_COLUMN))
        grid.addWidget(label(title, "strong"), 0, 0)
        sides = [side for side in Side if any(side in line.texts for line in lines)]
        for place, side in enumerate(sides, 1):
            head = caption(self._heads[side])
            head.setIndent(8)
            grid.addWidget(head, 0, place, Qt.AlignmentFlag.AlignBottom)
            # Mine is a third in each grid, so that it lines up.
            grid.setColumnStretch(place, 2 if side == sides[-1] == Side.THEIRS else 1)
        for count, line in enumerate(lines[:_MOST_ROWS], 1):
            grid.addWidget(_name_of(line), count, 0)
            group = QButtonGroup(self)
            for place, side in enumerate(line.texts, 1):
                tile = self._tiles[line.change, side] = _Tile(line, side, self._heads[side])
                group.addButton(tile.radio)
                tile.radio.setChecked(side == self.picks.get(line.change))
                tile.radio.toggled.connect(partial(self._pick, line.change, side))
                grid.addWidget(tile, count, place)
        if (more := len(lines) - _MOST_ROWS) > 0:
            rest = label(f"And {counted(more, 'more difference')}", tone="muted")
            grid.addWidget(rest, _MOST_ROWS + 1, 0, 1, -1)
        return grid

    def _pick(self, change: Change, side: Side, is_on: bool) -> None:
        if is_on:
            self.picks[change] = side
            self.picked.emit()


class _Tile(QFrame):
    def __init__(self, line: Worded, side: Side, head: str) -> None:
        super().__init__()
        self._text, self._is_secret = line.texts[side], line.change.place.is_secret
        self._effects = line.effects.get(side, "")
        self.radio = QRadioButton()
        self.radio.setAccessibleName(f"{line.label}: {head}")
        self.radio.toggled.connect(self._show_choice)
        self._value = label(wrap=True)
        self._value.setMinimumHeight(px(22))
        effects = [label(self._effects, "small", wrap=True)] if self._effects else []
        words = column(self._value, *effects, STRETCH, gap=0)
        words.setContentsMargins(0, 4, 0, 4)
        box = row(self.radio, words, gap=0, grows=words)
        box.setContentsMargins(6, 0, 8, 0)
        box.setAlignment(self.radio, _TOP)
        self.setLayout(box)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(self.sizePolicy().Policy.Ignored, self.sizePolicy().Policy.Preferred)
        self._show_choice(is_on=False)
        if line.change.place.steps == ("portrait",) and line.change.options[side]:
            self._text = "A picture"
            _show_picture(self._value, line.change.options[side])
        self.show_text(reveals=False)

    def show_text(self, *, reveals: bool) -> None:
        text = "Hidden" if self._is_secret and self._text and not reveals else self._text
        self.radio.setAccessibleDescription(f"{text or 'Nothing'}. {self._effects}")
        if self._value.pixmap().isNull():
            self._value.setText(breakable(text) or "—")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.radio.click()

    def _show_choice(self, is_on: bool) -> None:
        restyle(self, "surface", "chosen" if is_on else "option")
        restyle(self._value, "tone", "plain" if is_on else "muted")


def _name_of(line: Worded) -> QWidget:
    under = [text for text in (line.heading, line.remark) if text]
    tone = "bad" if line.change.short else ""
    notes = (label(text, "small", tone=tone, wrap=True) for text in under)
    box = column(label(breakable(line.label), wrap=True), *notes, STRETCH, gap=0)
    box.setContentsMargins(0, 7, 8, 0)
    made = holder(box)
    made.setFixedWidth(px(_FIRST_COLUMN))
    return made


def _show_picture(place: QLabel, portrait: str) -> None:
    picture = QPixmap()
    if picture.loadFromData(b64decode(portrait)):
        smooth = Qt.TransformationMode.SmoothTransformation
        place.setMinimumHeight(px(_PORTRAIT))
        place.setPixmap(picture.scaledToHeight(px(_PORTRAIT), smooth))
