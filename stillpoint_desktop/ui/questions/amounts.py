"""Questions that take an amount for each of several things: a market, or points to share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from stillpoint_desktop.base.names import called, searched
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.rules.questions import BasketQuestion, Option, SpreadQuestion
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.questions.options import fact_words, option_words
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import NumberField, labelled, search_field
from stillpoint_desktop.ui.widgets.layouts import Grid, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import label, show_text

_BRIEF = 8


class BasketEditor(Editor[BasketQuestion]):
    def build(self) -> None:
        question = self.question
        self.search = search_field("Search, or type your own" if question.takes_own else "Search")
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(lambda: self._add_typed(prefers_own=False))
        add = button("Add", lambda: self._add_typed(prefers_own=True), icon="plus")
        columns: list[Column[Option]] = [
            Column("Name", lambda option: option.label, hint=option_words),
            *_fact_columns(question.options),
            Column(
                question.amount_label,
                lambda option: self._amounts().get(option.id, 0),
                lambda position, n: self._set(self.table.source.records[position].id, n),
                kind="stepper",
                width=104,
                high=question.most,
            ),
        ]
        self.table = RecordsTable(question.label, columns, "Nothing here yet", most_rows=8)
        self._chosen = label(role="body", wrap=True)
        self.arrange(below=(row(self.search, add), self.table, self._chosen))
        self.setFocusProxy(self.search)

    def show_answer(self) -> None:
        self._list()
        names = {option.id: option.label for option in self.question.options}
        taken = (f"{names.get(key, key)} × {amount}" for key, amount in self._amounts().items())
        show_text(self._chosen, ", ".join(taken))

    def _amounts(self) -> dict[str, int]:
        return dict(self.value) if isinstance(self.value, dict) else {}

    def _list(self) -> None:
        known = {option.id for option in self.question.options}
        own = [Option(id=name, label=name) for name in self._amounts() if name not in known]
        options = [*own, *self.question.options]
        self.table.show_records(searched(options, self.search.text(), lambda o: o.label))

    def _add_typed(self, *, prefers_own: bool) -> None:
        """Enter takes the only row that matches; the button takes the words as typed."""
        typed, listed = self.search.text().strip(), self.table.source.records
        named = called(listed, typed, lambda option: option.label)
        key = named.id if named else ""
        own = typed if self.question.takes_own else ""
        only = listed[0].id if len(listed) == 1 and typed else ""
        key = key or ((own or only) if prefers_own else (only or own))
        if key:
            self.search.clear()
            self._set(key, min(self.question.most, self._amounts().get(key, 0) + 1))
        self.search.setFocus()

    def _set(self, key: str, amount: int) -> None:
        self.choose({k: n for k, n in {**self._amounts(), key: amount}.items() if n})


def _fact_columns(options: Sequence[Option]) -> Iterator[Column[Option]]:
    """A column for each brief fact that every option has, and one for all other facts."""
    brief = [[f.label for f in each.facts if len(fact_words(f)) <= _BRIEF] for each in options]
    shared = [title for title in brief[0] if all(title in x for x in brief)] if brief else []

    def words(option: Option, titles: Callable[[str], bool]) -> str:
        facts = (fact for fact in option.facts if titles(fact.label))
        return " · ".join(
            fact_words(f if f.text or f.number else replace(f, text=f.label)) for f in facts
        )

    if any(fact.label not in shared for option in options for fact in option.facts):
        yield Column("Details", partial(words, titles=lambda title: title not in shared))
    for title in shared:
        yield Column(title, partial(words, titles=title.__eq__), kind="number", width=60)


class SpreadEditor(Editor[SpreadQuestion]):
    """Shares that do not add up yet are kept too, though they do not count as an answer."""

    def build(self) -> None:
        question = self.question
        self.fields = {
            option.id: NumberField(option.label, question.low, question.high)
            for option in question.options
        }
        for field in self.fields.values():
            field.show_value(question.total // len(self.fields))
            field.valueChanged.connect(lambda: self.choose(self._shares()))
        cells = [labelled(option.label, self.fields[option.id]) for option in question.options]
        self.arrange(*self.chance_button(), below=(Grid(96, cells),))
        self.setFocusProxy(next(iter(self.fields.values())))

    def show_answer(self) -> None:
        shares = self.value or self.unfit_value
        if isinstance(shares, dict):
            for key in self.fields.keys() & shares.keys():
                self.fields[key].show_value(shares[key])
        left = self.question.total - sum(self._shares().values())
        if left:
            words = f"{counted(abs(left), 'point')} {'left to place' if left > 0 else 'too many'}"
            show_text(self.outcome, words, "accent" if left > 0 else "bad")

    def _shares(self) -> dict[str, int]:
        return {key: field.value() for key, field in self.fields.items()}
