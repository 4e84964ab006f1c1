"""The Levels tab: Grains, and the ladder of levels with what each one brings."""

from collections.abc import Iterator
from functools import partial

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.stillpoint.levels import grains_short, level_brings
from stillpoint_desktop.games.stillpoint.schema.numbers import Level
from stillpoint_desktop.rules.sources import STAND_IN_MARK, marked, unmarked
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.sources import quiet, quietly_marked
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading, label, show_text

_TOTALS = {"Grains": "grains", "Prowess": "prowess", "Quick": "quick_bonus", "Saves": "save_bonus"}


class Advancement(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.grains = model.tracker_card("grains")
        self.awards = ChoiceField("Bank an award")
        self.awards.setPlaceholderText("Bank an award…")
        self.awards.chosen.connect(lambda key: model.perform("bank-award", award=key))
        self.progress = label(role="strong", wrap=True)
        self.gain = button("Gain a level", lambda: model.ask("gain-level"), kind="primary")
        self.lose = button("Take one back", lambda: model.perform("lose-level"), kind="quiet")
        columns: list[Column[Level]] = [
            Column("Level", self._rung, kind="number", width=76),
            *(
                Column(title, partial(_total, field), kind="number", width=24 + 6 * len(title))
                for title, field in _TOTALS.items()
            ),
            Column("It brings", self._brings),
        ]
        self.ladder = RecordsTable("The ladder of levels", columns)
        self.ladder.current_changed.connect(self._spell_out)
        self.brings = label(role="reading", wrap=True)
        beside = holder(column(STRETCH, self.progress, self.awards, STRETCH, gap=4))
        self._mark = StandInMark("the ladder")
        top = heading("Advancement", self.lose, self.gain, mark=self._mark)
        self.setLayout(column(top, Grid(240, [self.grains, beside]), self.brings, self.ladder))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        self.grains.show_amount(self.model.values["grains"].value)
        self.awards.set_choices(
            (key, marked(f"{award.name} {signed(award.grains)}", award.source))
            for key, award in rules.grain_awards.items()
        )
        self.awards.show_choice("")
        self.awards.setVisible(bool(rules.grain_awards))
        short, coming = grains_short(character, rules), character.level + 1
        if short is None:
            show_text(self.progress, "You stand at the top of the ladder", "")
        elif short:
            show_text(self.progress, f"{counted(short, 'more Grain')} to level {coming}", "")
        else:
            show_text(self.progress, f"Ready for level {coming}", "good")
        self.gain.setEnabled(short is not None)
        self.lose.setEnabled(character.level > 1)
        self.ladder.show_records(sorted(rules.levels.values(), key=lambda row: row.level))
        self._mark.show_for(*self._stand_ins())
        self._spell_out()

    def _stand_ins(self) -> Iterator[Cited]:
        character, rules = self.model.character, self.model.rules
        for row in self.ladder.source.records:
            totals = [title for title, key in _TOTALS.items() if row.source_of(key) == "stand-in"]
            gains = [x for x in level_brings(character, rules, row.level) if STAND_IN_MARK in x]
            if supplied := [*totals, *map(unmarked, gains)]:
                yield Cited(f"Level {row.level}: {', '.join(supplied)}", "stand-in", "levels")

    def _spell_out(self) -> None:
        """The chosen level, or else the next, in full: its cell may be too narrow."""
        coming = self.model.rules.level_row(self.model.character.level + 1)
        row = self.ladder.current_record() or coming
        self.brings.setText(f"Level {row.level} brings: {self._brings(row)}")

    def _rung(self, row: Level) -> str:
        return f"{row.level} · now" if row.level == self.model.character.level else str(row.level)

    def _brings(self, row: Level) -> str:
        return quiet(" · ".join(level_brings(self.model.character, self.model.rules, row.level)))


def _total(field: str, row: Level) -> str:
    amount = getattr(row, field)
    return quietly_marked(
        f"{amount:,}" if field == "grains" else signed(amount), row.source_of(field)
    )


TAB: Tab = (Advancement,)
