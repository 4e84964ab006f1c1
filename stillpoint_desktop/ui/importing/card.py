"""One document in the review: how it stands to the library's copy, and what is taken from it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import counted, listed_briefly, shortened
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.kinds import summary_of
from stillpoint_desktop.library.travel.comparing import Comparison, Standing
from stillpoint_desktop.library.travel.merge import Side
from stillpoint_desktop.library.travel.taking import Decision, Way
from stillpoint_desktop.library.travel.wording import in_words, kept_in_words
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.importing.choices import ChoiceTable
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Part, card, column, holder, row
from stillpoint_desktop.ui.widgets.text import breakable, caption, label

UPDATE, COPY = "Update mine", "Add as a copy"
_LONGEST_UNREAD, _MOST_KEPT = 300, 8
_STANDINGS = {
    Standing.UNTRACED: "It is not certain which side changed what, so each difference is a choice.",
    Standing.OLD: "Your copy is more recent, and has taken in all of this already.",
}


class ReviewCard(QWidget):
    """One of several has its own choice of what to do. Alone, it leaves that to the dialog."""

    changed = Signal()

    def __init__(self, comparison: Comparison, *, is_alone: bool) -> None:
        super().__init__()
        self.comparison = comparison
        mine, self.is_new = comparison.merge.mine, comparison.standing is Standing.NEW
        who = comparison.incoming.document if self.is_new else mine
        self.setProperty("accent", look_of(who.game).accent)
        ways = (
            {Way.TAKE: "Add to the library"} if self.is_new else {Way.TAKE: UPDATE, Way.COPY: COPY}
        )
        self.way = Segments(f"What to do with {who.title}", [*ways.items(), (Way.SKIP, "Skip")])
        self.way.chosen.connect(self._show_way)
        self.table = self._table()
        self.table.picked.connect(self.changed)
        summary = f"{game_named(who.game).title} · {summary_of(who)}"
        title = label(breakable(shortened(who.title, 120)), "heading", wrap=True)
        names = column(title, label(summary, tone="muted", wrap=True), gap=0)
        self._parts_box = column(*self._parts(), gap=12)
        self._body = holder(self._parts_box)
        remarks = (label(text, "prose", wrap=True) for text in self._remarks())
        top = row(names, self.way, grows=names)
        self.setLayout(column(card(top, *remarks, self._body, gap=14, margin=16)))
        if comparison.standing is Standing.OLD and not is_alone:
            self.way.show_choice(Way.SKIP)
        self._show_way()
        self.way.setHidden(is_alone)

    def decision(self, way: Way | None = None) -> Decision:
        return Decision(self.comparison, way or Way(self.way.choice()), self.table.picks)

    @property
    def left_to_pick(self) -> int:
        return self.table.left_to_pick if self.way.choice() == Way.TAKE else 0

    def _show_way(self) -> None:
        self._body.setHidden(self.way.choice() != Way.TAKE or not self._parts_box.count())
        self.changed.emit()

    def _table(self) -> ChoiceTable:
        comparison, lines = self.comparison, in_words(self.comparison.merge)
        heads = {
            Side.MINE: "As exported" if self.is_new else "Mine",
            Side.THEIRS: "On the sheet" if comparison.incoming.exported else "In the file",
            Side.BOTH: "Both",
        }
        if comparison.second_copy:
            heads[Side.THEIRS] = "In the backup" if comparison.is_from_backup else "Second copy"
        if comparison.standing is not Standing.TRACED:
            title = counted(len(lines), "difference")
            return ChoiceTable({title: lines}, heads, comparison.undecided)
        both = [x for x in lines if x.change.is_clash or Side.BOTH in x.texts]
        others = [x for x in lines if not (x.change.is_clash or Side.BOTH in x.texts)]
        groups = {"Changed on both sides": both, f"Changed {heads[Side.THEIRS].lower()}": others}
        return ChoiceTable(groups, heads, comparison.undecided)

    def _parts(self) -> list[Part]:
        incoming, merge = self.comparison.incoming, self.comparison.merge
        parts: list[Part] = []
        if incoming.unread:
            lines = (label(shortened(x, _LONGEST_UNREAD), wrap=True) for x in incoming.unread)
            heading = caption("Not understood, so it goes into the notes")
            parts.append(holder(column(heading, *lines, gap=4, margin=12), "alert"))
        if controls := self._controls():
            parts.append(row(*controls, gap=0))
        if merge.changes:
            parts.append(self.table)
        if kept := kept_in_words(merge):
            stays = f"What only you changed stays: {listed_briefly(kept, _MOST_KEPT)}."
            parts.append(label(breakable(stays), "prose", wrap=True))
        return parts

    def _remarks(self) -> list[str]:
        comparison = self.comparison
        withheld = comparison.incoming.withheld if self.is_new else ""
        remarks = [withheld, *comparison.incoming.remarks]
        changes = comparison.merge.changes
        if any(Side.BOTH not in each.options for each in changes):
            remarks.insert(0, _STANDINGS.get(comparison.standing, ""))
        elif not changes and not self.is_new:
            remarks.insert(0, "It has nothing that your copy lacks.")
        return list(filter(None, remarks))

    def _controls(self) -> list[Part]:
        changes, controls = self.comparison.merge.changes, list[Part]()
        if any(change.place.is_secret for change in changes):
            secret = look_of(self.comparison.merge.mine.game).secret
            controls.append(check_box(f"Show the {secret}", self.table.reveal))
        if len(changes) > 1:
            sides = {"All mine": Side.MINE, "All theirs": Side.THEIRS}
            controls.append(STRETCH)
            controls += (
                button(text, partial(self.table.pick_all, side), kind="quiet")
                for text, side in sides.items()
            )
        return controls
