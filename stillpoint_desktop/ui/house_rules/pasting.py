"""Pasting a table from a spreadsheet, with a look at how it is read."""

from dataclasses import replace
from operator import itemgetter

from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.library.house_rules import pasting
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.theme.theme import look, px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import TextField
from stillpoint_desktop.ui.widgets.layouts import column, refill, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import label, show_text

_ROWS_SHOWN = 7


class PasteDialog(Dialog):
    def __init__(self, origin: QWidget, model: RulesModel, section: Place) -> None:
        named = section.parent if section.has_ranges and section.parent else section
        super().__init__(origin, f"Paste into {named.title}", 680)
        self._model, self._section = model, section
        self._pasted: pasting.Pasted | None = None
        self._result: RuleSet = model.working
        self._pickers: list[ChoiceField] = []
        self._text = TextField("Pasted cells", "Copy the cells in your spreadsheet, and paste here")
        self._text.setProperty("role", "body")
        self._text.setFixedHeight(px(72))
        self._has_header = check_box("The first row has headings", self._read)
        self._replace = check_box("Remove entries that are not in it", lambda _: self._try())
        self._replace.setChecked(section.has_ranges)
        self._picker_row, self._preview = row(gap=4), column()
        self._verdict = label(wrap=True)
        options = row(self._has_header, self._replace)
        parts = (self._text, options, self._picker_row, self._preview, self._verdict)
        self.arrange(*parts, go="Use this table")
        self._text.show_text(QApplication.clipboard().text())
        self._text.edited.connect(lambda: self._read())
        self._read()
        (self.go if self.go.isEnabled() else self._text).setFocus()
        self.accepted.connect(lambda: model.edit(f"Paste into {named.title}", self._result))

    def _read(self, has_header: bool | None = None) -> None:
        try:
            self._pasted = pasting.read_table(self._text.text(), self._section, has_header)
        except UserError as error:
            self._pasted = None
            refill(self._picker_row, ())
            refill(self._preview, ())
            self._refuse(str(error), "bad" if self._text.text().strip() else "muted")
            return
        self._has_header.setChecked(bool(self._pasted.header))
        self._show(self._pasted)
        self._try()

    def _show(self, pasted: pasting.Pasted) -> None:
        self._pickers, columns = [], list[Column[list[str]]]()
        for position, target in enumerate(pasted.targets):
            picker = ChoiceField(f"Column {position + 1} holds", pasting.targets_for(self._section))
            picker.setMinimumWidth(48)
            picker.show_choice(target)
            picker.chosen.connect(self._try)
            self._pickers.append(picker)
            heading = pasted.header[position] if pasted.header else f"Column {position + 1}"
            columns.append(Column(heading, itemgetter(position)))
        table = RecordsTable("Pasted rows", columns, most_rows=int(_ROWS_SHOWN / look.scale**2))
        table.show_records(pasted.rows)
        refill(self._picker_row, self._pickers)
        refill(self._preview, [table])

    def _try(self) -> None:
        if self._pasted is None:
            return
        pasted = replace(self._pasted, targets=[picker.choice() for picker in self._pickers])
        try:
            self._result = pasting.paste(
                self._model.working, self._section, pasted, replace=self._replace.isChecked()
            )
        except UserError as error:
            self._refuse(str(error), "bad")
            return
        said = f"{counted(len(pasted.rows), 'row')} read."
        if skipped := pasted.targets.count(pasting.SKIP):
            said += f" {counted(skipped, 'column')} will be left out."
        show_text(self._verdict, said, "bad" if skipped else "good")
        self.go.setEnabled(True)

    def _refuse(self, cause: str, tone: str) -> None:
        show_text(self._verdict, shortened(cause, 300), tone)
        self.go.setEnabled(False)
