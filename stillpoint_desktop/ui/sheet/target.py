"""Whom a character's attacks are aimed at."""

from typing import Any

from stillpoint_desktop.games.play.targets import ELSEWHERE
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.ui.play.set_up import SetUpControl
from stillpoint_desktop.ui.sheet.model import CharacterModel


class TargetControl(SetUpControl):
    """It shows while there is someone in sight to fight."""

    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model.session, lambda: model.who, "attack", "target", wording=_against)
        self._model = model

    def refresh(self) -> None:
        super().refresh()
        me, everyone = self._model.combatant, self._model.state.combatants
        has_foe = any(who.is_foe != me.is_foe and not who.is_hidden for who in everyone)
        self.widget.setVisible(has_foe or self.value != ELSEWHERE)


def _against(option: Option) -> str:
    return f"Against {'someone else' if option.id == ELSEWHERE else option.label}"
