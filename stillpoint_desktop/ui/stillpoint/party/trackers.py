"""The Tickwarden's strip: ★, Tempo, greed and the march."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.stillpoint.party import greed_of, tempo_of, time_in_words
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.play.menus import add_entry, menu_filled_on_show
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, Part, card, column, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel, tip
from stillpoint_desktop.ui.widgets.trackers import AmountField


def _tile(title: ElidedLabel, *parts: Part) -> QWidget:
    heading = row(title)
    heading.setContentsMargins(6, 2, 0, 0)
    return card(heading, row(*parts, gap=0), gap=0, margin=3)


class Trackers(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.stars, self.plucks = AmountField("★ banked", "figure"), AmountField("Plucks", "figure")
        self.greed, self.time = ElidedLabel(role="caption"), ElidedLabel(role="caption")
        self.tempo = ChoiceField("Tempo")
        self.tempo.chosen.connect(lambda key: model.perform("set-tempo", tempo=key))
        spend = button("Spend", kind="quiet")
        spend.setAccessibleName("Spend ★")
        spend.setMenu(self._menu_of("spend-stars"))
        scene = partial(model.perform, "new-scene")
        watch = partial(model.perform, "pass-watch")
        camp = button("Camp", kind="quiet")
        camp.setAccessibleName("Camp: rests and Grains")
        camp.setToolTip(tip("Rest, make the watch’s checks, or award Grains"))
        camp.setMenu(self._menu_of("rest", "watch-checks", "award-grains"))
        stars = self._counter(self.stars, "stars")
        plucks = self._counter(self.plucks, "plucks")
        tiles = [
            _tile(ElidedLabel("STILLPOINTS ★", "caption"), *stars, STRETCH, spend),
            _tile(ElidedLabel("TEMPO", "caption"), self.tempo),
            _tile(self.greed, *plucks, STRETCH, button("New scene", scene, kind="quiet")),
            _tile(self.time, button("Pass a watch", watch, kind="quiet"), STRETCH, camp),
        ]
        self.setLayout(column(Grid(192, tiles, gap=4)))

    def refresh(self) -> None:
        party, rules = self.model.state.party, self.model.state.rules
        self.stars.show_value(party.stars)
        self.plucks.show_value(party.plucks_this_scene)
        greed = greed_of(party, rules)
        self.greed.setText(f"PLUCKS · GREED {signed(greed)}" if greed else "PLUCKS · NO GREED")
        self.time.setText(time_in_words(party, rules).upper())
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

    def _menu_of(self, *actions: str) -> QMenu:
        def fill(menu: QMenu) -> None:
            session = self.model.session
            offers = session.runner.offers(self.model.who())
            for action in actions:
                menu.addSeparator()
                for offer in (each for each in offers if each.request.action == action):
                    add_entry(menu, offer.label, partial(session.perform, offer.request))

        return menu_filled_on_show(self, fill)
