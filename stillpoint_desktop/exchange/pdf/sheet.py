"""The pages of a character or a handout, as they are being laid out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from stillpoint_desktop.exchange.boxes.content import Cell, Content
from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_LABEL,
    ENTRY,
    FAINT,
    HINT,
    ITALIC,
    LABEL,
    MUTED,
    SMALLEST,
    WHITE,
    Colour,
    Style,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.marks import Field, Stamp, TextField, TickField
from stillpoint_desktop.exchange.pdf.pen import Pen, rectangle
from stillpoint_desktop.exchange.pdf.text import Fitted, fit, width_of

MARGIN = 28.5  # 10 mm
HEADING_HEIGHT = 17
SECTION_GAP = 9
PADDING = 2.5

_WAS = Style(ITALIC, SMALLEST, MUTED, "right")
_LIST = replace(ENTRY, size=8)
_FOOT_HEIGHT = 12
_MOST_SQUEEZED = 1.1


class Look(NamedTuple):
    """What sets a game's pages apart.

    `frame` decorates a page after the first, given the sheet's title, and returns the room
    that is left. `pip` is an empty pip and `tick` its filling, both from −1 to 1.
    """

    tint: Colour
    heading: Callable[[Pen, str, Box], None]
    frame: Callable[[Pen, str, Box], Box]
    pip: Stamp
    tick: Stamp
    column_rule: Colour | None = None


@dataclass
class Page:
    pen: Pen = field(default_factory=Pen)
    fields: list[Field] = field(default_factory=list)


class Sheet:
    """`free` is what is left of the last page. `cut_short` has the texts that outgrew a box.

    `ease` runs from 1, where there is room for everything, to 0 on a crowded page.
    """

    def __init__(
        self,
        content: Content,
        look: Look,
        size: tuple[float, float],
        *,
        is_flat: bool = True,
        is_one_page: bool = False,
    ) -> None:
        self.content, self.look = content, look
        self.is_flat, self.is_one_page = is_flat, is_one_page
        self.ease = 1.0
        self.spare_rows: Counter[str] = Counter()
        self.foot, self._body = Box(0, 0, *size).inset(MARGIN).cut_bottom(_FOOT_HEIGHT, gap=4)
        self.free = self._body
        self.title = " ".join(content.character.name.split())
        self.pages = [Page()]
        self.cut_short: list[tuple[str, str]] = []
        self.warnings: list[str] = []

    @property
    def pen(self) -> Pen:
        return self.pages[-1].pen

    def eased(self, tight: float, roomy: float) -> float:
        return round(tight + (roomy - tight) * self.ease, 2)

    def turn_page(self) -> None:
        self.pages.append(Page())
        self.free = self.look.frame(self.pen, self.title, self._body)

    def need(self, height: float) -> None:
        if self.free.height < height:
            self.turn_page()

    def take(self, height: float, gap: float = 0) -> Box:
        taken, self.free = self.free.cut_top(height, gap)
        return taken

    def heading(self, title: str, box: Box) -> Box:
        """Returns the room below it."""
        strip, rest = box.cut_top(HEADING_HEIGHT)
        self.look.heading(self.pen, title, strip)
        return rest

    def note_in_heading(self, note: str, box: Box) -> None:
        """A few words at the right of the heading that tops this box."""
        style = replace(HINT, align="right")
        line = box.cut_top(HEADING_HEIGHT - 5)[0].cut_right(width_of(note, style) + 16)[0]
        self.pen.draw(rectangle(line.inset(-1, 0)), None, fill=WHITE)
        self.pen.write(note, style, line)

    def caption(self, text: str, box: Box, style: Style) -> None:
        """Fixed text, which may come from house rules and so of any length."""
        self.pen.write_lines(self._fit("From the rules", text, style, box), box)

    def label(self, key: str, box: Box, text: str = "", style: Style = LABEL) -> None:
        """A field's label in capitals, with its marks."""
        words = self.content.cells.get(key, Cell()).caption(text or self.content.labels[key])
        if width_of(words, style) <= box.width * _MOST_SQUEEZED:
            self.pen.write(words, style, box)
        else:
            self.caption(words, box, replace(style, tracking=0))

    def pair(self, key: str, box: Box, label_width: float, text: str, style: Style) -> None:
        """A field on a rule, with its label to the left."""
        label, rest = box.cut_left(label_width)
        self.label(key, label, text)
        self.pen.rule(box.x, box.right, box.bottom, FAINT, 0.6)
        self.field(key, rest, style)

    def printed_pair(
        self, cell: Cell, box: Box, label_width: float, text: str, style: Style
    ) -> None:
        """A figure that is no field, set like a `pair`."""
        label, rest = box.cut_left(label_width)
        self.pen.write(cell.caption(text), LABEL, label)
        self.pen.rule(box.x, box.right, box.bottom, FAINT, 0.6)
        self.pen.write(cell.text, style, rest)

    def wrapping_field(self, key: str, box: Box) -> None:
        """One for a list of any length. What it was may take more than a line."""
        label, text, room = (
            self.content.labels[key],
            self.content.cells[key].text,
            box.inset(PADDING, 0),
        )
        self.set_field(key, label, text, box, self._fit(label, text, _LIST, room), is_prose=True)
        if was := self.content.was.get(key):
            self.pen.write_lines(self._fit(label, f"was {was}", _WAS, room), room, from_top=True)

    def field(self, key: str, box: Box, style: Style = ENTRY) -> None:
        self.text_field(key, self.content.labels[key], self.content.cells[key].text, box, style)
        if was := self.content.was.get(key):
            self.pen.write_fitted(f"was {was}", _WAS, box.inset(1, 0).cut_top(9.5)[0])

    def figure(self, label: str, box: Box, style: Style) -> None:
        """One of the content's printed figures, set like a `line`."""
        under, above = box.cut_bottom(10)
        cell = self.content.figures[label]
        self.pen.rule(box.x, box.right, above.bottom, FAINT, 0.6)
        self.pen.write(cell.caption(label), CENTRED_LABEL, under)
        self.pen.write(cell.text, style, above)

    def line(self, key: str, box: Box, text: str = "", style: Style = ENTRY) -> None:
        """A field on a rule, with its label beneath."""
        under, above = box.cut_bottom(10)
        self.pen.rule(box.x, box.right, above.bottom, FAINT, 0.6)
        self.label(key, under.inset(PADDING, 0), text, replace(LABEL, align=style.align))
        self.field(key, above, style)

    def text_field(self, key: str, label: str, text: str, box: Box, style: Style) -> None:
        """The field always holds the whole text, even where it can show only the beginning."""
        fitted = self._fit(label, text, style, box.inset(PADDING, 0))
        self.set_field(key, label, text, box, fitted)

    def set_field(
        self, key: str, label: str, text: str, box: Box, fitted: Fitted, is_prose: bool = False
    ) -> None:
        pen = Pen()
        pen.write_lines(fitted, box.inset(PADDING, 0), from_top=is_prose)
        self.pen.undrawn |= pen.undrawn
        is_multiline = is_prose or len(fitted.lines) > 1 or "\n" in text
        self.pages[-1].fields.append(
            TextField(key, label, box, text, fitted.style, is_multiline, tuple(pen.marks))
        )

    def portrait(self, box: Box, outline: str, *, is_arch: bool = False) -> bool:
        """Returns whether there was one to draw."""
        character = self.content.character
        if not character.portrait:
            return False
        # Imported here, so that a sheet without one does not wait for the picture tools.
        from stillpoint_desktop.exchange.pdf.portrait import framed_portrait

        if picture := framed_portrait(character.portrait, box, is_arch=is_arch):
            self.pen.picture(picture, box, outline)
        else:
            self.warnings.append(f"The portrait of {character.title} is damaged, and was left out.")
        return bool(picture)

    def tick(self, key: str, box: Box) -> None:
        """A pip with its label to the right."""
        square, rest = box.cut_left(10, gap=3)
        self.tick_field(
            key, self.content.labels[key], self.content.ticks[key], square.middle(10, 10)
        )
        self.label(key, rest)

    def tick_field(self, key: str, label: str, value: bool, box: Box) -> None:
        self.pen.stamp(self.look.pip, box.centre, box.width / 2)
        self.pages[-1].fields.append(TickField(key, label, box, value, self.look.tick))

    def pip(self, key: str, number: int, box: Box) -> None:
        label = f"{self.content.labels[key]} {number}"
        self.tick_field(f"{key}_pip_{number}", label, number <= self.content.pips[key].filled, box)

    def _fit(self, label: str, text: str, style: Style, box: Box) -> Fitted:
        fitted = fit(text, style, box.width, box.height)
        if not fitted.is_whole:
            self.cut_short.append((label, text))
        return fitted
