"""One prepared scene, open for editing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.foes import foe_options, foe_with_id, with_foe
from stillpoint_desktop.games.play.loot import award_name
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.scenes import MOST_AT_ONCE, Scene, SceneFoes
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.rules.rule_refs import row_with_id, with_row, without_row
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.party.forecast import ForecastView
from stillpoint_desktop.ui.party.loot_editor import LootEditor
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.printing.buttons import print_button
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.fields import (
    NumberField,
    TextField,
    TitleField,
    labelled,
)
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, refill, row
from stillpoint_desktop.ui.widgets.ornaments import DoubleRule
from stillpoint_desktop.ui.widgets.text import ElidedLabel, heading, restyle

Edit = Callable[[str, Callable[[Scene], Scene]], None]


class _FoesRow(QWidget):
    def __init__(self, key: str, edit: Edit, heir: QWidget) -> None:
        """`heir` gets the focus when the row is taken out."""
        super().__init__()
        self._key, self._edit, self._heir = key, edit, heir
        self._name, self._count = ElidedLabel(role="name"), NumberField("Count", 1, MOST_AT_ONCE)
        self._count.setFixedWidth(px(64))
        self._count.valueChanged.connect(lambda count: self._change(count=count))
        self._hidden = check_box("Hidden", lambda is_hidden: self._change(is_hidden=is_hidden))
        self._drop = button("Take out", self._take_out, kind="icon", icon="x")
        self.setLayout(row(self._count, self._name, self._hidden, self._drop, grows=self._name))

    def show_foes(self, model: PartyModel, foes: SceneFoes) -> None:
        foe = foe_with_id(model.state, foes.foe)
        name, is_named = foe.name if foe else foes.name, False
        if isinstance(foe, BestiaryEntry):
            name, is_named = foe.title, foe.is_named
        words = marked(name, getattr(foe, "source", "house")) if foe else f"{name} is missing"
        self._name.setText(words)
        restyle(self._name, "tone", "" if foe else "bad")
        self._count.show_value(1 if is_named else foes.count)
        self._count.setEnabled(not is_named)
        self._hidden.setChecked(foes.is_hidden)
        self._count.setAccessibleName(f"How many: {name}")
        self._hidden.setAccessibleName(f"Hidden: {name}")
        self._drop.setAccessibleName(f"Take out {name}")

    def _change(self, **fields: object) -> None:
        def change(scene: Scene) -> Scene:
            changed = row_with_id(scene.foes, self._key).with_fields(fields)
            return scene.but(foes=with_row(scene.foes, changed))

        self._edit("Change a scene’s foes", change)

    def _take_out(self) -> None:
        self._heir.setFocus()
        self._edit("Take out foes", lambda s: s.but(foes=without_row(s.foes, self._key)))


class SceneCard(QWidget):
    def __init__(self, model: PartyModel) -> None:
        super().__init__()
        self._model, self._key = model, ""
        self._rows: dict[str, _FoesRow] = {}
        self.name = TitleField("Name of the scene", "Unnamed scene")
        self.name.textEdited.connect(partial(self._set, "name"))
        self.start = button("Start the scene", self._start, kind="primary")
        self._notes = TextField("Notes on the scene", "What they find, and what you must remember…")
        self._notes.setFixedHeight(px(84))
        self._notes.edited.connect(partial(self._set, "notes"))
        self._foes, self._add_foe = column(gap=2), ChoiceField("Add a foe")
        self._add_foe.chosen.connect(self._take_foe)
        self._forecast = ForecastView(model.session)
        self._tempo, self._award = ChoiceField("Tempo of the scene"), NumberField("Award for each")
        self._tempo.chosen.connect(partial(self._set, "tempo"))
        self._award.valueChanged.connect(partial(self._set, "award"))
        self._tempo_box = labelled("Tempo", self._tempo)
        award = labelled(f"{award_name(model.state)} for each", self._award)
        self._loot = LootEditor(self._edit_loot)
        printer = print_button(
            "Print the scene", "scenes", model.session, lambda: model.state.party, lambda: self._key
        )
        # The button comes last, or Tab and a space would start the scene from its name.
        starting = column(STRETCH, row(printer, self.start))
        ending = row(award, self._tempo_box, STRETCH, starting, gap=16)
        self.setLayout(
            column(
                column(self.name, DoubleRule(), self._notes, ending),
                column(heading("Foes"), self._foes, self._add_foe, self._forecast, gap=4),
                column(heading("Loot"), self._loot, gap=4),
                gap=16,
            )
        )

    def show_scene(self, scene: Scene) -> None:
        state, self._key = self._model.state, scene.id
        self.name.show_text(scene.name)
        self._notes.show_text(scene.notes)
        self._award.show_value(scene.award)
        self.start.setText("Start it again" if scene.is_played else "Start the scene")
        tempos = party_rules_of(state.party.game).tempos(state.rules).values()
        self._tempo.set_choices([("", "As it is"), *((each.id, each.name) for each in tempos)])
        self._tempo.show_choice(scene.tempo)
        self._tempo_box.setVisible(bool(tempos))
        foes = ((each.id, marked(each.label, each.source)) for each in foe_options(state))
        self._add_foe.set_choices([("", "Add a foe…"), *foes])
        if list(self._rows) != [each.id for each in scene.foes]:
            self._rows = {
                each.id: _FoesRow(each.id, self._edit, self._add_foe) for each in scene.foes
            }
            refill(self._foes, self._rows.values())
        for each in scene.foes:
            self._rows[each.id].show_foes(self._model, each)
        self._forecast.setVisible(bool(scene.foes))
        self._forecast.show_scene(state, scene.id)
        self._loot.show_loot(state, scene.loot)

    def _edit_loot(self, title: str, change: Callable[[Stash], Stash]) -> None:
        self._edit(title, lambda scene: scene.but(loot=change(scene.loot)))

    def _edit(self, title: str, change: Callable[[Scene], Scene]) -> None:
        self._model.edit_scene(self._key, title, change)

    def _set(self, field: str, value: object) -> None:
        title = f"Edit the scene’s {field}"
        self._model.edit_scene(self._key, title, lambda s: s.with_fields({field: value}), field)

    def _start(self) -> None:
        self._model.perform("start-scene", scene=self._key)

    def _take_foe(self, key: str) -> None:
        self._add_foe.show_choice("")
        if key:
            self._edit("Add a foe to a scene", partial(with_foe, self._model.state, key=key))
