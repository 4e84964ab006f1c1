"""A list of what a character holds from the rules or made up, to add to, edit and remove from."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from stillpoint_desktop.games.stillpoint.terms import entry_path
from stillpoint_desktop.rules.effects import Effect, HasEffects, HeldWithEffects
from stillpoint_desktop.rules.rule_refs import Edit, Held, row_with_id, with_row
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.sheet.entry_dialog import EntryDialog
from stillpoint_desktop.ui.sheet.entry_list import EntryList, ListedEntry, Verb
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.text import heading

_OWN = "(own)"


class Holdings(SheetPanel):
    """`section` names both the character's list and the rules' entries."""

    section: ClassVar[str]
    noun: ClassVar[str]
    entry_type: ClassVar[type[HasEffects]]
    fields: ClassVar[tuple[str, ...]] = ()
    empty: ClassVar[str]

    def __init__(self, model: Sheet, *verbs: Verb) -> None:
        super().__init__(model)
        self.adder = ChoiceField(f"Add a {self.noun}")
        self.adder.setPlaceholderText(f"Add a {self.noun}…")
        self.adder.setFixedWidth(px(220))
        self.adder.chosen.connect(self._on_choice)
        edit, remove = Verb("Edit", self._edit, "pencil"), Verb("Remove", self._remove, "x")
        self.list = EntryList(self.empty, edit, remove, *verbs)
        self.box = column(
            heading(self.section.capitalize(), self.adder, mark=self.list.tag), self.list
        )
        self.setLayout(self.box)

    @property
    def listed(self) -> Mapping[str, Any]:
        return dict(getattr(self.model.rules, self.section))

    @property
    def held(self) -> Sequence[HeldWithEffects[Any]]:
        return tuple(getattr(self.model.character, self.section))

    def refresh(self) -> None:
        listed, taken = self.listed, {each.entry for each in self.held}
        offered = (
            (key, marked(self.offer(entry), entry.source))
            for key, entry in listed.items()
            if key not in taken and self.offer(entry)
        )
        self.adder.set_choices([*offered, (_OWN, "My own…")])
        self.adder.show_choice("")
        self.list.show_lines(self.lines())

    def lines(self) -> list[ListedEntry]:
        listed, lines = self.listed, []
        for held in self.held:
            entry = held.resolve(listed)
            path = entry_path(self.section, entry) if held.entry in listed else ""
            verbs = (*self.verbs_for(entry), "Edit", "Remove")
            left = self.model.combatant.uses_left(held.id)
            badge = str(self.rank(entry) or "")
            lines.append(
                ListedEntry(entry, path, self.note(held, entry), verbs, held.id, left, badge)
            )
        return sorted(lines, key=lambda line: self.rank(line.entry))

    def rank(self, entry: Any) -> int:
        """The figure that the list is ordered by, and that stands before each line."""
        return 0

    def offer(self, entry: Any) -> str:
        """How an entry reads in the list to add from. Blank leaves it out."""
        return str(entry.name)

    def note(self, held: Held[Any], entry: Any) -> str:
        return ""

    def verbs_for(self, entry: Any) -> tuple[str, ...]:
        return ()

    def _remove(self, key: str) -> None:
        self.adder.setFocus()  # the button that had it is about to go
        self.model.perform("forget", name=key)

    def _on_choice(self, key: str) -> None:
        self.adder.show_choice("")
        if key == _OWN:
            self._write_own()
        else:
            self.model.perform("learn", name=f"{self.section}.{key}")

    def _write_own(self) -> None:
        model, blank = self.model, self.entry_type(name="")

        def keep(fields: dict[str, Edit], effects: dict[str, Effect]) -> None:
            own = blank.with_fields({**fields, "effects": effects}).model_dump(mode="json")
            model.session.runner.perform(model.request("learn", kind=self.section, own=own))

        EntryDialog(
            self, f"Your own {self.noun}", blank, self.fields, self.model.rules.vocabulary(), keep
        ).open()

    def _edit(self, key: str) -> None:
        held = row_with_id(self.held, key)
        entry = held.resolve(self.listed)

        def keep(fields: dict[str, Edit], effects: dict[str, Effect]) -> None:
            edited = row_with_id(self.held, key).edited(self.listed, fields)
            rows = with_row(self.held, edited.with_effects(self.listed, effects))
            self.model.edit(f"Edit {entry.name}", lambda c: c.with_fields({self.section: rows}))

        EntryDialog(
            self, f"Edit a {self.noun}", entry, self.fields, self.model.rules.vocabulary(), keep
        ).open()
