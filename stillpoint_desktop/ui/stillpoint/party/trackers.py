"""The Tickwarden's strip: ★, Tempo, greed and the march."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.games.stillpoint.party import Scene, march, tempo_of, tickwarden
from stillpoint_desktop.games.stillpoint.play.march import describe_watches
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.table.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.table.view import fill_on_show, offer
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
        self.tempo.chosen.connect(
            lambda key: model.perform("Change the Tempo", tickwarden.set_tempo, key=key)
        )
        spend = button("Spend", kind="quiet")
        spend.setAccessibleName("Spend ★")
        spend.setMenu(fill_on_show(QMenu(self), self._offer_spends))
        scene = partial(model.perform, "New scene", tickwarden.new_scene)
        watch = partial(model.perform, "Pass a watch", march.pass_watch)
        camp = button("Camp", kind="quiet")
        camp.setAccessibleName("Camp: rests and Grains")
        camp.setToolTip(tip("Rest, or award Grains"))
        camp.setMenu(fill_on_show(QMenu(self), self._offer_camp))
        stars = self._counter(self.stars, tickwarden.change_stars)
        plucks = self._counter(self.plucks, tickwarden.count_plucks)
        tiles = [
            _tile(ElidedLabel("STILLPOINTS ★", "caption"), *stars, STRETCH, spend),
            _tile(ElidedLabel("TEMPO", "caption"), self.tempo),
            _tile(self.greed, *plucks, STRETCH, button("New scene", scene, kind="quiet")),
            _tile(self.time, button("Pass a watch", watch, kind="quiet"), STRETCH, camp),
        ]
        self.setLayout(column(Grid(192, tiles, gap=4)))

    def refresh(self) -> None:
        scene: Scene = self.model.sitting
        party, rules = scene.party, scene.rules
        self.stars.show_value(party.stars)
        self.plucks.show_value(party.plucks_this_scene)
        greed = party.plucks_this_scene * rules.pluck.greed
        self.greed.setText(f"PLUCKS · GREED {signed(greed)}" if greed else "PLUCKS · NO GREED")
        self.time.setText(describe_watches(rules, party.watches_passed).upper())
        self.tempo.set_choices((key, marked(t.name, t.source)) for key, t in rules.tempos.items())
        if tempo := tempo_of(party, rules):
            self.tempo.show_choice(tempo.id)
            self.tempo.setToolTip(tip(tempo.text and marked(tempo.text, tempo.source_of("text"))))

    def _counter(self, field: AmountField, move: Callable[..., object]) -> list[QWidget]:
        name = field.accessibleName()

        def change(amount: int) -> None:
            self.model.perform(f"Change the {name}", move, change=amount)

        field.changed.connect(change)
        less = button(f"Lower {name}", partial(change, -1), kind="icon", icon="minus")
        return [less, field, button(f"Raise {name}", partial(change, 1), kind="icon", icon="plus")]

    def _offer_spends(self, menu: QMenu) -> None:
        spend = partial(self.model.perform, "Spend ★", tickwarden.spend_stars)
        for each in self.model.sitting.rules.star_spends.values():
            title = f"{marked(each.name, each.source)} ({each.cost} ★)"
            offer(menu, title, partial(spend, note=each.name, cost=each.cost))
        offer(menu, "Something else…", spend)

    def _offer_camp(self, menu: QMenu) -> None:
        perform, rules = self.model.perform, self.model.sitting.rules
        for rest in rules.rests.values():
            title = f"{marked(rest.name, rest.source)}…"
            offer(menu, title, partial(perform, rest.name, march.take_rest, rest=rest))
        menu.addSeparator()
        award = partial(perform, "Award Grains", tickwarden.award)
        for each in rules.grain_awards.values():
            title = f"{marked(each.name, each.source)} ({counted(each.grains, 'Grain')})"
            offer(menu, title, partial(award, reason=each.name, grains=each.grains))
        offer(menu, "Award Grains…", award)
