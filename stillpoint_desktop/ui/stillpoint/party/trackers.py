"""The Tickwarden's strip: ★, Tempo and greed."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.stillpoint.party import greed_of, tempo_of
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.play.menus import add_entry, menu_filled_on_show
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import holder, row
from stillpoint_desktop.ui.widgets.text import caption, label, tip
from stillpoint_desktop.ui.widgets.trackers import AmountField


def menu_of(parent: QWidget, model: PartyModel, *actions: str) -> QMenu:
    def fill(menu: QMenu) -> None:
        offers = model.session.runner.offers(model.who())
        for action in actions:
            menu.addSeparator()
            for offer in (each for each in offers if each.request.action == action):
                add_entry(menu, offer.label, partial(model.session.perform, offer.request))

    return menu_filled_on_show(parent, fill)


def _tile(*parts: QWidget) -> QWidget:
    line = row(*parts, gap=0)
    line.setContentsMargins(4, 0, 12, 0)
    return holder(line)


class Trackers(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.stars, self.plucks = AmountField("★ banked", "figure"), AmountField("Plucks", "figure")
        self.greed = caption("")
        self.tempo = ChoiceField("Tempo")
        self.tempo.setSizeAdjustPolicy(ChoiceField.SizeAdjustPolicy.AdjustToContents)
        self.tempo.chosen.connect(lambda key: model.perform("set-tempo", tempo=key))
        spend = button("Spend…", kind="quiet")
        spend.setAccessibleName("Spend ★")
        spend.setMenu(menu_of(self, model, "spend-stars"))
        scene = partial(model.perform, "new-scene")
        stars = self._counter(self.stars, "stars")
        plucks = self._counter(self.plucks, "plucks")
        tiles = Flow(
            _tile(label("★ ", "figure", tone="accent"), *stars, spend),
            _tile(caption("Tempo "), self.tempo),
            _tile(self.greed, *plucks, button("New scene", scene, kind="quiet", icon="rotate-ccw")),
            gap=0,
        )
        self.setLayout(tiles)

    def refresh(self) -> None:
        party, rules = self.model.state.party, self.model.state.rules
        self.stars.show_value(party.stars)
        self.plucks.show_value(party.plucks_this_scene)
        greed = greed_of(party, rules)
        self.greed.setText(f"PLUCKS · GREED {signed(greed)}" if greed else "PLUCKS · NO GREED")
        self.tempo.set_choices((key, marked(t.name, t.source)) for key, t in rules.tempos.items())
        if tempo := tempo_of(party, rules):
            self.tempo.show_choice(tempo.id)
            self.tempo.setToolTip(tip(tempo.text and marked(tempo.text, tempo.source_of("text"))))

    def _counter(self, field: AmountField, tracker: str) -> list[QWidget]:
        name = field.accessibleName()

        def change(amount: int | str) -> None:
            self.model.perform("track", tracker=tracker, change=amount)

        field.changed.connect(change)
        less = button(f"Lower {name}", partial(change, -1), kind="icon", icon="minus")
        return [less, field, button(f"Raise {name}", partial(change, 1), kind="icon", icon="plus")]
