"""An entry's limit, cost and effects as sentences of pickers, and how players will read them."""

from collections.abc import Mapping
from functools import partial
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import with_stop
from stillpoint_desktop.rules.effect_choices import Vocabulary, faults_of_entry, fitted, whens_for
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import LIMIT_FIELDS, STATES, Effect, HasEffects, Usable
from stillpoint_desktop.rules.rule_refs import Edit
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.effects.pickers import EffectPickers, LimitPickers
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.focus import scroll_area_around
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    column,
    discard,
    divider,
    holder,
    row,
    settle_layouts,
)
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import breakable, caption, label, show_text


class _EffectRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pickers, self.tag = EffectPickers(), SourceTag()
        self.remove = button("Remove this effect", kind="icon", icon="x")
        self.fault = label(role="small", tone="bad", wrap=True)
        side = column(row(self.tag, self.remove, gap=4), STRETCH)
        self.setLayout(column(row(self.pickers, side, grows=self.pickers), self.fault, divider()))


class EffectsEditor(QWidget):
    """`entry` is the one that was shown, with every edit so far.

    In a page that has headings and a reading of its own, it `is_bare` of both.
    """

    changed = Signal()

    entry: HasEffects
    usual: Source = "house"  # an effect from elsewhere has a tag

    def __init__(
        self,
        entry: HasEffects | None = None,
        words: Vocabulary | None = None,
        *,
        is_bare: bool = False,
    ) -> None:
        super().__init__()
        self._is_bare, self._wants_limit = is_bare, False
        self._rows: dict[str, _EffectRow] = {}
        self._box, self._limit = column(), LimitPickers()
        self._limit.edited.connect(self._change)
        self._add_button = button("Add an effect", self._add, kind="quiet", icon="plus")
        self._sentences = label(role="reading", wrap=True)
        self._sentences.setAccessibleDescription("As players will read it")
        self._reading = holder(
            column(caption("Players will read"), self._sentences, gap=2, margin=10), "chosen"
        )
        self._limit_button = button("Limit its uses", self._offer_limit, kind="quiet", icon="plus")
        self._tools = holder(row(self._add_button, self._limit_button, STRETCH, gap=4))
        head = [] if is_bare else [caption("Effects")]
        self.setLayout(column(*head, self._limit, self._box, self._tools, self._reading))
        if entry and words:
            self.show_entry(entry, words)

    def show_entry(
        self, entry: HasEffects, words: Vocabulary, faults: Mapping[str, str] | None = None
    ) -> None:
        """`faults` are by effect, for what could not even be read as one."""
        self.entry, self._words = entry, words
        self._wants_limit = self._limit.isAncestorOf(QApplication.focusWidget() or self)
        self._as_shown, self._other_faults = entry.effects, faults or {}
        self._show()

    def limit(self) -> dict[str, Edit]:
        names = LIMIT_FIELDS if isinstance(self.entry, Usable) else ()
        return {name: getattr(self.entry, name) for name in names}

    def effects(self) -> dict[str, Effect]:
        """It refuses while one is faulty."""
        for position, key in enumerate(self.entry.effects, 1):
            if fault := self._fault_of(key):
                raise UserError(f"Effect {position}, {fault}")
        return self.entry.effects

    def _fault_of(self, key: str) -> str:
        start = f"effects.{key}."
        faults = (x for x in faults_of_entry(self.entry, self._words) if x.startswith(start))
        return self._other_faults.get(key) or next(faults, "").removeprefix(start)

    def _show(self) -> None:
        entry, words = self.entry, self._words
        has_limit = isinstance(entry, Usable) and (
            self._wants_limit
            or bool(entry.uses or entry.cost)
            or any(each.when != "always" for each in entry.effects.values())
        )
        self._limit.setVisible(has_limit)
        self._limit_button.setVisible(isinstance(entry, Usable) and not has_limit)
        if isinstance(entry, Usable):
            self._limit.show_limit(entry, words)
        for key in self._rows.keys() - entry.effects.keys():
            self._box.removeWidget(self._rows[key])
            discard(self._rows.pop(key))
        for position, (key, effect) in enumerate(entry.effects.items()):
            line = self._rows.get(key) or self._new_row(key)
            if self._box.indexOf(line) != position:
                self._box.removeWidget(line)
                self._box.insertWidget(position, line)
                line.show()
            line.pickers.show_effect(effect, whens_for(entry), words)
            line.tag.show_source(effect.source, self.usual)
            show_text(line.fault, self._fault_of(key))
        sentences = "\n".join(with_stop(each) for each in effects_in_words(entry, words))
        self._sentences.setText(breakable(sentences))
        self._reading.setVisible(bool(sentences) and not self._is_bare)

    def _offer_limit(self) -> None:
        self._wants_limit = True
        self._limit.show()
        self._limit.setFocus()
        self._show()

    def _new_row(self, key: str) -> _EffectRow:
        line = self._rows[key] = _EffectRow()
        line.pickers.edited.connect(partial(self._edit, key))
        line.remove.clicked.connect(lambda: self._remove(key))
        return line

    def _change(self, fields: Mapping[str, object]) -> None:
        self.entry = self.entry.with_fields(fields)
        self._show()
        self.changed.emit()

    def _edit(self, key: str, fields: Mapping[str, object]) -> None:
        """A changed effect is the user's own. One that is set back has its old source again."""
        before = self.entry.effects[key]
        effect = before.with_fields(fields)
        if before.does in STATES and effect.does not in STATES:
            effect = effect.but(lasts="instant")  # or a bonus turned to healing would recur
        effect = fitted(effect, self._words).but(source="house", sources={})
        if (was := self._as_shown.get(key)) and was.but(source="house", sources={}) == effect:
            effect = was
        self._change({"effects": {**self.entry.effects, key: effect}})

    def _add(self) -> None:
        taken = {*self.entry.effects, *self._as_shown}
        key = next(f"own_{n}" for n in count(1) if f"own_{n}" not in taken)
        effect = fitted(Effect(when=whens_for(self.entry)[0]), self._words)
        self._change({"effects": {**self.entry.effects, key: effect}})
        if key in self._rows:
            self._rows[key].pickers.focus_first()
            settle_layouts()  # a later scroll would move things under the next click
            if area := scroll_area_around(self):
                area.ensureWidgetVisible(self._tools if self._is_bare else self._reading, 0, 16)

    def _remove(self, key: str) -> None:
        self._add_button.setFocus()  # the button that had it is about to go
        self._change({"effects": {k: each for k, each in self.entry.effects.items() if k != key}})
