"""Showing which numbers move, before a set is applied or chosen."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.house_rules import sets
from stillpoint_desktop.library.house_rules.impact import Move, moves
from stillpoint_desktop.rules.layers import STANDARD, RuleSet
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import look
from stillpoint_desktop.ui.widgets.controls import ChoiceField, labelled
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import label

_COLUMNS: tuple[Column[Move], ...] = (
    Column("Character", lambda move: move.who),
    Column("Number", lambda move: move.label),
    Column("Now", lambda move: move.before, width=112),
    Column("Becomes", lambda move: move.after, width=112),
)


class MovesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._words = label(wrap=True)
        rows = int(10 / look.scale)
        self._table = RecordsTable("Numbers that move", _COLUMNS, most_rows=rows)
        self.setLayout(column(self._words, self._table, STRETCH))

    def show_moves(self, found: list[Move], otherwise: str) -> None:
        verb = "moves" if len(found) == 1 else "move"
        self._words.setText(f"{counted(len(found), 'number')} {verb}." if found else otherwise)
        self._table.show_records(found)
        self._table.setVisible(bool(found))


class ApplyDialog(Dialog):
    def __init__(self, origin: QWidget, model: RulesModel) -> None:
        applied, workspace = sets.with_pending_applied(model.house), model.session.workspace
        found, users = sets.moves_under(workspace, applied), sets.user_ids(workspace, applied)
        super().__init__(origin, "Apply the changes", 680)
        view = MovesView()
        self.arrange(view, label("Undo takes it all back in one step.", "small"), go="Apply")
        view.show_moves(found, "No numbers move." if users else "Nobody uses these rules yet.")

        def apply() -> None:
            with model.session.reporting():
                workspace.apply(f"Apply {applied.title}", [applied])
                model.session.tell(f"The changes to {applied.title} are in force")

        self.accepted.connect(apply)


class ChooseDialog(Dialog):
    """Which set a character or draft plays under."""

    def __init__(
        self, origin: QWidget, session: Session, document: Document, first: str = ""
    ) -> None:
        super().__init__(origin, f"Rules for {document.title[:60]}", 640)
        self._session, self._id = session, document.id
        own, local = document.rule_set, sets.sets_in(session.workspace, document.game)
        self._sets = {STANDARD: RuleSet()} | {h.id: h.rule_set for h in local if sets.is_sound(h)}
        choices = [(key, rule_set.name) for key, rule_set in self._sets.items()]
        if own.id not in self._sets:
            self._sets[own.id] = own
            choices.append((own.id, f"{own.name} (the copy that this character carries)"))
        self._choice = ChoiceField("Rule set", choices)
        self._choice.show_choice(first if first in self._sets else own.id)
        self._choice.chosen.connect(self._preview)
        self._moves = MovesView()
        self.arrange(
            labelled("Rule set", self._choice), self._moves, go="Use these rules", grows=self._moves
        )
        self._preview()
        self.accepted.connect(self._choose)

    def _preview(self) -> None:
        document, chosen = self._session.workspace.document(self._id), self._chosen()
        is_other = chosen != document.rule_set
        words = "No numbers move." if is_other else "These are the rules in force."
        self._moves.show_moves(moves(document, chosen), words)
        self.go.setEnabled(is_other)
        self.adjustSize()

    def _chosen(self) -> RuleSet:
        return self._sets[self._choice.choice()]

    def _choose(self) -> None:
        workspace, chosen = self._session.workspace, self._chosen()
        with self._session.reporting():
            document = workspace.document(self._id).but(rule_set=chosen)
            workspace.apply(f"Use {chosen.name} for {document.title}", [document])
