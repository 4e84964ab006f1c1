"""The creation step for spells: a tree by level, on which each is bought in place."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.games.pillars.creation import magic, timeline
from stillpoint_desktop.games.pillars.creation.outlook import magic_craft
from stillpoint_desktop.games.pillars.creation.steps import CAREER
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spell_wording import (
    description_of,
    figures_of,
    reach_in_words,
)
from stillpoint_desktop.games.pillars.spells import cost_to_reach
from stillpoint_desktop.ui.creation.form_page import StepForm, StepPage
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton, button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    column,
    holder,
    refill,
    row,
    scrolling,
)
from stillpoint_desktop.ui.widgets.ornaments import Medallion, draw_medallion
from stillpoint_desktop.ui.widgets.painting import (
    RIGHT,
    draw_button_plate,
    draw_line,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.panes import Panes
from stillpoint_desktop.ui.widgets.sources import SourceTag, quiet
from stillpoint_desktop.ui.widgets.text import label, show_text, tip

_NODE_WIDTH, _NODE_HEIGHT, _BEAD, _PIP = 168, 56, 36, 12


def _name(branch: magic.Branch) -> str:
    spell = branch.spell
    return f"Counter to {spell.name}" if spell.is_counter else spell.name


class SpellNode(DrawnButton):
    """A click learns the spell, or masters it further. One out of reach can still be read."""

    looked_at = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)

    def show_branch(self, branch: magic.Branch, rules: PillarsRules) -> None:
        self.branch, self._most = branch, rules.mastery.span()[1]
        goal = branch.offer or (None if branch.mastery else branch.spell)
        self.price = counted(cost_to_reach(rules, goal), "point") if goal else ""
        known = f"Mastery {branch.mastery}" if branch.mastery else "Not known"
        self.setChecked(bool(branch.mastery))
        self.setAccessibleName(_name(branch))
        self.setAccessibleDescription(f"{known}. {branch.closed or self.price}.")
        self.setToolTip(
            tip(f"{self.accessibleDescription()} {description_of(rules, branch.spell)}")
        )
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if branch.closed else shapes.PointingHandCursor)
        self.update()

    def sizeHint(self) -> QSize:
        width = text_width(_name(self.branch), "name") + 24
        return QSize(max(px(_NODE_WIDTH), width), px(_NODE_HEIGHT))

    def nextCheckState(self) -> None:
        """What is known decides what is checked, not the click."""

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        branch, half = self.branch, self.height() // 2
        is_lit = branch.mastery or not branch.closed
        with painting(self) as painter:
            draw_button_plate(painter, self, "edge" if is_lit else "line")
            top = QRect(10, 4, self.width() - 20, half)
            draw_line(painter, top, _name(branch), "name", "text" if is_lit else "muted")
            below = top.translated(0, half - 6)
            draw_line(
                painter, below, self.price, "small", "muted" if branch.closed else "pillars", RIGHT
            )
            painter.setPen(QPen(colour("pillars" if branch.mastery else "edge"), 1))
            for rank in range(min(self._most, 8)):
                painter.setBrush(colour("pillars", rank < branch.mastery))
                centre = QPointF(below.left() + px(4 + rank * _PIP), below.center().y() + 1)
                painter.drawEllipse(centre, px(3.5), px(3.5))


class _Tier(QWidget):
    """The spells of one level, branching from the trunk."""

    def __init__(self, level: int, nodes: list[SpellNode], *, is_last: bool) -> None:
        super().__init__()
        self._level, self._nodes, self._is_last = level, nodes, is_last
        flow = holder(Flow(*nodes))
        box = column(flow)
        box.setContentsMargins(px(_BEAD + 16), 0, 0, 12)
        self.setLayout(box)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_reached = any(node.branch.mastery for node in self._nodes)
        is_open = is_reached or any(node.branch.offer for node in self._nodes)
        bead = QRect(0, px((_NODE_HEIGHT - _BEAD) / 2), px(_BEAD), px(_BEAD))
        tint, middle = "pillars" if is_open else "edge", bead.center()
        with QPainter(self) as painter:
            painter.fillRect(middle.x(), 0, 2, bead.top() * (self._level > 1), colour(tint))
            painter.fillRect(bead.right(), middle.y(), px(16), 2, colour(tint))
            if not self._is_last:
                onward = colour("pillars" if is_reached else "edge")
                painter.fillRect(middle.x(), bead.bottom(), 2, self.height(), onward)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_medallion(painter, bead, "", str(self._level), tint)


class _Invitation(QWidget):
    """For someone with no school: the schools there are, and the way to one."""

    def __init__(self, model: DraftModel) -> None:
        super().__init__()
        self._model = model
        self._words = label(role="reading", wrap=True)
        self._go = button("Become a mage", self._return_to_career)
        self._schools = Grid(104, gap=12)
        self._shown: list[str] = []
        parts = (label("You have no magic", "heading"), self._words, row(self._go, STRETCH))
        self.setLayout(column(scrolling(column(*parts, self._schools, STRETCH, gap=16))))

    def refresh(self) -> None:
        character, rules = self._model.progress.character, self._model.rules
        is_open = bool(magic_craft(rules)) and character.alive and not character.craft
        way = "A year as a Mage, under Prior experience, brings a school and a first spell."
        if character.craft:
            way = f"Magic is a craft, and yours is {character.craft}. You have only one."
        self._words.setText(f"There is nothing to choose here. {way * bool(magic_craft(rules))}")
        self._go.setVisible(is_open)
        if (names := [school.name for school in rules.schools.values()]) != self._shown:
            self._shown = names
            self._schools.set_widgets(map(_school, rules.schools, names))

    def _return_to_career(self) -> None:
        self._model.edit("Serve more", timeline.resume)
        self._model.step_requested.emit(CAREER.id)


def _school(key: str, name: str) -> QWidget:
    title = label(name, "small", wrap=True)
    title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return holder(column(row(STRETCH, Medallion(64, key, name[:1]), STRETCH), title, gap=4))


class SpellsStep(StepPage):
    is_wide = True

    def __init__(self, model: DraftModel) -> None:
        super().__init__(model)
        self.form = StepForm(model)
        self._nodes: dict[str, SpellNode] = {}
        self._read = ""
        self._tiers = column(gap=0)
        self._points = label(role="heading", tone="accent", wrap=True)
        self._counters = check_box("Show counters", lambda _: self.show_step(self._step))
        self._back = button("Take the last back", self._take_back, kind="quiet", icon="undo-2")
        self._keep = button("Keep for later", partial(self._choose, "Keep points", magic.KEEP))
        top = row(self._points, self._counters, self._back, self._keep, gap=4, grows=self._points)
        self._emblem, self._school = Medallion(64), label(role="heading", wrap=True)
        self._title, self._text = label(role="heading", wrap=True), label(role="prose", wrap=True)
        self._source = SourceTag()
        self._figures, self._next = label(role="small", wrap=True), label(role="strong", wrap=True)
        school = row(self._emblem, self._school, gap=12, grows=self._school)
        about = column(
            school,
            row(self._title, self._source, grows=self._title),
            self._text,
            self._figures,
            self._next,
            STRETCH,
        )
        tree = scrolling(column(self._tiers, STRETCH))
        panes = Panes({"The tree": (tree, 440), "The spell": (scrolling(about), 210)})
        self._study, self._invitation = holder(column(top, panes, grows=panes)), _Invitation(model)
        self.setLayout(column(self._study, self._invitation, self.form, gap=0))

    def show_step(self, progress: StepProgress) -> None:
        character, rules = self.model.progress.character, self.model.rules
        self._step = progress
        self._study.setVisible(bool(character.schools))
        self._invitation.setHidden(bool(character.schools))
        if not character.schools:
            self._invitation.refresh()
            return
        self._points.setText(f"{counted(character.unspent_points, 'point')} to spend")
        self._back.setEnabled(bool(magic.purchases(progress)))
        self._keep.setEnabled(not progress.is_done)
        self._emblem.show_face(character.schools[0].entry, character.schools[0].name[:1])
        self._school.setText(f"The school of {listed(each.name for each in character.schools)}")
        tree, has_counters = magic.spell_tree(character, rules), self._counters.isChecked()
        self._grow([b for b in tree if has_counters or b.mastery or not b.spell.is_counter])
        self._describe(self._read if self._read in self._nodes else character.spells[0].key)

    def _grow(self, branches: list[magic.Branch]) -> None:
        is_new = [branch.spell.key for branch in branches] != list(self._nodes)
        if is_new:
            self._nodes = {branch.spell.key: self._node(branch.spell.key) for branch in branches}
        for branch in branches:
            self._nodes[branch.spell.key].show_branch(branch, self.model.rules)
        if is_new:
            last = branches[-1].spell.level
            levels = groupby(self._nodes.values(), lambda node: node.branch.spell.level)
            refill(self._tiers, [_Tier(n, list(nodes), is_last=n == last) for n, nodes in levels])
        self.update()

    def _node(self, key: str) -> SpellNode:
        node = SpellNode()
        node.looked_at.connect(partial(self._describe, key))
        node.clicked.connect(lambda: self._buy(node.branch))
        return node

    def _describe(self, key: str) -> None:
        if key not in self._nodes:
            return
        self._read, node, rules = key, self._nodes[key], self.model.rules
        branch, spell = node.branch, node.branch.spell
        facts = " · ".join([f"Level {spell.level}", *reach_in_words(rule_of(rules, spell))])
        self._title.setText(_name(branch))
        show_text(self._text, quiet(description_of(rules, spell)))
        self._source.show_source(rule_of(rules, spell).source_of("text"))
        self._figures.setText(f"{facts}\n{figures_of(rules, spell)}".strip())
        gain = rules.mastery.row_for(branch.mastery + 1).gains
        deal = f"Mastery {branch.mastery + 1} for {node.price}. {gain}"
        words = deal if branch.mastery else f"Learn it for {node.price}."
        show_text(self._next, f"{branch.closed}." if branch.closed else words, "accent")

    def _buy(self, branch: magic.Branch) -> None:
        self._describe(branch.spell.key)
        if branch.offer and not branch.closed:
            verb = "Master" if branch.mastery else "Learn"
            self._choose(f"{verb} {_name(branch)}", magic.offer_id(branch.offer))

    def _choose(self, title: str, choice: str) -> None:
        kept = len(magic.purchases(self._step))
        self.model.edit(title, lambda draft: magic.after_purchases(draft, kept, choice))

    def _take_back(self) -> None:
        *kept, last = magic.purchases(self._step)
        self.model.edit(f"Take back {last.label}", lambda d: magic.after_purchases(d, len(kept)))
