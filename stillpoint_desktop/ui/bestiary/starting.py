"""Choosing what a new bestiary entry starts from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.bestiary import blank_entry, copied_entry, rolled_entry
from stillpoint_desktop.library.house_rules.sets import sets_in, starting_rules
from stillpoint_desktop.rules.sources import SOURCE_NAMES, marked
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.sources import is_understood, usual_source


class _Start(NamedTuple):
    lines: TwoLines
    make: Callable[[], Document] | None = None


class StartDialog(Dialog):
    """The entry follows the rules of the party that is open, if one is."""

    def __init__(
        self, origin: QWidget, session: Session, game_id: str, opened: Document | None
    ) -> None:
        is_party = isinstance(opened, Party) and opened.game == game_id
        sets = sets_in(session.workspace, game_id)
        rule_set = opened.rule_set if opened and is_party else starting_rules(sets)
        super().__init__(origin, "New foe or NPC", 560)
        self._session, accent = session, look_of(game_id).accent
        self.setProperty("accent", accent)
        blank = TwoLines("From nothing", "Ordinary numbers, for you to change", "pencil", accent)
        rolled = TwoLines("Rolled", "A named NPC, made as a character is", "dices", accent)
        starts = [
            _Start(blank, partial(blank_entry, game_id, rule_set)),
            _Start(rolled, partial(rolled_entry, game_id, rule_set, session.rng)),
        ]
        foes = party_rules_of(game_id).foes(game_named(game_id).rules(rule_set)).values()
        usual = usual_source(foe.source for foe in foes)
        if foes:
            title = TwoLines("Ready-made", marked(SOURCE_NAMES[usual], usual), is_heading=True)
            starts.append(_Start(title))
        for foe in foes:
            is_plain = is_understood(foe.source, usual)
            name = foe.name if is_plain else f"{foe.name} · {SOURCE_NAMES[foe.source]}"
            lines = TwoLines(name, foe.text, "swords")
            starts.append(_Start(lines, partial(copied_entry, game_id, rule_set, foe)))
        self._list: LinesList[_Start] = LinesList("Start from", lambda start: start.lines)
        self._list.source.show_records(starts)
        self._list.select(lambda start: start is starts[0])
        self._list.setMinimumHeight(min(px(380), 420))
        self._list.doubleClicked.connect(self.accept)
        self.arrange(self._list, go="Add to the bestiary", grows=self._list)
        self.accepted.connect(self._add)
        self._list.setFocus()

    def _add(self) -> None:
        if (start := self._list.current_record()) and start.make:
            with self._session.reporting():
                self._session.add("Add to the bestiary", [start.make()])
