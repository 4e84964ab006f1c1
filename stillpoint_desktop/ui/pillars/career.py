"""The Career tab: age, rank and scores as they change, and the years before play."""

from functools import partial

from stillpoint_desktop.games.pillars.scores import next_aging, set_score
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetCard, SheetCards, SheetPanel
from stillpoint_desktop.ui.pillars.timeline import TimelineView
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.text import caption, heading, label

_MOST = 999


class FigureField(SheetCard):
    """A score, the age or the rank, to type over."""

    def __init__(self, model: Sheet, key_and_title: tuple[str, str]) -> None:
        super().__init__()
        self._model, (self._key, self._title) = model, key_and_title
        self.setProperty("surface", "clear")
        self._field = NumberField(f"Change {self._title}", 0, _MOST)
        self._field.valueChanged.connect(self._set)
        self.setLayout(column(caption(self._title), self._field, gap=4))

    def refresh(self) -> None:
        model, key = self._model, self._key
        if key in model.rules.scores:
            self._field.show_value(model.values[key].value)
        else:
            self._field.show_value(getattr(model.character, key))

    def _set(self, value: int) -> None:
        model, key, title = self._model, self._key, f"Change {self._title}"
        if key in model.rules.scores:
            model.edit(title, lambda character: set_score(character, model.rules, key, value))
        else:
            model.edit(title, lambda character: character.with_fields({key: value}))
        self.refresh()


class CareerPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        birthday = button("Birthday", lambda: model.perform("birthday"), icon="cake")
        self._fields: SheetCards[tuple[str, str]] = SheetCards(
            68, partial(FigureField, model), gap=4
        )
        self._aging = label(role="small", wrap=True)
        self._timeline = TimelineView()
        top, below = heading("Age and scores", birthday), heading("Prior experience")
        self.setLayout(column(top, self._fields, self._aging, below, self._timeline))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        scores = [(key, score.name) for key, score in rules.scores.items()]
        self._fields.show_keys([("age", "Age"), *scores, ("rank", "Rank")])
        self._aging.setText(f"Scores include the years so far. {next_aging(character, rules)}")
        self._timeline.show_career(character, rules)


TAB: Tab = (CareerPanel,)
