"""A character's sheet: a header, the scores, and beside them tabs, built when first shown."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of, tab_in, view_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.party.dialogs import party_dialogs
from stillpoint_desktop.ui.play.menus import Shortcut, commands_for
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.sheet.header import Header, Turn
from stillpoint_desktop.ui.sheet.model import CharacterModel
from stillpoint_desktop.ui.sheet.notes import NotesPanel
from stillpoint_desktop.ui.sheet.portrait import PortraitButton
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import TabBar
from stillpoint_desktop.ui.widgets.fields import TitleField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, divider, holder, row, scrolling
from stillpoint_desktop.ui.widgets.ornaments import Tailpiece
from stillpoint_desktop.ui.widgets.painting import LEFT
from stillpoint_desktop.ui.widgets.text import ElidedLabel, restyle

_SCORES_WIDTH = 196
_ROOM_FOR_SCORES = 760
_ROOM_FOR_TWO_TABS = 1320
_ROOM_FOR_FULL_HEADER = 640  # of height
_PORTRAIT, _SMALL_PORTRAIT = 44, 28


class _Name(TitleField):
    """As wide as its text, so that the summary follows it."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text() or self.placeholderText())
        return QSize(width + 16, super().sizeHint().height())


class SheetPage(Page):
    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self.model: CharacterModel[Any, Any] = CharacterModel(session, game_named(game_id))
        self._view = view_of(game_id)
        self._tabs = {"Play": "", **self._view.tabs, "Numbers": "sheet.adjustments"}
        self._built: dict[int, QWidget] = {}
        self.setProperty("accent", look_of(game_id).accent)
        self.portrait = PortraitButton(self.model, _PORTRAIT)
        self.name = _Name("Name")
        self.name.setAlignment(LEFT | Qt.AlignmentFlag.AlignAbsolute)  # beside the portrait
        self.name.textEdited.connect(self._rename)
        self.model.changed.connect(lambda: self.name.show_text(self.model.character.name))
        self.summary = ElidedLabel(tone="accent")
        self.summary.setMinimumWidth(48)
        self.print = button(
            "Print",
            lambda: self.command_requested.emit("Print and handouts…"),
            kind="icon",
            icon="printer",
        )
        self.export = button(
            "Export PDF",
            lambda: self.command_requested.emit("Export PDF…"),
            kind="icon",
            icon="file-down",
        )
        self.header, self._turn = Header(), Turn(self.model)
        self._magic = list(self._tabs).index("Magic")
        self._add_magic = button(
            "Magic", partial(self._open_tab, self._magic), kind="quiet", icon="plus"
        )
        self._add_magic.setAccessibleName("Add magic")
        self._beside_play = list(self._tabs).index(self._view.beside_play)
        self._gear = list(self._tabs).index("Gear")
        self._scores: QWidget | None = None
        self._columns, self._is_compact = 0, False
        self.tab_bar = TabBar("Parts of the sheet")
        self.tab_bar.setProperty("kind", "tight")
        self.tab_bar.setExpanding(False)
        for title in self._tabs:
            self.tab_bar.addTab(title)
        self.tab_bar.currentChanged.connect(self._show_tab)
        self.model.changed.connect(self._show_state)
        self._lay_out()
        session.changed.connect(self._catch_up)
        session.runner_changed.connect(self._catch_up)

    def _lay_out(self) -> None:
        words = row(self.name, self.summary, gap=4, grows=self.summary)
        papers = row(self.print, self.export, gap=0)
        top = row(self.portrait, words, self.header.state, self._turn, papers, grows=words)
        self._head = column(top, gap=4)
        self._head.setContentsMargins(12, 4, 12, 5)
        self.header.setLayout(self._head)
        self._score_box, self._play_box, self._tab_box = column(), column(), column()
        areas = []
        tail = Tailpiece(look_of(self.model.game.id).large_icon)
        for body in (
            column(self._score_box, STRETCH, gap=0),
            column(self._play_box, tail, gap=0, grows=tail),
            column(self._tab_box),
        ):
            body.setContentsMargins(12, 4, 12, 0)
            areas.append(scrolling(body))
        self._score_area, self._play_area, self.scroller = areas
        bar = row(self.tab_bar, self._add_magic, gap=0, grows=self.tab_bar)
        self._top_of_tabs = column(bar, divider(), gap=0)
        self._pages = row(gap=0)
        for area, share in ((self._play_area, 6), (self.scroller, 5)):
            self._pages.addWidget(area, share)
        paper = holder(column(self._top_of_tabs, self._pages, gap=0, grows=self._pages), "paper")
        below = row(self._score_area, paper, gap=0, grows=paper)
        self.setLayout(column(self.header, below, gap=0, grows=below))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._built:  # the text's size, maybe
            QTimer.singleShot(0, self, self.arrange)

    def arrange(self) -> None:
        """With little room the scores head the Play tab. With plenty, Play has a tab beside it."""
        self._score_area.setFixedWidth(px(_SCORES_WIDTH))
        self._fold_header()
        columns = 1 + sum(self.width() >= px(n) for n in (_ROOM_FOR_SCORES, _ROOM_FOR_TWO_TABS))
        if self._scores is None or columns == self._columns:
            return
        self._columns = columns
        (self._play_box if self._is_play_open else self._tab_box).addWidget(self._tab(0))
        (self._score_box if columns > 1 else self._tab_box).insertWidget(0, self._scores)
        self._show_tab(self.tab_bar.currentIndex())

    def _fold_header(self) -> None:
        """On a short page the name and the vitals take their least room."""
        is_compact = self.height() < px(_ROOM_FOR_FULL_HEADER)
        if self._scores is None or is_compact == self._is_compact:
            return
        self._is_compact = is_compact
        self._head.setSpacing(0 if is_compact else 4)
        for each in (self.name, self.header.state):
            restyle(each, "role", "heading" if is_compact else "title")
        self.portrait.set_side(_SMALL_PORTRAIT if is_compact else _PORTRAIT)
        self._vitals.fold(is_compact)

    @property
    def _is_play_open(self) -> bool:
        return self._columns > 2

    def show_document(self, document_id: str) -> None:
        model = self.model
        model.bind(document_id)
        character = model.character
        self.portrait.show_portrait(character.portrait)
        self.portrait.show_emblem(character.emblem)
        parts = [model.game.summary(character, model.rules), model.game.title]
        if character.rule_set.id != STANDARD:
            parts.append(character.rule_set.name)
        self.summary.setText(" · ".join(parts))
        if self._scores is None:
            self._vitals = self._view.vitals(model)
            self._head.addWidget(self._vitals)
            self._scores = self._view.scores(model)
            if self.isVisible():
                self.arrange()

    def shows_any(self, document_ids: Iterable[str]) -> bool:
        """What a sheet does to its party, such as banking a ★, is undone from the sheet."""
        return self.model.state.party.id in document_ids

    def commands(self, *, keyed_only: bool = False) -> Iterable[Command]:
        session, who, shortcuts = self.model.session, self.model.who, self._view.shortcuts
        if not self.model.state.is_lone:
            shortcuts += (Shortcut("Ctrl+Return", "next-turn"),)
        dialogs = {**party_dialogs(session, self), "next-turn": lambda _: self._turn.pass_on()}
        yield from commands_for(session, who, shortcuts, dialogs, keyed_only=keyed_only)
        for position, title in enumerate(self._tabs):
            show = partial(self._open_tab, position)
            yield Command(f"Show {title}", show, "View", shortcut=f"Ctrl+{position + 1}")
        yield Command("Choose a portrait…", self.portrait.choose, "Edit", group=2)

    def _catch_up(self) -> None:
        if not self.isHidden():
            self.model.catch_up()

    def _show_state(self) -> None:
        self.header.show_plight(self._view.plight(self.model))
        self._turn.setVisible(bool(self.model.state.encounter.round))
        self._offer_magic()

    def _offer_magic(self) -> None:
        is_open = self.tab_bar.currentIndex() == self._magic
        is_wanted = is_open or self._view.has_magic(self.model.character)
        if is_wanted != self.tab_bar.isTabVisible(self._magic):
            self.tab_bar.setTabVisible(self._magic, is_wanted)
        self._add_magic.setVisible(not is_wanted)

    def _open_tab(self, position: int) -> None:
        self.tab_bar.setTabVisible(position, True)
        self.tab_bar.setCurrentIndex(position)

    def _tab(self, position: int) -> QWidget:
        if position not in self._built:
            tab = tab_in(list(self._tabs.values())[position]) if position else self._view.play
            panels = [make(self.model) for make in tab]
            last = panels[-1]
            fills = position == self._gear or isinstance(last, NotesPanel)
            parts = panels if fills else [*panels, STRETCH]
            box = column(*parts, gap=16 if position else 0, grows=last if fills else None)
            self._built[position] = holder(box)
            if position == self._gear:  # its pack and its shop scroll by themselves
                self._built[position].setContentsMargins(12, 6, 12, 6)
                self._pages.addWidget(self._built[position], 1)
            else:
                self._tab_box.addWidget(self._built[position])
        return self._built[position]

    def _show_tab(self, position: int) -> None:
        is_gear, shown = position == self._gear, {position}
        if self._is_play_open and not is_gear:
            self._beside_play = position or self._beside_play
            shown = {0, self._beside_play}
        for other in self._built.keys() - shown:
            self._built[other].hide()
        if self._scores:
            self._scores.setVisible(self._columns > 1 or not position)
        has_scores = self._columns > 1 + is_gear
        self._score_area.setVisible(has_scores)
        indent = px(_SCORES_WIDTH) * (self._columns > 1 and not has_scores)  # so the tabs stay put
        self._top_of_tabs.setContentsMargins(12 + indent, 0, 12, 0)
        self._play_area.setVisible(len(shown) > 1)
        self.scroller.setHidden(is_gear)
        for each in shown:
            self._tab(each).show()
        self.scroller.verticalScrollBar().setValue(0)
        self._offer_magic()

    def _rename(self, name: str) -> None:
        self.model.edit("Rename", lambda character: character.but(name=name), typing_in="name")
