"""An item model over any rows, described column by column."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import number
from stillpoint_desktop.ui.widgets.painting import CENTRE, LEFT
from stillpoint_desktop.ui.widgets.text import tip

RecordT = TypeVar("RecordT")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_FIGURES_THAT_FIT = 2


@frozen
class Column(Generic[RecordT]):
    """`edit` gets the row's position and the new value; without it the column is read-only.

    A stepper is a number with − and + to click. A choice holds an id out of `choices`.
    Columns without a `width` share the spare room. `check` refuses text, with UserError.
    """

    title: str
    get: Callable[[RecordT], object]
    edit: Callable[[int, Any], object] | None = None
    kind: Literal["text", "number", "decimal", "stepper", "check", "choice", "source"] = "text"
    width: int = 0
    low: int = 0
    high: int = limits.NUMBER
    choices: Callable[[], Sequence[tuple[str, str]]] = tuple
    hint: Callable[[RecordT], str] | None = None
    check: Callable[[str], object] = str
    unit: str = ""  # it may be typed after a number
    hides_zero: bool = False

    def text_of(self, record: RecordT) -> str:
        value = self.get(record)
        if value is None or (self.hides_zero and not value):
            return ""
        if self.kind == "choice":
            return dict(self.choices()).get(str(value), str(value))
        if isinstance(value, float):
            return f"{value:.10g}"
        return number(value) if isinstance(value, int) else str(value)


class RecordsModel(QAbstractTableModel, Generic[RecordT]):
    def __init__(self, columns: Sequence[Column[RecordT]], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns = tuple(columns)
        self.records: tuple[RecordT, ...] = ()

    def show_records(self, records: Sequence[RecordT]) -> None:
        """Rows are added or removed at the end, so that selection and open editors stay."""
        old, new = len(self.records), len(records)
        if new > old:
            self.beginInsertRows(ROOT, old, new - 1)
        elif new < old:
            self.beginRemoveRows(ROOT, new, old - 1)
        self.records = tuple(records)
        if new > old:
            self.endInsertRows()
        elif new < old:
            self.endRemoveRows()
        if kept := min(old, new):
            self.dataChanged.emit(self.index(0, 0), self.index(kept - 1, len(self.columns) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.columns):
            if role == Qt.ItemDataRole.DisplayRole:
                return self.columns[section].title
            if role == Qt.ItemDataRole.ToolTipRole:
                return tip(self.columns[section].title)
            if role == Qt.ItemDataRole.TextAlignmentRole:
                return _alignment(self.columns[section])
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        column = self.columns[index.column()]
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if column.edit is None or column.get(self.records[index.row()]) is None:
            return flags
        is_check = column.kind == "check"
        return flags | (Qt.ItemFlag.ItemIsUserCheckable if is_check else Qt.ItemFlag.ItemIsEditable)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        column, record = self.columns[index.column()], self.records[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole if column.kind != "check":
                return column.text_of(record)
            case Qt.ItemDataRole.EditRole:
                return column.get(record)
            case Qt.ItemDataRole.CheckStateRole if column.kind == "check":
                is_on = column.get(record)
                state = Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked
                return None if is_on is None else state.value
            case Qt.ItemDataRole.AccessibleTextRole if column.kind == "check":
                return column.title
            case Qt.ItemDataRole.TextAlignmentRole:
                return _alignment(column)
            case Qt.ItemDataRole.ToolTipRole:
                return tip(_tooltip(column, record))
        return None

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        column = self.columns[index.column()] if index.isValid() else None
        if column is None or column.edit is None:
            return False
        if role == Qt.ItemDataRole.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        if value != column.get(self.records[index.row()]):
            column.edit(index.row(), value)
        return True


def _tooltip(column: Column[RecordT], record: RecordT) -> str:
    """What may be cut short in its cell heads the hint."""
    words = "" if column.kind in ("check", "source") else column.text_of(record)
    if column.kind not in ("text", "choice") and len(words) <= _FIGURES_THAT_FIT:
        words = ""
    hint = column.hint(record) if column.hint else ""
    return hint if words in hint else f"{words}\n{hint}".strip()


def _alignment(column: Column[Any]) -> int:
    return (CENTRE if column.kind in ("number", "decimal", "stepper") else LEFT).value
