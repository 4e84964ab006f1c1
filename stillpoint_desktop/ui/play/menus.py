"""The catalogue as menus, shortcuts and entries of the palette."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from pydantic import JsonValue
from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.wording import percent, shortened
from stillpoint_desktop.games.play.requests import Offer, Request, Who
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.text import literal

# By action id, for those whose arguments need more than the prompt can ask for.
Dialogs = Mapping[str, Callable[[Who], object]]


@dataclass(frozen=True)
class Shortcut:
    """It goes to the `nth` of an action's entries. With a `title`, it is an entry of its own."""

    keys: str
    action: str
    nth: int = 0
    title: str = ""
    arguments: Mapping[str, JsonValue] = field(default_factory=dict)


def send(session: Session, request: Request, dialogs: Dialogs) -> None:
    if dialog := dialogs.get(request.action):
        dialog(request.who)
    else:
        session.perform(request)


def commands_for(
    session: Session,
    who: Who,
    shortcuts: tuple[Shortcut, ...] = (),
    dialogs: Dialogs | None = None,
    menu: str = "Play",
) -> Iterator[Command]:
    """One for everything on offer, with a menu within the menu for each group."""
    offers = session.runner.offers(who)
    keys = {(each.action, each.nth): each.keys for each in shortcuts if not each.title}
    for each in shortcuts:
        if each.title:
            request = Request(who, each.action, each.arguments, asks_first=each.title.endswith("…"))
            yield Command(each.title, partial(session.perform, request), menu, shortcut=each.keys)
    for action, entries in groupby(offers, lambda offer: offer.request.action):
        for nth, offer in enumerate(entries):
            run = partial(send, session, offer.request, dialogs or {})
            shortcut = keys.get((action, nth), "")
            yield Command(offer.label, run, f"{menu}/{offer.group}", 1, shortcut)


def fill_menu(menu: QMenu, session: Session, who: Who, dialogs: Dialogs | None = None) -> None:
    """A row's or a button's menu. Each roll shows its target and odds."""
    for group, offers in groupby(session.runner.offers(who), lambda offer: offer.group):
        inner = menu.addMenu(group)
        for offer in offers:
            run = partial(send, session, offer.request, dialogs or {})
            add_entry(inner, offer.label + _odds(session, offer), run)


def add_entry(menu: QMenu, title: str, run: Callable[[], object]) -> None:
    menu.addAction(literal(shortened(title, 80))).triggered.connect(lambda: run())


def menu_filled_on_show(parent: QWidget, fill: Callable[[QMenu], object]) -> QMenu:
    menu = QMenu(parent)

    def refill() -> None:
        inner: QMenu
        for inner in menu.findChildren(QMenu):
            inner.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def _odds(session: Session, offer: Offer) -> str:
    roll = None if offer.request.asks_first else session.runner.preview(offer.request)
    if roll is None or roll.target is None or roll.chance is None:
        return ""
    return f" {roll.target.text} ({percent(roll.chance)})"
