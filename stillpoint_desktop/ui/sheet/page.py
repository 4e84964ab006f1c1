"""A character's sheet: the name, the vitals, and tabs that are built when first shown."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of, view_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.party.dialogs import party_dialogs
from stillpoint_desktop.ui.play.menus import commands_for
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.sheet.adjustments import AdjustmentsPanel
from stillpoint_desktop.ui.sheet.model import CharacterModel
from stillpoint_desktop.ui.sheet.portrait import PortraitButton
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import TabBar
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, divider, holder, row, scrolling
from stillpoint_desktop.ui.widgets.painting import LEFT
from stillpoint_desktop.ui.widgets.text import ElidedLabel


class SheetPage(Page):
    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self.model: CharacterModel[Any, Any] = CharacterModel(session, game_named(game_id))
        self._view = view_of(game_id)
        self._tabs = {**self._view.tabs, "Numbers": (AdjustmentsPanel,)}
        self._built: dict[str, QWidget] = {}
        self.setProperty("accent", look_of(game_id).accent)
        self.portrait = PortraitButton(self.model)
        self.name = LineField("Name", "Unnamed")
        self.name.setProperty("role", "title")
        self.name.setProperty("kind", "bare")
        self.name.setAlignment(LEFT | Qt.AlignmentFlag.AlignAbsolute)  # beside the portrait
        self.name.textEdited.connect(self._rename)
        self.model.changed.connect(lambda: self.name.show_text(self.model.character.name))
        self.summary = ElidedLabel(tone="accent")
        self.print = button(
            "Print", lambda: self.command_requested.emit("Print and handouts…"), icon="printer"
        )
        self.export = button(
            "PDF", lambda: self.command_requested.emit("Export PDF…"), icon="file-down"
        )
        self.export.setAccessibleName("Export PDF")
        self.tab_bar = TabBar("Parts of the sheet")
        self.tab_bar.setExpanding(False)
        for title in self._tabs:
            self.tab_bar.addTab(title)
        self.tab_bar.currentChanged.connect(self._show_tab)
        self._tab_box = column()
        self._lay_out()
        session.changed.connect(self._catch_up)
        session.runner_changed.connect(self._catch_up)

    def _lay_out(self) -> None:
        below = row(self.summary)
        below.setContentsMargins(5, 0, 0, 4)
        words = column(self.name, below, gap=0)
        top = row(self.portrait, words, self.print, self.export, grows=words)
        top.setContentsMargins(16, 8, 16, 8)
        tabs = column(self.tab_bar, divider(), gap=0)
        body = self._body = column(tabs, self._tab_box, STRETCH)
        body.setContentsMargins(16, 0, 16, 16)
        self.scroller = scrolling(body)
        self.setLayout(column(top, self.scroller, gap=0, grows=self.scroller))

    def show_document(self, document_id: str) -> None:
        model = self.model
        model.bind(document_id)
        character = model.character
        self.portrait.show_portrait(character.portrait)
        parts = [model.game.summary(character, model.rules), model.game.title]
        if character.rule_set.id != STANDARD:
            parts.append(character.rule_set.name)
        self.summary.setText(" · ".join(parts))
        if not self._built:
            self._body.insertWidget(0, self._view.vitals(model))
            self._show_tab(0)

    def shows_any(self, document_ids: Iterable[str]) -> bool:
        """What a sheet does to its party, such as banking a ★, is undone from the sheet."""
        return self.model.state.party.id in document_ids

    def commands(self) -> Iterable[Command]:
        return self._commands(keyed_only=False)

    def first_commands(self) -> Iterable[Command]:
        return self._commands(keyed_only=True)

    def _commands(self, *, keyed_only: bool) -> Iterable[Command]:
        session, who, shortcuts = self.model.session, self.model.who, self._view.shortcuts
        dialogs = party_dialogs(session, self)
        yield from commands_for(session, who, shortcuts, dialogs, keyed_only=keyed_only)
        for position, title in enumerate(self._tabs):
            show = partial(self.tab_bar.setCurrentIndex, position)
            yield Command(f"Show {title}", show, "View", shortcut=f"Ctrl+{position + 1}")
        yield Command("Choose a portrait…", self.portrait.choose, "Edit", group=2)

    def _catch_up(self) -> None:
        if not self.isHidden():
            self.model.catch_up()

    def _show_tab(self, position: int) -> None:
        title = list(self._tabs)[position]
        for other, widget in self._built.items():
            if other != title:
                widget.hide()
        if title not in self._built:
            panels = (make(self.model) for make in self._tabs[title])
            self._built[title] = holder(column(*panels, gap=16))
            self._tab_box.addWidget(self._built[title])
        self._built[title].show()

    def _rename(self, name: str) -> None:
        self.model.edit("Rename", lambda character: character.but(name=name), typing_in="name")
