"""The open character, as its sheet sees it, and the ways to change it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, Literal

from pydantic import JsonValue

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import CharacterT
from stillpoint_desktop.games.game import Game
from stillpoint_desktop.games.play.combatant import Combatant
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.explained import Adjustment, Values
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.ui.pages import Follower, Model
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.play.set_up import SetUpControl
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.explanation import Adjuster
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.trackers import Tracker


class CharacterModel(Model, Generic[CharacterT, RulesT]):
    """`state` is the character's party, or their party of one.

    `odds_version` rises whenever the target or chance of a roll may have moved.
    """

    who: Who
    state: AnyState
    combatant: Combatant[CharacterT, RulesT]
    character: CharacterT
    rules: RulesT
    values: Values

    def __init__(self, session: Session, game: Game[CharacterT, RulesT]) -> None:
        super().__init__()
        self.session = session
        self.game = game
        self._set_up: dict[str, JsonValue] = {}
        self.odds_version = 0

    def bind(self, document_id: str) -> None:
        runner, self.who = self.session.runner, Who(document_id)
        state, set_up = runner.state(self.who), runner.all_set_up(self.who)
        me = state.combatant(document_id)
        if not (self.odds_version and set_up == self._set_up and self._rolls_alike(state, me)):
            self.odds_version += 1
        self.state, self._set_up, self.combatant = state, set_up, me
        self.character, self.rules, self.values = me.sheet, me.rules, me.values
        self.changed.emit()

    def _rolls_alike(self, state: AnyState, me: Combatant[CharacterT, RulesT]) -> bool:
        def others(of: AnyState) -> object:
            sheets = [each.sheet for each in of.combatants if each.id != me.id]
            return None if of.is_lone else (of.party, sheets)

        return me.rolls_like(self.combatant) and others(state) == others(self.state)

    def catch_up(self) -> None:
        """A foe may fall, or a roll be set up, while the character stays as it is."""
        runner = self.session.runner
        state = runner.state(self.who)
        is_same = state is self.state or (state.is_lone and self.state.is_lone)
        if not is_same or runner.all_set_up(self.who) != self._set_up:
            self.bind(self.who.id)

    def edit(
        self, label: str, change: Callable[[CharacterT], CharacterT], typing_in: str = ""
    ) -> None:
        """A plain edit, with no dice and no line in the log."""
        try:
            self.session.workspace.apply(label, [change(self.character)], typing_in=typing_in)
        except UserError as error:
            self.session.complain(str(error))
            self.changed.emit()  # a field that kept what was refused would look saved

    def request(self, action: str, /, **arguments: JsonValue) -> Request:
        return Request(self.who, action, arguments)

    def perform(self, action: str, /, **arguments: JsonValue) -> None:
        self.session.perform(self.request(action, **arguments))

    def ask(self, action: str, /, **arguments: JsonValue) -> None:
        """Show the arguments that are not given as a form, and then perform it."""
        self.session.perform(replace(self.request(action, **arguments), asks_first=True))

    def track(self, key: str, change: int | str) -> None:
        self.perform("track", tracker=key, change=change)

    def change_uses(self, key: str, change: int) -> None:
        self.perform("give-back-use" if change > 0 else "spend-use", feature=key)

    def roll_button(self, title: str, name: str, action: str, /, **arguments: str) -> RollButton:
        return SheetRoll(self, title, partial(self.request, action, **arguments), name)

    def set_up_control(self, action: str, name: str) -> SetUpControl:
        return SetUpControl(self.session, lambda: self.who, action, name)

    def tracker_card(self, key: str) -> Tracker:
        """One with a maximum has a gauge."""
        rule = trackers_of(type(self.character))[key]
        has_gauge = rule.group == "vital" or rule.stores_loss
        card = Tracker(rule.label, rule.shape, rule.colour) if has_gauge else Tracker(rule.label)
        card.changed.connect(partial(self.track, key))
        return card

    def show_value(self, widget: NumberButton, key: str) -> None:
        widget.show_number(self.values[key], self.adjuster(key))

    def adjuster(self, key: str) -> Adjuster:
        title = self.values[key].label

        def adjust(mode: Literal["add", "set"], amount: int, reason: str) -> None:
            added = {"key": key, "mode": mode, "amount": amount, "reason": reason.strip()}
            self.edit(
                f"Adjust {title}",
                lambda c: c.but(adjustments=(*c.adjustments, Adjustment.checked(added))),
            )

        def reset() -> None:
            kept = tuple(each for each in self.character.adjustments if each.key != key)
            self.edit(f"Reset {title}", lambda character: character.but(adjustments=kept))

        is_adjusted = any(each.key == key for each in self.character.adjustments)
        return Adjuster(adjust, reset if is_adjusted else None)


class SheetRoll(RollButton):
    """It works out its odds again only if they may have moved."""

    def __init__(
        self, model: CharacterModel[Any, Any], title: str, request: Callable[[], Request], name: str
    ) -> None:
        super().__init__(model.session, title, request, name)
        self._model = model
        self._worked_out: tuple[int, Request] | None = None

    def refresh(self) -> None:
        if (basis := (self._model.odds_version, self._request())) != self._worked_out:
            self._worked_out = basis
            super().refresh()


class Panel(Follower, Generic[CharacterT, RulesT]):
    """A part of a sheet. It builds its widgets once, and fills them in `refresh`."""

    def __init__(self, model: CharacterModel[CharacterT, RulesT]) -> None:
        super().__init__(model)
        self.model = model
