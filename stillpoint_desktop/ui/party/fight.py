"""The round, whose turn it is, and the buttons that move the fight on."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.shortcuts import shortcut_label
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, restyle, show_text, tip


class FightBar(PartyPanel):
    def __init__(self, model: PartyModel, between_fights: QWidget) -> None:
        super().__init__(model)
        self._announced: object = None
        self._estimate = ""
        self.heading = ElidedLabel(role="heading", tone="accent")
        self._between = between_fights
        self.omen = label(role="small", tone="accent", wrap=True)
        self.end = button("End the fight", lambda: model.perform("end-fight"), kind="quiet")
        self.break_off = button("Break off", lambda: model.perform("break-off"), kind="quiet")
        self.break_off.setToolTip(tip("End the fight, and keep the surviving foes at the table"))
        self.next = button("Next turn", self.next_turn, kind="primary", is_rapid=True)
        self.next.setToolTip(tip(shortcut_label("Ctrl+Return")))
        top = row(between_fights, self.heading, self.break_off, self.end, self.next, gap=4)
        top.setStretch(0, 1)
        top.setStretch(1, 1)
        box = column(top, self.omen, gap=0)
        box.setContentsMargins(4, 0, 0, 0)
        self.setLayout(box)

    def next_turn(self) -> None:
        self.model.perform("next-turn" if self.model.state.encounter.round else "start-fight")

    def show_estimate(self, words: str) -> None:
        """Before a fight, as the forecast itself may lie below the fold."""
        self._estimate = words
        if not self.model.state.encounter.round:
            self.refresh()

    def refresh(self) -> None:
        model = self.model
        now, cards = model.state.encounter, model.cards
        words = f"Round {now.round}" if now.round else ""
        if acting := cards.get(now.acting):
            words += f" · {acting.name}" + " (hidden)" * acting.is_hidden
            words += " interrupts" * bool(now.interrupter)
        self._between.setVisible(not now.round)
        show_text(self.heading, words)
        self.heading.setToolTip(tip(words))
        ready = f"The foes are ready. {self._estimate}" if model.can_attack else ""
        foes = [each for each in cards.values() if each.is_foe]
        has_survivors = not all(each.is_out for each in foes)
        is_won = bool(now.round and foes) and not has_survivors
        omen = "No foe is left standing." if is_won else now.omen
        show_text(self.omen, omen if now.round else ready)
        self.end.setVisible(bool(now.round))
        restyle(self.end, "kind", "primary" if is_won else "quiet")
        self.break_off.setVisible(bool(now.round) and has_survivors)
        self.next.setText("Next turn" if now.round else "Start the fight")
        restyle(self.next, "kind", "primary" if model.can_attack and not is_won else "")
        if now.round and model.turn != self._announced:
            announce(self, words)
        self._announced = model.turn
