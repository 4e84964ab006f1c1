"""The catalogue as menus, shortcuts and entries of the palette."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import get_args

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import percent, shortened
from stillpoint_desktop.games.play.action import Group
from stillpoint_desktop.games.play.catalogue import action_named, offers_of
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.requests import Offer, Request, Who
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.text import literal

# By action id, for those whose arguments need more than the prompt can ask for.
Dialogs = Mapping[str, Callable[[Who], object]]


@frozen
class Shortcut:
    """It goes to the first of an action's entries, or the `nth`, as they are when it is pressed.

    With a `title`, it is an entry of its own. With `toggles`, it switches that set-up.
    """

    keys: str
    action: str
    nth: int | None = None
    title: str = ""
    toggles: str = ""

    def offer(self, ctx: AnyContext) -> Offer | None:
        """None if the action has too few entries."""
        offer = Offer(self.title, Request(ctx.request.who, self.action))
        if self.nth is not None or not self.title:
            action, nth = action_named(ctx, self.action), self.nth or 0
            offers = list(offers_of(ctx, action))
            if action.each and action.label.endswith("…") and nth >= 0:
                offers.pop()  # the form, which only −1 reaches
            if not -len(offers) <= nth < len(offers):
                return None
            offer = offers[nth]
        if not self.title:
            return offer
        return Offer(self.title, replace(offer.request, asks_first=self.title.endswith("…")))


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
    *,
    keyed_only: bool = False,
) -> Iterator[Command]:
    """One for everything on offer, with a menu within the menu for each group.

    A shortcut has its entry even while its action is refused, so it works as soon as it can.
    """
    runner, dialogs = session.runner, dialogs or {}

    def press(shortcut: Shortcut) -> None:
        if name := shortcut.toggles:
            runner.set_up(who, name, not runner.set_up_of(who, shortcut.action).get(name))
        elif offer := shortcut.offer(runner.context(who)):
            send(session, offer.request, dialogs)

    offers = [] if keyed_only else _offers(session, who)
    entries: list[tuple[Offer, Shortcut | None]] = [(each, None) for each in offers]
    for each in shortcuts:
        if offer := each.offer(runner.context(who)):
            wanted = (offer.label, offer.group, None)
            same = (
                at for at, (o, keyed) in enumerate(entries) if (o.label, o.group, keyed) == wanted
            )
            at = next(same, len(entries))
            entries[at : at + 1] = [(offer, each)]
    order = ("", *get_args(Group))
    for offer, shortcut in sorted(entries, key=lambda entry: order.index(entry[0].group)):
        yield Command(
            offer.label,
            partial(press, shortcut)
            if shortcut
            else partial(send, session, offer.request, dialogs),
            f"{menu}/{offer.group}" if offer.group else menu,
            group=int(bool(offer.group)),
            shortcut=shortcut.keys if shortcut else "",
            note=None
            if shortcut and shortcut.toggles
            else cache(partial(odds_of, session, offer.request)),
        )


def fill_menu(menu: QMenu, session: Session, who: Who, dialogs: Dialogs | None = None) -> None:
    """A row's or a button's menu. Each roll shows its target and odds."""
    for group, offers in groupby(session.runner.offers(who), lambda offer: offer.group):
        inner = menu.addMenu(group)
        for offer in offers:
            run = partial(send, session, offer.request, dialogs or {})
            add_entry(inner, f"{offer.label} {odds_of(session, offer.request)}".strip(), run)


def add_entry(menu: QMenu, title: str, run: Callable[[], object], longest: int = 80) -> None:
    menu.addAction(literal(shortened(title, longest))).triggered.connect(lambda: run())


def open_menu(anchor: QWidget, fill: Callable[[QMenu], object]) -> None:
    """The anchor may go while the menu is open, so the window is the parent."""
    menu = QMenu(anchor.window())
    menu.aboutToHide.connect(menu.deleteLater)
    fill(menu)
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))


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


def _offers(session: Session, who: Who) -> list[Offer]:
    """A sheet has no party's page beside it, so a member's also has the party's actions."""
    state, own = session.runner.state(who), session.runner.offers(who)
    if who.party or who.id == state.party.id:
        return own
    labels = {offer.label for offer in own}
    shared = session.runner.offers(Who(state.party.id))
    return [*own, *(offer for offer in shared if offer.label.removesuffix("…") not in labels)]


def odds_of(session: Session, request: Request) -> str:
    roll = None if request.asks_first else session.runner.preview(request)
    if roll is None or roll.target is None or roll.chance is None:
        return ""
    return f"{roll.target.text} ({percent(roll.chance)})"
