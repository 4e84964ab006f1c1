"""Adding foes or a paper player, or changing a stat block."""

from pydantic import JsonValue
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.foes import foe_options, foe_with_id
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.library.house_rules.effects import picked_fields
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.library.house_rules.stat_blocks import StatBlockDraft
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.questions import NumberQuestion
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.party.stat_block_form import StatBlockModel, StatBlockTabs
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField, labelled
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.placement import room_for
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text, tip


class StatBlockDialog(Dialog):
    """It sends `action`, and has a field for each argument that the action takes."""

    def __init__(self, origin: QWidget, session: Session, who: Who, action: str) -> None:
        ctx = session.runner.context(who)
        state, self._action = ctx.state, action_named(ctx, action)
        super().__init__(origin, self._action.label.removesuffix("…"), 740)
        self._session, self._who = session, who
        self.setProperty("accent", look_of(state.party.game).accent)
        party_rules = party_rules_of(state.party.game)
        questions = {each.name: each.question(ctx) for each in self._action.arguments}
        adds_foes = "foe" in questions
        edited = None if self._action.of_party else ctx.me
        self._own: Entry = (edited and edited.stat_block) or party_rules.usual_stat_block(
            state.rules, is_foe=adds_foes
        )
        self._state, self._named = state, ""
        self._foes = foe_options(state) if adds_foes else []
        self._rules, self._model = lay_out(state.game, state.party.rule_set), StatBlockModel()
        self._model.draft = StatBlockDraft(self._rules, self._own)
        self._model.words = state.rules.vocabulary()
        self._name, self._hidden = LineField("Name"), check_box("Hidden")
        self._name.setText(edited.sheet.name if edited else "")
        count = questions.get("count")
        self._count = (
            NumberField("How many", 1, count.high) if isinstance(count, NumberQuestion) else None
        )
        self._about = ElidedLabel(role="prose")
        self._problem = label(role="strong", tone="bad", wrap=True)
        self._lay_out("Save" if edited else "Add")
        self._model.changed.connect(self._show)
        self._show()

    def accept(self) -> None:
        """A refusal leaves the dialog open, with all that was typed."""
        draft, name = self._model.draft, self._name.text().strip()
        block = {**draft.data, "name": draft.data["name"] or name}
        arguments: dict[str, JsonValue] = {"name": name, "stat-block": block}
        if self._named:
            arguments = {"foe": self._named}
        if self._count:
            arguments |= {"count": self._count.value(), "hidden": self._hidden.isChecked()}
        try:
            for entry in draft.unnamed():
                raise UserError(f"One of the {entry.trail[-2].title.lower()} has no name.")
            self._session.runner.perform(Request(self._who, self._action.id, arguments))
        except UserError as error:
            show_text(self._problem, str(error))
        else:
            super().accept()

    def _lay_out(self, go: str) -> None:
        name = labelled("Name", self._name)
        top = row(name, grows=name)
        focused: QWidget = self._name
        if self._count:
            top.addWidget(labelled("How many", self._count))
            top.addLayout(column(STRETCH, self._hidden))
        if self._foes:
            choices = ((foe.id, marked(foe.label, foe.source)) for foe in self._foes)
            focused = listed = ChoiceField("Start from", [("", "My own"), *choices])
            listed.chosen.connect(self._start_from)
            top.insertWidget(0, labelled("Start from", listed), 1)
        self._tabs = StatBlockTabs(self._model, type(self._own), {"Notes": ["text"]})
        self._tabs.setMinimumHeight(min(px(350), 450))
        self.arrange(top, self._about, self._tabs, self._problem, go=go, grows=self._tabs)
        self._problem.hide()
        focused.setFocus()

    def _show(self) -> None:
        place = self._model.draft.place
        self._tabs.refresh()
        if any(picked_fields(entry) for entry in place.entries() if entry.address):
            room = room_for(self).height()  # pickers need more of it than numbers do
            self.resize(self.width(), max(self.height(), min(px(680), room)))
        show_text(self._about, place.value("text") if self._foes and place.data["id"] else "")
        self._about.setToolTip(tip(self._about.text()))

    def _start_from(self, key: str) -> None:
        """A named one comes as it is, and is edited on its own page."""
        foe = foe_with_id(self._state, key) or self._own
        block = foe.stat_block if isinstance(foe, BestiaryEntry) else foe
        self._named = key if isinstance(foe, BestiaryEntry) and foe.is_named else ""
        for part in filter(None, (self._name, self._count, self._tabs)):
            part.setEnabled(not self._named)
        self._model.draft = StatBlockDraft(self._rules, block)
        self._name.setText(foe.name)
        self._show()
