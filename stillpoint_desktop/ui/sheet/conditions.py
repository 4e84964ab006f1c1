"""A character's conditions: on one line among the vitals, and as a list to add to and end."""

from typing import Any

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import Character, Condition
from stillpoint_desktop.rules.effects import ConditionRule, Effect
from stillpoint_desktop.rules.rule_refs import Edit, row_with_id, with_row
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.sheet.entry_dialog import EntryDialog
from stillpoint_desktop.ui.sheet.entry_list import EntryList, Line, Verb
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.links import RuleLinks
from stillpoint_desktop.ui.widgets.text import heading, tip

_MOST_LINKS = 8
_OWN = "(own)"


def condition_lines(model: CharacterModel[Any, Any]) -> list[Line]:
    known = model.combatant.known_conditions
    return [
        Line(
            entry,
            f"conditions.{held.entry}" if held.entry in known else "",
            held.time_left + " left" * bool(held.rounds or held.turns),
            ("Rounds…", "Edit", "End"),
            held.id,
        )
        for held, entry in model.combatant.conditions()
    ]


class ConditionLinks(RuleLinks):
    """States and conditions on one line, each opening its rule if it has one."""

    def __init__(self) -> None:
        super().__init__("strong")
        self.setProperty("tone", "bad")

    def show_lines(self, lines: list[Line]) -> None:
        def words(line: Line) -> str:
            name = marked(shortened(line.entry.name, 40), line.entry.source)
            return f"{name} ({line.note})" if line.note else name

        self.show_links([(words(line), line.path) for line in lines[:_MOST_LINKS]])
        self.setAccessibleName("Conditions: " + ", ".join(line.entry.name for line in lines))
        self.setToolTip(tip("\n".join(f"{line.entry.name}: {line.entry.text}" for line in lines)))
        self.setVisible(bool(lines))


class ConditionsPanel(Panel[Any, Any]):
    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model)
        self.adder = ChoiceField("Add a condition")
        self.adder.setPlaceholderText("Add a condition…")
        self.adder.setFixedWidth(px(220))
        self.adder.chosen.connect(self._add)
        self.own = button("Add a condition…", lambda: model.ask("condition"), icon="plus")
        self.list = EntryList(
            "Nothing ails you.",
            Verb("Rounds…", self._set_rounds),
            Verb("Edit", self._edit, "pencil"),
            Verb("End", self._end, "x"),
        )
        self.setLayout(column(heading("Conditions", self.adder, self.own), self.list))

    def lines(self) -> list[Line]:
        return condition_lines(self.model)

    def refresh(self) -> None:
        known = self.model.combatant.known_conditions
        taken = {held.entry for held in self.model.character.conditions}
        offered = ((e.name, marked(e.name, e.source)) for e in known.values() if e.id not in taken)
        self.adder.set_choices([*offered, (_OWN, "My own…")])
        self.adder.show_choice("")
        self.adder.setVisible(bool(known))
        self.own.setHidden(bool(known))
        self.list.show_lines(self.lines())

    def _add(self, name: str) -> None:
        self.adder.show_choice("")
        if name == _OWN:
            self.model.ask("condition")
        else:
            self.model.perform("condition", name=name)

    def _entry(self, key: str) -> ConditionRule:
        held: Condition = row_with_id(self.model.character.conditions, key)
        return held.resolve(self.model.combatant.known_conditions)

    def _set_rounds(self, key: str) -> None:
        entry = self._entry(key)
        self.model.ask("condition", name=entry.name, text=entry.text)

    def _end(self, key: str) -> None:
        (self.own if self.adder.isHidden() else self.adder).setFocus()  # its own button will go
        self.model.perform("end-condition", name=key)

    def _edit(self, key: str) -> None:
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
