"""A death in creation, and the three things that can be made of it."""

from PySide6.QtWidgets import QFrame

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.pillars.creation.career import usual_epitaph
from stillpoint_desktop.games.pillars.creation.timeline import (
    Timeline,
    keep_epitaph,
    start_again,
    take_back_year,
)
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder
from stillpoint_desktop.ui.widgets.text import label


class DeathCard(QFrame):
    def __init__(self, model: DraftModel) -> None:
        super().__init__()
        self._model = model
        self.setProperty("surface", "alert")
        self._title = label(role="heading", tone="bad", wrap=True)
        self._cause = label(role="prose", wrap=True)
        self._epitaph = LineField("Epitaph")
        self._epitaph.returnPressed.connect(self._keep)
        self.setFocusProxy(self._epitaph)
        offers = {
            "Finish the character as a memorial.": button("Keep the epitaph", self._keep),
            "Live that year anew. The career will say so.": button(
                "Step back a year", lambda: model.edit("Step back a year", take_back_year)
            ),
            "A new life from the first step. The name stays.": button(
                "Start again", lambda: model.edit("Start again", start_again)
            ),
        }
        cells = (
            holder(column(offer, label(about, "small", wrap=True), STRETCH, gap=4))
            for about, offer in offers.items()
        )
        self.setLayout(column(self._title, self._cause, self._epitaph, Grid(160, cells), margin=16))

    def show_death(self, line: Timeline) -> None:
        character = line.character
        year = character.career[-1]
        self._title.setText(f"Died at {character.age}, in the {year.track.name} track")
        roll = f"{number(year.survival or 0)}, and had to beat {number(year.target or 0)}"
        kept = " The epitaph is kept." if line.stage == "dead" else ""
        self._cause.setText(f"The survival roll came to {roll}.{kept}")
        self._epitaph.setPlaceholderText(f"Epitaph: {usual_epitaph(character)}")
        self._epitaph.show_text(character.epitaph)

    def _keep(self) -> None:
        words = self._epitaph.text()
        self._model.edit("Keep the epitaph", lambda draft: keep_epitaph(draft, words))
