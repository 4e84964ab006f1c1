"""The open character, as its sheet sees it, and the ways to change it."""

from collections.abc import Callable
from typing import Generic, Literal, cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.actions import Action, Deed, Outcome, outcome_of
from stillpoint_desktop.games.documents import CharacterT
from stillpoint_desktop.games.game import Game
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.explained import Adjustment, Values
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.ui.pages import Follower, Model
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.explanation import Adjuster
from stillpoint_desktop.ui.widgets.numbers import NumberButton


class CharacterModel(Model, Generic[CharacterT, RulesT]):
    character: CharacterT
    rules: RulesT
    values: Values

    def __init__(self, session: Session, game: Game[CharacterT, RulesT]) -> None:
        super().__init__()
        self.session = session
        self.game = game

    def bind(self, document_id: str) -> None:
        self.character = self._stored(document_id)
        self.rules = self.game.rules(self.character.rule_set)
        self.values = self.game.values(self.character, self.rules)
        self.changed.emit()

    def edit(
        self, label: str, change: Callable[[CharacterT], CharacterT], typing_in: str = ""
    ) -> None:
        """A plain edit, with no dice and no line in the log."""
        try:
            self.session.workspace.apply(label, [change(self.character)], typing_in=typing_in)
        except UserError as error:
            self.session.complain(str(error))
            self.changed.emit()  # a field that kept what was refused would look saved

    def perform(self, label: str, action: Action[CharacterT, RulesT]) -> None:
        self.session.performer.perform(label, self.deed(action))

    def deed(self, action: Action[CharacterT, RulesT]) -> Deed:
        """The action on this character, as it is stored whenever the deed runs."""
        document_id = self.character.id

        def run(ask: Asker) -> Outcome:
            character = self._stored(document_id)
            return outcome_of(action(character, self.game.rules(character.rule_set), ask))

        return run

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

    def _stored(self, document_id: str) -> CharacterT:
        return cast("CharacterT", self.session.workspace.document(document_id))


class Panel(Follower, Generic[CharacterT, RulesT]):
    """A part of a sheet. It builds its widgets once, and fills them in `refresh`."""

    def __init__(self, model: CharacterModel[CharacterT, RulesT]) -> None:
        super().__init__(model)
        self.model = model
