"""The pickers of one effect, and of an entry's limit, in the order of their sentence."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.wording import capitalized
from stillpoint_desktop.rules.effect_choices import (
    Vocabulary,
    can_be_judged,
    choices_for,
    fields_for,
)
from stillpoint_desktop.rules.effect_wording import times_in_words
from stillpoint_desktop.rules.effects import MOST_COST, MOST_ROUNDS, MOST_USES, Effect, Usable
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.text import label

_ARROW_AND_MARGINS = 50


def _clause(typed: str) -> str:
    """It is set within a sentence, which brings its own full stop."""
    return typed.strip().removesuffix(".")


class _Word(ChoiceField):
    """As wide as what it says."""

    def show_options(self, options: Mapping[str, str], key: str) -> None:
        """A choice that is not among them stays in sight, to be mended."""
        self.set_choices({**options, key: options.get(key, f"{key}?")}.items())
        self.show_choice(key)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.currentText()) + _ARROW_AND_MARGINS
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(_ARROW_AND_MARGINS, super().minimumSizeHint().height())


class EffectPickers(QWidget):
    edited = Signal(object)  # the fields that changed

    def __init__(self) -> None:
        super().__init__()
        titles = {"when": "When", "to": "To whom", "does": "Does", "on": "On what"}
        titles |= {"save": "Save", "lasts": "Lasts"}
        self._words = {name: _Word(title) for name, title in titles.items()}
        for name, word in self._words.items():
            word.chosen.connect(partial(self._edit, name))
        self._ticks = {
            "may": check_box("only if I choose", partial(self._edit, "may")),
            "halves": check_box("half on a save", partial(self._edit, "halves")),
        }
        self._lines = {
            "text": LineField("Reminder", "what to remember"),
            "only_if": LineField("Only if", "only if… (the table judges)"),
        }
        for name, line in self._lines.items():
            line.setFixedWidth(px(230))
            line.textEdited.connect(partial(self._type, name))
        self._amount, self._count = NumberField("Amount"), NumberField("How long", 1, MOST_ROUNDS)
        self._amount.setFixedWidth(px(88))
        self._amount.valueChanged.connect(self._set_amount)
        self._count.valueChanged.connect(partial(self._edit, "count"))
        self._to = label("to", tone="muted")
        self._controls: dict[str, QWidget] = {**self._words, **self._ticks, **self._lines}
        self._controls |= {"amount": self._amount, "count": self._count}
        before = (self._controls[name] for name in ("when", "may", "to", "does", "amount"))
        after = ("on", "text", "save", "halves", "lasts", "count", "only_if")
        self.setLayout(Flow(*before, self._to, *(self._controls[name] for name in after)))

    def show_effect(self, effect: Effect, whens: Sequence[str], words: Vocabulary) -> None:
        applying = set(fields_for(effect))
        if not can_be_judged(effect, words):
            applying.discard("only_if")
        for name, word in self._words.items():
            options = choices_for(effect, name, words)
            if name == "when":
                options = {key: capitalized(text) for key, text in options.items() if key in whens}
            elif name == "does":
                options["add"] = "add"  # its "to" follows the amount
            elif name == "save":
                options |= {key: f"unless saved with {text}" for key, text in words.saves.items()}
            word.show_options(options, getattr(effect, name))
        for name, tick in self._ticks.items():
            tick.setChecked(getattr(effect, name))
        for name, line in self._lines.items():
            if getattr(effect, name) != _clause(line.text()):
                line.show_text(getattr(effect, name))
        self._amount.kind = "amount" if "dice" in applying else "whole"
        self._amount.low = -limits.NUMBER if effect.does == "add" else 0
        self._amount.setToolTip("A number, or dice such as 2d6" * ("dice" in applying))
        self._amount.show_value(effect.dice or effect.amount)
        self._count.show_value(effect.count)
        self._to.setVisible(effect.does == "add")
        for name, control in self._controls.items():
            control.setVisible(name in applying)

    def focus_first(self) -> None:
        self._words["when"].setFocus()

    def _edit(self, name: str, value: object) -> None:
        self.edited.emit({name: value})

    def _type(self, name: str, text: str) -> None:
        self._edit(name, _clause(text))

    def _set_amount(self, value: int | str) -> None:
        is_dice = isinstance(value, str)
        self.edited.emit({"dice": value, "amount": 1} if is_dice else {"dice": "", "amount": value})


class LimitPickers(QWidget):
    edited = Signal(object)  # the fields that changed

    def __init__(self) -> None:
        super().__init__()
        self._uses, self._per = _Word("How often"), _Word("Uses come back")
        self._cost, self._pool = NumberField("Cost to use", 0, MOST_COST), label(tone="muted")
        self._uses.chosen.connect(lambda key: self.edited.emit({"uses": int(key)}))
        self._per.chosen.connect(lambda key: self.edited.emit({"per": key}))
        self._cost.valueChanged.connect(lambda cost: self.edited.emit({"cost": cost}))
        self.setFocusProxy(self._uses)
        joiner = label("for", tone="muted")
        self.setLayout(Flow(self._uses, self._per, joiner, self._cost, self._pool))

    def show_limit(self, entry: Usable, words: Vocabulary) -> None:
        times = {str(n): times_in_words(n).capitalize() for n in range(1, MOST_USES + 1)}
        self._uses.show_options({"0": "Any number of times", **times}, str(entry.uses))
        self._per.show_options(choices_for(Effect(), "per", words), entry.per)
        self._per.setVisible(bool(entry.uses))
        self._cost.show_value(entry.cost)
        self._pool.setText(words.pools.get(words.cost_pool, ""))
