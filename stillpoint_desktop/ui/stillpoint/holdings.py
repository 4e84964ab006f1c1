"""A list of what a character holds from the rules or made up, to add to, edit and remove from."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from stillpoint_desktop.games.stillpoint.character import Edit, Held, HeldFeature
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.learning import OWN
from stillpoint_desktop.games.stillpoint.play.results import noted
from stillpoint_desktop.games.stillpoint.terms import entry_path
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.stillpoint.deeds import Sheet, SheetPanel
from stillpoint_desktop.ui.stillpoint.entry_dialog import Bonuses, EntryDialog
from stillpoint_desktop.ui.stillpoint.parts import EntryList, Line, Verb
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.text import heading


class Holdings(SheetPanel):
    """`section` names both the character's list and the rules' entries."""

    section: ClassVar[str]
    noun: ClassVar[str]
    held_type: ClassVar[type[Held[Any]]]
    entry_type: ClassVar[type[Entry]]
    fields: ClassVar[tuple[str, ...]] = ()
    empty: ClassVar[str]

    def __init__(self, model: Sheet, *verbs: Verb) -> None:
        super().__init__(model)
        self.adder = ChoiceField(f"Add a {self.noun}")
        self.adder.setPlaceholderText(f"Add a {self.noun}…")
        self.adder.setFixedWidth(px(220))
        self.adder.chosen.connect(self._on_choice)
        edit, remove = Verb("Edit", self._edit, "pencil"), Verb("Remove", self._on_remove, "x")
        self.list = EntryList(self.empty, edit, remove, *verbs)
        self.box = column(heading(self.section.capitalize(), self.adder), self.list)
        self.setLayout(self.box)

    @property
    def listed(self) -> Mapping[str, Any]:
        return dict(getattr(self.model.rules, self.section))

    @property
    def held(self) -> Sequence[Held[Any]]:
        return tuple(getattr(self.model.character, self.section))

    def refresh(self) -> None:
        listed, taken = self.listed, {each.entry for each in self.held}
        offered = (
            (key, marked(self.offer(entry), entry.source))
            for key, entry in listed.items()
            if key not in taken and self.offer(entry)
        )
        self.adder.set_choices([*offered, (OWN, "My own…")])
        self.adder.show_choice("")
        self.list.show_lines(self.lines())

    def lines(self) -> list[Line]:
        listed, lines = self.listed, []
        for held in self.held:
            entry = held.resolve(listed)
            path = entry_path(self.section, entry) if held.entry in listed else ""
            verbs = (*self.verbs_for(entry), "Edit", "Remove")
            lines.append(Line(entry, path, self.note(held, entry), verbs))
        return lines

    def offer(self, entry: Any) -> str:
        """How an entry reads in the list to add from. Blank leaves it out."""
        return str(entry.name)

    def note(self, held: Held[Any], entry: Any) -> str:
        return ""

    def verbs_for(self, entry: Any) -> tuple[str, ...]:
        return ()

    def add(self, held: Held[Any]) -> None:
        self._keep([*self.held, held], f"New {self.noun}: {held.fallback.name}")

    def remove(self, place: int) -> None:
        kept = list(self.held)
        self._keep(kept, f"Gives up {kept.pop(place).resolve(self.listed).name}")

    def _on_remove(self, place: int) -> None:
        self.adder.setFocus()  # the button that had it is about to go
        self.remove(place)

    def _keep(self, held: list[Held[Any]], text: str) -> None:
        changed = self.model.character.but(**{self.section: tuple(held)})
        self.deeds.apply(text, noted(changed, kinds.LEVEL, text))

    def _on_choice(self, key: str) -> None:
        self.adder.show_choice("")
        if key == OWN:
            self._write_own()
        else:
            with self.model.session.reporting():
                self.add(self.held_type.of(self.listed[key]))

    def _write_own(self) -> None:
        blank = self.held_type.of(self.entry_type(name=""))

        def keep(fields: dict[str, Edit], bonuses: dict[str, int]) -> None:
            self.add(_with_bonuses(self.held_type.of(blank.fallback.but(**fields)), bonuses))

        title = f"Your own {self.noun}"
        EntryDialog(self, title, blank.fallback, self.fields, keep, self._bonuses(blank)).open()

    def _edit(self, place: int) -> None:
        held = self.held[place]
        entry = held.resolve(self.listed)

        def keep(fields: dict[str, Edit], bonuses: dict[str, int]) -> None:
            edited = _with_bonuses(held.edited(self.listed, **fields), bonuses)
            kept = tuple(edited if at == place else each for at, each in enumerate(self.held))
            self.model.edit(f"Edit {entry.name}", lambda c: c.but(**{self.section: kept}))

        EntryDialog(
            self, f"Edit a {self.noun}", entry, self.fields, keep, self._bonuses(held)
        ).open()

    def _bonuses(self, held: Held[Any]) -> Bonuses | None:
        if isinstance(held, HeldFeature):
            return Bonuses(dict(held.bonuses.items()), self.model.values)
        return None


def _with_bonuses(held: Held[Any], bonuses: Mapping[str, int]) -> Held[Any]:
    return held.but(bonuses=bonuses) if isinstance(held, HeldFeature) else held
