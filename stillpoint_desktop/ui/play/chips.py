"""Someone's conditions, features and spells as small buttons, on a sheet or a party's row."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from math import ceil
from typing import Literal

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.play.catalogue import action_named, offers_of
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.rule_refs import row_with_id
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.play.menus import add_entry, odds_of, open_menu
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.links import open_rule
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    RIGHT,
    draw_line,
    painting,
    stamp_plate,
    text_width,
)
from stillpoint_desktop.ui.widgets.sources import quiet, quietly_marked
from stillpoint_desktop.ui.widgets.text import tip

_MOST_PIPS = 6
_CROSS_WIDTH, _ARROW = 28, 14
_SPELL_WIDTH = 112  # at least, so that a dozen fall into columns


@frozen
class Chip:
    """`key` is the id of a condition, feature, spell or weapon, or the path of a state's rule.

    One that `is_stacked` has its note under its name, to take less of a line.
    """

    kind: Literal["state", "condition", "feature", "spell", "weapon"]
    key: str
    name: str
    note: str = ""
    is_faded: bool = False
    is_helpful: bool = False
    is_stacked: bool = False

    @property
    def is_action(self) -> bool:
        return self.kind in ("feature", "spell", "weapon")

    @property
    def title(self) -> str:
        """What its button says. A dozen spells would each begin with the same word."""
        return self.name.removeprefix("Cast ") if self.kind == "spell" else self.name

    @property
    def hue(self) -> str:
        return "edge" if self.is_faded else "success" if self.is_helpful else "wounds"

    @property
    def aside(self) -> str:
        """What a screen reader says after the name."""
        return ", ".join(filter(None, [self.note, "helpful" * self.is_helpful]))


def condition_chips(who: AnyCombatant) -> Iterator[Chip]:
    for held, rule in who.conditions():
        note = ", ".join(filter(None, [held.time_left, "ignored" * held.is_ignored]))
        name = quietly_marked(shortened(rule.name, 32), rule.source)
        yield Chip("condition", held.id, name, note, held.is_ignored, who.is_helped_by(rule))


def feature_chips(who: AnyCombatant, *, is_stacked: bool = False) -> Iterator[Chip]:
    for key, rule in who.usables().items():
        if rule.can_be_used:
            left, note = who.uses_left(key), ""
            if left is not None:
                pips = rule.uses <= _MOST_PIPS
                note = "●" * left + "○" * (rule.uses - left) if pips else f"{left} / {rule.uses}"
            name = f"Use {shortened(rule.name, 32)}"
            yield Chip("feature", key, name, note, left == 0, is_stacked=is_stacked)


def weapon_chips(who: AnyCombatant) -> Iterator[Chip]:
    for attack in who.attacks():
        if attack.trouble == "dropped":
            yield Chip("weapon", attack.id, f"Pick up {shortened(attack.name, 32)}")


def spell_chips(session: Session, who: Who) -> Iterator[Chip]:
    ctx = session.runner.context(who)
    short = ctx.me.short_spell_names()
    for offer in offers_of(ctx, action_named(ctx, "cast")):
        if spell := offer.request.arguments.get("spell"):
            name = f"Cast {short[str(spell)]}" if spell in short else quiet(offer.label)
            cost, can_pay = ctx.me.spell_cost(str(spell))
            yield Chip(
                "spell", str(spell), shortened(name, 40), cost, not can_pay, is_stacked=bool(cost)
            )


def fill_condition_menu(menu: QMenu, session: Session, who: Who) -> None:
    """The rules' conditions, each a click away, and then the forms."""
    for rule in session.runner.state(who).combatant(who.id).known_conditions.values():
        request = Request(who, "condition", {"name": rule.name})
        add_entry(menu, marked(rule.name, rule.source), partial(session.perform, request))
    menu.addSeparator()
    for title, action in (("A quick effect…", "effect"), ("Another condition…", "condition")):
        add_entry(menu, title, partial(session.perform, Request(who, action, asks_first=True)))


def fill_held_menu(menu: QMenu, session: Session, who: Who, key: str) -> None:
    """What can be done about a condition that they have."""

    def send(action: str, *, asks_first: bool = False, **more: int) -> None:
        session.perform(Request(who, action, {"name": key, **more}, asks_first=asks_first))

    me = session.runner.state(who).combatant(who.id)
    held = row_with_id(me.sheet.conditions, key)
    add_entry(menu, "End it", partial(send, "end-condition"))
    if held.is_counted:
        unit = "round" if held.turns is None else "turn"
        add_entry(menu, f"One more {unit}", partial(send, "extend-condition", rounds=1))
    add_entry(menu, "Extend it…", partial(send, "extend-condition", asks_first=True))
    title = "Apply it again" if held.is_ignored else "Ignore it"
    add_entry(menu, title, partial(send, "ignore-condition"))
    if path := held.rule_path(me.known_conditions):
        menu.addSeparator()
        add_entry(menu, "Read the rule", partial(open_rule, menu, path))


def about_chip(session: Session, who: Who, chip: Chip) -> str:
    if chip.kind == "weapon":
        return "It was dropped."
    if chip.kind == "spell":
        odds = odds_of(session, Request(who, "cast", {"spell": chip.key}))
        return f"{chip.name} {odds}".strip()
    me = session.runner.state(who).combatant(who.id)
    rules = {held.id: rule for held, rule in me.conditions()}
    rule = (rules if chip.kind == "condition" else me.usables()).get(chip.key)
    return described(rule, me.rules.vocabulary()) if rule else "Read the rule"


