"""One foe or NPC: portrait, notes and stat block."""

from collections.abc import Callable
from typing import cast

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.loot import carried_on, carrying
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.roster import card_of
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.bestiary import afresh
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.library.house_rules.stat_blocks import StatBlockDraft
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.party.loot_editor import LootEditor
from stillpoint_desktop.ui.party.stat_block_form import StatBlockModel, StatBlockTabs
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.sheet.portrait import PortraitButton
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import TextField, TitleField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, refill, row
from stillpoint_desktop.ui.widgets.ornaments import DoubleRule
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text, tip

_NAMED = "There is one of it, and it keeps its wounds. Otherwise each meeting has fresh copies."


class BestiaryPage(Page):
    _entry: BestiaryEntry

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self._session, self._game, self._model = session, game_named(game_id), StatBlockModel()
        self._tabs: StatBlockTabs | None = None
        self._drafted: object = None
        self.setProperty("accent", look_of(game_id).accent)
        self._portrait, self._name = PortraitButton(self, 120), TitleField("Name")
        self._name.textEdited.connect(self._rename)
        self._named = check_box("A named individual", self._set_named)
        self._named.setToolTip(tip(_NAMED))
        self._afresh = button("Start afresh", self._start_afresh, kind="quiet", icon="rotate-ccw")
        self._afresh.setToolTip(tip("Clear its wounds and conditions"))
        self._figures, self._states = row(gap=20), ElidedLabel(role="strong", tone="bad")
        self._notes = TextField("GM’s notes", "What it wants, how it fights, what it knows…")
        self._notes.setProperty("role", "reading")
        self._notes.setMaximumHeight(min(px(104), 110))
        self._notes.edited.connect(self._write_notes)
        self._gear = LootEditor(self._edit_gear)
        self._problem = label(role="strong", tone="bad", wrap=True)
        self._mark = StandInMark("the stat block")
        kind = row(self._named, self._states, self._mark, self._afresh, grows=self._states)
        for line in (kind, self._figures):
            line.setContentsMargins(8, 0, 0, 0)
        words = column(self._name, kind, STRETCH, self._figures, gap=4)
        head = row(column(self._portrait, STRETCH), words, gap=12, grows=words)
        self._box = column(head, DoubleRule(), self._notes, self._problem, margin=16)
        self.setLayout(column(holder(self._box, "paper")))
        self._model.changed.connect(self._take_draft)

    def show_document(self, document_id: str) -> None:
        entry = self._entry = cast("BestiaryEntry", self._session.workspace.document(document_id))
        self._name.show_text(entry.name)
        self._notes.show_text(entry.stat_block.text)
        self._named.setChecked(entry.is_named)
        self._portrait.show_portrait(entry.sheet.portrait)
        self._show_figures()
        if self._drafted != _basis(entry):
            self._drafted = _basis(entry)
            self._model.draft = StatBlockDraft(
                lay_out(self._game, entry.rule_set), entry.stat_block
            )
            self._model.words = self._game.rules(entry.rule_set).vocabulary()
        if self._tabs is None:
            self._tabs = StatBlockTabs(self._model, type(entry.stat_block), {})
            self._tabs.add_tab("Gear", self._gear)
            self._box.addWidget(self._tabs, 1)
        self._tabs.refresh()
        self._problem.hide()

    def edit(self, title: str, change: Callable[[Character], Character]) -> None:
        self._apply(title, lambda entry: entry.but(sheet=change(entry.sheet)))

    def _show_figures(self) -> None:
        entry = self._entry
        shown = entry if entry.is_named else afresh(entry)
        state = party_rules_of(entry.game).party_of_one(shown.played)
        (who,) = state.combatants
        self._gear.show_loot(state, carried_on(entry.game, entry.sheet))
        now, attack = card_of(state, who.seat), who.attacks()[0]
        figures = [
            (v.label, v.text if entry.is_named else str(v.value)) for v in now.vitals if v.most
        ]
        figures.append((now.numbers[0].label, now.numbers[0].text))
        figures.append(
            (attack.name, " · ".join(filter(None, [attack.target.text, attack.damage_in_words])))
        )
        self._mark.show_for(entry.stat_block, attack.target)
        refill(self._figures, [_figure(*pair) for pair in figures])
        self._states.setText(", ".join(now.states))
        self._afresh.setVisible(entry.is_named)

    def _edit_gear(self, title: str, change: Callable[[Stash], Stash]) -> None:
        game = self._entry.game
        self.edit(title, lambda sheet: carrying(game, sheet, change(carried_on(game, sheet))))

    def _rename(self, name: str) -> None:
        self._apply("Edit the name", lambda entry: entry.but(name=name), "name")

    def _write_notes(self, notes: str) -> None:
        self._apply("Edit notes", lambda entry: entry.with_notes(notes), "notes")

    def _set_named(self, is_named: bool) -> None:
        self._apply("Switch whether it is named", lambda entry: entry.but(is_named=is_named))

    def _start_afresh(self) -> None:
        self._apply("Start afresh", afresh)

    def _take_draft(self) -> None:
        """A draft that is not yet a sound stat block stays on the page, with the reason."""
        old = self._entry.stat_block
        if self._tabs:
            self._tabs.refresh()
        try:
            block = type(old).checked({**self._model.draft.data, "text": old.text})
        except UserError as error:
            show_text(self._problem, f"Not saved yet. {error}")
            return
        self._problem.hide()
        changed = [key for key, value in block if key != "sources" and value != getattr(old, key)]
        entry = self._entry.with_stat_block(block)
        self._drafted = _basis(entry)
        self._apply("Edit the stat block", lambda _: entry, " ".join(changed))

    def _apply(
        self, title: str, change: Callable[[BestiaryEntry], BestiaryEntry], typing_in: str = ""
    ) -> None:
        with self._session.reporting():
            self._session.workspace.apply(title, [change(self._entry)], typing_in=typing_in)


def _basis(entry: BestiaryEntry) -> object:
    """All that the form shows."""
    return entry.id, entry.rule_set, entry.stat_block.but(text="")


def _figure(title: str, text: str) -> QWidget:
    parts = ElidedLabel(title, "name", "accent"), ElidedLabel(text, "figure")
    return holder(column(*parts, gap=0))
