"""Showing which numbers move, before a set is applied or chosen."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.progress import CancelledError, watched
from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.house_rules import sets
from stillpoint_desktop.library.house_rules.impact import NumberChange, number_changes
from stillpoint_desktop.rules.layers import STANDARD, RuleSet
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.jobs import watching_library
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import look
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import labelled
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import label

_COLUMNS: tuple[Column[NumberChange], ...] = (
    Column("Character", lambda change: change.who),
    Column("Number", lambda change: change.label),
    Column("Now", lambda change: change.before, width=112),
    Column("Becomes", lambda change: change.after, width=112),
)


class ChangesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._words = label(wrap=True)
        rows = int(10 / look.scale)
        self._table = RecordsTable("Numbers that move", _COLUMNS, most_rows=rows)
        self.setLayout(column(self._words, self._table, STRETCH))

    def show_changes(self, found: list[NumberChange], otherwise: str) -> None:
        verb = "moves" if len(found) == 1 else "move"
        self._words.setText(f"{counted(len(found), 'number')} {verb}." if found else otherwise)
        self._table.show_records(found)
        self._table.setVisible(bool(found))


class ApplyDialog(Dialog):
    """It offers to bring in those under the standard rules, whom the changes would pass by."""

    def __init__(self, origin: QWidget, model: RulesModel) -> None:
        house, workspace = sets.with_pending_applied(model.house), model.session.workspace
        super().__init__(origin, "Apply the changes", 680)
        self._origin, self._session, self._house = origin, model.session, house
        self._others = sets.user_ids(workspace, house.game, STANDARD)
        self._view = ChangesView()
        offer = f"Also use them for all who have the standard rules ({len(self._others):,})"
        self._with_others = check_box(offer, self._switch_others)
        undoing = label("Undo takes it all back in one step.", "small")
        self.arrange(self._view, self._with_others, undoing, go="Apply")
        self._with_others.setVisible(bool(self._others))
        self._preview()
        self.go.setFocus()
        self.accepted.connect(self._apply)

    def _joining(self) -> list[Document]:
        ids = self._others if self._with_others.isChecked() else []
        return list(self._session.workspace.documents(ids))

    def _switch_others(self, is_wanted: bool) -> None:
        try:
            self._preview()
        except CancelledError:
            self._with_others.setChecked(not is_wanted)

    def _preview(self) -> None:
        workspace, rule_set = self._session.workspace, self._house.rule_set
        with watching_library(self._origin, workspace, "Working out the changes") as progress:
            users = sets.users_of(workspace, self._house) + self._joining()
            found = [x for user in watched(users, progress) for x in number_changes(user, rule_set)]
        self._view.show_changes(
            found, "No numbers move." if users else "Nobody uses these rules yet."
        )
        self.adjustSize()

    def _apply(self) -> None:
        session, house = self._session, self._house
        watching = watching_library(self._origin, session.workspace, "Applying the changes")
        with session.reporting(), watching as progress:
            joining = watched(self._joining(), progress)
            joined = [sets.under_rules(each, house.rule_set) for each in joining]
            session.workspace.apply(f"Apply {house.title}", [house, *joined])
            session.tell(f"The changes to {house.title} are in force")


class ChooseDialog(Dialog):
    """Which set a character or draft plays under."""

    def __init__(
        self, origin: QWidget, session: Session, document: Document, first: str = ""
    ) -> None:
        super().__init__(origin, f"Rules for {shortened(document.title, 60)}", 640)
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
        self._view = ChangesView()
        self.arrange(
            labelled("Rule set", self._choice), self._view, go="Use these rules", grows=self._view
        )
        self._preview()
        self.accepted.connect(self._choose)

    def _preview(self) -> None:
        document, chosen = self._session.workspace.document(self._id), self._chosen()
        is_other = chosen != document.rule_set
        words = "No numbers move." if is_other else "These are the rules in force."
        self._view.show_changes(number_changes(document, chosen), words)
        self.go.setEnabled(is_other)
        self.adjustSize()

    def _chosen(self) -> RuleSet:
        return self._sets[self._choice.choice()]

    def _choose(self) -> None:
        workspace, chosen = self._session.workspace, self._chosen()
        with self._session.reporting():
            document = sets.under_rules(workspace.document(self._id), chosen)
            workspace.apply(f"Use {chosen.name} for {document.title}", [document])
