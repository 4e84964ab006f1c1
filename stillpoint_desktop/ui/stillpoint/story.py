"""The Story tab: the Calling, the scores as rolled, and the secret Quickening."""

from functools import partial

from PySide6.QtGui import QHideEvent

from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import Quickening, StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import calling_facts
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES, HIGHEST_SCORE
from stillpoint_desktop.games.stillpoint.terms import entry_path
from stillpoint_desktop.games.stillpoint.values import UNROLLED_SCORE
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.sheet.entry_list import EntryList, ListedEntry
from stillpoint_desktop.ui.sheet.notes import NotesPanel
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField, TextField
from stillpoint_desktop.ui.widgets.layouts import Grid, column, holder, row
from stillpoint_desktop.ui.widgets.ornaments import has_emblem
from stillpoint_desktop.ui.widgets.sources import SourceTag, quietly_marked
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark
from stillpoint_desktop.ui.widgets.text import caption, heading, label


class CallingAndScores(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.calling = EntryList("No Calling.")
        self.titles = {key: caption(key) for key in ATTRIBUTES}
        self.scores = {key: NumberField(key, 1, HIGHEST_SCORE) for key in ATTRIBUTES}
        for key, field in self.scores.items():
            field.valueChanged.connect(partial(self._set_score, key))
        cells = (holder(column(self.titles[key], self.scores[key], gap=4)) for key in ATTRIBUTES)
        self._mark = StandInMark("the Calling")
        top = heading("Calling and scores", mark=self._mark)
        top.insertWidget(1, self.calling.tag)
        self.setLayout(column(top, self.calling, Grid(120, cells)))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        calling = calling_of(character, rules)
        facts = calling_facts(calling, rules)
        note = " · ".join(quietly_marked(f"{f.label} {f.text}", f.source) for f in facts)
        self._mark.show_for(*(Cited(f"{f.label} {f.text}", f.source) for f in facts))
        emblem = calling.id if has_emblem(calling.id) else ""
        line = ListedEntry(calling, entry_path("callings", calling), note, badge=emblem)
        self.calling.show_lines([line] if character.calling else [])
        for key, field in self.scores.items():
            self.titles[key].setText(rules.attributes[key].name.upper())
            field.setAccessibleName(f"{rules.attributes[key].name} score")
            field.show_value(character.scores.get(key, UNROLLED_SCORE))

    def _set_score(self, key: str, score: int) -> None:
        title = f"Change {self.model.rules.attributes[key].name}"
        self.model.edit(title, lambda c: c.but(scores={**c.scores, key: score}))


class Secret(SheetPanel):
    """The Quickening is in no widget until revealed, and hides again on leaving the tab."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._revealed_for = ""
        self.toggle = button("Reveal", self._toggle)
        self.cover = label(role="prose", wrap=True)
        self.name = LineField("Quickening", "What set you moving")
        self.text = TextField("Its story and benefit", "Its story, and any benefit that it gives")
        self.text.setFixedHeight(px(88))
        self.source = SourceTag()
        self.name.textEdited.connect(self._write)
        self.text.edited.connect(self._write)
        self.form = holder(column(row(self.name, self.source, grows=self.name), self.text))
        self.setLayout(column(heading("Quickening", self.toggle), self.cover, self.form, gap=6))

    def refresh(self) -> None:
        character = self.model.character
        is_open = self._revealed_for == character.id
        self._revealed_for = character.id if is_open else ""
        secret = character.quickening if is_open else None
        self.name.show_text(secret.name if secret else "")
        self.text.show_text(secret.text if secret else "")
        self.source.show_source(secret.source if secret else None)
        self.form.setVisible(is_open)
        self.cover.setHidden(is_open)
        self.cover.setText(_cover_for(character))
        self.toggle.setText("Hide" if is_open else "Reveal" if character.quickening else "Write it")
        self.toggle.setAccessibleName(f"{'Hide' if is_open else 'Reveal'} the Quickening")

    def hideEvent(self, event: QHideEvent) -> None:
        if self._revealed_for:
            self._toggle()

    def _toggle(self) -> None:
        self._revealed_for = "" if self._revealed_for else self.model.character.id
        self.refresh()

    def _write(self) -> None:
        fields = {"name": self.name.text(), "text": self.text.text()}

        def write(character: StillpointCharacter) -> StillpointCharacter:
            secret = Quickening.checked(fields) if any(fields.values()) else None
            return character.but(quickening=secret, quickening_withheld=False)

        self.model.edit("Edit the Quickening", write, typing_in="quickening")


def _cover_for(character: StillpointCharacter) -> str:
    if character.quickening:
        return "Why you move when the world does not. It is hidden from anyone looking on."
    if character.quickening_withheld:
        return "It was withheld from the copy that this character came from."
    return "You have not written down what set you moving."


TAB: Tab = (CallingAndScores, Secret, NotesPanel)
