"""All there is to know about a foe or a paper player, for the GM to read."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.library.house_rules.places import Place, lay_out
from stillpoint_desktop.reference.fields import WORDING
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.party.dialogs import party_dialogs
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.findings import Findings
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, scrolling
from stillpoint_desktop.ui.widgets.text import caption, label


class StatBlockReader(Dialog):
    def __init__(self, origin: QWidget, session: Session, who: Who) -> None:
        state = session.runner.state(who)
        me: AnyCombatant = state.combatant(who.id)
        super().__init__(origin, me.name, 640)
        self.setProperty("accent", look_of(state.party.game).accent)
        sections: dict[str, Sequence[Fact]] = {}
        box = column()
        if block := me.stat_block:
            rules = lay_out(state.game, state.party.rule_set)
            place = Place(type(block), block.model_dump(mode="json"), None, parent=rules)
            sections[""] = list(_numbers_and_traits(me, place))
            if block.text:
                box.addWidget(label(block.text, "reading", wrap=True))
        sections |= state.game.details(me.sheet, me.rules)
        for title, facts in sections.items():
            if facts and title:
                box.addWidget(caption(title))
            box.addWidget(view := Findings())
            view.show_facts(facts)
        area = scrolling(column(box, STRETCH))
        area.setMinimumHeight(min(px(420), 460))
        edit = button("Edit", self.accept, icon="pencil")
        self.accepted.connect(lambda: party_dialogs(session, origin)["edit-stat-block"](who))
        self.arrange(area, dismiss="Close", others=[edit], grows=area)


def _numbers_and_traits(me: AnyCombatant, block: Place) -> Iterator[Fact]:
    """A number is shown as the game works it out, with its bonuses."""
    for column_name, field in block.columns.items():
        if column_name in WORDING or block.holder_of(column_name)[0] is not block:
            continue
        key, value = column_name.rpartition(".")[2], block.value(column_name)
        if number := me.values.get(f"{key}_max") or me.values.get(key):
            yield Fact(field.heading, number=number)
        elif value and value != field.default:
            yield Fact(field.heading, block.in_words(field, value), block.source_of(column_name))
