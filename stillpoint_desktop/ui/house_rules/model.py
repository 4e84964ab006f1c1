"""The open rule set, as the editor sees it. Every edit is pending work until it is applied."""

from functools import reduce
from typing import cast

from PySide6.QtCore import Signal

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.documents import HouseRules
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules import editing, effects, sets
from stillpoint_desktop.library.house_rules.checking import Fault, faults_of, readable
from stillpoint_desktop.library.house_rules.places import Place, lay_out
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.pages import Model
from stillpoint_desktop.ui.session import Session


class RulesModel(Model):
    place_requested = Signal(object)  # an address

    house: HouseRules
    root: Place
    faults: list[Fault]

    def __init__(self, session: Session, game: AnyGame) -> None:
        super().__init__()
        self.session = session
        self.game = game
        self._words: Vocabulary | None = None

    @property
    def working(self) -> RuleSet:
        return self.house.pending or self.house.rule_set

    def bind(self, document_id: str) -> None:
        self.house = cast("HouseRules", self.session.workspace.document(document_id))
        self.root = lay_out(self.game, readable(self.game, self.working))
        self.faults = faults_of(self.game, self.working)
        self._words = None
        self.changed.emit()

    @property
    def words(self) -> Vocabulary:
        self._words = self._words or effects.vocabulary_for(self.game, self.working, self.root)
        return self._words

    def store(self, label: str, house: HouseRules, typing_in: str = "") -> None:
        with self.session.reporting():
            self.session.workspace.apply(label, [house], typing_in=typing_in)

    def edit(self, label: str, working: RuleSet, typing_in: str = "") -> None:
        self.store(label, sets.with_pending(self.house, working), typing_in)

    def change(self, entry: Place, name: str, value: object, *, is_typing: bool = False) -> None:
        if value != entry.value(name) or (
            not entry.is_given(name) and entry.columns[name].is_required
        ):
            self.edit(
                f"Change {entry.title}",
                editing.change(self.working, entry, {name: value}),
                ".".join((*entry.address, name)) if is_typing else "",
            )

    def change_effects(self, entry: Place, wanted: HasEffects) -> None:
        typed = [
            ".".join((*place.address, name))
            for place, values in effects.differences(entry, wanted)
            for name in values or ()
            if name in ("text", "only_if") and len(values or ()) == 1
        ]
        changes = effects.with_effects(self.working.changes, entry, wanted)
        self.edit(f"Change {entry.title}", self.working.but(changes=changes), "".join(typed))

    def confirm(self, place: Place) -> None:
        self.edit(f"Confirm {place.title}", editing.confirm(self.working, place))

    def restore(self, place: Place, *below: str) -> None:
        restored = editing.restore(self.working, (*place.address, *below))
        self.edit(f"Restore {place.title}", restored)

    def remove(self, entry: Place) -> None:
        own = editing.belongings(self.game, self.root, entry.address)
        self.edit(f"Remove {entry.title}", reduce(editing.remove, [entry, *own], self.working))
        if own:
            self.session.tell(f"Removed {entry.title}, with {listed(each.title for each in own)}")

    def bring_back(self, section: Place, key: str) -> None:
        restored = editing.bring_back(self.game, self.working, section, key)
        self.edit(f"Bring back {section.removed[key]}", restored)
