"""A character's conditions: as chips among the vitals, and as a list to read and edit."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.documents import Character, Condition
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import ConditionRule, Effect
from stillpoint_desktop.rules.rule_refs import Edit, row_with_id, with_row
from stillpoint_desktop.ui.play.chips import (
    Chip,
    Chips,
    condition_chips,
    fill_condition_menu,
)
from stillpoint_desktop.ui.play.menus import menu_filled_on_show
from stillpoint_desktop.ui.sheet.entry_list import EntryList, ListedEntry, Verb
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, holder, section
from stillpoint_desktop.ui.widgets.stand_ins import Sourced, StandInMark
from stillpoint_desktop.ui.widgets.text import heading


class SheetChips(QWidget):
    """Conditions, in a line after some `numbers` and the buttons that go with them."""

    def __init__(self, model: CharacterModel[Any, Any], *numbers: QWidget) -> None:
        super().__init__()
        self._model = model
        self._round = button("Count a round", lambda: model.perform("next-round"), kind="quiet")
        add = button("Condition", kind="quiet", icon="plus")
        add.setAccessibleName("Add a condition")
        add.setMenu(
            menu_filled_on_show(self, lambda m: fill_condition_menu(m, model.session, model.who))
        )
        self.mark = StandInMark("the vitals")
        self._chips = Chips(model.session, lambda: model.who, *numbers, self.mark, add, self._round)
        self.setLayout(column(self._chips))

    def refresh(self, numbers: Iterable[Sourced], states: Iterable[Chip] = ()) -> None:
        """The mark is for these `numbers` and the conditions."""
        model, me = self._model, self._model.combatant
        self._chips.show_chips([*states, *condition_chips(me)])
        self.mark.show_for(*numbers, *(rule for _, rule in me.conditions()))
        is_counted = any(held.is_counted for held in model.character.conditions)
        self._round.setVisible(is_counted and not model.state.encounter.round)


class ConditionsPanel(Panel[Any, Any]):
    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model)
        self.list = EntryList("", Verb("Edit", self._edit, "pencil"), Verb("End", self._end, "x"))
        self._all = holder(section(heading("Conditions", mark=self.list.tag), self.list))
        self.setLayout(column(self._all))

    def lines(self) -> list[ListedEntry]:
        me, lines = self.model.combatant, []
        for held, entry in me.conditions():
            path = held.rule_path(me.known_conditions)
            left = held.time_left + " left" * bool(held.rounds or held.turns)
            effects = effects_in_words(entry, me.rules.vocabulary())
            note = " · ".join(filter(None, ["Ignored" * held.is_ignored, left, *effects]))
            lines.append(ListedEntry(entry, path, note, ("Edit", "End"), held.id))
        return lines

    def refresh(self) -> None:
        self.list.show_lines(lines := self.lines())
        self._all.setVisible(bool(lines))

    def _entry(self, key: str) -> ConditionRule:
        held: Condition = row_with_id(self.model.character.conditions, key)
        return held.resolve(self.model.combatant.known_conditions)

    def _end(self, key: str) -> None:
        self.setFocus()  # its own button will go
        self.model.perform("end-condition", name=key)

    def _edit(self, key: str) -> None:
        from stillpoint_desktop.ui.sheet.entry_dialog import EntryDialog

        model, entry = self.model, self._entry(key)

        def keep(fields: dict[str, Edit], effects: dict[str, Effect]) -> None:
            sheet: Character = model.character
            held = row_with_id(sheet.conditions, key)
            known = model.combatant.known_conditions
            rows = with_row(
                sheet.conditions, held.edited(known, fields).with_effects(known, effects)
            )
            model.edit(f"Edit {entry.name}", lambda _: sheet.but(conditions=rows))

        EntryDialog(self, "Edit a condition", entry, (), model.rules.vocabulary(), keep).open()