class ChipButton(DrawnButton):
    """A condition's has a cross at its end, and `is_on_cross` says if that is what was pressed."""

    def __init__(self, about: Callable[[Chip], str]) -> None:
        super().__init__()
        self.chip = Chip("state", "", "")
        self.is_on_cross = False
        self._about = about
        self._size: QSize | None = None

    def show_chip(self, chip: Chip) -> None:
        if chip != self.chip:
            before, self.chip, self._size = self.sizeHint(), chip, None
            if self.sizeHint() != before:
                self.updateGeometry()
            self.setAccessibleName(chip.name)
            self.setAccessibleDescription(chip.aside)
            self.update()

    def sizeHint(self) -> QSize:
        if self._size is None:  # a layout asks many times
            chip = self.chip
            note = text_width(chip.note, "small") + 4 if chip.note else 0
            width = text_width(chip.title, "body") + note + self._start_width() + self._end_width()
            height = max(32, px(26))
            if chip.is_stacked:
                least = px(_SPELL_WIDTH) * (chip.kind == "spell")
                lines = text_width(chip.title, "small"), text_width(chip.note, "tiny")
                width, height = max(least, max(lines) + 16), px(32)
            self._size = QSize(ceil(width / 8) * 8, height)
        return self._size

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tip(self._about(self.chip)))
        elif event.type() == QEvent.Type.StyleChange:
            self._size = None
        return super().event(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.is_on_cross = event.position().x() > self.width() - self._end_width()
        super().mouseReleaseEvent(event)
        self.is_on_cross = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have ended this condition, and put the next in its place."""

    def paintEvent(self, event: QPaintEvent) -> None:
        chip = self.chip
        box = self.rect() if chip.is_action else self.rect().adjusted(0, 1, 0, -4)
        hue = accent_name(self) if chip.is_action and not chip.is_faded else chip.hue
        fill = colour(hue, 0.24 if self.underMouse() else 0.1)
        edge = (
            colour("text") if self.hasFocus() else colour(hue, 0 if chip.kind == "spell" else 0.7)
        )
        with painting(self) as painter:
            stamp_plate(painter, box, fill, edge, 1, 6 if chip.is_action else box.height() / 2)
            if chip.is_helpful:
                arrow = QRectF(7, box.center().y() + 1 - px(_ARROW) / 2, px(_ARROW), px(_ARROW))
                drawing("control-up", hue).render(painter, arrow)
            words = box.adjusted(self._start_width(), 0, -self._end_width(), 0)
            is_lit = chip.is_action and not chip.is_faded
            ink, note_ink = "muted" if chip.is_faded else "text", hue if is_lit else "muted"
            if chip.is_stacked:
                words, rise = box.adjusted(8, 0, -8, 0), px(7) * bool(chip.note)
                draw_line(painter, words.translated(0, -rise), chip.title, "small", ink)
                draw_line(painter, words.translated(0, rise), chip.note, "tiny", note_ink)
                return
            draw_line(painter, words, chip.note, "small", note_ink, RIGHT)
            words.adjust(0, 0, -text_width(chip.note, "small") * bool(chip.note), 0)
            draw_line(painter, words, chip.title, "body", ink)
            if chip.kind == "condition":
                box.setLeft(box.right() - self._end_width())
                draw_line(painter, box, "×", "strong", "muted", CENTRE)

    def _start_width(self) -> int:
        return 10 + px(_ARROW) * self.chip.is_helpful

    def _end_width(self) -> int:
        return _CROSS_WIDTH if self.chip.kind == "condition" else 10


class Chips(QWidget):
    """A state opens its rule, a feature is used, a spell is cast, and a condition has a menu."""

    def __init__(self, session: Session, who: Callable[[], Who], *leading: QWidget) -> None:
        super().__init__()
        self._session, self._who, self._is_led = session, who, bool(leading)
        self._chips: tuple[Chip, ...] = ()
        self._buttons: list[ChipButton] = []
        self._flow = Flow(*leading, gap=4)
        self.setLayout(self._flow)
        if not leading:
            self.hide()

    def show_chips(self, chips: Sequence[Chip]) -> None:
        if tuple(chips) == self._chips:
            return
        self._chips = tuple(chips)
        while len(self._buttons) < len(chips):
            made = ChipButton(lambda chip: about_chip(self._session, self._who(), chip))
            made.clicked.connect(partial(self._press, made))
            self._buttons.append(made)
            self._flow.addWidget(made)
        for each, chip in zip_longest(self._buttons, chips):
            if chip:
                each.show_chip(chip)
            each.setVisible(chip is not None)
        self.setVisible(self._is_led or bool(chips))

    def _send(self, action: str, **arguments: str) -> None:
        self._session.perform(Request(self._who(), action, arguments))

    def _press(self, pressed: ChipButton) -> None:
        chip = pressed.chip
        if chip.kind == "state":
            open_rule(self, chip.key)
        elif chip.kind == "feature":
            self._send("use", feature=chip.key)
        elif chip.kind == "spell":
            self._send("cast", spell=chip.key)
        elif chip.kind == "weapon":
            self._send("pick-up", weapon=chip.key)
        elif pressed.is_on_cross:
            self._send("end-condition", name=chip.key)
        else:
            open_menu(pressed, lambda m: fill_held_menu(m, self._session, self._who(), chip.key))
