"""One line of the party’s list: a member or a foe, with vitals that are edited in place."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import percent
from stillpoint_desktop.games.play.roster import SeatCard, Vital
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.party import row_art as art
from stillpoint_desktop.ui.party.columns import Columns, chip_boxes
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.party.seat_menu import fill_seat_menu, read_about
from stillpoint_desktop.ui.party.spots import SingleSpot, Spot, SpotAmount, set_shown
from stillpoint_desktop.ui.play.chips import (
    Chip,
    about_chip,
    condition_chips,
    fill_condition_menu,
    fill_held_menu,
)
from stillpoint_desktop.ui.play.menus import Dialogs, open_menu
from stillpoint_desktop.ui.theme.theme import colour, look, px
from stillpoint_desktop.ui.widgets.explanation import ExplanationPopup, in_words
from stillpoint_desktop.ui.widgets.painting import SMOOTH, draw_plate
from stillpoint_desktop.ui.widgets.sources import has_own_mark, quiet

_NAME_WIDTH, _STEP_WIDTH = 132, 32


@frozen
class Standing:
    """How someone stands in the list. `count` is their initiative, and None outside a fight."""

    count: str | None = None
    is_acting: bool = False
    is_opened: bool = False
    is_selected: bool = False
    is_target: bool = False
    can_aim: bool = False
    has_tick_box: bool = False


class _VitalSpots:
    def __init__(self, row: QWidget, model: PartyModel, seat_id: str, key: str) -> None:
        def change(amount: int | str) -> None:
            model.perform("track", seat_id, tracker=key, change=amount)

        self.less, self.more = Spot(row, partial(change, -1)), Spot(row, partial(change, 1))
        self.amount = SpotAmount(row)
        self.amount.changed.connect(change)
        self.all = (self.less, self.amount, self.more)

    def show_vital(self, who: str, vital: Vital) -> None:
        self.amount.show_value(vital.value)
        for verb, each in zip(("Lower ", "", "Raise "), self.all, strict=True):
            each.setAccessibleName(f"{verb}{who}’s {vital.label}")

    def place(self, box: QRect) -> None:
        self.less.setGeometry(box.adjusted(0, 0, _STEP_WIDTH - box.width(), 0))
        self.amount.setGeometry(box.adjusted(_STEP_WIDTH, 0, -_STEP_WIDTH, 0))
        self.amount.setTextMargins(0, 0, 0, px(9))  # clear of the gauge
        self.more.setGeometry(box.adjusted(box.width() - _STEP_WIDTH, 0, 0, 0))


class SeatRow(QWidget):
    """It stays with one seat, so that a half-typed amount never lands on someone else.

    `picked` asks to select it, or with True all up to it.
    """

    picked, named = Signal(bool), Signal()
    _columns: Columns

    def __init__(
        self, parent: QWidget, model: PartyModel, card: SeatCard, dialogs: Dialogs
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._model, self.card, self._standing = model, card, Standing()
        self._look = look_of(model.state.party.game)
        self._shown: object = None
        self._placed: object = None
        self._is_arranged = False
        self._below, self._emblem, self._height = ("", ""), "", 0
        self._figure = ("", False)
        self._chips: list[Chip] = []
        self._chip_spots: list[Spot] = []
        self._fill_menu = partial(fill_seat_menu, model=model, seat_id=card.id, dialogs=dialogs)
        self.select = Spot(self, self._pick)
        self.select.setCheckable(True)
        self.name = Spot(self, self._press_name, self._about)
        self.more = Spot(self, lambda: open_menu(self.more, self._fill_menu))
        self._sheet = Spot(self, partial(read_about, self, model, card.id))
        self._add = Spot(self, self._offer_conditions)
        self._aim = Spot(self, partial(model.attack, card.id), self._odds)
        self._vitals = {v.key: _VitalSpots(self, model, card.id, v.key) for v in card.vitals}
        self._defence = Spot(self, self._explain, lambda: in_words(self.card.numbers[0]))
        for each in (self.select, self._sheet, self._add, self._defence) * bool(card.trouble):
            each.hide()

    def show_card(self, card: SeatCard, standing: Standing) -> None:
        if standing != self._standing or self._shown is None:
            set_shown(self._aim, standing.can_aim and not card.trouble)
            self.select.setChecked(standing.is_selected)
        if self._shown != (basis := (id(card), look.marks_every_stand_in)):
            self._show_facts(card)
        elif standing == self._standing:
            return
        self._shown, self.card, self._standing = basis, card, standing
        self.setAccessibleDescription(
            "Acting now. " * standing.is_acting
            + "A foe. " * card.is_foe
            + card.in_words
            + f". {card.growth}" * bool(card.growth)
        )
        self.name.setAccessibleDescription(self.accessibleDescription())
        self.update()

    def _show_facts(self, card: SeatCard) -> None:
        who = self._model.state.find(card.id)
        if card.name != self.accessibleName():
            self.setAccessibleName(card.name)
            for spot, words in (
                (self.select, "Select"),
                (self._sheet, "Read about"),
                (self.name, "Open"),
                (self._add, "Add a condition to"),
                (self._aim, "Attack"),
                (self.more, "More for"),
            ):
                spot.setAccessibleName(f"{words} {card.name}")
        if self._shown is None or (card.name, card.vitals) != (self.card.name, self.card.vitals):
            for vital in card.vitals:
                self._vitals[vital.key].show_vital(card.name, vital)
        if card.numbers:
            defence = card.numbers[0]
            self._defence.setAccessibleName(f"{defence.label}: {defence.text}")
            self._figure = (defence.text, has_own_mark(defence))
        states = [quiet(each) for each in who.state_words()] if who else []
        marks = ["Hidden"] * card.is_hidden + states + [card.growth] * bool(card.growth)
        tone = "bad" if card.trouble or states else "hush" if card.is_hidden else "good"
        words = card.trouble or " · ".join(marks)
        self._below = (words, tone) if words else (card.summary, "muted")
        self._emblem = who.sheet.emblem if who else ""
        self._show_chips(list(condition_chips(who)) if who else [])

    def _show_chips(self, chips: list[Chip]) -> None:
        while len(self._chip_spots) < len(chips):
            nth = len(self._chip_spots)
            press, about = partial(self._press_chip, nth), partial(self._about_chip, nth)
            self._chip_spots.append(SingleSpot(self, press, about))
        self._chips, self._is_arranged = chips, False
        for spot, chip in zip_longest(self._chip_spots, chips):
            set_shown(spot, chip is not None)
            if chip:
                spot.setAccessibleName(chip.name)
                spot.setAccessibleDescription(chip.aside)

    def arrange(self, columns: Columns) -> int:
        """Gives the height that it needs."""
        if self._is_arranged and columns is self._columns:
            return self._height
        self._is_arranged = True
        words, widths = columns.words, [art.chip_width(chip) for chip in self._chips]
        is_aside = self._below[1] == "muted"
        least = art.name_width(self.card.name, "" if is_aside else self._below[0], words.height())
        if (columns, widths, least) == self._placed:
            return self._height
        if not self._placed or columns is not self._columns:
            self._place_in(columns)
        self._placed, self._columns = (columns, widths, least), columns
        boxes = chip_boxes(columns, min(max(32, least), px(_NAME_WIDTH)), widths)
        for spot, box in zip(self._chip_spots, boxes, strict=False):
            spot.setGeometry(box)
        end = boxes[0].left() if boxes and not boxes[0].top() else words.right() + 1
        self.name.setGeometry(words.left(), 0, end - words.left(), words.height())
        self._height = max([columns.height, *(box.bottom() + 1 for box in boxes)])
        self.update()
        return self._height

    def _place_in(self, columns: Columns) -> None:
        for each, box in (
            (self.select, columns.select),
            (self._sheet, columns.emblem),
            (self._add, columns.add),
            (self._defence, columns.defence),
            (self._aim, columns.aim),
            (self.more, columns.more),
        ):
            each.setGeometry(box)
        for key, box in zip(self._model.vitals, columns.vitals, strict=True):
            if key in self._vitals:
                self._vitals[key].place(box)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        open_menu(self.name, self._fill_menu)

    def paintEvent(self, event: QPaintEvent) -> None:
        card, standing, columns = self.card, self._standing, self._columns
        accent, is_hot = self._look.accent, self.underMouse()
        side = "wounds" if card.is_foe else accent
        ground = art.tinted("card", side, 0.07 * card.is_foe + 0.05 * standing.is_acting)
        if standing.is_selected:
            ground = art.tinted("card", "hush", 0.16)
        if card.is_out or card.trouble:
            side, ground = "muted", ground if standing.is_selected else colour("ground")
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), ground)
            painter.fillRect(0, 0, 3, self.height(), colour(side))

            stamp = art.stamper(painter, ground)
            if not card.trouble and (standing.has_tick_box or is_hot or self.select.hasFocus()):
                stamp(columns.select, art.draw_tick_box, standing.is_selected, "hush")
            else:
                ink = accent if standing.is_acting else "muted"
                stamp(columns.select, art.draw_count, standing.count or "–", ink)
            kind = "foe" if card.is_foe else "paper" if card.has_stat_block else "sheet"
            stamp(columns.emblem, art.draw_emblem, self._emblem, side, kind)
            ink = "muted" if side == "muted" else accent if standing.is_acting else "text"
            stamp(self.name.geometry(), art.draw_name, card.name, ink, *self._below)
            for spot, chip in zip(self._chip_spots, self._chips, strict=False):
                stamp(spot.geometry(), art.draw_chip, chip, is_hot and spot.underMouse())
            for vital in card.vitals:
                box = columns.vitals[list(self._model.vitals).index(vital.key)]
                is_typed_in = self._vitals[vital.key].amount.updatesEnabled()
                stamp(box, art.draw_vital, vital, not is_typed_in, is_hot)
            if not card.trouble:
                stamp(columns.add, art.draw_icon, "condition-plus", "muted")
                stamp(columns.defence, art.draw_figure, *self._figure)
            if not self._aim.isHidden():
                stamp(columns.aim, art.draw_crosshair, standing.is_target)
            stamp(columns.more, art.draw_icon, "ellipsis", "muted")
            self._draw_marks(painter)

    def _draw_marks(self, painter: QPainter) -> None:
        """Of the turn, the pointer and the focus."""
        standing, focus = self._standing, QApplication.focusWidget()
        if standing.is_opened or standing.is_acting:
            edge = colour(self._look.accent if standing.is_acting else "edge")
            right, bottom, thick = self.width(), self.height(), 1 + standing.is_acting
            for box in ((3, 0, right, thick), (3, bottom - thick, right, thick)):
                painter.fillRect(*box, edge)
            painter.fillRect(right - thick, 0, thick, bottom, edge)
        painter.setRenderHints(SMOOTH)
        for spot in self.children() if self.underMouse() else ():
            if isinstance(spot, Spot) and spot.underMouse() and spot not in self._chip_spots:
                draw_plate(painter, spot.geometry(), colour("text", 0.08), radius=6)
        if isinstance(focus, Spot) and focus.parent() is self:
            draw_plate(painter, focus.geometry(), None, colour("text"), radius=6)

    def _pick(self) -> None:
        self.picked.emit(bool(self.select.modifiers & Qt.KeyboardModifier.ShiftModifier))
        self.select.setChecked(self._standing.is_selected)

    def _press_name(self) -> None:
        held = self.name.modifiers
        if self.card.trouble:
            open_menu(self.name, self._fill_menu)
        elif held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier):
            self.picked.emit(bool(held & Qt.KeyboardModifier.ShiftModifier))
        else:
            self.named.emit()

    def _explain(self) -> None:
        ExplanationPopup(self._defence, self.card.numbers[0]).open()

    def _offer_conditions(self) -> None:
        session, who = self._model.session, self._model.who(self.card.id)
        open_menu(self._add, lambda menu: fill_condition_menu(menu, session, who))

    def _press_chip(self, nth: int) -> None:
        spot, key, model = self._chip_spots[nth], self._chips[nth].key, self._model
        if spot.clicked_at > spot.width() - art.CROSS_WIDTH:
            model.perform("end-condition", self.card.id, name=key)
        else:
            who = model.who(self.card.id)
            open_menu(spot, lambda menu: fill_held_menu(menu, model.session, who, key))

    def _about(self) -> str:
        card = self.card
        return "\n".join(filter(None, [card.name, card.summary, card.in_words, card.growth]))

    def _about_chip(self, nth: int) -> str:
        chip, model = self._chips[nth], self._model
        heading = ": ".join(filter(None, [chip.name, chip.note]))
        return f"{heading}\n{about_chip(model.session, model.who(self.card.id), chip)}"

    def _odds(self) -> str:
        roll = self._model.session.runner.preview(self._model.attack_request(self.card.id))
        if roll and roll.target and roll.chance is not None:
            return f"{roll.label}: {roll.target.text} ({percent(roll.chance)})"
        return self._aim.accessibleName()
